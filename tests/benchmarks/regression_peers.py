"""Checks that published packages give the estimates of `crivo regress` from its export.

It needs ppi-python, which brings pandas and statsmodels.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import statsmodels.api as sm
from ppi_py import ppi_logistic_pointestimate

NUMBERS = [f"x{number}" for number in range(7)]
COLUMNS = [*NUMBERS, "site"]  # Ten terms, since there are four sites.


class Study:
    """A project of invented posts, after a hunt for the label and a random audit."""

    def __init__(self, program: str, folder: Path, count: int) -> None:
        self.program, self.folder = program, folder
        random = np.random.default_rng(1)
        self.posts = pd.DataFrame(random.normal(size=(count, len(NUMBERS))).round(3), columns=NUMBERS)
        self.posts["site"] = random.choice(["blog", "forum", "news", "video"], count)
        self.posts["author"] = [f"u{number}" for number in random.integers(count // 20, size=count)]
        log_odds = -2 + 0.5 * self.posts.x0 + 0.8 * (self.posts.site == "forum")
        self.hate = random.random(count) < 1 / (1 + np.exp(-log_odds))
        telling = random.random(count) < np.where(self.hate, 0.7, 0.03)
        words = np.array(["".join(letters) for letters in random.choice(list("abdeiklmnorstu"), (5000, 5))])
        texts = zip(words[random.integers(len(words), size=(count, 12))], telling, strict=True)
        self.posts["text"] = [" ".join(text) + (" vermin" if tells else "") for text, tells in texts]
        self.posts.to_csv(folder / "posts.csv", index_label="id")

        self.run("new", "--scheme", "binary")
        self.run("import", str(folder / "posts.csv"))
        self.answer(list(range(200)))
        for goal, size in [("find", 300), ("audit", 800)]:
            served = self.report("next", "--annotator", "ana", "--goal", goal, "--count", str(size), "--seed", "1")
            self.answer([int(post["id"]) for post in served["posts"]])

    def run(self, command: str, *options: str) -> str:
        line = [self.program, command, str(self.folder / "study.crivo"), *options]
        done = subprocess.run(line, capture_output=True, text=True)
        if done.returncode != 0:
            sys.exit(done.stderr)
        return done.stdout

    def report(self, command: str, *options: str) -> Any:
        return json.loads(self.run(command, *options, "--json"))

    def answer(self, ids: list[int]) -> None:
        path = self.folder / "labels.csv"
        pd.DataFrame({"id": ids, "label": np.where(self.hate[ids], "yes", "no")}).to_csv(path, index=False)
        self.run("import", str(path), "--label", "hate=label", "--annotator", "ana")

    def regress(self, *options: str) -> tuple[Any, Any]:
        """Crivo's terms, and the rows that it exports."""
        path = self.folder / "rows.csv"
        found = self.report("regress", "--on", ",".join(COLUMNS), "--export", str(path), *options)
        return pd.DataFrame(found["terms"]), pd.read_csv(path)


def design_of(rows: Any) -> Any:
    return sm.add_constant(pd.get_dummies(rows[COLUMNS], drop_first=True, dtype=float)).to_numpy()


def by_ppi(rows: Any) -> Any:
    """Prediction-powered inference with weights and no power tuning (Angelopoulos, Duchi and Zrnic 2023)."""
    x, prediction = design_of(rows), rows.prediction.to_numpy()
    used = (rows.weight > 0).to_numpy()
    label, weight = rows.label[used].to_numpy(), rows.weight[used].to_numpy()
    # The package wants labels of 0 and 1, so a guess such as 0.3 becomes a 1 and a 0 that share its weight.
    # It also scales the two sets of weights to equal sums. A row of zeros in each lets them be equal already.
    total, zeros = len(rows) + weight.sum(), np.zeros((1, x.shape[1]))
    return ppi_logistic_pointestimate(
        X=np.vstack([x[used], x[used], zeros]),
        Y=np.r_[np.ones(len(label)), np.zeros(len(label)), 0],
        Yhat=np.r_[prediction[used], prediction[used], 0],
        w=np.r_[weight * label, weight * (1 - label), total - weight.sum()],
        X_unlabeled=np.vstack([x, zeros]),
        Yhat_unlabeled=np.r_[prediction, 0],
        w_unlabeled=np.r_[np.ones(len(rows)), total - len(rows)],
        lam=1,
    )


def compare(title: str, terms: Any, theirs: Any) -> bool:
    difference = np.abs(terms.estimate - theirs).max()
    print(f"\n{title}: the largest difference is {difference:.1e}")
    print(terms.assign(peer=theirs).round(6).to_string(index=False))
    return bool(difference < 1e-5)


def check_peers(study: Study) -> bool:
    terms, rows = study.regress()
    logistic = compare(f"logistic, against ppi-python {version('ppi-python')}", terms, by_ppi(rows))
    terms, rows = study.regress("--linear", "--cluster", "author")
    fit = sm.OLS(rows.pseudo_outcome, design_of(rows)).fit(cov_type="cluster", cov_kwds={"groups": rows.cluster})
    linear = compare(f"linear, against statsmodels {version('statsmodels')}", terms, fit.params.to_numpy())
    ratios = (terms.high - terms.low) / np.diff(fit.conf_int()).ravel()
    print(f"Crivo's clustered intervals are {ratios.min():.2f} to {ratios.max():.2f} times as wide")
    return logistic and linear


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("crivo")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        if not check_peers(Study(arguments.crivo, Path(folder), 10_000)):
            sys.exit("The estimates differ.")


if __name__ == "__main__":
    main()
