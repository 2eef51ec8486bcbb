# shellcheck shell=bash
# Sourced from the project's root. Installs packaging/environment.yml where it is missing or has changed, and puts it
# on the PATH.

source packaging/conda.sh
provide_environment packaging/environment.yml "$toolchain"

export PATH="$toolchain/bin:$PATH"
export CXX="$toolchain/bin/x86_64-conda-linux-gnu-g++"
export LDFLAGS=-fuse-ld=lld
export CMAKE_PREFIX_PATH="$toolchain"
export CMAKE_CXX_COMPILER_LAUNCHER=ccache
# No CCACHE_BASEDIR: a precompiled header names the checkout that made it, and is unusable once that has moved or gone.
export CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
