"""The `refloop` command of an installed wheel."""

import os
import sys

from loopcheck import paths


def main() -> None:
    os.execv(paths.refloop(), ["refloop", *sys.argv[1:]])
