# What `make lint` installs under build/lint.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - clang-tools=22.1.0
  - clang-22=22.1.0 # for its headers
  - actionlint=1.7.12
