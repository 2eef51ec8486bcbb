"""Measures the deep loop through the command line, on a CSV with the columns `text` and `label` (yes or no).

deep_loop.py ablation FILE LABELS   held-out macro-F1 and loss of each part, from so many labels
deep_loop.py precision FILE         macro-F1 of the filter with 8-bit and with 32-bit embeddings
deep_loop.py cost FILE              time and memory of a default run on 2,000 + 20,000 posts, from an empty cache

CRIVO names the program, if it is not build/bin/crivo.
"""

import csv
import json
import os
import random
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import mean
from typing import Any

Post = tuple[str, str]
FOLDS = 5


def crivo(*arguments: object) -> str:
    command = [os.environ.get("CRIVO", "build/bin/crivo"), *map(str, arguments)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def read(path: Path, first: str, second: str) -> list[Post]:
    with path.open(newline="", encoding="utf-8-sig") as file:
        return [(row[first], row[second]) for row in csv.DictReader(file)]


def write(path: Path, posts: list[Post]) -> Path:
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([("id", "text", "label"), *((f"p{i}", *post) for i, post in enumerate(posts))])
    return path


def make_project(scratch: Path, labelled: list[Post], unlabelled: list[Post]) -> Path:
    project = Path(tempfile.mkdtemp(dir=scratch)) / "study.crivo"
    table = write(project.with_name("posts.csv"), labelled + [(text, "") for text, _ in unlabelled])
    crivo("new", project, "--scheme", "binary")
    crivo("import", project, table, "--label", "hate=label", "--annotator", "gold")
    crivo("encoder", project, "default")
    return project


def ablation(scratch: Path, posts: list[Post], labels: int) -> None:
    project = make_project(scratch, posts[:labels], posts[labels:])

    def train(*options: object) -> dict[str, Any]:
        report = json.loads(crivo("train", project, "--scored", 0, "--seed", 1, "--json", *options))
        dimension: dict[str, Any] = report["dimensions"][0]
        return dimension

    def show(name: str, standing: dict[str, float]) -> None:
        print(f"{name:50}{standing['macro_f1']:.3f}, {standing['loss']:.3f}", flush=True)

    run = train("--keep-best", "no")
    first, last = run["rounds"][0], run["rounds"][-1]
    for name, standing in first["members"].items():
        show(name, standing)
    show("ensemble", first["ensemble"])
    show(f"after {len(run['rounds']) - 1} rounds, with {last['pseudo_labels']:.0f} pseudo-labels", last["ensemble"])
    show("fast loop with embeddings", run["before"])
    show("fast loop with the deep model", run["after"])
    plain = train("--members", "gan-bert", "--generator", "no", "--rounds", 0, "--candidates", 500)
    show("gan-bert without its generator", plain["rounds"][0]["members"]["gan-bert"])


def macro_f1(pairs: list[tuple[str, str]]) -> float:
    return mean(2 * pairs.count((label, label)) / sum(pair.count(label) for pair in pairs) for label in ("yes", "no"))


def precision(scratch: Path, posts: list[Post]) -> None:
    for setting in ("fast", "full"):
        os.environ.update(CRIVO_PRECISION=setting, XDG_CACHE_HOME=str(scratch / setting))
        pairs: list[tuple[str, str]] = []
        for fold in range(FOLDS):
            test = posts[fold::FOLDS]
            project = make_project(scratch, [post for i, post in enumerate(posts) if i % FOLDS != fold], test)
            crivo("predict", project, write(scratch / "test.csv", test), "-o", project.with_name("said.csv"))
            said = read(project.with_name("said.csv"), "id", "hate")
            pairs += [(truth, label) for (_, truth), (_, label) in zip(test, said, strict=True)]
        print(f"{setting}: {macro_f1(pairs):.4f}", flush=True)


def cost(scratch: Path, posts: list[Post]) -> None:
    os.environ["XDG_CACHE_HOME"] = str(scratch / "cache")
    start = time.perf_counter()
    print(crivo("train", make_project(scratch, posts[:2000], posts[2000:22000]), "--seed", 1))
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    print(f"{time.perf_counter() - start:.0f} s, {used.ru_utime + used.ru_stime:.0f} CPU s, {used.ru_maxrss >> 10} MB")


def main() -> None:
    if len(sys.argv) < 3 or sys.argv[1] not in ("ablation", "precision", "cost"):
        sys.exit(__doc__)
    # The downloaded encoder stays where it is when a measurement moves the cache.
    cache = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"))
    os.environ.setdefault("HF_HOME", str(cache / "huggingface"))
    posts = read(Path(sys.argv[2]), "text", "label")
    random.Random(0).shuffle(posts)
    with tempfile.TemporaryDirectory() as folder:
        if sys.argv[1] == "ablation":
            ablation(Path(folder), posts, int(sys.argv[3]))
        else:
            {"precision": precision, "cost": cost}[sys.argv[1]](Path(folder), posts)


if __name__ == "__main__":
    main()
