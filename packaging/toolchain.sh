# shellcheck shell=bash
# Sourced from the project's root. Installs packaging/environment.yml where it is missing or has changed, and puts it
# on the PATH. CRIVO_TOOLCHAIN chooses the folder.

crivo_home="${XDG_DATA_HOME:-$HOME/.local/share}/crivo"
toolchain="${CRIVO_TOOLCHAIN:-$crivo_home/toolchain}"

fetch_micromamba() {
    local url=https://github.com/mamba-org/micromamba-releases/releases/download/2.9.0-0/micromamba-linux-64
    local sha256=366cd9cd8be14df1ab8ed50352a82111082a36686b2d389fdb79a92c3fafb3e3
    local part="$crivo_home/bin/micromamba.part"
    if [ "$(uname -sm)" != "Linux x86_64" ]; then
        echo "Install micromamba, mamba or conda first: ./run fetches micromamba only for Linux on x86-64." >&2
        return 1
    fi
    mkdir -p "$crivo_home/bin"
    if ! { curl -fsSL -o "$part" "$url" || wget -q -O "$part" "$url"; }; then
        echo "Could not download $url with curl or wget. Install micromamba, mamba or conda, and try again." >&2
        return 1
    fi
    if ! echo "$sha256  $part" | sha256sum --check --status; then
        rm -f "$part"
        echo "The micromamba download has the wrong checksum. Try again, or install it yourself." >&2
        return 1
    fi
    chmod +x "$part" && mv "$part" "$crivo_home/bin/micromamba"
}

install_toolchain() {
    local installer
    if [ -e "$toolchain" ] && [ ! -d "$toolchain/conda-meta" ]; then
        echo "$toolchain exists and is not a conda environment. Set CRIVO_TOOLCHAIN to another folder." >&2
        return 1
    fi
    installer=$(PATH="$PATH:$crivo_home/bin" command -v micromamba mamba conda | head -n 1) || true
    if [ -z "$installer" ]; then
        fetch_micromamba
        installer="$crivo_home/bin/micromamba"
    fi
    echo "Installing the toolchain into $toolchain" >&2
    "$installer" env create --quiet --yes --prefix "$toolchain" --file packaging/environment.yml >&2
    cp packaging/environment.yml "$toolchain/crivo-environment.yml"
}

cmp -s packaging/environment.yml "$toolchain/crivo-environment.yml" || install_toolchain

export PATH="$toolchain/bin:$PATH"
export CXX="$toolchain/bin/x86_64-conda-linux-gnu-clang++"
export LDFLAGS=-fuse-ld=mold
export CMAKE_PREFIX_PATH="$toolchain"
export CMAKE_CXX_COMPILER_LAUNCHER=ccache
# No CCACHE_BASEDIR: a precompiled header names the checkout that made it, and is unusable once that has moved or gone.
export CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
