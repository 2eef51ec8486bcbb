"""Times every feature, on the command line and in the window, beside the peers. It prints one Markdown table.

Run `./run test` first. The peers are asreview, small-text, scikit-learn, krippendorff, sentence-transformers and
label-studio, from PyPI. The last needs an environment of its own.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from pools import KINDS, Kind, write_pool

Figure = tuple[str, float, str]
HERE = Path(__file__).parent
BUILD = HERE.parent.parent / "build"
ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
SMALL, MIDDLE, LARGE = 1000, 100_000, 1_000_000


def commands(kind: Kind, word: str, dimensions: list[str]) -> dict[str, list[str]]:
    """In the order of a campaign. Each is followed by the project."""
    labels = [part for name in dimensions for part in ("--label", f"{name}={name}")]
    return {
        "new": ["new", "--scheme", kind.scheme, "--lead", "lia"],
        "import": ["import", "posts.csv"],
        "import labels": ["import", "labels.csv", *labels, "--annotator-column", "annotator"],
        "next, with no cache": ["next", "--annotator", "ana", "--count", "50"],
        "next": ["next", "--annotator", "ben", "--count", "50"],
        "status": ["status"],
        "agreement": ["agreement"],
        "annotators": ["annotators"],
        "review": ["review", "--queue", "errors"],
        "models": ["models"],
        "lexicon": ["lexicon", "--name", "words", "--add", word, "--suggest", "10"],
        "pool, which groups near-copies": ["pool"],
        "phase": ["phase", "--size", "100", "--strategy", "proportional", "--annotators", "ana,ben", "--no-train"],
        "prevalence": ["prevalence", "--by", "month"],
        "compare": ["compare", "--methods", "nb"],
        "predict all posts": ["predict", "posts.csv", "-o", "predicted.csv"],
        "export gold": ["export", "gold.csv"],
        "export all posts": ["export", "all.csv", "--what", "posts"],
        "report": ["report", "report.html"],
        "backup": ["backup"],
        "sync everything to a folder": ["sync", "team"],
        "erase a post": ["erase", "--post", "p7", "--yes"],
    }


def run_crivo(folder: Path, command: list[str]) -> tuple[float, float]:
    """Milliseconds, and megabytes at the peak."""
    with tempfile.TemporaryFile() as log:
        start = time.perf_counter()
        line: list[str | Path] = [BUILD / "bin/crivo", command[0], "study.crivo", *command[1:]]
        _, status, usage = os.wait4(subprocess.Popen(line, cwd=folder, stdout=log, stderr=log).pid, 0)
        if status != 0:
            log.seek(0)
            sys.exit(f"crivo {command[0]} failed: {log.read().decode()}")
        return 1000 * (time.perf_counter() - start), usage.ru_maxrss / 1024


def figures_of(*program: str | Path) -> Iterator[Figure]:
    for line in subprocess.run(program, check=True, stdout=subprocess.PIPE, text=True).stdout.splitlines():
        if line.count("\t") == 2:
            what, figure, unit = line.split("\t")
            yield what, float(figure), unit


def time_commands(kind: Kind, word: str, folder: Path) -> Iterator[Figure]:
    with (folder / "labels.csv").open(encoding="utf-8") as file:
        dimensions = file.readline().strip().split(",")[3:]
    peak = (0.0, "")
    for what, command in commands(kind, word, dimensions).items():
        milliseconds, megabytes = run_crivo(folder, command)
        peak = max(peak, (megabytes, what))
        if what == "import labels":
            shutil.copy(folder / "study.crivo", folder / "window.crivo")
            # Otherwise the window would ask who is using the copy.
            claim: list[str | Path] = [BUILD / "bin/crivo", "claim", "window.crivo", "lia", "--same-person"]
            subprocess.run(claim, cwd=folder, check=True, capture_output=True)
        yield what, milliseconds, "ms"
    print(f"The most memory went to {peak[1]}.", file=sys.stderr)
    yield "memory of the largest command", peak[0], "MB"


def time_pool(name: str, size: int, folder: Path, options: argparse.Namespace) -> Iterator[Figure]:
    def peer(python: str | None, *arguments: str) -> Iterator[Figure]:
        if python:
            yield from figures_of(python, "-B", HERE / "peers.py", arguments[0], folder, *arguments[1:])

    word = write_pool(KINDS[name], size, options.corpora, folder)
    yield from time_commands(KINDS[name], word, folder)
    window = (BUILD / "tests/window_benchmark", folder / "window.crivo", word)
    yield from figures_of(*window)
    if options.deep and size == SMALL:
        yield "embed, and load the encoder", run_crivo(folder, ["encoder", ENCODER])[0], "ms"
        yield from peer(options.peers, "sentence_transformers", ENCODER)
    if options.deep and size == LARGE and name == "short":
        yield from figures_of(*window, ENCODER)

    # The slowest peers are spared the largest pools.
    if size <= MIDDLE or name == "short":
        yield from peer(options.peers, "asreview")
        yield from peer(options.peers, "small_text")
    if size == MIDDLE:
        yield from peer(options.peers, "scikit_learn")
    if size <= MIDDLE and name == "short":
        yield from peer(options.peers, "krippendorff")
        yield from peer(options.label_studio, "label_studio")


def shown(figure: float, unit: str) -> str:
    if unit == "ms" and figure >= 1000:
        figure, unit = figure / 1000, "s"
    return f"{figure:,.{1 if figure < 10 or unit == 's' else 0}f} {unit}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, help="the folder with stormfront, fox-news and vihsd")
    parser.add_argument("--pools", nargs="+", choices=KINDS, default=list(KINDS))
    parser.add_argument("--sizes", nargs="+", type=int, default=[SMALL, MIDDLE, LARGE])
    parser.add_argument("--deep", action="store_true", help="also embed and train, which fetches the default encoder")
    parser.add_argument("--peers", metavar="PYTHON", help="the interpreter that has the peers")
    parser.add_argument("--label-studio", metavar="PYTHON", help="the one that has Label Studio")
    options = parser.parse_args()

    columns = [(name, size) for name in options.pools for size in options.sizes]
    table: dict[str, dict[tuple[str, int], str]] = {}
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    os.environ.setdefault("HF_HOME", str(Path.home() / ".cache/huggingface"))  # The other caches start empty.
    for column in columns:
        with tempfile.TemporaryDirectory() as folder:
            os.environ.update(XDG_CACHE_HOME=folder, XDG_CONFIG_HOME=folder)
            for what, figure, unit in time_pool(*column, Path(folder), options):
                table.setdefault(what, {})[column] = shown(figure, unit)
                print(*column, what, shown(figure, unit), file=sys.stderr, flush=True)

    print("|", *(f"| {name}, {size:,}" for name, size in columns), "|")
    print("|---" + "|--:" * len(columns) + "|")
    for what, cells in table.items():
        print(f"| {what}", *(f"| {cells.get(column, '')}" for column in columns), "|")


if __name__ == "__main__":
    main()
