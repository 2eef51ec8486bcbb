# What packaging/build.sh needs. It is kept apart from the toolchain, which never needs it.
name: crivo-packaging
channels:
  - conda-forge
  - nodefaults
dependencies:
  - rattler-build>=0.63
  - patchelf
  - binutils_impl_linux-64
  - python>=3.11
  - xz
  - appstream
  # The bare system that the packages are checked in: the oldest glibc that they claim to run on, and a shell.
  - bubblewrap
  - sysroot_linux-64=2.34
  - bash
  - coreutils
