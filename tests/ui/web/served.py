# mypy: allow-untyped-defs, allow-untyped-calls, allow-incomplete-defs
"""A project behind a real `crivo serve` on loopback, and a client that speaks as the page does."""

import csv
import http.client
import json
import os
import secrets
import subprocess
import tempfile
import time
import unittest
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

CRIVO = os.environ.get("CRIVO", str(Path(__file__).parents[3] / "build/bin/crivo"))
QUESTIONS = {
    "dimensions": [
        {"name": "hate", "labels": ["no", {"name": "yes", "guideline": "<b>Demeans</b> a group."}], "seek": ["yes"]},
        {"name": "target", "kind": "multi", "when": {"hate": ["yes"]}, "labels": ["origin", "religion"]},
        {"name": "severity", "kind": "ordinal", "when": {"hate": ["yes"]}, "labels": ["1", "2", "3"]},
    ]
}


def until(condition, seconds=60):
    """Returns the first result that is true."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError("It never happened.")
        time.sleep(0.05)
    return result


def toy_text(number):
    words = [f"{'bcdfghjklm'[number * k % 10]}a{'nprstvz'[(number // k) % 7]}o{number % (k + 8)}" for k in range(1, 7)]
    return f"[p{number}] {' '.join(words)} {'vermin' if number % 4 == 0 else 'weather'}"


class Client:
    def __init__(self, test):
        self.test, self.cookie = test, ""
        self.settings: dict[str, Any] = {"warned": True}
        self.page: Any = None

    def send(self, method, path, body=None, headers=None):
        url = urlsplit(self.test.url)
        connection = http.client.HTTPConnection(url.netloc, timeout=60)
        if url.scheme == "https":
            connection = http.client.HTTPSConnection(url.netloc, timeout=60, context=self.test.tls)
        usual = {"Content-Type": "application/json", "Cookie": self.cookie}
        try:
            connection.request(method, path, body, usual | (headers or {}))
            self.response = connection.getresponse()
            self.text = self.response.read().decode()
        finally:
            connection.close()
        self.cookie = self.response.getheader("Set-Cookie", self.cookie).split(";")[0]
        return self.response.status

    def call(self, route, body, headers=None):
        """Waits out the limit on frequency, as the page does."""
        until(lambda: self.send("POST", f"/api/{route}", json.dumps(body), headers) != 429)
        return self.response.status

    def request(self, action, **details):
        usual = {"action": action, "id": secrets.token_hex(8), "seen": self.page["state"], "settings": self.settings}
        return usual | details

    def submit(self, body, headers=None):
        if self.call("act", body, headers) in (200, 409):
            self.page = json.loads(self.text)
        return self.response.status

    def look(self):
        self.test.assertEqual(self.submit({"settings": self.settings}), 200)
        return self.page

    def act(self, action, **details):
        self.test.assertEqual(self.submit(self.request(action, **details)), 200, self.text)
        return self.page

    def choose(self, label, question=0):
        return self.act("choose", question=question, label=label)

    @property
    def post_text(self):
        return "".join(self.page["post"]["text"])

    @property
    def post_id(self):
        return self.post_text[1:].split("]")[0]

    def answer_truly(self):
        return self.choose(int("vermin" in self.post_text))


class ServedTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        folders = {name: str(self.folder / name) for name in ("XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME")}
        self.environment = os.environ | folders | {"LC_ALL": "C.UTF-8", "LANGUAGE": ""}
        self.project = self.folder / "study.crivo"
        self.log = self.folder / "log"
        self.server: Any = None
        self.addCleanup(self.kill)

    def run_crivo(self, command, *arguments):
        line = [CRIVO, command, self.project, *map(str, arguments)] + ["--json"] * (command != "new")
        return subprocess.run(line, capture_output=True, text=True, env=self.environment, cwd=self.folder)

    def crivo(self, command, *arguments):
        result = self.run_crivo(command, *arguments)
        self.assertEqual(result.returncode, 0, result.stderr)
        return command == "new" or json.loads(result.stdout)

    def write(self, name, text):
        (self.folder / name).write_text(text, encoding="utf-8")
        return self.folder / name

    def import_rows(self, rows, *options):
        with (self.folder / "rows.csv").open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows(rows)
        self.crivo("import", "rows.csv", *options)

    def create(self, posts=60, labelled=0, scheme=None, text=toy_text):
        """The lead, lia, has labelled the first few."""
        self.crivo("new", "--lead", "lia", "--scheme", self.write("s.json", json.dumps(scheme)) if scheme else "binary")
        self.import_rows([("id", "text"), *((f"p{number}", text(number)) for number in range(posts))])
        if labelled:
            answers = [(f"p{number}", "no" if number % 4 else "yes") for number in range(labelled)]
            self.import_rows([("id", "hate"), *answers], "--label", "hate:lia=hate")

    def serve(self, *options, port=0):
        with self.log.open("a") as log:
            line = [CRIVO, "serve", self.project, "--port", str(port), "--json", *options]
            self.server = subprocess.Popen(line, stdout=subprocess.PIPE, stderr=log, env=self.environment)
        report = json.loads(self.server.stdout.readline() or self.fail(self.log.read_text()))
        self.url, self.port = report["url"], urlsplit(report["url"]).port
        return report

    def kill(self):
        if self.server:
            self.server.kill()
            self.server.communicate()
            self.server = None

    def restart(self):
        self.kill()
        self.serve(port=self.port)

    def link(self, name):
        return self.crivo("invite", name)["link"]

    def annotator(self, name):
        client = Client(self)
        self.assertEqual(client.call("enter", {"token": self.link(name).split("#")[1]}), 200)
        client.look()
        return client

    def exported(self, what="annotations"):
        (self.folder / "out.csv").unlink(missing_ok=True)
        self.crivo("export", "out.csv", "--what", what)
        return self.table("out.csv")

    def table(self, name):
        with (self.folder / name).open(newline="", encoding="utf-8-sig") as file:
            return list(csv.DictReader(file))

    def labels_of(self, name):
        return sorted((row["id"], row["label"]) for row in self.exported() if row["annotator"] == name)

    def member(self, name):
        return next(member for member in self.crivo("members")["members"] if member["name"] == name)

    def study(self, *options):
        """Returns the link, as the platform would fill it in for the worker W1."""
        consent = self.write("consent.txt", "You will read <i>abuse</i>.")
        link = self.crivo("study", "pilot", "--consent", consent, "--code", "C0DE", *options)["link"]
        return link.replace("{{%PROLIFIC_PID%}}", "W1").replace("{{%SESSION_ID%}}", "S1")
