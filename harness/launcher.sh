#!/bin/sh
# Installed as build/bin/loopcheck: runs the checkout's harness on the checkout's Python.
self=$(readlink -f "$0")
root=${self%/build/bin/*}
exec "$root/build/env/bin/python" -I -c \
    'import sys; sys.path.insert(0, sys.argv.pop(1)); from loopcheck.cli import main; main()' \
    "$root/harness" "$@"
