# shellcheck shell=bash
# Sourced. Installs environments from conda-forge. CRIVO_TOOLCHAIN chooses the toolchain's folder.

crivo_home="${XDG_DATA_HOME:-$HOME/.local/share}/crivo"
# shellcheck disable=SC2034 # The scripts that source this use it.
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

# provide_environment FILE FOLDER  installs the environment where it is missing or has changed.
provide_environment() {
    local file=$1 folder=$2 installer
    if cmp -s "$file" "$folder/crivo-environment.yml"; then
        return
    fi
    if [[ $folder == *[[:space:]]* ]]; then
        echo "conda-forge's build tools fail in $folder. Set CRIVO_TOOLCHAIN to a folder with no space in its path." >&2
        return 1
    fi
    if [ -e "$folder" ] && [ ! -d "$folder/conda-meta" ]; then
        echo "$folder exists and is not a conda environment. Set CRIVO_TOOLCHAIN to another folder." >&2
        return 1
    fi
    installer=$(PATH="$PATH:$crivo_home/bin" command -v micromamba mamba conda | head -n 1) || true
    if [ -z "$installer" ]; then
        fetch_micromamba
        installer="$crivo_home/bin/micromamba"
    fi
    echo "Installing $file into $folder" >&2
    "$installer" env create --yes --prefix "$folder" --file "$file" >&2
    cp "$file" "$folder/crivo-environment.yml"
}
