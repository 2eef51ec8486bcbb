"""licences.py PREFIX PACKAGE...  copies the licences of installed conda packages into Crivo's documentation there."""

import json
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

FOLDER = "share/doc/crivo/third-party"


@dataclass
class Package:
    name: str
    release: str
    licence: str
    files: list[str]
    unpacked: Path

    def is_gpl_only(self) -> bool:
        """Whether every choice of licence has a GPL without an exception."""
        return all(
            any(term.strip("()").startswith(("GPL", "AGPL")) and " WITH " not in term for term in choice.split(" AND "))
            for choice in self.licence.split(" OR ")
        )

    def copy_licence(self, root: Path) -> None:
        """Also copies the recipe, which names the source and holds the patches."""
        if self.is_gpl_only():
            sys.exit(f"{self.name} is under {self.licence}, and cannot be shipped with Crivo.")
        folder = root / FOLDER / self.name
        shutil.copytree(self.unpacked / "info/recipe", folder / "recipe")
        for texts in (self.unpacked / "info/licenses", self.unpacked / "share/licenses"):
            if texts.is_dir():
                shutil.copytree(texts, folder, dirs_exist_ok=True)
        (folder / "PACKAGE").write_text(f"{self.name} {self.release}, from conda-forge\nLicence: {self.licence}\n")


def installed(prefix: Path) -> dict[str, Package]:
    records = (json.loads(path.read_bytes()) for path in prefix.glob("conda-meta/*.json"))
    return {
        record["name"]: Package(
            record["name"],
            f"{record['version']} {record['build']}",
            record.get("license", ""),
            record["files"],
            Path(record["extracted_package_dir"]),
        )
        for record in records
    }


if __name__ == "__main__":
    packages = installed(Path(sys.argv[1]))
    for name in sys.argv[2:]:
        packages[name].copy_licence(Path(sys.argv[1]))
