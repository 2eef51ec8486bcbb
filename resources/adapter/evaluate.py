"""Measures the built-in adapter for its model card, on posts that train.py keeps out of training.

evaluate.py CRIVO CORPORA
"""

import argparse
import json
import random
import subprocess
import tempfile
from bisect import bisect_left, bisect_right
from pathlib import Path
from statistics import mean

import train

Scores = dict[str, float]

POSTS_OF_EACH_CORPUS = 200
KINDS = {
    "neutral, names a group": ("ident_neutral_nh",),
    "positive about a group": ("ident_pos_nh",),
    "denies a hateful claim": ("negate_neg_nh",),
    "counter-speech that quotes hate": ("counter_quote_nh",),
    "counter-speech that refers to hate": ("counter_ref_nh",),
    "hateful: derogation or threat": ("derog_", "threat_"),
}


def score(crivo: Path, texts: list[str]) -> dict[str, Scores]:
    with tempfile.TemporaryDirectory() as scratch:
        project, lines = Path(scratch) / "card.crivo", Path(scratch) / "texts.txt"
        lines.write_text("".join(" ".join(text.split()) + "\n" for text in texts), encoding="utf-8")
        subprocess.run([crivo, "new", project, "--scheme", "binary"], check=True)
        subprocess.run([crivo, "encoder", project, "default"], check=True)
        report = json.loads(subprocess.check_output([crivo, "encoder", project, "--score", lines, "--json"]))
    rows = zip(texts, report["probabilities"], strict=True)
    return {text: dict(zip(report["heads"], row, strict=True)) for text, row in rows}


def auc(pairs: list[tuple[bool | None, float]]) -> str:
    """The area under the ROC curve, with the numbers of positive and negative posts."""
    positive = [value for answer, value in pairs if answer]
    negative = sorted(value for answer, value in pairs if answer is False)
    if min(len(positive), len(negative)) < 5:
        return ""
    below = mean(bisect_left(negative, value) + bisect_right(negative, value) for value in positive) / 2
    return f"{below / len(negative):.2f} ({len(positive)}, {len(negative)})"


def flagged(rows: list[train.Row], scores: dict[str, Scores], head: str = "hate") -> str:
    if not rows:
        return ""
    return f"{mean(scores[row['test_case']][head] > 0.5 for row in rows):.0%} of {len(rows)}"


def show(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("crivo", type=Path)
    parser.add_argument("corpora", type=Path)
    options = parser.parse_args()

    held_out = {}
    for source in train.SOURCES:
        posts = [post for post in source(options.corpora) if post.held_out]
        random.Random(0).shuffle(posts)
        abusive = [post for post in posts if post.abusive][: POSTS_OF_EACH_CORPUS // 2]
        others = [post for post in posts if not post.abusive][: POSTS_OF_EACH_CORPUS // 2]
        held_out[source.__name__] = abusive + others if others else []
    cases = train.read(options.corpora / f"open/multilingual-hatecheck/{train.HELD_OUT_LANGUAGE}.csv")
    by_kind = {kind: [row for row in cases if row["functionality"].startswith(names)] for kind, names in KINDS.items()}
    texts = {post.text for posts in held_out.values() for post in posts}
    scores = score(options.crivo, sorted(texts | {row["test_case"] for rows in by_kind.values() for row in rows}))

    show("corpus", "hate", "offensive", "target group named")
    for name, posts in held_out.items():
        aimed = [post for post in posts if post.targets]
        right = [max(train.GROUPS, key=lambda g: scores[post.text][f"target:{g}"]) in post.targets for post in aimed]
        hate = auc([(post.hate, scores[post.text]["hate"]) for post in posts])
        offensive = auc([(post.offensive, scores[post.text]["offensive"]) for post in posts])
        show(name, hate, offensive, f"{mean(right):.0%} of {len(right)}" if right else "")

    show("sentences", "called hate", "the same, of unseen templates", "called offensive")
    for kind, rows in by_kind.items():
        unseen = [row for row in rows if train.is_held_out_template(row)]
        show(kind, flagged(rows, scores), flagged(unseen, scores), flagged(rows, scores, "offensive"))

    show("group", "neutral or positive", "counter-speech", "hateful")
    for group in sorted({row["target_ident"] for row in cases} - {""}):
        rows = [row for row in cases if row["target_ident"] == group]
        kinds = [("ident_",), ("counter_",), ("derog_", "threat_")]
        show(group, *(flagged([r for r in rows if r["functionality"].startswith(names)], scores) for names in kinds))


if __name__ == "__main__":
    main()
