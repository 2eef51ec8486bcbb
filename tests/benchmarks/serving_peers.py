"""Times Potato and Label Studio as serving.py times Crivo. Each runs its own server, with its default storage."""

import json
import os
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from urllib.parse import urlencode

from timing import Figure
from web_load import Browser, Step, free_port, load, running, time_page, time_round_trip


async def time_peer(
    peer: str, port: int, sign_in: Callable[[int, Browser], Awaitable[Step]], page: str
) -> list[Figure]:
    """A peer is warmed up, and at full speed it gets one annotator or four, whichever is faster."""
    browsers = [Browser(port) for _ in range(4)]
    steps = [await sign_in(number, browser) for number, browser in enumerate(browsers)]
    await steps[0]()
    await time_page(browsers[0], page)
    figures = [*await time_page(browsers[0], page, peer), await time_round_trip(steps[0], peer)]
    rates = [(await load(steps[:count], 2, 0))[1] for count in (1, 4)]
    return [*figures, (f"saving at full speed{peer}", max(rates), "labels/s")]


async def time_potato(program: Path, folder: Path, posts: list[dict[str, str]]) -> list[Figure]:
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

    async def sign_in(number: int, browser: Browser) -> Step:
        await browser.send("/register", urlencode({"email": f"a{number}", "pass": "a long password"}))
        await browser.send("/annotate")

        async def step() -> None:
            post = json.loads(await browser.send("/api/current_instance"))["instance_id"]
            saved = await browser.send("/updateinstance", {"instance_id": post, "annotations": {"hate:no": "no"}})
            assert json.loads(saved)["status"] == "success", saved
            await browser.send("/annotate", {"action": "next_instance", "instance_id": post})

        return step

    with running([program, "start", "config.yaml", "-p", str(port)], folder, port):
        return await time_peer(": Potato", port, sign_in, "/annotate")


async def time_label_studio(program: Path, folder: Path, posts: list[dict[str, str]]) -> list[Figure]:
    port, token = free_port(), os.urandom(20).hex()
    line: list[str | Path] = [program, "start", "--no-browser", "--internal-host", "127.0.0.1", "--port", str(port)]
    line += ["--data-dir", folder, "--username", "lia@example.org", "--password", token, "--user-token", token]
    line += ["--enable-legacy-api-token", "--log-level", "ERROR"]
    offline = {"SENTRY_DSN": "", "COLLECT_ANALYTICS": "false", "LATEST_VERSION_CHECK": "false"}
    form = '<View><Text name="t" value="$text"/><Choices name="c" toName="t"><Choice value="no"/></Choices></View>'
    answer = {"result": [{"from_name": "c", "to_name": "t", "type": "choices", "value": {"choices": ["no"]}}]}
    authorization = f"Authorization: Token {token}\r\n"

    async def sign_in(_: int, browser: Browser) -> Step:
        await browser.send("/user/login/")
        secret = browser.cookies["csrftoken"].split("=")[1]
        await browser.send(
            "/user/login/", urlencode({"email": "lia@example.org", "password": token, "csrfmiddlewaretoken": secret})
        )
        browser.headers = authorization

        async def step() -> None:
            task = json.loads(await browser.send(f"/api/projects/{project}/next/"))["id"]
            await browser.send(f"/api/tasks/{task}/annotations/", answer)

        return step

    with running(line, folder, port, **offline):
        lead = Browser(port, authorization)
        project = json.loads(await lead.send("/api/projects/", {"title": "pool", "label_config": form}))["id"]
        start = time.perf_counter()
        await lead.send(f"/api/projects/{project}/import", [{"text": post["text"]} for post in posts])
        imported = time.perf_counter()
        table = await lead.send(f"/api/projects/{project}/export?exportType=CSV&download_all_tasks=true")
        assert table.count(b"\n") > len(posts)
        return [
            ("import: Label Studio", 1000 * (imported - start), "ms"),
            ("export all posts: Label Studio", 1000 * (time.perf_counter() - imported), "ms"),
            *await time_peer(": Label Studio", port, sign_in, f"/projects/{project}/data/"),
        ]
