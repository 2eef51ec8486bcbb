# shellcheck shell=bash
# Sourced from the project's root. Installs packaging/environment.yml where it is missing or has changed, and puts it
# on the PATH.

source packaging/conda.sh
provide_environment packaging/environment.yml "$toolchain"

# conda-forge's Firefox looks for GTK among the system's libraries alone, and a server has none.
if ! grep -qs LD_LIBRARY_PATH "$toolchain/bin/firefox"; then
    printf '#!/usr/bin/env bash\nLD_LIBRARY_PATH=%q exec %q "$@"\n' \
        "$toolchain/bin/FirefoxApp:$toolchain/lib" "$toolchain/bin/FirefoxApp/firefox" >"$toolchain/bin/firefox"
fi

export PATH="$toolchain/bin:$PATH"
export CXX="$toolchain/bin/x86_64-conda-linux-gnu-g++"
export LDFLAGS=-fuse-ld=lld
export CMAKE_PREFIX_PATH="$toolchain"
export CMAKE_CXX_COMPILER_LAUNCHER=ccache
# No CCACHE_BASEDIR: a precompiled header names the checkout that made it, and is unusable once that has moved or gone.
export CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
