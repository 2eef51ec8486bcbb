"""Runs clang-tidy on the given sources, skipping those that have passed with the same content.

It reads each source in the batch that the build compiles it in. A batch's key covers its command, its sources, every
header of ours that they include, the checks and the tool's version.
"""

import hashlib
import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

ROOT = Path.cwd()
BUILD = ROOT / "build-clang"
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "crivo" / "tidy"


@cache
def includes(source: Path) -> list[Path]:
    names = re.findall(r'^#include "(.+)"', source.read_text(), re.MULTILINE)
    places = (folder / name for name in names for folder in (ROOT, ROOT / "tests", source.parent))
    return [place for place in places if place.is_file()]


def closure(source: Path) -> list[Path]:
    found = [source]
    for file in found:
        found += [header for header in includes(file) if header not in found]
    return found


def passes(source: Path, command: str, salt: bytes) -> bool:
    content = b"\0".join(file.read_bytes() for file in closure(source) if BUILD not in file.parents)
    mark = PASSED / hashlib.sha256(salt + command.replace(str(ROOT), "").encode() + content).hexdigest()
    if mark.exists():
        return True
    done = subprocess.run(["clang-tidy", "--quiet", "-p", BUILD, source], capture_output=True, text=True)
    if done.returncode == 0:
        mark.touch()
    else:
        print(done.stdout or done.stderr, flush=True)
    return done.returncode == 0


def main() -> int:
    PASSED.mkdir(parents=True, exist_ok=True)
    database = json.loads((BUILD / "compile_commands.json").read_text())
    commands = {Path(entry["file"]): entry["command"] for entry in database}
    salt = subprocess.check_output(["clang-tidy", "--version"]) + (ROOT / ".clang-tidy").read_bytes()
    batch_of = {source: batch for batch in commands if batch.parent.name == "Unity" for source in includes(batch)}
    batches = sorted({batch_of.get(ROOT / name, ROOT / name) for name in sys.argv[1:]})
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda batch: passes(batch, commands.get(batch, ""), salt), batches))
    print(f"clang-tidy: {sum(results)} of {len(results)} batches pass")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
