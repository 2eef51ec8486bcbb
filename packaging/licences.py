"""licences.py PREFIX PACKAGE...  copies the licences of installed conda packages into Crivo's documentation there."""

import json
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

FOLDER = "share/doc/crivo/third-party"

# Free licences that let Crivo be shipped under its own. The plain GPL does not. Read a new one before you add it.
ALLOWED = {
    *("0BSD", "BSD-2-Clause", "BSD-3-Clause", "BSD-3-Clause-Attribution", "ISC", "MIT", "MIT-open-group"),
    *("AFL-2.1", "Apache-2.0", "Apache-2.0 WITH LLVM-exception", "BSL-1.0", "FTL", "HPND", "HPND-sell-variant"),
    *("blessing", "bzip2-1.0.6", "curl", "OLDAP-2.8", "PostgreSQL", "Zlib", "zlib-acknowledgement"),
    *("LGPL-2.0-or-later", "LGPL-2.1-only", "LGPL-2.1-or-later", "LGPL-3.0-only", "MPL-2.0", "OFL-1.1"),
    "GPL-3.0-only WITH GCC-exception-3.1",
    "LicenseRef-libglvnd",  # Variants of MIT and BSD.
}


@dataclass
class Package:
    name: str
    release: str
    licence: str
    files: list[str]
    unpacked: Path

    def is_allowed(self) -> bool:
        """Whether some choice of licence has only allowed terms."""
        return any(
            {term.strip("()") for term in choice.split(" AND ")} <= ALLOWED for choice in self.licence.split(" OR ")
        )

    def copy_licence(self, root: Path) -> None:
        """Also copies the recipe, which names the source and holds the patches."""
        if not self.is_allowed():
            sys.exit(f"{self.name} is under “{self.licence}”, which packaging/licences.py does not allow.")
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
