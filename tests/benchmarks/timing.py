"""Runs and times programs, for everything.py."""

import json
import os
import shlex
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Figure = tuple[str, float, str]  # What was measured, its value and its unit.


def figures_of(*program: str | Path) -> Iterator[Figure]:
    """Runs a program that prints each figure on a line, with tabs between its parts."""
    for line in subprocess.run(program, check=True, stdout=subprocess.PIPE, text=True).stdout.splitlines():
        if line.count("\t") == 2:
            what, figure, unit = line.split("\t")
            yield what, float(figure), unit


class Study:
    """A project file, and the build of Crivo that works on it. Commands run in the file's folder."""

    def __init__(self, build: Path, path: Path) -> None:
        self.build, self.path = build, path
        self.peak = (0.0, "")  # The most megabytes that a timed command has taken, and which one.
        self.output = b""  # Of the last command.

    def line(self, command: str) -> list[str | Path]:
        """Puts the project after the command's name, or in the place of the word PROJECT."""
        name, *words = shlex.split(command)
        words = words if "PROJECT" in words else ["PROJECT", *words]
        return [self.build / "bin/crivo", name, *(self.path if word == "PROJECT" else word for word in words)]

    def run(self, command: str) -> float:
        """Gives the megabytes at its peak."""
        with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as log:
            process = subprocess.Popen(self.line(command), cwd=self.path.parent, stdout=output, stderr=log)
            _, process.returncode, usage = os.wait4(process.pid, 0)
            output.seek(0)
            self.output = output.read()
            if process.returncode != 0:
                log.seek(0)
                raise RuntimeError(f"crivo {command} failed: {log.read().decode()}")
        return usage.ru_maxrss / 1024

    def report(self, command: str) -> Any:
        self.run(command + " --json")
        return json.loads(self.output)

    def time(self, what: str, command: str) -> Figure:
        os.sync()  # Or its first commit might wait for the files of the step before.
        start = time.perf_counter()
        self.peak = max(self.peak, (self.run(command), what))
        return what, 1000 * (time.perf_counter() - start), "ms"

    def beside(self, name: str) -> "Study":
        """A project of the same folder that has yet to be made."""
        return Study(self.build, self.path.with_stem(name))

    def copy(self, name: str) -> "Study":
        """The copy has no cache and no backup."""
        copy = self.beside(name)
        shutil.copy(self.path, copy.path)
        copy.run("claim lia --same-person")  # Otherwise it would ask who is using it.
        os.sync()
        return copy
