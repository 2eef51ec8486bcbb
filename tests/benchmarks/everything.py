"""Times every feature on the command line, in the window and in the browser, beside the peers. It prints one table.

Run `./run test` first. The peers are from PyPI: asreview, small-text, scikit-learn and krippendorff in one
environment, and sentence-transformers, potato-annotation and label-studio each in one of its own.
"""

import argparse
import asyncio
import os
import sys
import tempfile
import traceback
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path

import commands
import features
from pools import KINDS, Pool
from serving import serve
from serving_peers import time_label_studio, time_potato
from timing import Figure, Study, figures_of

Column = tuple[str, int]  # A kind of pool, and its size.
HERE = Path(__file__).parent
ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
SMALL, MIDDLE, LARGE = 1000, 100_000, 1_000_000
SIZES = {"short": [SMALL, MIDDLE, LARGE], "long": [MIDDLE, LARGE], "vietnamese": [MIDDLE]}

# Which pools each part runs on. A part whose time does not depend on the kind of post gets only the short ones.
PARTS: dict[str, Callable[[str, int], bool]] = {
    "window": lambda kind, size: True,
    "campaign": lambda kind, size: True,
    "team": lambda kind, size: kind == "short",
    "files": lambda kind, size: kind == "short",
    "regression": lambda kind, size: kind == "short",
    "conversations": lambda kind, size: kind == "short",
    "spans": lambda kind, size: kind == "short" and size <= MIDDLE,
    "head_start": lambda kind, size: kind == "short" and size == MIDDLE,
    "merging": lambda kind, size: kind == "short" and size == MIDDLE,
    "browser": lambda kind, size: kind == "short" and size != MIDDLE,
    "peers": lambda kind, size: size <= MIDDLE,
    "embedding": lambda kind, size: kind == "short" and size == SMALL,
    "deep": lambda kind, size: kind == "short" and size == LARGE,
}
OPTIONAL = ["embedding", "deep"]  # They fetch the default encoder, and the deep loop takes minutes.


def peers(pool: Pool, options: argparse.Namespace) -> Iterator[Figure]:
    """The slow ones are spared the pools on which they would take minutes."""
    names = ["asreview", "small_text", *(["scikit_learn", "krippendorff"] if pool.name == "short" else [])]
    for name in names if options.peers else []:
        yield from figures_of(options.peers, HERE / "peers.py", name, pool.folder)
    for timing, program in (time_potato, options.potato), (time_label_studio, options.label_studio):
        if program and pool.size <= SMALL:
            posts = [{"id": key, "text": text} for key, text, *_ in islice(pool.posts(), 1, None)]
            yield from asyncio.run(timing(program, Path(tempfile.mkdtemp(dir=pool.folder)), posts))


def embedding(study: Study, pool: Pool, options: argparse.Namespace) -> Iterator[Figure]:
    yield study.time("embed", f"encoder {ENCODER}")
    if python := options.sentence_transformers:
        yield from figures_of(python, HERE / "peers.py", "sentence_transformers", pool.folder, ENCODER)


def run_part(part: str, study: Study, pool: Pool, options: argparse.Namespace) -> Iterator[Figure]:
    """A part that changes the project gets a copy, so that no part depends on another."""
    programs = options.build / "tests"
    window, word = programs / "window_benchmark", pool.commonest_word
    parts: dict[str, Callable[[], Iterator[Figure]]] = {
        "window": lambda: figures_of(window, study.copy(part).path, word),
        "campaign": lambda: commands.campaign(study.copy(part), pool),
        "team": lambda: commands.team(study.copy(part), pool),
        "files": lambda: commands.files(study.copy(part), pool),
        "regression": lambda: features.regression(study, pool),
        "conversations": lambda: features.conversations(study, pool),
        "spans": lambda: features.spans(study, pool),
        "head_start": lambda: features.head_start(study.copy(part), pool),
        "merging": lambda: figures_of(programs / "sync_benchmark"),
        "browser": lambda: serve(study.copy(part), crowd=pool.size >= MIDDLE, firefox=options.firefox),
        "peers": lambda: peers(pool, options),
        "embedding": lambda: embedding(study.copy(part), pool, options),
        "deep": lambda: figures_of(window, study.copy(part).path, word, ENCODER),
    }
    yield from parts[part]()


def shown(figure: float, unit: str) -> str:
    if unit == "ms" and figure >= 1000:
        figure, unit = figure / 1000, "s"
    return f"{figure:,.{1 if figure < 10 or unit == 's' else 0}f} {unit}"


class Table:
    def __init__(self, columns: list[Column]) -> None:
        self.columns = columns
        self.rows: dict[str, dict[Column, str]] = {}
        self.failures = 0

    def fill(self, column: Column, figures: Iterator[Figure]) -> None:
        """A failure is reported, and costs only the rest of these figures."""
        try:
            for what, figure, unit in figures:
                self.rows.setdefault(what, {})[column] = shown(figure, unit)
                print(*column, what, shown(figure, unit), file=sys.stderr, flush=True)
        except Exception:
            traceback.print_exc()
            self.failures += 1

    def show(self) -> None:
        """A peer's row, as in “import: Label Studio”, comes after Crivo's."""
        subjects = [what.split(": ")[0] for what in self.rows]
        print("|", *(f"| {name}, {size:,}" for name, size in self.columns), "|")
        print("|---" + "|--:" * len(self.columns) + "|")
        for what in sorted(self.rows, key=lambda what: (subjects.index(what.split(": ")[0]), ": " in what)):
            print(f"| {what}", *(f"| {self.rows[what].get(column, '')}" for column in self.columns), "|")


def parse_options() -> argparse.Namespace:
    def absolute(path: str) -> Path:
        return Path(path).absolute()

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=absolute, help="has stormfront, fox-news, vihsd, toxic-spans and davidson")
    parser.add_argument("--build", type=absolute, default=HERE.parent.parent / "build", help="the build to time")
    parser.add_argument("--pools", nargs="+", choices=KINDS, default=list(KINDS))
    parser.add_argument("--sizes", nargs="+", type=int, help="if not each pool's usual ones")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=[part for part in PARTS if part not in OPTIONAL])
    parser.add_argument("--also", nargs="+", choices=OPTIONAL, default=[], help="these fetch the default encoder")
    parser.add_argument("--firefox", action="store_true", help="also use it, which needs selenium and geckodriver")
    parser.add_argument(
        "--peers", metavar="PYTHON", type=absolute, help="the interpreter that has the first four peers"
    )
    parser.add_argument("--sentence-transformers", metavar="PYTHON", type=absolute)
    parser.add_argument("--potato", metavar="PROGRAM", type=absolute)
    parser.add_argument("--label-studio", metavar="PROGRAM", type=absolute)
    return parser.parse_args()


def main() -> None:
    options = parse_options()
    table = Table([(name, size) for name in options.pools for size in options.sizes or SIZES[name]])
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    os.environ.setdefault("HF_HOME", str(Path.home() / ".cache/huggingface"))  # The other caches start empty.
    for column in table.columns:
        if not (parts := [part for part in options.only + options.also if PARTS[part](*column)]):
            continue
        with tempfile.TemporaryDirectory() as folder:
            os.environ.update({f"XDG_{kind}_HOME": f"{folder}/{kind}" for kind in ("CACHE", "CONFIG", "DATA")})
            pool = Pool(*column, options.corpora, Path(folder))
            study = Study(options.build, pool.folder / "study.crivo")
            table.fill(column, commands.start(study, pool))
            for part in parts:
                table.fill(column, run_part(part, study, pool, options))
    table.show()
    if table.failures:
        sys.exit(f"Parts that failed: {table.failures}")


if __name__ == "__main__":
    main()
