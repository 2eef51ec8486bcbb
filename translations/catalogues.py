"""catalogues.py update|check

`update` brings the catalogues in step with the code, the built-in schemes and the annotator's guide.
`check` changes nothing. It fails if a text is missing, left over or unfinished, or has lost a placeholder.
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

ROOT = Path(__file__).parent.parent
CATALOGUES = sorted(ROOT.glob("translations/*.ts"))
# What a translation has to keep: arguments, file patterns, options, a menu's accelerator, and line breaks.
KEPT = re.compile(r"%L?(?:\d+|n)|\*\.[\w-]+|(?<![\w-])--[a-z]+(?:-[a-z]+)*|&(?=\w)|\n")


def words_of(part: dict[str, Any]) -> Iterator[str]:
    yield from (part[key] for key in ("name", "description", "guideline") if re.search("[A-Za-z]", part.get(key, "")))
    for inner in part.get("dimensions", []) + part.get("labels", []):
        yield from words_of(inner)


def texts_outside_the_code() -> Iterator[tuple[str, str]]:
    for scheme in sorted(ROOT.glob("resources/schemes/*.json")):
        yield from (("Scheme", text) for text in words_of(json.loads(scheme.read_text(encoding="utf-8"))))
    for paragraph in (ROOT / "docs/annotation.md").read_text(encoding="utf-8").strip().split("\n\n"):
        if not paragraph.startswith("!"):
            yield "Guide", re.sub(r"\n(?!- )", " ", paragraph)


def update(catalogues: list[Path], scratch: Path) -> None:
    outside = scratch / "outside.cpp"
    with outside.open("w", encoding="utf-8") as source:
        for context, text in texts_outside_the_code():
            print(f'QT_TRANSLATE_NOOP("{context}", {json.dumps(text, ensure_ascii=False)});', file=source)
    for catalogue in catalogues:
        options = ["-silent", "-warnings-are-errors", "-no-obsolete", "-locations", "none", "-I", "."]
        options += ["-pluralonly"] if catalogue.stem.endswith("_en") else []
        command: list[str | Path] = ["lupdate6", *options, "app", "core", "db", "ui", outside, "-ts", catalogue]
        subprocess.run(command, cwd=ROOT, check=True)


def messages(catalogue: Path) -> dict[tuple[str, str], ElementTree.Element]:
    return {
        (context.findtext("name", ""), message.findtext("source", "")): translation
        for context in ElementTree.parse(catalogue).iter("context")
        for message in context.iter("message")
        for translation in message.iter("translation")
    }


def faults(catalogue: Path, updated: Path) -> Iterator[str]:
    wanted = messages(updated)
    yield from (f"no longer used: {source!r}" for _, source in messages(catalogue).keys() - wanted.keys())
    for (context, source), translation in wanted.items():
        forms = [form.text or "" for form in list(translation) or [translation]]
        if translation.get("type") == "unfinished" or not all(forms):
            yield f"not translated in {context}: {source!r}"
        elif any(sorted(KEPT.findall(form)) != sorted(KEPT.findall(source)) for form in forms):
            yield f"placeholders differ in {context}: {source!r}"


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        if sys.argv[1:] == ["update"]:
            update(CATALOGUES, Path(scratch))
        elif sys.argv[1:] == ["check"]:
            copies = [Path(shutil.copy(catalogue, scratch)) for catalogue in CATALOGUES]
            update(copies, Path(scratch))
            found = [f"{one.name}: {fault}" for one in CATALOGUES for fault in faults(one, Path(scratch, one.name))]
            sys.exit("\n".join(found) or None)
        else:
            sys.exit(__doc__)


if __name__ == "__main__":
    main()
