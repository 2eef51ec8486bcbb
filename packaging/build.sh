#!/usr/bin/env bash
# Builds the conda package and the Linux archive into build-packages/, and tries each on a bare system.
# The archive is cut from the conda package, so Crivo is compiled once.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
source packaging/conda.sh

for program in xvfb-run xdotool import desktop-file-validate; do
    command -v "$program" >/dev/null ||
        { echo "$program is missing. On Debian: apt install xvfb xauth xdotool imagemagick desktop-file-utils" >&2 && exit 1; }
done

out=$PWD/build-packages
work=$toolchain-packaging # Its path stays the same, so that ccache works.
scratch=$work/scratch
provide_environment packaging/tools.yml "$work/tools"
export PATH="$work/tools/bin:$PATH:$crivo_home/bin" CCACHE_DIR="${CCACHE_DIR:-$work/ccache}"
command -v micromamba >/dev/null || fetch_micromamba
rm -rf "$out" "$scratch"
mkdir -p "$out" "$scratch"

install_package() {
    micromamba create --yes --override-channels --channel "$scratch/channel" --channel conda-forge crivo "$@"
}

rattler-build build --recipe packaging/conda --channel conda-forge --output-dir "$scratch/channel" --no-build-id
mkdir "$out/channel"
cp -r --no-preserve=mode "$scratch/channel/"{linux-64,noarch} "$out/channel"
install_package --prefix "$scratch/conda"
desktop-file-validate "$scratch/conda/share/applications/crivo.desktop"
appstreamcli validate --no-net --override url-homepage-missing=info "$scratch/conda/share/metainfo/"*crivo*
packaging/check.sh "$work/tools" "$scratch/conda" "$scratch/conda" "$out/conda.png"

# Some libraries have their prefix written into them. With /usr they look among the system's files, not the builder's.
install_package --prefix "$scratch/parts" --relocate-prefix /usr freetype
name=$("$scratch/conda/bin/crivo" --version | tr ' ' -)-linux-x86_64
python -B packaging/bundle.py "$scratch/parts" "$scratch/$name"
# It is mostly machine code, which xz's x86 filter packs tighter than zstd does, and sooner.
tar -c -C "$scratch" --owner=0 --group=0 --mode=go-w --sort=name "$name" |
    xz -T0 --x86 --lzma2=preset=4,dict=32MiB >"$out/$name.tar.xz"
rm -r "${scratch:?}/$name"
tar -x -C "$scratch" -f "$out/$name.tar.xz"
packaging/check.sh "$work/tools" "$scratch/$name" "/opt/any folder/crivo" "$out/archive.png"

du -s --si --apparent-size "$out"/channel/*/*.conda "$scratch/conda" "$out/$name.tar.xz" "$scratch/$name"
rm -rf "$scratch"
