"""The command line's part of everything.py. Each figure includes starting the program."""

import json
import shlex
from collections.abc import Iterator

from pools import Pool
from timing import Figure, Study


def import_labels(pool: Pool, name: str) -> str:
    labels = [f"--label={dimension}={dimension}" for dimension in pool.dimensions]
    return shlex.join(["import", name, *labels, "--annotator-column", "annotator"])


def start(study: Study, pool: Pool) -> Iterator[Figure]:
    yield study.time("new", f"new --scheme {pool.kind.scheme} --lead lia")
    yield study.time("import", "import posts.csv")
    yield study.time("import labels", import_labels(pool, "labels.csv"))


def audit(study: Study, pool: Pool) -> Iterator[Figure]:
    """Draws up to 800 posts at random, and has them answered."""
    count = min(800, pool.size // 4)
    yield study.time("draw an audit", f"next --annotator eva --goal audit --count {count} --seed 1 --json")
    pool.write_labels("audit.csv", ((int(post["id"][1:]), "eva") for post in json.loads(study.output)["posts"]))
    study.run(import_labels(pool, "audit.csv"))


def campaign(study: Study, pool: Pool) -> Iterator[Figure]:
    """The commands whose time depends on the posts' length or on the scheme."""
    yield study.time("next, with no cache", "next --annotator ana --count 50")
    yield study.time("next", "next --annotator ben --count 50")
    yield from audit(study, pool)
    yield study.time("overview", "overview")
    yield study.time("agreement", "agreement")
    yield study.time("review likely errors", "review --queue errors")
    yield study.time("models", "models")
    yield study.time("lexicon", f"lexicon --name words --add {pool.commonest_word} --suggest 10")
    yield study.time("pool, which groups near-copies", "pool")
    yield study.time("phase", "phase --size 100 --strategy proportional --annotators ana,ben --no-train")
    yield study.time("prevalence", "prevalence --by month")
    # With a looser bound than usual, so that there are labels to give.
    yield study.time("autolabel", "autolabel --precision 0.8 --max-missed 0.5")
    yield study.time("compare", "compare --methods nb")
    yield study.time("predict all posts", "predict posts.csv -o predicted.csv")
    yield study.time("export gold", "export gold.csv")
    yield study.time("export all posts", "export all.csv --what posts")
    yield study.time("report", "report report.html")
    yield study.time("backup", "backup")
    yield study.time("sync everything to a folder", "sync team")
    yield study.time("erase a post", "erase --post p7 --yes")
    yield "memory of the largest of these commands", study.peak[0], "MB"


def team(study: Study, pool: Pool) -> Iterator[Figure]:
    """What a lead does while people label."""
    pool.write_labels("known.csv", ((pool.labelled + post, "lia") for post in range(1, 50)))
    study.run(import_labels(pool, "known.csv"))
    study.run("next --annotator ana")  # It fills the cache.
    yield study.time("status", "status")
    yield study.time("annotators", "annotators")
    yield study.time("review disputes", "review")
    yield study.time("review near-copies", "review --queue duplicates")
    yield study.time("rule", "rule p5 hate=yes --reason 'It demeans a group.'")
    yield study.time("gold by Dawid and Skene", "gold --rule dawid-skene")
    yield study.time("export the codebook", "codebook --export codebook.md")
    codebook = pool.folder / "codebook.md"
    codebook.write_text(codebook.read_text().replace("### yes\n", "### yes\n\nSlurs count.\n"))
    yield study.time("import the codebook", "codebook --import codebook.md")
    yield study.time("confused labels", "codebook --confusions")
    yield study.time("hide checks in a queue", "annotators --check ben --count 20")
    yield study.time("set up practice", "practice --add p5 --pass-mark 0.8")
    yield study.time("feedback", "feedback --annotator ben")
    yield study.time("notes", "notes")
    yield study.time(
        "phase with strata", "phase --size 100 --strategy split --strata month --annotators ana --no-train"
    )
    yield study.time("phases", "phases")
    yield study.time("methods", "methods")
    yield study.time("invite", "invite ana")
    (pool.folder / "consent.txt").write_text("You will read abuse.")
    yield study.time("start a crowd study", "study pilot --consent consent.txt --code DONE")
    yield study.time("send labelled posts back", "scheme --send-back hate")


def files(study: Study, pool: Pool) -> Iterator[Figure]:
    """Other formats, and whole copies."""
    yield study.time("export all posts to Parquet", "export all.parquet --what posts")
    other = study.beside("parquet")
    other.run("new --scheme binary --lead lia")
    yield other.time("import Parquet", "import all.parquet")
    yield other.time("undo that import", "imports --undo 1")
    yield study.time("export every vote to xlsx", "export votes.xlsx --what annotations")
    yield study.time("export gold to xlsx", "export gold.xlsx")
    yield other.time("import that xlsx", "import gold.xlsx")
    yield study.time("publish a dataset", "export dataset --what dataset --pseudonyms")
    yield study.time("write a bundle", "sync team.crivo-bundle")
    yield study.beside("joined").time("join from the bundle", "join team.crivo-bundle PROJECT --annotator ana")
    study.run("backup")
    yield study.time("restore a backup", "restore -o restored.crivo")
