# mypy: allow-untyped-defs, allow-untyped-calls
"""What invited people do, and what goes wrong meanwhile."""

import copy
import json
import random
import sqlite3
import unittest
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from served import QUESTIONS, ServedTest, until


class LabellingTest(ServedTest):
    def test_questions_history_notes_and_undo(self):
        self.create(scheme=QUESTIONS)
        self.serve()
        ana = self.annotator("ana")
        first = ana.post_id
        self.assertEqual(ana.act("accept")["unanswered"], 0)
        self.assertEqual([question["asked"] for question in ana.choose(1)["questions"]], [True] * 3)
        for question, label in (1, 0), (1, 1), (1, 0), (2, 2):
            self.assertEqual(ana.choose(label, question)["result"], "shown")
        ana.act("note", note="ask <lia>")
        self.assertEqual(ana.act("accept")["result"], "saved")
        self.assertEqual(self.labels_of("ana"), [(first, "3"), (first, "religion"), (first, "yes")])

        ana.act("skip")
        ana.act("unclear")
        waiting = ana.post_id
        for _ in range(3):
            ana.act("back")
        self.assertEqual((ana.post_id, ana.page["post"]["note"]), (first, "ask <lia>"))
        self.assertEqual(ana.page["post"]["standing"], "Labelled · 1 of your 3")
        ana.act("clear")
        self.assertEqual(self.labels_of("ana"), [])
        ana.act("undo")
        ana.act("resume")
        self.assertEqual(ana.post_id, waiting)
        self.assertEqual([self.member("ana")[state] for state in ("labelled", "skipped", "unclear")], [1, 1, 1])

    def test_a_retry_counts_once_also_after_a_kill(self):
        self.create()
        self.serve()
        ana = self.annotator("ana")
        ana.choose(0)
        ana.choose(0)
        undo = ana.request("undo")
        self.assertEqual([(ana.submit(undo), ana.page["result"]) for _ in range(2)], [(200, "saved")] * 2)
        self.restart()
        self.assertEqual(ana.submit(undo), 409)
        self.assertEqual(ana.page["labelled"], 1)

    def test_an_answer_made_while_the_server_was_down_is_saved(self):
        self.create(scheme=QUESTIONS)
        self.crivo("settings", "--audit-share", "0.5")
        self.serve()
        ana = self.annotator("ana")
        for question, label in (0, 1), (1, 0), (2, 0):
            ana.choose(label, question)
        post = ana.post_id
        self.restart()
        self.assertEqual(ana.act("accept")["result"], "saved")
        self.assertEqual(self.labels_of("ana"), [(post, "1"), (post, "origin"), (post, "yes")])

    def test_a_second_tab_never_answers_a_post_that_it_did_not_show(self):
        self.create()
        self.serve()
        one = self.annotator("ana")
        other, first = copy.copy(one), one.post_id
        one.choose(0)
        self.assertEqual(other.submit(other.request("choose", question=0, label=1)), 409)
        self.assertIn("already", other.page["message"])
        second = other.post_id
        one.act("back")
        other.choose(1)
        self.assertEqual(self.labels_of("ana"), sorted([(first, "no"), (second, "yes")]))

    def test_many_at_once_lose_nothing_that_was_acknowledged(self):
        self.create(posts=2000)
        self.serve()
        people = {f"a{number}": self.annotator(f"a{number}") for number in range(6)}
        saved = []

        def work(name):
            client, chance = people[name], random.Random(name)
            try:
                while True:
                    post, label = client.post_id, chance.randrange(2)
                    client.choose(label)
                    saved.append((post, name, ("no", "yes")[label]))
            except (OSError, ValueError):
                return

        with ThreadPoolExecutor(len(people)) as pool:
            results = pool.map(work, people)
            try:
                until(lambda: len(saved) >= 200)
            finally:
                self.kill()
            list(results)
        stored = [(row["id"], row["annotator"], row["label"]) for row in self.exported()]
        self.assertLessEqual(set(saved), set(stored))
        self.assertLessEqual(len(stored), len(saved) + len(people))

    def test_nothing_is_acknowledged_while_another_program_holds_the_project(self):
        self.create()
        self.serve()
        ana = self.annotator("ana")
        answer = ana.request("choose", question=0, label=0)
        with closing(sqlite3.connect(self.project, timeout=60)) as other:
            other.execute("BEGIN IMMEDIATE")
            self.assertEqual(ana.submit(answer), 503)
            self.assertNotIn(str(self.project), ana.text)
        self.assertEqual((ana.submit(answer), ana.page["labelled"]), (200, 1))

    def test_changes_by_the_lead_reach_the_page(self):
        self.create()
        self.serve()
        ana = self.annotator("ana")
        erased = ana.post_id
        self.crivo("erase", "--post", erased, "--yes")
        self.assertEqual(ana.submit(ana.request("choose", question=0, label=0)), 409)
        self.assertNotIn(f"[{erased}]", ana.text)
        self.crivo("members", "--rename", "ana", "Ana")
        self.crivo("phase", "--size", "5", "--strategy", "random", "--annotators", "Ana")
        self.assertEqual(until(lambda: ana.look().get("progress")), {"done": 0, "of": 5})
        self.assertEqual(ana.page["name"], "Ana")

    def test_a_project_that_is_renamed_is_still_served(self):
        self.create()
        self.serve()
        ana = self.annotator("ana")
        self.project = self.project.rename(self.folder / "renamed.crivo")
        answer = ana.request("choose", question=0, label=0)

        def is_saved():
            try:
                return ana.submit(answer) == 200
            except OSError:
                return False

        until(is_saved)
        self.server.terminate()
        self.assertEqual(self.server.wait(60), 0)
        self.assertEqual(len(self.labels_of("ana")), 1)

    def test_a_blind_post_comes_with_nothing_to_lean_on(self):
        self.create(posts=400, labelled=80)
        self.crivo("settings", "--audit-share", "0.4")
        self.serve()
        ben, ana = self.annotator("ben"), self.annotator("ana")
        for _ in range(15):
            ben.act("note", note="secret of ben")
            ben.answer_truly()
        until(lambda: "probabilities" in json.dumps(ben.answer_truly()["questions"]))
        kinds = set()
        for _ in range(40):
            page = ana.answer_truly()
            blind = page["post"]["standing"] != ""
            kinds.add(blind)
            self.assertNotIn("ben", json.dumps(page["post"]))
            self.assertEqual("probabilities" in ana.text, not blind)
            if blind:
                self.assertEqual(page["questions"], [{"asked": True, "chosen": [], "proposed": [], "remark": ""}])
                self.assertEqual((len(page["post"]["text"]), page["state"]["proposal"]), (1, [None]))
                self.assertEqual(ana.act("accept")["unanswered"], 0)
        self.assertEqual(kinds, {True, False})

    def test_accepting_saves_the_suggestion_that_was_shown(self):
        self.create(posts=200, labelled=80)
        self.crivo("settings", "--audit-share", "0")
        self.serve()
        ana = self.annotator("ana")
        [[shown]] = until(lambda: ana.look()["questions"][0]["proposed"] and ana.page["state"]["proposal"])
        post = ana.post_id
        self.restart()
        ana.act("accept")
        self.assertEqual(self.labels_of("ana"), [(post, ("no", "yes")[shown])])

    def test_wellbeing_settings_keep_posts_out_of_the_reply(self):
        self.create(posts=40)
        self.crivo("lexicon", "--import", self.write("slurs.txt", "weather\n"))
        self.serve()
        ana = self.annotator("ana")
        for settings, view in ({}, "notice"), ({"warned": True, "veil": True}, "veil"):
            ana.settings = settings
            self.assertEqual(ana.look()["view"], view)
            self.assertNotIn("[p", ana.text)
        self.assertEqual((ana.choose(1)["view"], ana.page["labelled"]), ("post", 0))

        ana.settings = {"warned": True, "maskSlurs": True, "passedTerms": "verm*", "dailyCap": 1}
        ana.act("skip")
        for _ in range(20):
            self.assertTrue(ana.post_text.endswith("w******"), ana.post_text)
            ana.choose(0)
        self.assertEqual((ana.choose(1)["view"], ana.page["heavyPost"]), ("rest", True))

    def test_each_person_is_answered_in_their_language(self):
        self.create()
        self.serve()
        ana = self.annotator("ana")
        goals = {}
        for code in "en", "de":
            self.assertEqual(ana.send("GET", f"/texts/{code}"), 200)
            goals[code] = dict(json.loads(ana.text)["goals"])["learn"]
        self.assertEqual(goals["en"], "Learn fastest")
        self.assertNotEqual(goals["de"], goals["en"])

    def test_the_lead_sees_who_is_online_and_follows_by_folder(self):
        self.create()
        (self.folder / "team").mkdir()
        self.crivo("sync", "team")
        self.serve()
        self.link("ben")
        self.annotator("ana").choose(1)
        states = [("ben", "invited", 0), ("ana", "online", 1)]
        until(lambda: [(p["name"], p["state"], p["labelled"]) for p in self.crivo("invite")["invitations"]] == states)
        self.server.terminate()
        self.assertEqual(self.server.wait(60), 0)
        self.project = self.folder / "team"
        self.crivo("join", "mine.crivo", "--annotator", "zoe")
        self.project = self.folder / "mine.crivo"
        self.assertEqual(self.member("ana")["labelled"], 1)
        self.assertIn("Only a lead", self.run_crivo("serve", "--port", "0").stderr)


if __name__ == "__main__":
    unittest.main()
