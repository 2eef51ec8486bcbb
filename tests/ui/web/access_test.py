# mypy: allow-untyped-defs, allow-untyped-calls
"""Who gets what from each route, and the limits on requests."""

import hashlib
import json
import re
import resource
import socket
import ssl
import unittest
from pathlib import Path

from served import Client, ServedTest

ROOT = Path(__file__).parents[3]
ROUTES = re.findall(r'"/api/(\w+)"', (ROOT / "ui/web/routes.cpp").read_text(encoding="utf-8"))
ACTIONS = ["accept", "skip", "unclear", "undo", "back", "redo", "forward", "resume", "clear", "note", "choose"]
DETAILS = {"question": 0, "label": 1, "note": "x"}


class AccessTest(ServedTest):
    def setUp(self):
        super().setUp()
        self.create()

    def connect(self):
        return self.enterContext(socket.create_connection(("127.0.0.1", self.port), timeout=60))

    def test_strangers_and_revoked_people_get_nothing_from_any_route(self):
        self.serve()
        ana, revoked, replaced, guesser = *map(self.annotator, ("ana", "ben", "cy")), Client(self)
        old_token = self.link("ben").split("#")[1]
        revoked.call("enter", {"token": old_token})
        self.crivo("invite", "ben", "--revoke")
        self.link("cy")
        guesser.cookie = ana.cookie.split("=")[0] + "=" + "A" * 43
        self.assertEqual(len(ROUTES), 6)
        for client in Client(self), revoked, replaced, guesser:
            for route in sorted(ROUTES, key=lambda route: route == "leave"):
                status = client.call(route, ana.request("choose", token=old_token, worker="W1", **DETAILS))
                self.assertEqual((status, client.text), (200 if route == "leave" else 401, "{}"), route)
                self.assertEqual(client.send("GET", f"/api/{route}"), 405)
        self.assertEqual(self.exported(), [])
        self.assertEqual(self.member("ben")["open"], 0)

    def test_one_annotator_cannot_reach_the_posts_of_another(self):
        self.crivo("settings", "--audit-share", "0")
        self.serve()
        ana, ben = self.annotator("ana"), self.annotator("ben")
        theirs, post = ana.page["state"], ana.post_id
        for action in ACTIONS:
            for seen in theirs, ben.page["state"] | {"post": theirs["post"]}:
                self.assertEqual(ben.submit(ben.request(action, seen=seen, **DETAILS)), 409, action)
                self.assertNotIn(f"[{post}]", ben.text)
        for route in "study", "join":
            self.assertEqual(ben.call(route, {"token": self.link("cy").split("#")[1], "worker": "W1"}), 401)
        self.assertEqual(self.exported(), [])

    def test_tokens_are_kept_nowhere(self):
        self.serve()
        token, client = self.link("ana").split("#")[1], Client(self)
        client.call("enter", {"token": token})
        self.assertIn("HttpOnly; SameSite=Strict", client.response.getheader("Set-Cookie", ""))
        self.assertNotIn(token, client.cookie)
        client.look()
        client.choose(0)
        self.kill()
        for file in filter(Path.is_file, self.folder.rglob("*")):
            for secret in token, client.cookie.split("=")[1]:
                self.assertNotIn(secret.encode(), file.read_bytes(), file)

    def test_other_sites_and_unencrypted_proxies_are_refused(self):
        self.serve()
        ana = self.annotator("ana")
        for headers in {"Content-Type": "text/plain"}, {"Sec-Fetch-Site": "same-site"}, {"Origin": "http://a.example"}:
            self.assertEqual(ana.submit(ana.request("choose", **DETAILS), headers), 403)
        self.assertEqual(ana.look()["labelled"], 0)
        self.assertIn("unencrypted", self.run_crivo("invite", "ben", "--url", "http://a.example").stderr)

    def test_the_page_is_small_and_has_all_its_words(self):
        self.serve()
        client, sources = Client(self), ""
        for file in ROOT.glob("resources/web/*"):
            if file.suffix in (".html", ".css", ".js"):
                self.assertEqual(client.send("GET", f"/{file.name}"), 200)
                self.assertIn("default-src 'none'", client.response.getheader("Content-Security-Policy", ""))
                sources += client.text
        client.send("GET", "/texts/en")
        words, size = json.loads(client.text)["words"], len((sources + client.text).encode())
        self.assertLessEqual(set(re.findall(r'(?:say\(|data-text=|data-label=)"(\w+)"', sources)), set(words))
        client.send("GET", "/texts/bn")
        self.assertLess(size + len(client.text.encode()), 150_000)
        for path in "/../study.crivo", "/study.crivo", "/texts/xx":
            self.assertEqual(client.send("GET", path), 404)

    def test_malformed_requests_change_nothing(self):
        self.serve()
        ana = self.annotator("ana")
        for text in "", "{", "[" * 30_000, '{"action": 1}', '{"action": "choose"}', '{"settings": 7}', b"\xff":
            self.assertEqual(ana.send("POST", "/api/act", text), 400, text[:20])
        state = ana.page["state"]
        drafts = [[], [[0, 1]], [[]], [[2]], [[-1]], [None, None], "x"]
        wrong = [{"label": 2}, {"label": -1}, {"label": 2**32}, {"question": 1}, {"action": "up"}, {"id": ""}]
        for change in wrong + [{"seen": state | {"draft": draft}} for draft in drafts]:
            self.assertEqual(ana.submit(ana.request("choose", **DETAILS) | change), 400, change)
        self.assertEqual(ana.submit(ana.request("accept", seen=state | {"proposal": [[7]]})), 400)
        self.assertEqual(ana.look()["labelled"], 0)
        self.assertEqual(self.log.read_text(), "")

    def test_oversized_and_garbled_requests_are_refused_unread(self):
        self.serve()
        for request, status in (
            (b"POST /api/act HTTP/1.1\r\nContent-Length: 65537\r\n\r\n", b"413"),
            (b"POST /api/act HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n10001\r\n", b"413"),
            (b"GET / HTTP/1.1\r\nCookie: " + b"x" * 17_000, b"431"),
            (b"\x16\x03\x01 hello\r\n\r\n", b"400"),
        ):
            connection = self.connect()
            connection.sendall(request)
            self.assertEqual(connection.recv(12)[9:], status)

    def test_slow_and_idle_connections_hold_up_nobody(self):
        self.addCleanup(resource.setrlimit, resource.RLIMIT_NOFILE, usual := resource.getrlimit(resource.RLIMIT_NOFILE))
        resource.setrlimit(resource.RLIMIT_NOFILE, (256, usual[1]))
        self.serve()
        resource.setrlimit(resource.RLIMIT_NOFILE, usual)
        slow = [self.connect() for _ in range(300)]
        slow[-1].sendall(b"POST /api/act HTTP/1.1\r\nContent-Length: 9\r\n\r\n{")
        self.assertEqual(self.annotator("ana").choose(0)["labelled"], 1)
        self.assertEqual([slow[0].recv(1), slow[-1].recv(1)], [b"", b""])

    def test_too_frequent_requests_are_refused_for_that_client_alone(self):
        self.serve()
        ana, ben = self.annotator("ana"), self.annotator("ben")
        for cookie in ana.cookie, "":
            headers = f"Cookie: {cookie}\r\nContent-Type: application/json\r\n"
            ping = f"POST /api/ping HTTP/1.1\r\n{headers}\r\n"
            connection = self.connect()
            connection.sendall((ping * 400 + "GET / HTTP/1.1\r\nConnection: close\r\n\r\n").encode())
            with connection.makefile("rb") as replies:
                self.assertIn(b"HTTP/1.1 429", replies.read())
        self.assertEqual(ben.send("POST", "/api/ping"), 200)

    def test_tls_with_its_own_certificate_or_a_given_one(self):
        fingerprint = self.serve("--tls")["fingerprint"]
        sent = ssl.get_server_certificate(("127.0.0.1", self.port))
        self.assertEqual(hashlib.sha256(ssl.PEM_cert_to_DER_cert(sent)).digest().hex(":").upper(), fingerprint)
        self.tls = ssl.create_default_context(cadata=sent)
        client = Client(self)
        client.call("enter", {"token": self.link("ana").split("#")[1]})
        self.assertIn("; Secure", client.response.getheader("Set-Cookie", ""))
        self.assertEqual(client.look()["view"], "post")
        self.kill()
        self.assertEqual(self.serve("--tls")["fingerprint"], fingerprint)
        self.kill()

        [own] = self.folder.rglob("*.pem")
        self.assertEqual(own.stat().st_mode & 0o077, 0)
        chain, key = self.write("chain", sent), own.rename(self.folder / "key")
        self.assertIn("private key", self.run_crivo("serve", "--port", "0", "--certificate", chain).stderr)
        self.assertEqual(self.serve("--certificate", chain, "--key", key)["fingerprint"], fingerprint)
        self.assertEqual(client.look()["view"], "post")

    def test_a_port_in_use_is_named(self):
        with socket.create_server(("127.0.0.1", 0)) as taken:
            port = taken.getsockname()[1]
            self.assertIn(f"using port {port}", self.run_crivo("serve", "--port", port).stderr)


if __name__ == "__main__":
    unittest.main()
