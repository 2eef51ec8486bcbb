"""Crivo beside SetFit and plain fine-tuning, from a few random labels, on the same posts and base encoder.

    few_labels.py FILE [--methods crivo,crivo-plain,fine-tuning,setfit] [--labels 0,50,200,1000] [--runs 5]

FILE is a CSV with the columns `text` and `label` (yes or no). 1,500 of its posts (or a third) are the test set, and up
to 3,000 others the pool. It prints the mean macro-F1 of the runs, and the processor seconds of one, from the labels to
the predictions. Crivo's seconds leave out embedding, which is done once and printed apart. `crivo-plain` has no
adapter. CRIVO names the program, if it is not build/bin/crivo. The peers need torch, transformers and setfit.
"""

import argparse
import json
import math
import os
import random
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import mean, stdev

from deep_loop import Post, crivo, macro_f1, read, write

ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
LABELS = ["no", "yes"]

# Takes the labelled posts, the rest of the pool, the test posts and a seed.
Method = Callable[[list[Post], list[Post], list[Post], int], list[str]]


def processor_seconds() -> float:
    return sum(os.times()[:4])


def make_project(folder: Path, adapter: str, labelled: list[Post], others: list[Post]) -> Path:
    project = folder / "study.crivo"
    table = write(folder / "posts.csv", labelled + [(text, "") for text, _ in others])
    crivo("new", project, "--scheme", "binary")
    crivo("import", project, table, "--label", "hate=label", "--annotator", "gold")
    crivo("encoder", project, "default", "--adapter", adapter)
    return project


def by_heads(project: Path, test: list[Post]) -> list[str]:
    """With no labels, a post is sought if the mean log-odds of the heads for hate and offensiveness are above zero."""
    lines = project.with_name("texts.txt")
    lines.write_text("".join(" ".join(text.split()) + "\n" for text, _ in test), encoding="utf-8")
    report = json.loads(crivo("encoder", project, "--score", lines, "--json"))
    hate, offensive = report["heads"].index("hate"), report["heads"].index("offensive")
    return [LABELS[row[hate] + row[offensive] > 1] for row in report["probabilities"]]


def with_crivo(adapter: str, labelled: list[Post], others: list[Post], test: list[Post], seed: int) -> list[str]:
    with tempfile.TemporaryDirectory() as scratch:
        project = make_project(Path(scratch), adapter, labelled, others)
        if not labelled:
            return by_heads(project, test)
        crivo("predict", project, write(Path(scratch) / "test.csv", test), "-o", Path(scratch) / "said.csv")
        return [label for _, label in read(Path(scratch) / "said.csv", "id", "hate")]


def with_fine_tuning(labelled: list[Post], others: list[Post], test: list[Post], seed: int) -> list[str]:
    """All layers, with the classes weighted alike, for three epochs or at least 50 steps of 16 posts."""
    import torch
    import transformers

    transformers.set_seed(seed)
    tokenize = partial(
        transformers.AutoTokenizer.from_pretrained(ENCODER),
        padding=True,
        truncation=True,
        max_length=128,
        return_tensors="pt",
    )
    model = transformers.AutoModelForSequenceClassification.from_pretrained(ENCODER).train()
    model.get_input_embeddings().requires_grad_(False)  # Four fifths of the weights, which few posts cannot teach.
    answers = torch.tensor([LABELS.index(label) for _, label in labelled])
    weights = 1 / torch.bincount(answers, minlength=2).clamp(min=1)
    batches: list[list[int]] = []
    while len(batches) < max(50, 3 * math.ceil(len(labelled) / 16)):
        batches += [batch.tolist() for batch in torch.randperm(len(labelled)).split(16)]
    optimizer = torch.optim.AdamW([weight for weight in model.parameters() if weight.requires_grad], lr=5e-5)
    schedule = transformers.get_linear_schedule_with_warmup(optimizer, len(batches) // 10, len(batches))
    for batch in batches:
        logits = model(**tokenize([labelled[i][0] for i in batch])).logits
        torch.nn.functional.cross_entropy(logits, answers[batch], weights).backward()
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()

    texts = sorted({text for text, _ in test}, key=len)
    said: list[int] = []
    with torch.inference_mode():
        for first in range(0, len(texts), 32):
            said += model.eval()(**tokenize(texts[first : first + 32])).logits.argmax(1).tolist()
    answer = dict(zip(texts, said, strict=True))
    return [LABELS[answer[text]] for text, _ in test]


def with_setfit(steps: int, labelled: list[Post], others: list[Post], test: list[Post], seed: int) -> list[str]:
    """Its defaults, with the classes weighted alike in the head, and at most `steps` batches of 16 pairs."""
    import datasets
    import setfit

    model = setfit.SetFitModel.from_pretrained(ENCODER, head_params={"class_weight": "balanced"})
    examples = {"text": [text for text, _ in labelled], "label": [LABELS.index(label) for _, label in labelled]}
    with tempfile.TemporaryDirectory() as scratch:
        settings = setfit.TrainingArguments(scratch, max_steps=steps, seed=seed, save_strategy="no", report_to="none")
        setfit.Trainer(model, settings, train_dataset=datasets.Dataset.from_dict(examples)).train()
    return [LABELS[int(answer)] for answer in model.predict([text for text, _ in test])]


def measure(method: Method, pool: list[Post], test: list[Post], labels: int, runs: int) -> str:
    start, scores = processor_seconds(), []
    for seed in range(runs):
        labelled = random.Random(seed).sample(pool, labels)
        said = method(labelled, sorted(set(pool) - set(labelled)), test, seed)
        scores.append(macro_f1([(truth, label) for (_, truth), label in zip(test, said, strict=True)]))
    error = f" ± {stdev(scores) / math.sqrt(runs):.3f}" if runs > 1 else ""
    each = " ".join(f"{score:.3f}" for score in scores)
    return f"{mean(scores):.3f}{error}, {(processor_seconds() - start) / runs:.1f} s (runs: {each})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--methods", default="crivo,crivo-plain,fine-tuning,setfit")
    parser.add_argument("--labels", default="0,50,200,1000")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--setfit-steps", type=int, default=500)
    options = parser.parse_args()

    posts = read(options.file, "text", "label")
    posts = random.Random(0).sample(posts, len(posts))
    held_out = min(1500, len(posts) // 3)
    test, pool = posts[:held_out], posts[held_out : held_out + 3000]
    adapters = {"crivo": "default", "crivo-plain": "none"}
    methods: dict[str, Method] = {name: partial(with_crivo, adapter) for name, adapter in adapters.items()}
    methods |= {"fine-tuning": with_fine_tuning, "setfit": partial(with_setfit, options.setfit_steps)}
    for name in options.methods.split(","):
        if name in adapters:
            start = processor_seconds()
            with tempfile.TemporaryDirectory() as scratch:
                make_project(Path(scratch), adapters[name], [], pool + test)
            print(f"{name}, embedding what the cache lacks: {processor_seconds() - start:.0f} s", flush=True)
        for labels in map(int, options.labels.split(",")):
            if labels > 0 or name == "crivo":
                runs = options.runs if labels > 0 else 1
                print(f"{name}, {labels} labels: {measure(methods[name], pool, test, labels, runs)}", flush=True)


if __name__ == "__main__":
    main()
