"""Measures each aid through the real program: its effect on macro-F1 at 0, 100 and 500 of a project's own labels.

    head_start.py CRIVO OWN.csv BORROWED.csv [--lexicon FILE] [--seeds 0,1,2,3,4]

Both corpora have the columns `text` and `label`, which is `no` or `yes`. For each seed, 2,000 posts (or a third) are
the test set and never enter the project. The rest are its pool, of which a random few are labelled.
"""

import argparse
import csv
import json
import os
import random
import statistics
import subprocess
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

Post = tuple[str, str]

AIDS = "borrowed,machine,backtranslate,adapt,eda"
SETTINGS = {"defaults": None, "none": "", "borrowed": "borrowed", "adapt": "adapt", "eda": "eda", "all": AIDS}


def read_posts(path: Path) -> list[Post]:
    with path.open(newline="", encoding="utf-8") as file:
        return list({row["text"]: row["label"] for row in csv.DictReader(file)}.items())


def write_posts(path: Path, posts: list[Post]) -> Path:
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([("id", "text", "label"), *((f"p{i}", *post) for i, post in enumerate(posts))])
    return path


def macro_f1(truth: list[str], said: list[str]) -> float:
    def f1(label: str) -> float:
        hits = sum(a == b == label for a, b in zip(truth, said, strict=True))
        return 2 * hits / (truth.count(label) + said.count(label))

    return (f1("no") + f1("yes")) / 2


class Study:
    """One split of the corpus, in a scratch folder."""

    def __init__(self, options: argparse.Namespace, folder: Path, seed: int) -> None:
        self.options, self.folder, self.seed = options, folder, seed
        posts = read_posts(options.own)
        random.Random(seed).shuffle(posts)
        held_out = min(2000, len(posts) // 3)
        self.test, self.pool = posts[:held_out], posts[held_out:]

    def crivo(self, *arguments: object) -> str:
        home = {name: str(self.folder / name) for name in ("XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME")}
        command = [str(part) for part in (self.options.crivo, *arguments)]
        done = subprocess.run(command, capture_output=True, text=True, env=os.environ | home, check=False)
        if done.returncode != 0:
            raise RuntimeError(done.stderr)
        return done.stdout

    def new_project(self, name: str) -> Path:
        project = self.folder / f"{name}.crivo"
        self.crivo("new", project, "--scheme", "binary")
        self.crivo("import", project, write_posts(self.folder / "pool.csv", [(text, "") for text, _ in self.pool]))
        return project

    def score(self, project: Path) -> float:
        """Without a model, the best guess is "no" for every post."""
        truth = [label for _, label in self.test]
        out = self.folder / "predicted.csv"
        try:
            self.crivo("predict", project, write_posts(self.folder / "test.csv", self.test), "-o", out)
        except RuntimeError as failure:
            if "no model yet" not in str(failure):
                raise
            return macro_f1(truth, ["no"] * len(truth))
        with out.open(newline="", encoding="utf-8") as file:
            return macro_f1(truth, [row["hate"] for row in csv.DictReader(file)])

    def scores(self) -> Iterator[tuple[str, int, float]]:
        for setting in self.options.settings.split(","):
            project = self.new_project(setting)
            if (aids := SETTINGS[setting]) is not None:
                self.crivo("head-start", project, "--off", AIDS, *(["--on", aids] if aids else []))
            self.crivo("borrow", project, self.options.borrowed, "--label", "hate=label")
            for size in map(int, self.options.sizes.split(",")):
                if size > 0:
                    labels = write_posts(self.folder / "labels.csv", self.pool[:size])
                    self.crivo("import", project, labels, "--label", "hate:ana=label")
                yield setting, size, self.score(project)

    def cold_start(self) -> Iterator[tuple[str, float]]:
        """The share of sought posts among the first 100 that the queue serves."""
        yield "the pool", statistics.mean(label == "yes" for _, label in self.pool)
        for hints in ["guidelines", "guidelines and lexicon"][: 2 if self.options.lexicon else 1]:
            project = self.new_project(hints)
            if "lexicon" in hints:
                self.crivo("lexicon", project, "--import", self.options.lexicon)
            served = self.crivo("next", project, "--annotator", "ana", "--count", 100, "--seed", self.seed, "--json")
            yield hints, statistics.mean(self.pool[int(p["id"][1:])][1] == "yes" for p in json.loads(served)["posts"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    for name in ("crivo", "own", "borrowed"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--lexicon", type=Path, help="for the cold start alone")
    parser.add_argument("--seeds", default="0,1,2,3,4")
    parser.add_argument("--sizes", default="0,100,500")
    parser.add_argument("--settings", default=",".join(SETTINGS))
    options = parser.parse_args()

    scores: dict[tuple[str, int], list[float]] = defaultdict(list)
    found: dict[str, list[float]] = defaultdict(list)
    for seed in map(int, options.seeds.split(",")):
        with tempfile.TemporaryDirectory() as folder:
            study = Study(options, Path(folder), seed)
            for setting, size, score in study.scores():
                scores[setting, size].append(score)
            for hints, share in study.cold_start() if "0" in options.sizes.split(",") else ():
                found[hints].append(share)

    for (setting, size), values in scores.items():
        gains = [a - b for a, b in zip(values, scores.get(("none", size), values), strict=True)]
        print(
            f"{setting:9}{size:4} labels: macro-F1 {statistics.mean(values):.3f}, "
            f"gain {statistics.mean(gains):+.3f} (from {min(gains):+.3f} to {max(gains):+.3f})"
        )
    for hints, values in found.items():
        print(f"share sought, {hints}: {statistics.mean(values):.3f}")


if __name__ == "__main__":
    main()
