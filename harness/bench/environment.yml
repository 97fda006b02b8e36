# What `make bench` installs under build/bench-tools.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - hyperfine>=1.19
