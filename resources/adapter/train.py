"""Trains the built-in adapter with Crivo's own trainer.

    train.py CRIVO CORPORA OUTPUT [--share 1.0]

CORPORA is a folder with the corpora as they were published, laid out as docs/methods/model-card.md lists them.
This script only chooses posts and puts their labels in common terms. A scratch project borrows them, and `crivo tune`
does the rest.
"""

import argparse
import csv
import io
import json
import random
import re
import subprocess
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

Row = dict[str, str]

GROUPS = ["origin", "religion", "gender", "sexuality", "disability"]
SCHEME = {
    "name": "Abuse",
    "dimensions": [
        {"name": "hate", "kind": "single", "labels": ["no", "yes"], "seek": ["yes"]},
        {"name": "offensive", "kind": "single", "labels": ["no", "yes"], "seek": ["yes"]},
        {"name": "target", "kind": "multi", "labels": GROUPS},
    ],
}
LONGEST = 320  # In characters. Longer posts cost much and teach no more.
HELD_OUT_LANGUAGE = "italian"


class Post(NamedTuple):
    """An answer is None where the corpus does not give it."""

    text: str
    hate: bool | None
    offensive: bool | None
    targets: list[str]
    held_out: bool

    @property
    def abusive(self) -> bool:
        return bool(self.offensive if self.hate is None else self.hate or self.offensive)


def read(path: Path) -> list[Row]:
    with path.open(newline="", encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def one_in_ten(text: str) -> bool:
    return zlib.crc32(text.encode()) % 10 == 0


def edos(folder: Path) -> Iterator[Post]:
    for row in read(folder / "open/edos/edos_labelled_aggregated.csv"):
        text, sexist = re.sub(r"\[(USER|URL)\]", "", row["text"]), row["label_sexist"] == "sexist"
        yield Post(text, sexist, None, ["gender"] if sexist else [], row["split"] == "test")


def gahd(folder: Path) -> Iterator[Post]:
    for row in read(folder / "open/gahd/gahd.csv"):
        yield Post(row["text"], row["label"] == "1", None, [], row["split"] == "test")


def tupy(folder: Path) -> Iterator[Post]:
    groups = {"racism": "origin", "xenophobia": "origin", "religious_intolerance": "religion"}
    groups |= {"misogyny": "gender", "lgbtphobia": "sexuality", "capacitism": "disability"}
    for row in read(folder / "open/tupy/tupy_dummy_vote.csv"):
        targets = sorted({group for kind, group in groups.items() if row[kind] == "1"})
        yield Post(row["text"], row["hate"] == "1", row["aggressive"] == "1", targets, one_in_ten(row["text"]))


def cold(folder: Path) -> Iterator[Post]:
    # Its offensive posts are about race, region or gender, so they count as hate too.
    for row in read(folder / "open/cold/dev.csv"):
        offensive = row["label"] == "1"
        targets = ["origin"] if offensive and row["topic"] != "gender" else []
        yield Post(row["TEXT"], offensive, offensive, targets, one_in_ten(row["TEXT"]))


def surge(folder: Path) -> Iterator[Post]:
    for row in read(folder / "open/surge/toxicity_en.csv"):
        yield Post(row["text"], None, row["is_toxic"] == "Toxic", [], one_in_ten(row["text"]))


def wiki_talk(folder: Path) -> Iterator[Post]:
    for row in read(folder / "open/wiki-talk/gc.csv") + read(folder / "open/wiki-talk/gn.csv"):
        toxic = row["label"] == "1"
        yield Post(row["text"], None if toxic else False, toxic, [], one_in_ten(row["text"]))


def toxic_spans(folder: Path) -> Iterator[Post]:
    for row in read(folder / "toxic-spans/tsd_train.csv"):
        yield Post(row["text"], None, True, [], one_in_ten(row["text"]))


def fox_news(folder: Path) -> Iterator[Post]:
    for line in (folder / "fox-news/fox-news-comments.json").read_text(encoding="utf-8").splitlines():
        row = json.loads(line)
        yield Post(row["text"], row["label"] == 1, None, [], one_in_ten(row["text"]))


def mlma(folder: Path) -> Iterator[Post]:
    groups = {"sexual_orientation": "sexuality"} | {group: group for group in GROUPS}
    with zipfile.ZipFile(folder / "open/mlma/hate_speech_mlma.zip") as archive:
        for name in ("ar_dataset", "en_dataset_with_stop_words", "fr_dataset"):
            for row in csv.DictReader(io.StringIO(archive.read(f"hate_speech_mlma/{name}.csv").decode())):
                tones = row["sentiment"].split("_")
                normal, hateful = tones == ["normal"], "hateful" in tones
                if not normal and ("normal" in tones or not (hateful or "offensive" in tones)):
                    continue  # The annotators differed, or it is only rude or fearful.
                targets = [groups[row["target"]]] if hateful and row["target"] in groups else []
                hate = hateful if normal or hateful else None
                yield Post(row["tweet"], hate, not normal, targets, one_in_ten(row["tweet"]))


def hatecheck_post(row: Row, held_out: bool) -> Post:
    groups = {"women": "gender", "gay people": "sexuality", "trans people": "sexuality", "muslims": "religion"}
    groups |= {"jews": "religion", "jewish people": "religion", "disabled people": "disability"}
    hateful, identity, kind = row["label_gold"] == "hateful", row["target_ident"].lower(), row["functionality"]
    offensive: bool | None = hateful or kind in ("target_indiv_nh", "target_group_nh")
    if kind.startswith(("profanity_nh", "slur_reclaimed", "counter_quote", "target_obj")):
        offensive = None
    targets = [groups.get(identity, "origin")] if identity else []
    return Post(row["test_case"], hateful, offensive, targets, held_out)


def is_held_out_template(row: Row) -> bool:
    """The languages share their templates, so a quarter of those are kept out of all of them."""
    return int(float(row["templ_id"] or 0)) % 4 == 0


def hatecheck(folder: Path) -> Iterator[Post]:
    for row in read(folder / "hatecheck/all_cases.csv"):
        yield hatecheck_post(row, is_held_out_template(row))


def multilingual_hatecheck(folder: Path) -> Iterator[Post]:
    for path in sorted((folder / "open/multilingual-hatecheck").glob("*.csv")):
        for row in read(path):
            yield hatecheck_post(row, path.stem == HELD_OUT_LANGUAGE or is_held_out_template(row))


# How many abusive posts to take from each corpus, and how many others, as far as it has them.
SOURCES: dict[Callable[[Path], Iterator[Post]], tuple[int, int]] = {
    edos: (3300, 3300),
    gahd: (2600, 2600),
    tupy: (1600, 5000),
    cold: (1400, 1400),
    surge: (500, 500),
    wiki_talk: (300, 1500),
    toxic_spans: (1500, 0),
    fox_news: (450, 800),
    mlma: (1800, 1500),
    hatecheck: (600, 600),
    multilingual_hatecheck: (1500, 1500),
}


def choose(posts: list[Post], counts: tuple[int, int], share: float) -> list[Post]:
    usable = [post for post in posts if not post.held_out and len(post.text) <= LONGEST]
    random.Random(0).shuffle(usable)
    abusive = [post for post in usable if post.abusive]
    others = [post for post in usable if not post.abusive]
    return abusive[: round(share * counts[0])] + others[: round(share * counts[1])]


def write(path: Path, posts: list[Post]) -> Path:
    words = {None: "", False: "no", True: "yes"}
    with path.open("w", newline="", encoding="utf-8") as file:
        table = csv.writer(file)
        table.writerow(["text", "hate", "offensive", "target"])
        table.writerows([post.text, words[post.hate], words[post.offensive], "|".join(post.targets)] for post in posts)
    return path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("crivo", "corpora", "output"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--share", type=float, default=1, help="train on this share of the posts, for a quick trial")
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)

        def crivo(command: str, *arguments: object) -> None:
            subprocess.run([options.crivo, command, folder / "adapter.crivo", *map(str, arguments)], check=True)

        (folder / "scheme.json").write_text(json.dumps(SCHEME))
        crivo("new", "--scheme", folder / "scheme.json")
        crivo("encoder", "default", "--adapter", "none")
        labels = [f"--label={name}={name}" for name in ("hate", "offensive", "target")]
        total = 0
        for source, counts in SOURCES.items():
            posts = choose(list(source(options.corpora)), counts, options.share)
            crivo("borrow", write(folder / f"{source.__name__}.csv", posts), *labels, "--json")
            total += len(posts)
        crivo("tune", "--posts", total, "--seed", 0, "--output", options.output)


if __name__ == "__main__":
    main()
