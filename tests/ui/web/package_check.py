# mypy: allow-untyped-defs, allow-untyped-calls
"""What packaging/check.sh asks of an installed Crivo's server. It runs where there is no checkout."""

import posixpath
import re
import ssl
import unittest

from served import Client, ServedTest


class PackageCheck(ServedTest):
    def test_the_page_comes_with_all_that_it_loads(self):
        self.create()
        self.serve()
        client, waiting, loaded = Client(self), {"/", "/texts/pt"}, set()
        while waiting:
            loaded.add(path := waiting.pop())
            self.assertEqual(client.send("GET", path), 200, path)
            names = re.findall(r'"([\w./]+\.(?:js|css|svg))"', client.text)
            waiting |= {posixpath.normpath(f"/{name}") for name in names} - loaded
        self.assertLessEqual({"/main.js", "/server.js", "/base.css"}, loaded)

    def test_an_invited_person_saves_a_label(self):
        self.create()
        self.serve()
        self.label_a_post()

    def test_the_same_over_tls(self):
        self.create()
        self.serve("--tls")
        self.tls = ssl.create_default_context(cadata=ssl.get_server_certificate(("127.0.0.1", self.port)))
        self.label_a_post()

    def label_a_post(self):
        ana = self.annotator("ana")
        post = ana.post_id
        self.assertEqual(ana.choose(1)["result"], "saved")
        self.assertEqual(self.labels_of("ana"), [(post, "yes")])


if __name__ == "__main__":
    unittest.main()
