# packaging/build.sh builds this. The libraries and their pins follow packaging/environment.yml, except that
# OpenBLAS replaces MKL, which is large and not free software. The newest LibTorch is built only with MKL.
package:
  name: crivo
  version: 0.2.0

source:
  path: ../..

build:
  script:
    env:
      CCACHE_DIR: ${{ env.get("CCACHE_DIR", default=".ccache") }}
      CCACHE_COMPILERCHECK: content # Each build installs the compiler anew.
      CCACHE_SLOPPINESS: pch_defines,time_macros,include_file_mtime,include_file_ctime
    content:
      - export PKG_CONFIG_PATH="$PREFIX/lib/pkgconfig"
      - >-
        cmake -B build -G Ninja -DCMAKE_BUILD_TYPE=Release -DBUILD_TESTING=OFF
        -DCMAKE_CXX_COMPILER=x86_64-conda-linux-gnu-g++ -DCMAKE_CXX_COMPILER_LAUNCHER=ccache
        -DCMAKE_CXX_FLAGS="-isystem $PREFIX/include"
        -DCMAKE_EXE_LINKER_FLAGS="-fuse-ld=lld -L$PREFIX/lib -Wl,-rpath,$PREFIX/lib"
        -DCMAKE_MODULE_LINKER_FLAGS="-fuse-ld=lld -L$PREFIX/lib -Wl,-rpath,$PREFIX/lib"
        -DCMAKE_PREFIX_PATH="$PREFIX" -DCMAKE_INSTALL_PREFIX="$PREFIX" -DCMAKE_INSTALL_LIBDIR=lib
      - cmake --build build --parallel "$CPU_COUNT"
      - cmake --install build --strip
      # These are compiled in, so no other package brings their licences.
      - python packaging/licences.py "$PREFIX" cli11 eigen libboost-headers nlohmann_json

requirements:
  build:
    - gxx 16.*
    - sysroot_linux-64 2.34.*
    - cmake >=4.4
    - ninja
    - ccache
    - lld
    - pkg-config
    - python >=3.11
  host:
    - libgcc
    - libstdcxx
    - llvm-openmp
    - qt6-main 6.12.*
    - libgl-devel
    - libsqlite >=3.51.3
    - eigen
    - fmt
    - cli11
    - nlohmann_json
    - simdjson
    - icu
    - xxhash
    - libarchive * lgpl*
    - zstd
    - cmark-gfm
    - libparquet >=25
    - libboost-headers
    - liblightgbm * cpu*
    - libpq
    - openssl
    - libtorch 2.13.* cpu_generic*
    - onednn
    - libfaiss 1.10.* cpu_openblas*
  run: # Besides what the libraries above ask for themselves.
    - ${{ pin_compatible("libgcc", upper_bound=None) }}
    - ${{ pin_compatible("libstdcxx", upper_bound=None) }}
    - libarchive * lgpl*
    - liblightgbm * cpu*
    - libtorch * cpu_generic*
    - libfaiss * cpu_openblas*
    - libopenblas * openmp* # It then shares LibTorch's threads.
    - ${{ pin_compatible("cmark-gfm", exact=True) }} # Each release renames the library.
    - font-ttf-noto
    - font-ttf-noto-emoji

tests:
  - script:
      - test "$(crivo --version)" = "crivo $PKG_VERSION"

about:
  summary: Label social-media posts, with a model that learns as you go
  license: MIT
  license_file: LICENSE
