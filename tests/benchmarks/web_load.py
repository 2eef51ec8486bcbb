"""Simulated annotators on loopback, for serving.py and serving_peers.py."""

import asyncio
import json
import os
import random
import re
import socket
import subprocess
import time
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import Any
from urllib.parse import urljoin, urlsplit

from timing import Figure

Step = Callable[[], Awaitable[None]]  # Saves one label, and gets the next post.
LINKED = re.compile(r'(?:<script[^>]*\bsrc=|<link[^>]*\bhref=|\bfrom (?="\./))"([^"]+\.(?:js|css)(?:\?[^"]*)?)"')


async def read_body(reader: asyncio.StreamReader, fields: dict[str, str]) -> bytes:
    if "content-length" in fields:
        return await reader.readexactly(int(fields["content-length"]))
    if fields.get("transfer-encoding") != "chunked":
        return await reader.read()
    body = bytearray()
    while size := int(await reader.readline(), 16):
        body += (await reader.readexactly(size + 2))[:size]
    await reader.readline()
    return bytes(body)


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
        fields = [(name.lower(), value.strip()) for name, _, value in (line.partition(": ") for line in lines)]
        self.cookies |= {value.split("=")[0]: value.split(";")[0] for name, value in fields if name == "set-cookie"}
        reply = await read_body(reader, dict(fields))
        if dict(fields).get("connection") == "close" or reader.at_eof():
            writer.close()
            self.connection = None
        if int(status.split()[1]) >= 400:
            raise RuntimeError(f"{path}: {status} {reply[:200]!r}")
        return reply


async def time_page(browser: Browser, path: str, peer: str = "") -> list[Figure]:
    """Fetches a page and the scripts and styles that it names on the same server, uncompressed, one after another."""
    paths, size, start = [path], 0, time.perf_counter()
    for fetched in paths:
        content = await browser.send(fetched)
        size += len(content)
        for link in LINKED.findall(content.decode(errors="replace")):
            if not urlsplit(link).netloc and urljoin(fetched, link) not in paths:
                paths.append(urljoin(fetched, link))
    milliseconds = 1000 * (time.perf_counter() - start)
    return [(f"fetch the page{peer}", milliseconds, "ms"), (f"size of the page{peer}", size / 1000, "kB")]


async def time_round_trip(step: Step, peer: str = "") -> Figure:
    times = []
    for _ in range(25):
        start = time.perf_counter()
        await step()
        times.append(1000 * (time.perf_counter() - start))
    return f"a label's round trip, median{peer}", median(times), "ms"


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
                raise RuntimeError((folder / "log").read_text()[-3000:])
            time.sleep(0.2)
        yield server.pid
    finally:
        server.kill()
        server.wait()


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])
