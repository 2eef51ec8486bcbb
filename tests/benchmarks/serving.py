"""The browser's part of everything.py: `crivo serve` on loopback, while its model retrains."""

import asyncio
import itertools
import json
import random
import shutil
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from timing import Figure, Study
from web_load import Browser, Step, free_port, load, running, time_page, time_round_trip

CROWD = 200
SECONDS = 10

# Each calls its last argument with the milliseconds until the page has changed and is about to be painted.
UNTIL_LOADED = """
    const look = () => document.body.innerText.includes("may hold abuse")
        ? arguments[0](performance.now()) : requestAnimationFrame(look);
    look();"""
PRESS = """
    const post = () => document.querySelector("#text")?.textContent;
    const [key, code, done] = arguments, before = post(), start = performance.now();
    const look = () => post() === before ? requestAnimationFrame(look) : done(performance.now() - start);
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {key, code, bubbles: true}));
    look();"""


class Annotators:
    """Each keeps one connection open, and labels as the page does."""

    def __init__(self, port: int) -> None:
        self.port = port
        self.ids = itertools.count()  # One for each label.

    async def sign_in(self, link: str) -> Step:
        browser, settings = Browser(self.port), {"warned": True}
        await browser.send("/api/enter", {"token": link.split("#")[1]})
        page = json.loads(await browser.send("/api/act", {"settings": settings}))
        while not page["post"]["standing"] and not page["questions"][0]["proposed"]:  # Until there is a model.
            await asyncio.sleep(0.5)
            page = json.loads(await browser.send("/api/act", {"settings": settings}))

        async def step() -> None:
            nonlocal page
            action = {"action": "choose", "question": 0, "label": int(random.random() < 0.2), "id": str(next(self.ids))}
            page = json.loads(await browser.send("/api/act", action | {"seen": page["state"], "settings": settings}))
            assert page["result"] == "saved" and page["view"] == "post"

        return step

    async def time_one(self, link: str) -> list[Figure]:
        step = await self.sign_in(link)
        return [*await time_page(Browser(self.port), "/"), await time_round_trip(step)]

    async def time_crowd(self, links: list[str]) -> list[Figure]:
        """First each answers every two seconds, and then as fast as they can."""
        steps = [await self.sign_in(link) for link in links]
        times, _ = await load(steps, SECONDS, 2)
        _, rate = await load(steps, SECONDS / 2, 0)
        slowest = times[(len(times) - 1) * 99 // 100]
        return [
            (f"a label's round trip among {len(links)} people, 99th percentile", slowest, "ms"),
            ("saving at full speed", rate, "labels/s"),
        ]


def time_firefox(link: str) -> list[Figure]:
    from selenium import webdriver

    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver"))) as firefox:
        time.sleep(3)  # It is still busy starting.
        firefox.get(link)
        loaded = firefox.execute_async_script(UNTIL_LOADED)
        webdriver.ActionChains(firefox).send_keys(webdriver.Keys.ENTER).perform()
        presses = []
        for press in range(15):
            time.sleep(0.2 if press else 1)  # A quicker press would count as a bounce.
            presses.append(firefox.execute_async_script(PRESS, "1", "Digit1"))
    return [
        ("Firefox, to the first screen", loaded, "ms"),
        ("Firefox, key press to the next post", median(presses), "ms"),
    ]


def serve(study: Study, crowd: bool, firefox: bool) -> Iterator[Figure]:
    def count_labels() -> int:
        return sum(member["labelled"] for member in study.report("members")["members"] if member["name"] != "fox")

    annotators, before = Annotators(free_port()), count_labels()

    def invite(name: str) -> str:
        return str(study.report(f"invite {name} --url http://127.0.0.1:{annotators.port}")["link"])

    links = [invite(f"a{number}") for number in range(CROWD if crowd else 1)]
    with running(study.line(f"serve --port {annotators.port}"), study.path.parent, annotators.port) as pid:
        yield from asyncio.run(annotators.time_one(links[0]))
        if firefox:
            yield from time_firefox(invite("fox"))
        if crowd:
            yield from asyncio.run(annotators.time_crowd(links))
        peak = Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0]
        yield "memory of the server", int(peak) / 1024, "MB"
    assert count_labels() - before == next(annotators.ids), "The kill lost labels that had been acknowledged."
