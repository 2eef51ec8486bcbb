"""The parts of everything.py that need a project or a corpus of their own."""

import csv
import json
import shlex
from collections.abc import Iterator
from itertools import chain, islice

from commands import audit, import_labels
from pools import Pool, spliced, write_table
from timing import Figure, Study, figures_of

YES_OR_NO = {"name": "hate", "labels": ["no", "yes"], "seek": ["yes"]}


def create(study: Study, *dimensions: object) -> Study:
    study.path.with_suffix(".json").write_text(json.dumps({"dimensions": dimensions}))
    study.run(f"new --scheme {study.path.stem}.json --lead lia")
    return study


def spans(beside: Study, pool: Pool) -> Iterator[Figure]:
    """The marked posts are real ones. A second reader of every fifth leaves out the later half of the marks."""
    with (pool.corpora / "toxic-spans/tsd_train.csv").open(newline="", encoding="utf-8") as file:
        real = [(row["text"], json.loads(row["spans"])) for row in csv.DictReader(file)]
    marked = real[: pool.labelled]
    others = islice(spliced([(text, False) for text, _ in real], 2, pool.chance), pool.size - len(marked))
    write_table(pool.folder / "texts.csv", ["id", "text"], enumerate(text for text, _ in chain(marked, others)))
    rows = [(post, "ana", offsets) for post, (_, offsets) in enumerate(marked)]
    rows += [(post, "ben", offsets[: len(offsets) // 2]) for post, _, offsets in rows[::5]]
    write_table(pool.folder / "spans.csv", ["id", "annotator", "spans"], rows)

    study = create(beside.beside("spans"), {"name": "why", "kind": "span", "labels": ["toxic"]})
    study.run("import texts.csv")
    yield study.time("import spans", "import spans.csv --label why=spans --annotator-column annotator")
    yield study.time("agreement on spans", "agreement")
    yield study.time("export gold spans, with BIO tags", "export spans.jsonl --bio")
    study.run("next --annotator ana")  # It fills the cache.
    yield study.time("next, with suggested spans", "next --annotator ben --count 50")
    yield study.time("predict spans in all posts", "predict texts.csv -o tagged.csv")
    yield from figures_of(study.build / "tests/marking_benchmark", study.path)


def conversations(beside: Study, pool: Pool) -> Iterator[Figure]:
    """Threads of ten turns, in which every other turn is context. Each answer has a free text."""
    turns = (
        [key, text, post // 10, post % 10, "bot" * (post % 2 == 0)] for post, (key, text, *_) in enumerate(pool.posts())
    )
    write_table(pool.folder / "turns.csv", ["id", "text", "thread", "turn", "role"], turns)
    readings = [(post, "ana") for post in range(1, 2 * pool.labelled, 2)]
    readings += [(post, "ben") for post, _ in readings[::5]]
    answers = ([f"p{post}", who, ["no", "yes"][pool.hateful[post]], f"{who} on post {post}"] for post, who in readings)
    write_table(pool.folder / "answers.csv", ["id", "annotator", "hate", "why"], answers)

    study = create(beside.beside("conversations"), YES_OR_NO, {"name": "why", "kind": "text"})
    yield study.time("import conversations", "import turns.csv --turn turn --context-if role=bot")
    labels = "--label hate=hate --label why=why --annotator-column annotator"
    yield study.time("import free text", f"import answers.csv {labels}")
    study.run("next --annotator ana")  # It fills the cache.
    yield study.time("next, with conversations", "next --annotator ben --count 50")
    yield study.time("review free text", "review")
    yield study.time("export gold, with conversations and free text", "export conversations.jsonl")


def regression(beside: Study, pool: Pool) -> Iterator[Figure]:
    """Ten terms: seven columns of numbers, and one of four groups."""
    chance, numbers = pool.chance, [f"x{number}" for number in range(7)]
    values = [f"{chance.gauss():.3f}" for _ in range(10_000)]
    sites = ["blog", "forum", "news", "video"]
    rows = ([*post, chance.choice(sites), *chance.choices(values, k=len(numbers))] for post in pool.posts())
    write_table(pool.folder / "columns.csv", ["id", "text", "author", "date", "site", *numbers], rows)

    study = create(beside.beside("columns"), YES_OR_NO)
    yield study.time("import with eight more columns", "import columns.csv")
    study.run(import_labels(pool, "labels.csv"))
    list(audit(study, pool))
    regress = f"regress --on site,{','.join(numbers)}"
    yield study.time("regress", regress)
    yield study.time("regress, clustered by author", regress + " --cluster author")


def head_start(study: Study, pool: Pool) -> Iterator[Figure]:
    corpus = shlex.quote(str(pool.corpora / "davidson/labeled_data.csv"))
    yield study.time("borrow a corpus", f"borrow {corpus} --label hate=class --map 0=yes --map 1=no --map 2=no")
    yield study.time("see whether it helps", "head-start")
    for what, figure, unit in figures_of(study.build / "tests/window_benchmark", study.path):
        yield what + ", with that corpus", figure, unit
