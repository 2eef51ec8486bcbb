"""Times `crivo serve` with many annotators on loopback, and Potato and Label Studio beside it.

Each simulated annotator keeps one connection open, and saves a label and gets the next post as its tool's page does.
The peers are potato-annotation and label-studio, from PyPI, each in an environment of its own.
"""

import argparse
import asyncio
import csv
import itertools
import json
import os
import random
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from pools import KINDS, write_pool

CRIVO = Path(__file__).parent.parent.parent / "build/bin/crivo"
Step = Callable[[], Awaitable[None]]  # Saves one label, and gets the next post.
Tool = Callable[[int], Awaitable[Step]]  # Signs one annotator in.


class Browser:
    """Just enough HTTP, so that the load takes little of the processor from the server."""

    def __init__(self, port: int, headers: str = "") -> None:
        self.port, self.headers = port, headers
        self.cookies: dict[str, str] = {}
        self.connection: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def send(self, path: str, body: Any = None) -> bytes:
        """A body is sent as a form if it is a string, and otherwise as JSON."""
        reader, writer = self.connection = self.connection or await asyncio.open_connection("127.0.0.1", self.port)
        kind, text = ("x-www-form-urlencoded", body) if isinstance(body, str) else ("json", json.dumps(body))
        kind, text = ("octet-stream", "") if body is None else (kind, text)
        writer.write(
            f"{'GET' if body is None else 'POST'} {path} HTTP/1.1\r\nHost: 127.0.0.1:{self.port}\r\n{self.headers}"
            f"Cookie: {'; '.join(self.cookies.values())}\r\nContent-Type: application/{kind}\r\n"
            f"Content-Length: {len(text)}\r\n\r\n{text}".encode()
        )
        status, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        fields = [(name.lower(), value) for name, _, value in (line.partition(": ") for line in lines)]
        self.cookies |= {value.split("=")[0]: value.split(";")[0] for name, value in fields if name == "set-cookie"}
        reply = await reader.readexactly(int(dict(fields)["content-length"]))
        if dict(fields).get("connection") == "close":
            writer.close()
            self.connection = None
        if int(status.split()[1]) >= 400:
            raise RuntimeError(f"{path}: {status} {reply[:200]!r}")
        return reply


async def load(steps: Sequence[Step], seconds: float, interval: float) -> tuple[list[float], float]:
    """Gives each step's milliseconds, and the steps a second. A late step is timed from when it was due."""
    times: list[float] = []
    start = time.perf_counter()

    async def annotate(step: Step, due: float) -> None:
        while due < start + seconds:
            await asyncio.sleep(due - time.perf_counter())
            await step()
            times.append(1000 * (time.perf_counter() - due))
            due = due + interval if interval else time.perf_counter()

    await asyncio.gather(*(annotate(step, start + random.uniform(0, interval)) for step in steps))
    return sorted(times), len(times) / (time.perf_counter() - start)


@contextmanager
def running(line: Sequence[str | Path], folder: Path, port: int, **environment: str) -> Iterator[int]:
    """Gives the server's process id once it listens."""
    with (folder / "log").open("w") as log:
        server = subprocess.Popen(line, cwd=folder, env=os.environ | environment, stdout=log, stderr=log)
    try:
        while True:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            if server.poll() is not None:
                sys.exit((folder / "log").read_text()[-3000:])
            time.sleep(0.2)
        yield server.pid
    finally:
        server.kill()
        server.wait()


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def crivo(folder: Path, command: str, *arguments: str) -> Any:
    line: list[str | Path] = [CRIVO, command, "study.crivo", *arguments]
    output = subprocess.run(line, cwd=folder, check=True, capture_output=True).stdout
    return json.loads(output) if "--json" in arguments else None


def prepare(folder: Path, corpora: Path, posts: int, annotators: int) -> None:
    write_pool(KINDS["short"], posts, corpora, folder)
    crivo(folder, "new", "--scheme", "binary", "--lead", "lia")
    crivo(folder, "import", "posts.csv")
    crivo(folder, "import", "labels.csv", "--label", "hate=hate", "--annotator-column", "annotator")
    links = [crivo(folder, "invite", f"a{number}", "--json")["link"] for number in range(annotators)]
    (folder / "links").write_text("\n".join(links))


async def time_crivo(folder: Path, seconds: float) -> None:
    port, ids, settings = free_port(), itertools.count(), {"warned": True}

    async def sign_in(link: str) -> Step:
        browser = Browser(port)
        await browser.send("/api/enter", {"token": link.split("#")[1]})
        page = json.loads(await browser.send("/api/act", {"settings": settings}))
        while not page["post"]["standing"] and not page["questions"][0]["proposed"]:  # Until there is a model.
            await asyncio.sleep(0.5)
            page = json.loads(await browser.send("/api/act", {"settings": settings}))

        async def step() -> None:
            nonlocal page
            action = {"action": "choose", "question": 0, "label": int(random.random() < 0.2), "id": str(next(ids))}
            page = json.loads(await browser.send("/api/act", action | {"seen": page["state"], "settings": settings}))
            assert page["result"] == "saved" and page["view"] == "post"

        return step

    def count_labels() -> int:
        return sum(member["labelled"] for member in crivo(folder, "members", "--json")["members"])

    before = count_labels()
    with running([CRIVO, "serve", "study.crivo", "--port", str(port)], folder, port) as pid:
        steps = [await sign_in(link) for link in (folder / "links").read_text().split()]
        times, _ = await load(steps, seconds, 2)
        for name, share in ("median", 0.5), ("99th percentile", 0.99), ("longest", 1):
            print(f"Crivo, next post, {name}\t{times[int(share * (len(times) - 1))]:.1f}\tms")
        print(f"Crivo, flat out\t{(await load(steps, seconds / 4, 0))[1]:.0f}\tlabels/s")
        peak = Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0]
        print(f"Crivo, memory at the peak\t{int(peak) / 1024:.0f}\tMB")
    assert count_labels() - before == next(ids), "The kill lost labels that had been acknowledged."


async def time_peer(name: str, sign_in: Tool, seconds: float) -> None:
    """A peer gets the number of annotators that suits it best."""
    steps = [await sign_in(number) for number in range(4)]
    await load(steps[:1], 1, 0)
    rates = [(await load(steps[:count], seconds / 8, 0))[1] for count in (1, 4)]
    print(f"{name}, flat out\t{max(rates):.1f}\tlabels/s")


async def time_potato(program: Path, folder: Path, posts: list[dict[str, str]], seconds: float) -> None:
    port = free_port()
    (folder / "posts.jsonl").write_text("\n".join(map(json.dumps, posts)))
    question = {"annotation_type": "radio", "name": "hate", "description": "Hate?", "labels": ["no", "yes"]}
    settings = {
        "annotation_task_name": "pool",
        "host": "127.0.0.1",
        "task_dir": ".",
        "output_annotation_dir": "out",
        "data_files": ["posts.jsonl"],
        "item_properties": {"id_key": "id", "text_key": "text"},
        "user_config": {"allow_all_users": True},
        "annotation_schemes": [question],
    }
    (folder / "config.yaml").write_text(json.dumps(settings))

    async def sign_in(number: int) -> Step:
        browser = Browser(port)
        await browser.send("/register", urlencode({"email": f"a{number}", "pass": "a long password"}))
        await browser.send("/annotate")

        async def step() -> None:
            post = json.loads(await browser.send("/api/current_instance"))["instance_id"]
            saved = await browser.send("/updateinstance", {"instance_id": post, "annotations": {"hate:no": "no"}})
            assert json.loads(saved)["status"] == "success", saved
            await browser.send("/annotate", {"action": "next_instance", "instance_id": post})

        return step

    with running([program, "start", "config.yaml", "-p", str(port)], folder, port):
        await time_peer("Potato", sign_in, seconds)


async def time_label_studio(program: Path, folder: Path, posts: list[dict[str, str]], seconds: float) -> None:
    port, token = free_port(), os.urandom(20).hex()
    line: list[str | Path] = [program, "start", "--no-browser", "--internal-host", "127.0.0.1", "--port", str(port)]
    line += ["--data-dir", folder, "--username", "lia@example.org", "--password", token, "--user-token", token]
    line += ["--enable-legacy-api-token", "--log-level", "ERROR"]
    offline = {"SENTRY_DSN": "", "COLLECT_ANALYTICS": "false", "LATEST_VERSION_CHECK": "false"}
    form = '<View><Text name="t" value="$text"/><Choices name="c" toName="t"><Choice value="no"/></Choices></View>'
    answer = {"result": [{"from_name": "c", "to_name": "t", "type": "choices", "value": {"choices": ["no"]}}]}
    authorization = f"Authorization: Token {token}\r\n"

    async def sign_in(_: int) -> Step:
        browser = Browser(port, authorization)

        async def step() -> None:
            task = json.loads(await browser.send(f"/api/projects/{project}/next/"))["id"]
            await browser.send(f"/api/tasks/{task}/annotations/", answer)

        return step

    with running(line, folder, port, **offline):
        lead = Browser(port, authorization)
        project = json.loads(await lead.send("/api/projects/", {"title": "pool", "label_config": form}))["id"]
        await lead.send(f"/api/projects/{project}/import", [{"text": post["text"]} for post in posts])
        await time_peer("Label Studio", sign_in, seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--posts", type=int, default=1_000_000)
    parser.add_argument("--annotators", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--folder", type=Path, help="keep the project here, and use it again if it is there")
    parser.add_argument("--potato", type=Path, help="its program")
    parser.add_argument("--label-studio", type=Path, help="its program")
    parser.add_argument("--peer-posts", type=int, default=2000, help="how many of the posts a peer gets")
    parser.add_argument("--only-peers", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = options.folder or Path(scratch)
        os.environ.update({f"XDG_{kind}_HOME": str(folder / kind) for kind in ("CACHE", "CONFIG", "DATA")})
        if not (folder / "links").exists():
            folder.mkdir(exist_ok=True)
            prepare(folder, options.corpora.resolve(), options.posts, options.annotators)
        if not options.only_peers:
            asyncio.run(time_crivo(folder, options.seconds))
        csv.field_size_limit(2**30)
        with (folder / "posts.csv").open(newline="", encoding="utf-8") as file:
            posts = list(itertools.islice(csv.DictReader(file), 1, options.peer_posts + 1))
        for timing, program in (time_potato, options.potato), (time_label_studio, options.label_studio):
            if program:
                asyncio.run(timing(program, Path(tempfile.mkdtemp(dir=scratch)), posts, options.seconds))


if __name__ == "__main__":
    main()
