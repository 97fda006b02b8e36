# What `make lint` installs under build/lint.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - clang-tools=22.1.0
  - actionlint=1.7.12
