"""Pools of any size for everything.py. Each post is spliced from real ones, so that no two are the same."""

import csv
import json
import random
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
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


def write_pool(kind: Kind, size: int, corpora: Path, folder: Path) -> str:
    """Writes posts.csv, and labels.csv with 5,000 posts' answers, a fifth of them twice. Gives the commonest word."""
    chance, sources = random.Random(size), kind.sources(corpora)
    with (
        (folder / "posts.csv").open("w", newline="", encoding="utf-8") as posts_file,
        (folder / "labels.csv").open("w", newline="", encoding="utf-8") as labels_file,
    ):
        posts, labels = csv.writer(posts_file), csv.writer(labels_file)
        posts.writerow(["id", "text", "author", "date"])
        labels.writerow(["id", "annotator", "hateful", *kind.answer(True, chance)])
        for number in range(size):
            parts = chance.choices(sources, k=kind.halves)
            text = " ".join(t[len(t) // 2 :] if i % 2 else t[: len(t) // 2] for i, (t, _) in enumerate(parts))
            if number == 0:
                text *= LONGEST // len(text.encode())
            posts.writerow([f"p{number}", text, f"u{chance.randrange(size // 10)}", f"2024-{number % 12 + 1:02}-15"])
            if 0 < number <= min(5000, size // 2):
                for annotator in ["ana", "ben"][: 2 if number % 5 == 0 else 1]:
                    hateful = parts[0][1] != (annotator == "ben" and chance.random() < 0.1)
                    labels.writerow([f"p{number}", annotator, int(hateful), *kind.answer(hateful, chance).values()])
    words = Counter(word for text, _ in sources for word in text.lower().split() if word.isalpha())
    return words.most_common(1)[0][0]
