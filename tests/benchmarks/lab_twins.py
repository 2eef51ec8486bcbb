"""Runs the lab's classic methods and their twins in Python on the same splits, and prints both scores and times.

    python tests/benchmarks/lab_twins.py PROJECT [--methods A,B,...] [--crivo PATH]

A twin gets Crivo's words, its outer and inner folds, and its grid. It vectorises and resamples once for each fold and
weighting, as Crivo does, so it is quicker than a GridSearchCV over a Pipeline would be. Times are processor seconds.
Needs scikit-learn, imbalanced-learn, lightgbm and catboost.
"""

import argparse
import itertools
import json
import subprocess
import tempfile
import time
import warnings
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from catboost import CatBoostClassifier
from imblearn import over_sampling, under_sampling
from lightgbm import LGBMClassifier
from scipy import sparse, stats
from sklearn import ensemble, linear_model, metrics, naive_bayes, neural_network, svm, tree
from sklearn.calibration import CalibratedClassifierCV
from sklearn.dummy import DummyClassifier
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
from sklearn.model_selection import PredefinedSplit, TunedThresholdClassifierCV
from sklearn.multiclass import OneVsRestClassifier

Array = Any
Model = Any
SUITE = "lr,svm,nb,gnb,tree,rf,extra-trees,adaboost,lightgbm,oblivious,mlp"


@dataclass
class Posts:
    words: Array
    texts: Array
    labels: Array
    roles: Array

    def where(self, mask: Array) -> "Posts":
        return Posts(self.words[mask], self.texts[mask], self.labels[mask], self.roles[mask])


def logistic(labels: Array, **settings: Any) -> Model:
    model = linear_model.LogisticRegression(solver="liblinear", **settings)
    return model if len(set(labels)) == 2 else OneVsRestClassifier(model)


def grid_of(method: str, addition: str, labels: Array) -> list[Model]:
    weights = (None, "balanced") if addition in ("", "threshold", "calibrate") else (None,)
    batches = -(-len(labels) // 64)
    grids: dict[str, Callable[[], list[Model]]] = {
        "majority": lambda: [DummyClassifier()],
        "lr": lambda: [logistic(labels, C=c, class_weight=w) for w in weights for c in (0.25, 2, 16, 128)],
        "svm": lambda: [
            svm.LinearSVC(C=c, class_weight=w, random_state=0) for w in weights for c in (0.03, 0.25, 2, 16)
        ],
        "nb": lambda: [
            naive_bayes.MultinomialNB(alpha=alpha, fit_prior=prior)
            for alpha, prior in itertools.product((0.01, 0.1, 0.3, 1), (True, False))
        ],
        "gnb": lambda: [naive_bayes.GaussianNB(var_smoothing=share) for share in (1e-9, 1e-3, 0.1)],
        "tree": lambda: [tree.DecisionTreeClassifier(min_samples_leaf=leaf, random_state=0) for leaf in (1, 5)],
        "rf": lambda: [ensemble.RandomForestClassifier(random_state=0)],
        "extra-trees": lambda: [ensemble.ExtraTreesClassifier(random_state=0)],
        "rf-regression": lambda: [ensemble.RandomForestRegressor(max_features="sqrt", random_state=0)],
        "adaboost": lambda: [ensemble.AdaBoostClassifier(n_estimators=200, random_state=0)],
        "lightgbm": lambda: [LGBMClassifier(min_child_samples=leaf, n_jobs=1, verbose=-1) for leaf in (3, 10)],
        "oblivious": lambda: [
            CatBoostClassifier(300, 0.2, 6, 3, thread_count=1, verbose=False, allow_writing_files=False)
        ],
        "mlp": lambda: [
            neural_network.MLPClassifier((256, 256), batch_size=64, max_iter=max(5, 120 // batches), random_state=0)
        ],
    }
    return grids[method]()


def resample(addition: str, rows: Array, labels: Array) -> tuple[Array, Array]:
    rarest = min(np.bincount(labels)) / len(labels)
    samplers: dict[str, Callable[..., Model]] = {
        "ros": over_sampling.RandomOverSampler,
        "rus": under_sampling.RandomUnderSampler,
        "smote": over_sampling.SMOTE,
        "borderline-smote": over_sampling.BorderlineSMOTE,
        "svm-smote": over_sampling.SVMSMOTE,
        "kmeans-smote": lambda **seed: over_sampling.KMeansSMOTE(cluster_balance_threshold=float(rarest), **seed),
        "adasyn": over_sampling.ADASYN,
    }
    try:
        return (
            tuple(samplers[addition](random_state=0).fit_resample(rows, labels))
            if addition in samplers
            else (rows, labels)
        )
    except RuntimeError:  # It found nothing to start from. Crivo then leaves the fold as it is.
        return rows, labels


def predictions(name: str, train: Posts, test: Posts, tfidf: bool, only: int | None = None) -> list[Array]:
    method, _, addition = name.partition("+")
    vectorizer = (TfidfVectorizer if tfidf else CountVectorizer)(analyzer=str.split, dtype=np.float32)
    rows, labels = resample(addition, vectorizer.fit_transform(train.words), train.labels)
    unseen = vectorizer.transform(test.words)
    if method == "gnb":
        rows, unseen = rows.toarray(), unseen.toarray()
    grid = grid_of(method, addition, labels)
    said = []
    for model in grid if only is None else [grid[only]]:
        folds = PredefinedSplit(np.unique(train.roles, return_inverse=True)[1])
        if addition == "threshold":
            model = TunedThresholdClassifierCV(model, scoring="f1_macro", cv=folds)
        if addition == "calibrate":
            model = CalibratedClassifierCV(model, cv=folds, ensemble=False)
        said.append(np.rint(model.fit(rows, labels).predict(unseen)).astype(int).ravel())
    return said


def tuned(name: str, train: Posts, test: Posts) -> Array:
    if name.partition("+")[0] in ("majority", "oblivious", "mlp"):
        return predictions(name, train, test, False)[0]
    scores = {}
    for tfidf in (False, True):
        held_out: dict[int, Array] = defaultdict(lambda: np.zeros_like(train.labels))
        for fold in set(train.roles):
            inside = train.roles == fold
            for trial, said in enumerate(predictions(name, train.where(~inside), train.where(inside), tfidf)):
                held_out[trial][inside] = said
        for trial, said in held_out.items():
            scores[tfidf, trial] = metrics.f1_score(train.labels, said, average="macro")
    return predictions(name, train, test, *max(scores, key=lambda key: scores[key]))[0]


def family_rows(family: int, train: Posts, others: list[Posts]) -> list[Array]:
    """Dang's five kinds of features, for the training posts and then for each of the others."""
    characters = family in (1, 3)
    runs = [(1, 4), (2, 5), (1, 1), (2, 5), (1, 3)][family]
    reading = {"analyzer": "char"} if characters else {"token_pattern": r"\S+"}
    vectorizer = TfidfVectorizer(ngram_range=runs, min_df=2, dtype=np.float32, **reading)
    vectorizer.fit(train.texts if characters else train.words)
    rows = [vectorizer.transform(posts.texts if characters else posts.words) for posts in [train, *others]]
    if family in (2, 3):
        sums = [np.asarray(rows[0][train.labels == label].sum(0)).ravel() for label in set(train.labels)]
        important = np.unique([np.argsort(-each)[: 300 if characters else 100] for each in sums])
        return [(each[:, important] > 0).astype(np.float32) for each in rows]
    if family == 4:
        for i, posts in enumerate([train, *others]):
            counts = [
                [
                    text.count("#"),
                    len(words.split()),
                    len(set(words.split())),
                    text.count("://"),
                    sum(c >= "\U0001f300" for c in text),
                ]
                for text, words in zip(posts.texts, posts.words, strict=True)
            ]
            rows[i] = sparse.hstack([rows[i], np.log1p(counts) / 4], format="csr")
    return rows


def stacked(train: Posts, test: Posts) -> Array:
    held_out = np.zeros((len(train.labels), 5, 5, len(set(train.labels))))
    unseen = np.zeros((len(test.labels), *held_out.shape[1:]))
    for family, fold in itertools.product(range(5), set(train.roles)):
        inside = train.roles == fold
        known = train.where(~inside)
        rows, validation, tested = family_rows(family, known, [train.where(inside), test])
        models = [logistic(known.labels, class_weight="balanced")] + [
            forest(trees, criterion=criterion, class_weight="balanced", random_state=0)
            for forest, trees in ((ensemble.ExtraTreesClassifier, 150), (ensemble.RandomForestClassifier, 100))
            for criterion in ("gini", "entropy")
        ]
        for i, model in enumerate(models):
            held_out[inside, family, i] = model.fit(rows, known.labels).predict_proba(validation)
            unseen[:, family, i] += model.predict_proba(tested) / 3
    judge = logistic(train.labels, C=0.1, class_weight="balanced")
    return judge.fit(held_out.reshape(len(held_out), -1), train.labels).predict(unseen.reshape(len(unseen), -1))


def read_table(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").split("\n") if line]


def read_splits(path: Path, texts: dict[str, str], labels: list[str]) -> list[Posts]:
    splits = defaultdict(list)
    for row in read_table(path):
        splits[row["split"]].append((row["words"] or "", texts[row["id"]], labels.index(row["label"]), row["role"]))
    return [
        Posts(*(np.array(column, dtype=int if i == 2 else object) for i, column in enumerate(zip(*rows, strict=True))))
        for rows in splits.values()
    ]


def gap_from_scipy(report: dict[str, Any]) -> float:
    """The largest difference between a p-value of the report and SciPy's."""
    folds = {method["name"]: np.array(method["folds"]) for method in report["methods"]}
    gaps = [abs(report["friedman"]["p"] - stats.friedmanchisquare(*folds.values()).pvalue)] if len(folds) > 2 else [0]
    for pair in report["pairs"]:
        gains = folds[pair["better"]] - folds[pair["worse"]]
        if gains.any():
            inflation = 1 + len(gains) * report["tested"] / report["folds"] / report["trained"]
            t = stats.ttest_1samp(gains, 0).statistic / np.sqrt(inflation)
            gaps.append(abs(pair["wilcoxon"]["p"] - stats.wilcoxon(gains).pvalue))
            gaps.append(abs(pair["nadeau_bengio"]["p"] - 2 * stats.t.sf(abs(t), len(gains) - 1)))
    return float(max(gaps))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("project")
    parser.add_argument("--methods", default=SUITE)
    parser.add_argument("--crivo", default="build/bin/crivo")
    arguments, passed_on = parser.parse_known_args()
    warnings.simplefilter("ignore")

    with tempfile.TemporaryDirectory() as scratch:
        splits_file, posts_file = Path(scratch, "splits.jsonl"), Path(scratch, "posts.jsonl")
        subprocess.run(
            [arguments.crivo, "export", arguments.project, posts_file, "--what", "posts"],
            check=True,
            capture_output=True,
        )
        compare = [arguments.crivo, "compare", arguments.project, "--methods", arguments.methods, *passed_on]
        done = subprocess.run([*compare, "--fresh", "--json", "--splits", splits_file], check=True, capture_output=True)
        report = json.loads(done.stdout)
        splits = read_splits(splits_file, {row["id"]: row["text"] for row in read_table(posts_file)}, report["labels"])

    print(f"{'method':22}{'macro-F1':>9}{'twin':>7}{'seconds':>9}{'twin':>8}")
    totals = np.zeros(2)
    for ours in report["methods"]:
        start = time.process_time()
        scores = []
        for split in splits:
            train, test = split.where(split.roles != "test"), split.where(split.roles == "test")
            said = stacked(train, test) if ours["name"] == "stack" else tuned(ours["name"], train, test)
            scores.append(metrics.f1_score(test.labels, said, average="macro"))
        seconds = time.process_time() - start
        totals += (ours["seconds"], seconds)
        print(
            f"{ours['name']:22}{ours['macro_f1']:9.3f}{np.mean(scores):7.3f}{ours['seconds']:9.2f}{seconds:8.2f}",
            flush=True,
        )
    print(f"{'all':38}{totals[0]:9.2f}{totals[1]:8.2f}   {totals[1] / totals[0]:.1f} times as fast")
    print(f"p-values differ from SciPy's by at most {gap_from_scipy(report):.0e}")


if __name__ == "__main__":
    main()
