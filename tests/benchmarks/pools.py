"""Pools of any size for everything.py. Each post is spliced from real ones, so that no two are the same."""

import csv
import json
import random
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, starmap
from pathlib import Path

Post = tuple[str, bool]  # A text, and whether it is hateful.
Answers = dict[str, str]
LONGEST = 1_000_000  # Bytes, of the first post.


def table(path: Path, text: str, label: str, hateful: str) -> list[Post]:
    with path.open(newline="", encoding="utf-8-sig") as file:
        return [(row[text], row[label] == hateful) for row in csv.DictReader(file) if row[text].strip()]


def stormfront(corpora: Path) -> list[Post]:
    return table(corpora / "stormfront/stormfront.csv", "text", "label", "hate")


def news_and_forums(corpora: Path) -> list[Post]:
    rows = map(json.loads, (corpora / "fox-news/fox-news-comments.json").read_text(encoding="utf-8").splitlines())
    return [(row["text"], row["label"] == 1) for row in rows] * 4 + stormfront(corpora)


def vihsd(corpora: Path) -> list[Post]:
    return table(corpora / "vihsd/train.csv", "free_text", "label_id", "2")


def binary(hateful: bool, _: random.Random) -> Answers:
    return {"hate": "yes" if hateful else "no"}


def santos(hateful: bool, chance: random.Random) -> Answers:
    """Only hate or not is real. The rest is drawn at random, which is the hardest case to train on."""
    targets = ["african descent", "roma", "lgbtqi", "racism", "xenophobia", "other"]
    strategies = ["fear appeal", "call to action", "personal attack", "stereotype", "irony or humour", "other"]
    others = ["offensive", "counterspeech", *["not relevant"] * 8]
    discourse = chance.choice(["explicit hate", "implicit hate"] if hateful else others)
    return {
        "discourse": discourse,
        "target": chance.choice(targets) if hateful or discourse == "counterspeech" else "",
        "rhetorical strategy": chance.choice(strategies) if discourse != "not relevant" else "",
        "sentiment": chance.choice(["very negative", "negative"] if hateful else ["neutral", "positive"]),
    }


@dataclass(frozen=True)
class Kind:
    sources: Callable[[Path], list[Post]]
    halves: int  # How many halves of real posts make one.
    scheme: str
    answer: Callable[[bool, random.Random], Answers]


KINDS = {
    "short": Kind(stormfront, 2, "binary", binary),
    "long": Kind(news_and_forums, 8, "binary", binary),
    "vietnamese": Kind(vihsd, 2, "santos", santos),
}


def write_table(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow(header)
        writer.writerows(rows)


def spliced(sources: list[Post], halves: int, chance: random.Random) -> Iterator[Post]:
    """Endless posts. Each is hateful if its first half is from a hateful post."""
    cut = [(text[: len(text) // 2], text[len(text) // 2 :], hateful) for text, hateful in sources]
    while True:
        parts = chance.choices(cut, k=halves)
        yield " ".join([part[1] if place % 2 else part[0] for place, part in enumerate(parts)]), parts[0][2]


class Pool:
    """Writes posts.csv, and labels.csv with 5,000 posts' answers, a fifth of them twice. The ids start at p0."""

    def __init__(self, name: str, size: int, corpora: Path, folder: Path) -> None:
        self.name, self.kind, self.size, self.corpora, self.folder = name, KINDS[name], size, corpora, folder
        self.labelled = min(5000, size // 2)
        self.chance = random.Random(size)
        self.dimensions = list(self.kind.answer(True, self.chance))
        self.hateful = bytearray()
        sources = self.kind.sources(corpora)
        words = Counter(word for text, _ in sources for word in text.lower().split() if word.isalpha())
        self.commonest_word = words.most_common(1)[0][0]
        write_table(folder / "posts.csv", ["id", "text", "author", "date"], self.invent(sources))
        readers = ["ana"], ["ana", "ben"]
        self.write_labels("labels.csv", ((p, who) for p in range(1, self.labelled + 1) for who in readers[p % 5 == 0]))

    def invent(self, sources: list[Post]) -> Iterator[list[str]]:
        for number, (text, hateful) in enumerate(islice(spliced(sources, self.kind.halves, self.chance), self.size)):
            self.hateful.append(hateful)
            repeats = LONGEST // len(text.encode()) if number == 0 else 1
            author = self.chance.randrange(self.size // 10)
            yield [f"p{number}", text * repeats, f"u{author}", f"2024-{number % 12 + 1:02}-15"]

    def posts(self) -> Iterator[list[str]]:
        """The rows of posts.csv."""
        csv.field_size_limit(2 * LONGEST)
        with (self.folder / "posts.csv").open(newline="", encoding="utf-8") as file:
            yield from islice(csv.reader(file), 1, None)

    def write_labels(self, name: str, readings: Iterable[tuple[int, str]]) -> None:
        """Takes pairs of a post's number and an annotator. Ben is wrong one time in ten."""

        def row(post: int, annotator: str) -> list[object]:
            hateful = bool(self.hateful[post]) != (annotator == "ben" and self.chance.random() < 0.1)
            return [f"p{post}", annotator, int(hateful), *self.kind.answer(hateful, self.chance).values()]

        write_table(self.folder / name, ["id", "annotator", "hateful", *self.dimensions], starmap(row, readings))
