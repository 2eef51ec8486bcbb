"""Flips 5% of Davidson et al.'s (2017) labels, and compares how well Crivo and cleanlab rank the flipped ones first.

Needs scikit-learn and cleanlab. The corpus is labeled_data.csv of t-davidson/hate-speech-and-offensive-language.
"""

import argparse
import csv
import json
import random
import subprocess
import tempfile
from pathlib import Path
from statistics import mean

import numpy as np
from cleanlab.rank import get_label_quality_scores
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import average_precision_score
from sklearn.model_selection import StratifiedKFold, cross_val_predict

LABELS = ["hate", "offensive", "neither"]


def flip(labels: list[int], seed: int) -> list[int]:
    """Gives one post in twenty another label, drawn evenly from the others."""
    rng = random.Random(seed)
    noisy = list(labels)
    for post in rng.sample(range(len(labels)), len(labels) // 20):
        noisy[post] = rng.choice([label for label in range(len(LABELS)) if label != labels[post]])
    return noisy


def crivo_doubts(crivo: Path, texts: list[str], labels: list[int]) -> list[float]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        dimension = {"name": "class", "kind": "single", "labels": LABELS, "seek": ["hate"]}
        (folder / "scheme.json").write_text(json.dumps({"name": "Davidson", "dimensions": [dimension]}))
        with (folder / "posts.csv").open("w", newline="", encoding="utf-8") as file:
            rows = [(post, text, LABELS[labels[post]]) for post, text in enumerate(texts)]
            csv.writer(file).writerows([("id", "text", "label"), *rows])

        def run(command: str, *arguments: str) -> bytes:
            line = [str(crivo.resolve()), command, "study.crivo", *arguments]
            return subprocess.run(line, cwd=folder, check=True, capture_output=True).stdout

        run("new", "--scheme", "scheme.json")
        run("import", "posts.csv", "--label", "class=label", "--annotator", "crowd")
        listed = run("review", "--queue", "errors", "--least-doubt", "0", "--count", str(len(texts)), "--json")
    doubts = {int(post["id"]): post["doubt"] for post in json.loads(listed)["posts"]}
    return [doubts[post] for post in range(len(texts))]


def cleanlab_doubts(texts: list[str], labels: list[int], seed: int) -> dict[str, list[float]]:
    """Each of cleanlab's three scores, on five-fold predictions with two strengths of regularisation."""
    features = TfidfVectorizer(sublinear_tf=True, min_df=2).fit_transform(texts)
    folds = StratifiedKFold(5, shuffle=True, random_state=seed)
    doubts = {}
    for c in (1, 3):
        model = LogisticRegression(C=c, max_iter=1000)
        probabilities = cross_val_predict(model, features, labels, cv=folds, method="predict_proba")
        for method in ("self_confidence", "normalized_margin", "confidence_weighted_entropy"):
            quality = get_label_quality_scores(np.array(labels), probabilities, method=method)
            doubts[f"cleanlab, C={c}, {method}"] = list(-quality)
    return doubts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--crivo", type=Path, default=Path("build/bin/crivo"))
    parser.add_argument("--seeds", type=int, nargs="+", default=[0, 1, 2])
    options = parser.parse_args()
    with options.corpus.open(newline="", encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    texts, truth = [row["tweet"] for row in rows], [int(row["class"]) for row in rows]

    precisions: dict[str, list[float]] = {}
    for seed in options.seeds:
        noisy = flip(truth, seed)
        flipped = [given != true for given, true in zip(noisy, truth, strict=True)]
        rankings = {"crivo": crivo_doubts(options.crivo, texts, noisy)} | cleanlab_doubts(texts, noisy, seed)
        for name, doubts in rankings.items():
            precisions.setdefault(name, []).append(average_precision_score(flipped, doubts))
    for name, values in precisions.items():
        print(f"{name:48}{mean(values):.3f}  ({' '.join(f'{value:.3f}' for value in values)})")


if __name__ == "__main__":
    main()
