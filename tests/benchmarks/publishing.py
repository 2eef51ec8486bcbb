"""publishing.py CRIVO [--encoder NAME]...  loads Crivo's exports with the libraries that people use.

It needs pandas, pyarrow, openpyxl and datasets, and for --encoder also sentence-transformers and scikit-learn. It stops
at the first export that does not hold what was imported.
"""

import argparse
import json
import random
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

SCHEME = {
    "name": "Example",
    "dimensions": [
        {"name": "hate", "kind": "single", "labels": ["no", "yes"], "seek": ["yes"]},
        {"name": "target", "kind": "multi", "labels": ["origin", "faith | none"], "when": {"hate": ["yes"]}},
        {"name": "force", "kind": "interval", "labels": ["1", "2", "3"]},
    ],
}
WORDS = ["river", "market", "window", "garden", "ticket", "morning", "bridge", "letter", "kitchen", "harbour", "maré"]
AWKWARD = ["=1+1", "NA", "007", 'a "quote",\na line & <b>', "@al see https://example.org/x &amp; 😀", "  spaces  "]


def expect(holds: bool, what: str) -> None:
    if not holds:
        sys.exit(f"FAILED: {what}")
    print("ok:", what)


class Study:
    """A project of invented posts, which two invented annotators have labelled."""

    def __init__(self, crivo: Path, folder: Path) -> None:
        self.crivo, self.folder = crivo, folder
        chance = random.Random(1)
        self.posts: dict[str, dict[str, Any]] = {}
        for number in range(300):
            hateful = number % 3 == 0
            # One post in ten lacks its cue, so that a model is not always sure.
            cue = "you vermin" if hateful and number % 10 else "good day"
            text = " ".join([cue, *chance.choices(WORDS, k=4), f"w{number} x{number} y{number}"])
            if number % 5 == 0:
                text += " @ana https://example.org/a &amp; 😀"
            self.posts[str(1520110000000000000 + number)] = {
                "text": AWKWARD[number] if number < len(AWKWARD) else text,
                "hate": "yes" if hateful else "no",
                "target": ["origin", "faith | none"][: number % 2 + 1] if hateful else None,
                "force": number % 3 + 1,
            }
        (folder / "scheme.json").write_text(json.dumps(SCHEME))
        (folder / "in.jsonl").write_text("".join(json.dumps({"id": i, **p}) + "\n" for i, p in self.posts.items()))
        self.run("new", "--scheme", "scheme.json")
        for name in ("ana", "ben"):
            self.run("import", "in.jsonl", *(f"--label={d}:{name}={d}" for d in ("hate", "target", "force")))

    def run(self, command: str, *arguments: str) -> Any:
        report = [] if command == "new" else ["--json"]
        words = [str(self.crivo), command, "study.crivo", *arguments, *report]
        return json.loads(subprocess.check_output(words, cwd=self.folder) or "null")

    def export(self, name: str, *options: str) -> Path:
        self.run("export", name, *options)
        return self.folder / name

    def column(self, name: str) -> dict[str, Any]:
        return {key: post[name] for key, post in self.posts.items()}


def check_tables(study: Study) -> None:
    import openpyxl
    import pandas as pd

    as_text: dict[str, Any] = {"dtype": str, "keep_default_na": False}
    for name, table in {
        "CSV": pd.read_csv(study.export("gold.csv", "--exact"), **as_text),
        "JSON Lines": pd.read_json(study.export("gold.jsonl"), lines=True, dtype=False),
        "Parquet": pd.read_parquet(study.export("gold.parquet")),
        "xlsx": pd.read_excel(study.export("gold.xlsx"), **as_text),
    }.items():
        same = all(table.set_index("id")[c].to_dict() == study.column(c) for c in ("text", "hate"))
        expect(same, f"pandas reads the ids, texts and labels of {name}")

    sheet = openpyxl.load_workbook(study.folder / "gold.xlsx").active
    expect({cell.data_type for row in sheet["A:B"] for cell in row} == {"s"}, "every id and text is a text cell")

    votes = pd.read_parquet(study.export("votes.parquet", "--what", "annotations"))
    expect(len(votes) == 2 * 700 and votes["blind"].dtype == bool, "pandas reads every vote, with its types")

    posts = pd.read_parquet(study.export("posts.parquet", "--what", "posts"))
    posts.to_parquet(study.folder / "new.parquet")
    study.run("predict", "new.parquet", "-o", "predicted.parquet")
    joined = posts.merge(pd.read_parquet(study.folder / "predicted.parquet"), on=["id", "text"])
    expect(len(joined) == 300 and joined["hate:yes"].between(0, 1).all(), "predictions join to their input")


def check_dataset(study: Study) -> None:
    import datasets

    def load(folder: Path, name: str | None = None) -> Any:
        return datasets.load_dataset(str(folder), name, cache_dir=str(study.folder / "cache"))

    folder = study.export("corpus", "--what", "dataset")
    gold, votes = load(folder), load(folder, "annotations")
    expect(list(gold) == list(votes) == ["train", "validation", "test"], "datasets finds the splits")
    features = gold["train"].features
    rows = {row["id"]: row for split in gold.values() for row in split}
    read = {
        key: {
            "text": row["text"],
            "hate": features["hate"].int2str(row["hate"]),
            "target": row["target"] and features["target"].feature.int2str(row["target"]),
            "force": row["force"],
        }
        for key, row in rows.items()
    }
    expect(read == study.posts, "datasets reads every text and typed label")
    expect(all(set(votes[s]["id"]) == set(gold[s]["id"]) for s in gold), "votes are split as their posts are")
    expect(sum(map(len, votes.values())) == 2 * 700, "the dataset has every vote")

    bare = study.export("corpus-ids", "--what", "dataset", "--ids-only")
    columns = load(bare)["train"].column_names + load(bare, "annotations")["train"].column_names
    expect("text" not in columns and "hate" in columns, "the ids-only form loads, and has no text")


def check_model(study: Study, encoder: str, dimension: str) -> None:
    import numpy as np
    import pandas as pd
    from huggingface_hub import ModelCard
    from sentence_transformers import SentenceTransformer
    from sklearn.metrics import f1_score

    report = study.run("export", "model", "--what", "model", "--dimension", dimension, "--split", "70,0,30")
    folder = study.folder / "model"
    held_out = pd.read_csv(folder / "held-out.csv", dtype={"id": str})
    model = SentenceTransformer(str(folder), device="cpu")
    labels = list(json.loads((folder / "config.json").read_text())["id2label"].values())
    theirs = model.encode([study.posts[key]["text"] for key in held_out["id"]])
    ours = held_out[[f"{dimension}:{label}" for label in labels]].to_numpy()
    gap = np.abs(theirs - ours).max()
    expect(
        gap < 1e-3 and np.ptp(ours, axis=0).min() > 0.01, f"{encoder}, {dimension}: probabilities differ by {gap:.1e}"
    )
    if dimension == "hate":
        score = f1_score(held_out["hate:gold"], [labels[i] for i in theirs.argmax(axis=1)], average="macro")
        stated = ModelCard.load(folder / "README.md").data.eval_results[0].metric_value
        expect(abs(score - stated) < 1e-6 and stated == report["macro_f1"], f"the card's macro-F1 is {score:.3f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("crivo", type=lambda path: Path(path).resolve())
    parser.add_argument("--encoder", action="append", default=[], help="a name on the hub, a folder, or default")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        study = Study(options.crivo, Path(scratch))
        check_tables(study)
        check_dataset(study)
        for encoder in options.encoder:
            study.run("encoder", encoder)
            for dimension in ("hate", "target"):
                check_model(study, encoder, dimension)


if __name__ == "__main__":
    main()
