"""bundle.py PREFIX FOLDER  copies Crivo, and what it needs, from a conda environment into a folder that can be moved.

conda's libraries find each other by relative paths, so they keep their places.
"""

import shutil
import subprocess
import sys
from pathlib import Path

from licences import installed

# What is opened at run time. Whatever these and the programs link is found from them.
OPENED = [
    "lib/qt6/plugins/platforms/libqxcb.so",
    "lib/qt6/plugins/platforms/libqwayland.so",
    "lib/qt6/plugins/platforms/libqoffscreen.so",
    "lib/qt6/plugins/wayland-shell-integration/libxdg-shell.so",
    "lib/qt6/plugins/wayland-decoration-client/*",
    "lib/qt6/plugins/platforminputcontexts/*",
    "lib/qt6/plugins/platformthemes/*",
    "lib/qt6/plugins/iconengines/*",
    "lib/qt6/plugins/imageformats/libqsvg.so",
    "lib/qt6/plugins/tls/libqopensslbackend.so",
    "share/qt6/translations/qtbase_*.qm",
    # Fonts, keyboard layouts and dead keys
    "fonts/NotoSans*",
    "fonts/NotoSerifDevanagari*",
    "fonts/NotoSerifGujarati*",
    "fonts/NotoSerifTibetan*",
    "fonts/NotoColorEmoji.ttf",
    "etc/fonts/conf.d/*.conf",
    "share/xkeyboard-config-2/**/*",
    "share/X11/locale/**/*",
]
# Second designs for scripts that have a font already.
LEFT_OUT = ["fonts/NotoSansDisplay*", "fonts/*UI-VF.ttf"]


class Bundle:
    def __init__(self, prefix: Path, root: Path) -> None:
        self.prefix = prefix
        self.root = root
        self.files: set[str] = set()

    def add(self, path: Path) -> None:
        """Copies a file, with what it points at or links. A library that the environment lacks is part of glibc."""
        name = str(path.relative_to(self.prefix))
        if name in self.files or path.is_dir():
            return
        self.files.add(name)
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(path, self.root / name, follow_symlinks=False)
        if path.is_symlink():
            self.add((path.parent / path.readlink().parent).resolve() / path.readlink().name)
            return
        if not is_elf(path):
            return
        # Symbols for debuggers are a fifth of the libraries' size.
        subprocess.run(["x86_64-conda-linux-gnu-strip", "--strip-unneeded", self.root / name], check=True)
        for library in needed_by(path):
            if (self.prefix / "lib" / library).exists():
                self.add(self.prefix / "lib" / library)


def is_elf(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"


def needed_by(path: Path) -> list[str]:
    """ldd would not do: it lists a library under only one of its names."""
    return subprocess.check_output(["patchelf", "--print-needed", path], text=True).split()


def main(prefix: Path, root: Path) -> None:
    packages = installed(prefix)
    bundle = Bundle(prefix, root)
    for name in packages.pop("crivo").files:
        bundle.add(prefix / name)
    for pattern in OPENED:
        for path in list(prefix.glob(pattern)) or sys.exit(f"{prefix} has no {pattern}."):
            if not any(path.match(unwanted) for unwanted in LEFT_OUT):
                bundle.add(path)

    for package in packages.values():
        if package.name == "freetype" or bundle.files.intersection(package.files):  # libfreetype6 lacks its licence.
            package.copy_licence(root)

    (root / "bin").rename(root / "libexec")
    shutil.copytree(Path(__file__).parent / "archive", root, dirs_exist_ok=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), Path(sys.argv[2]))
