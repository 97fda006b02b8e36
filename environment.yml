# What `make` installs under build/env. The pinned Node builds are in oracle/.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - quickjs=2025.09.13
  - libuv=1.52.1
  - jansson=2.15.0
  - xxhash=0.8.3
  - libev=4.33
  - python=3.12
  - typer=0.27.3
  - rich=15.0.0
  - jinja2=3.1.6
  - msgspec=0.21.1
  - junitparser=4.0.2
  - uvloop=0.22.1
  - hatchling=1.32.4
  - pip
  - pkg-config
  - pytest=9.1.1
  - pytest-xdist=3.8.0
  - hypothesis=6.170.1
  - ruff=0.16.9
  - mypy=1.20.0
