"""A hash of what a case does, by which a recording knows that it is stale."""

import codecs
import hashlib
import os
import re
from collections.abc import Iterator
from pathlib import Path

from loopcheck import files

_HEADER = re.compile(rb"(?:#!.*\n)?(?:[ \t]*(?://.*)?\n)*")
# A quoted file name, or the end of a template such as `${__dirname}/support/name`.
_FILE_NAME = re.compile(r"""['"`}]/?([\w./][\w ./-]{0,200})(?=['"`])""")


def fingerprint(program: Path) -> str:
    """Covers the module kind, the code, and each nearby file that the code names, and theirs.

    A byte order mark, line endings and the comment at the top make no difference.
    """
    digest = hashlib.sha256(program.suffix.encode())
    queue = [program.resolve()]
    for path in queue:
        content = path.read_bytes().removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n")
        if path.suffix in files.PROGRAM_SUFFIXES:
            content = _HEADER.sub(b"", content, count=1)
            for named in _named_files(path.parent, content.decode(errors="replace")):
                if named not in queue:
                    queue.append(named)
        digest.update(hashlib.sha256(content).digest())
    return digest.hexdigest()[:12]


def _named_files(folder: Path, code: str) -> Iterator[Path]:
    for name in _FILE_NAME.findall(code):
        for candidate in (name, f"{name}.js", f"support/{name}"):
            path = f"{folder}/{candidate}"
            if os.path.isfile(path):  # noqa: PTH113 (a Path for every string is slow)
                yield Path(path).resolve()
