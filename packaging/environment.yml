# Everything that builds, tests and runs Crivo. ./run installs it.
name: crivo
channels:
  - conda-forge
  - nodefaults
dependencies:
  # Toolchain
  - clangxx=22
  - cmake>=3.28
  - ninja
  - ccache
  - mold
  - pkg-config
  # Libraries
  - qt6-main=6.11
  - libgl-devel
  - libsqlite>=3.51.3
  - eigen
  - fmt
  - cli11
  - nlohmann_json
  - simdjson
  - icu
  - xxhash
  - libarchive=*=lgpl*
  - zstd
  - rapidcheck
  # Without these fonts, many scripts and emoji show as boxes.
  - font-ttf-noto
  - font-ttf-noto-emoji
  # Linters
  - clang-tools=22
  - shellcheck
