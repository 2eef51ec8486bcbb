"""Prints the reference values of tests/core/stats/peers_test.cpp, from the packages that they are named for.

Needs krippendorff, irrCAC, statsmodels and crowd-kit. The last may be installed with --no-deps, plus attrs.
"""

import importlib
import importlib.util
import sys
from importlib.metadata import version
from typing import Any

import krippendorff
import pandas as pd
from irrCAC.raw import CAC
from statsmodels.stats.inter_rater import aggregate_raters, cohens_kappa, fleiss_kappa

# A row for each person and a column for each post. A dot is a missing answer. Every post has two answers or more.
COMPLETE = [
    "1123412231441123321411213412214311123142",
    "1123312231431124321411223412114311223141",
    "1213412131441223221411113422214411123342",
]
GAPPY = [
    "11.3412.31441.23321.11213.122.4311.23142",
    "1.2331223.4311.43.14112.341.11431.22.141",
    "121.4.21314.12232.141.113422.14411.23342",
    ".3234212.134.1.3341.21.1.31221.32112.1.2",
    "4.1.41..12..2.3.11.44.3.2..4.3.1..4.1.3.",
]
VALUES = [1, 2, 4, 8]  # Of the labels 1 to 4, on the interval scale.


def frame(rows: list[str], values: list[int] | None = None) -> Any:
    """A row for each post."""
    numbers = dict(zip("1234", values or [1, 2, 3, 4], strict=True))
    return pd.DataFrame([[numbers.get(answer) for answer in row] for row in rows], dtype=float).T


def dawid_skene() -> Any:
    """Loads the one module, without the packages around it, which would import PyTorch and more."""
    for package in ("crowdkit", "crowdkit.aggregation", "crowdkit.aggregation.classification"):
        spec = importlib.util.find_spec(package)
        assert spec is not None
        sys.modules[package] = importlib.util.module_from_spec(spec)
    return importlib.import_module("crowdkit.aggregation.classification.dawid_skene").DawidSkene


def show(name: str, *values: float) -> None:
    print(f"{name:44}", ", ".join(f"{value:.9f}" for value in values))


def main() -> None:
    print(", ".join(f"{name} {version(name)}" for name in ("krippendorff", "irrCAC", "statsmodels", "crowd-kit")))
    for level, values in (("nominal", None), ("ordinal", None), ("interval", VALUES)):
        answers = frame(GAPPY, values).T.to_numpy()
        show(f"krippendorff {level}", krippendorff.alpha(answers, level_of_measurement=level))

    for weights, values in (("identity", None), ("quadratic", VALUES)):
        peer = CAC(frame(GAPPY, values), weights=weights, categories=values or [1, 2, 3, 4], digits=12)
        fleiss, gwet = peer.fleiss()["est"], peer.gwet()["est"]
        show(
            f"irrCAC {weights}: pa, Fleiss, Gwet", fleiss["pa"], fleiss["coefficient_value"], gwet["coefficient_value"]
        )

    complete = frame(COMPLETE)
    show("statsmodels Fleiss", fleiss_kappa(aggregate_raters(complete.to_numpy())[0]))
    table = pd.crosstab(complete[0], complete[1]).to_numpy()
    show("statsmodels Cohen: plain, quadratic", cohens_kappa(table).kappa, cohens_kappa(table, wt="quadratic").kappa)

    votes = frame(GAPPY).stack().dropna().astype(int).rename_axis(["task", "worker"]).reset_index(name="label")
    posteriors = dawid_skene()(n_iter=300, tol=-float("inf")).fit_predict_proba(votes).sort_index(axis=1)
    print("crowd-kit labels", "".join(map(str, posteriors.sort_index().idxmax(axis=1))))
    for post in posteriors.max(axis=1).nsmallest(4).index:
        show(f"crowd-kit posterior of post {post}", *posteriors.loc[post])


if __name__ == "__main__":
    main()
