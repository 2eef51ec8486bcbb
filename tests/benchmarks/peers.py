"""peers.py NAME FOLDER [ENCODER] times one peer on a pool of pools.py, and prints lines as window_benchmark does.

Each peer runs with its own defaults. The learners get only the question of hate or not, whatever the scheme.
"""

import csv
import os
import resource
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median


def rows(path: Path) -> list[dict[str, str]]:
    csv.field_size_limit(sys.maxsize)
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def texts(folder: Path) -> list[str]:
    return [row["text"] for row in rows(folder / "posts.csv")]


def labels(folder: Path, annotator: str = "ana") -> dict[int, int]:
    return {int(r["id"][1:]): int(r["hateful"]) for r in rows(folder / "labels.csv") if r["annotator"] == annotator}


def report(what: str, work: Callable[[], object], times: int = 1) -> None:
    def once() -> float:
        start = time.perf_counter()
        work()
        return 1000 * (time.perf_counter() - start)

    print(what, median(once() for _ in range(times)), "ms", sep="\t")


def asreview(folder: Path) -> None:
    import numpy as np
    import pandas as pd
    from asreview import ActiveLearningCycle
    from asreview.models.models import get_ai_config

    cycle = ActiveLearningCycle.from_meta(get_ai_config()["value"])
    features = cycle.transform(pd.DataFrame({"title": "", "abstract": texts(folder)}))
    known = labels(folder)

    def turn() -> None:
        cycle.fit(features[list(known)], np.array(list(known.values())))
        cycle.rank(features)

    report("retrain and re-rank: ASReview", turn, 5)


def small_text(folder: Path) -> None:
    import numpy as np
    import small_text as st
    from sklearn.feature_extraction.text import TfidfVectorizer

    features, known = TfidfVectorizer().fit_transform(texts(folder)), labels(folder)
    pool = st.SklearnDataset(features, np.full(features.shape[0], st.LABEL_UNLABELED), target_labels=np.array([0, 1]))
    factory = st.SklearnClassifierFactory(st.ConfidenceEnhancedLinearSVC(), 2)
    learner = st.PoolBasedActiveLearner(factory, st.BreakingTies(), pool)
    learner.initialize_data(np.array(list(known)), np.array(list(known.values())))

    def turn() -> None:
        learner.query(num_samples=1)
        learner.update(np.array([0]))

    report("retrain and re-rank: small-text", turn, 5)


def scikit_learn(folder: Path) -> None:
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.pipeline import make_union

    union = make_union(TfidfVectorizer(ngram_range=(1, 2)), TfidfVectorizer(analyzer="char_wb", ngram_range=(3, 5)))
    pool = texts(folder)
    report("word and character features: scikit-learn", lambda: union.fit_transform(pool))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print("word and character features: scikit-learn, memory", peak, "MB", sep="\t")


def krippendorff(folder: Path) -> None:
    import numpy as np
    from krippendorff import alpha

    ana, ben = labels(folder), labels(folder, "ben")
    answers, chance = np.array([(ana[post], ben[post]) for post in ben]), np.random.default_rng(0)
    report(
        "agreement: krippendorff, with 1,000 draws",
        lambda: [alpha(chance.choice(answers, len(answers)).T, level_of_measurement="nominal") for _ in range(1000)],
    )


def sentence_transformers(folder: Path) -> None:
    from sentence_transformers import SentenceTransformer

    model, pool = SentenceTransformer(sys.argv[3], device="cpu"), texts(folder)
    report("embed: sentence-transformers, once loaded", lambda: model.encode(pool))


PEERS = {f.__name__: f for f in (asreview, small_text, scikit_learn, krippendorff, sentence_transformers)}

if __name__ == "__main__":
    os.chdir(sys.argv[2])  # ASReview leaves a cache in the working folder.
    PEERS[sys.argv[1]](Path())
