# mypy: allow-untyped-defs, allow-untyped-calls
"""A crowd study, from consent to the pay list."""

import json
import secrets
import sqlite3
import unittest
from contextlib import closing

from served import Client, ServedTest, until


class CrowdTest(ServedTest):
    def begin(self, *options, posts=200):
        self.create(posts=posts, labelled=20)
        self.serve()
        self.token = self.study(*options).split("#study=")[1]
        client = Client(self)
        client.call("study", {"token": self.token, "worker": "W0"})
        self.description = json.loads(client.text)

    def application(self, worker):
        own = {"worker": worker, "submission": f"S-{worker}", "ownToken": secrets.token_urlsafe(24)}
        return own | {"token": self.token, "consentDigest": self.description["consentDigest"]}

    def worker(self, name):
        client, application = Client(self), self.application(name)
        for _ in range(2):  # As if the first reply was lost.
            self.assertEqual(client.call("join", application), 200, client.text)
        self.assertEqual(client.call("enter", {"token": application["ownToken"]}), 200)
        client.look()
        return client

    def refusal(self, application):
        client = Client(self)
        self.assertEqual(client.call("join", application), 403)
        message = json.loads(client.text)["message"]
        self.assertEqual(client.call("enter", {"token": application["ownToken"]}), 401)
        return message

    def test_workers_meet_every_check_within_their_quota_and_get_the_code(self):
        self.begin("--quota", "8", "--checks", "4")
        careful, careless = self.worker("CAREFUL"), self.worker("CARELESS")
        for _ in range(8):
            self.assertNotIn("C0DE", careful.text)
            careful.answer_truly()
            careless.choose(0)
        self.assertEqual((careful.page["view"], careful.page["completion"]["code"]), ("end", "C0DE"))
        self.restart()
        self.assertEqual((careful.act("undo")["view"], careful.page["labelled"]), ("end", 8))

        self.crivo("study", "pilot", "--pay-list", "pay.csv")
        rows = self.table("pay.csv")
        columns = "worker_id", "submission_id", "labelled", "checks", "checks_passed"
        expected = [["CAREFUL", "S-CAREFUL", "8", "4", "4"], ["CARELESS", "S-CARELESS", "8", "4", "2"]]
        self.assertEqual([[row[column] for column in columns] for row in rows], expected)
        for row in rows:
            self.assertTrue(row["consented"] and row["finished"])
            self.assertEqual(row["consent_text"], "You will read <i>abuse</i>.")
            self.assertEqual(self.member(row["annotator"])["open"], 0)
            self.assertTrue(self.labels_of(row["annotator"]))
        for file in [self.folder / "out.csv", *self.folder.glob("study.crivo"), *self.folder.glob("study.crivo-wal")]:
            self.assertNotIn(b"CAREFUL", file.read_bytes())

    def test_knowing_an_id_gives_no_way_into_its_work(self):
        self.begin()
        worker = self.worker("W1")
        for name in "W1", "w1":
            self.assertIn("joined already", self.refusal(self.application(name)))
        self.assertEqual(Client(self).call("study", {"token": self.token, "worker": "W1"}), 403)
        self.assertEqual(Client(self).call("enter", {"token": self.token}), 401)
        worker.call("study", {"token": self.token, "worker": "W1"})
        self.assertTrue(json.loads(worker.text)["joined"])

        worker.choose(0)
        elsewhere = self.annotator(worker.page["name"])  # The lead lets them back in.
        self.assertEqual(elsewhere.page["progress"], {"done": 1, "of": 50})

    def test_nobody_joins_without_an_id_a_place_and_consent_to_the_present_text(self):
        self.begin("--workers", "1")
        for name in "", "{{%PROLIFIC_PID%}}", "=1+1":
            self.assertIn("lacks your participant id", self.refusal(self.application(name)))
        self.assertEqual(Client(self).call("join", self.application("W1") | {"consentDigest": "older"}), 409)
        self.worker("W1")
        self.assertIn("all the participants", self.refusal(self.application("W2")))
        self.assertEqual(len(self.crivo("members")["members"]), 2)

    def test_closing_ends_it_for_everyone_until_it_is_reopened(self):
        self.begin()
        worker = self.worker("W1")
        self.assertTrue(self.crivo("study", "pilot", "--close")["closed"])
        self.assertEqual(worker.choose(0)["view"], "end")
        self.assertEqual(self.member(worker.page["name"])["open"], 0)
        self.assertIn("closed", self.refusal(self.application("W2")))
        self.assertTrue(self.crivo("study", "pilot")["closed"])
        self.crivo("study", "pilot", "--reopen")
        self.assertEqual(worker.look()["view"], "post")

    def test_an_abandoned_post_goes_to_someone_else(self):
        self.begin(posts=21)
        self.crivo("settings", "--audit-share", "0")
        worker, ana = self.worker("W1"), self.annotator("ana")
        self.assertEqual((worker.post_id, ana.page["view"]), ("p20", "empty"))
        self.kill()
        with closing(sqlite3.connect(self.project)) as file, file:
            file.execute("UPDATE changes SET time = time - 31 * 60 * 1000")
        self.serve(port=self.port)
        until(lambda: ana.look()["view"] == "post")
        self.assertEqual(ana.post_id, "p20")
        self.assertEqual(worker.submit(worker.request("choose", question=0, label=0)), 409)

    def test_a_study_that_could_not_work_is_refused(self):
        self.create()
        consent = ["--consent", self.write("consent.txt", "Agree.")]
        for options, words in (
            (["--code", "C"], "consent text"),
            (consent, "completion code"),
            ([*consent, "--redirect", "javascript:alert(1)"], "https"),
            ([*consent, "--code", "C", "--checks", "2"], "known answer"),
            ([*consent, "--code", "C", "--quota", "0"], "at least"),
            (["--close"], "no study"),
        ):
            self.assertIn(words, self.run_crivo("study", "pilot", *options).stderr)
        self.study()
        self.assertNotEqual(self.run_crivo("study", "pilot", "--pay-list", "rows.csv").returncode, 0)


if __name__ == "__main__":
    unittest.main()
