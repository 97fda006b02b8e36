"""Reading and writing files, with errors that name the file and the cause."""

import codecs
import os
import shutil
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TextIO

import msgspec

from loopcheck.errors import LoopcheckError

FORMAT = 1
PROGRAM_SUFFIXES = (".cjs", ".mjs", ".js")
_STDOUT_NAMES = ("-", "/dev/stdout", "/dev/fd/1")
_STDERR_NAMES = ("/dev/stderr", "/dev/fd/2")


class _Versioned(msgspec.Struct):
    format: int


def read_text(path: Path) -> str:
    """UTF-8 text without its BOM, with every line ending as a line feed."""
    try:
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise LoopcheckError(f"cannot read {path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise not_utf8(path, error) from error


def not_utf8(path: Path, error: UnicodeDecodeError) -> LoopcheckError:
    is_utf16 = error.object.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    detail = "it is UTF-16" if is_utf16 else f"byte {error.start}"
    return LoopcheckError(f"{path} is not UTF-8 text ({detail}); save it as UTF-8")


def load_toml[T](path: Path, model: type[T]) -> T:
    try:
        return msgspec.toml.decode(read_text(path), type=model)
    except msgspec.DecodeError as error:
        raise LoopcheckError(f"{path}: {error}") from error


def load_json[T](path: Path, model: type[T], what: str) -> T:
    """Load a stored file. `what` names its kind in errors: "result", "baseline"."""
    text = read_text(path)
    try:
        version = msgspec.json.decode(text, type=_Versioned).format
        if version != FORMAT:
            raise LoopcheckError(
                f"{path} has format {version}, but this loopcheck reads format {FORMAT}"
                + (": upgrade loopcheck" if version > FORMAT else "")
            )
        return msgspec.json.decode(text, type=model)
    except (msgspec.DecodeError, RecursionError) as error:
        raise LoopcheckError(f"{path} is damaged or is not a {what} file: {error}") from error


def to_json(value: object) -> str:
    """JSON with one line for each item of a top-level list or table, so that it diffs well."""

    def compact(item: object) -> str:
        return msgspec.json.format(msgspec.json.encode(item), indent=0).decode()

    def spread(member: object) -> str:
        if isinstance(member, list) and member:
            return "[\n" + ",\n".join(f"  {compact(item)}" for item in member) + "\n ]"
        if isinstance(member, dict) and member:
            rows = (f"  {compact(key)}: {compact(item)}" for key, item in member.items())
            return "{\n" + ",\n".join(rows) + "\n }"
        return compact(member)

    members = msgspec.to_builtins(value).items()
    return "{\n" + ",\n".join(f" {compact(key)}: {spread(item)}" for key, item in members) + "\n}\n"


def is_stdout(path: Path | None) -> bool:
    return str(path) in _STDOUT_NAMES


def summary_stream(*outputs: Path | None) -> TextIO:
    """Where text for people goes: stdout, unless one of these outputs has taken it."""
    return sys.stderr if any(map(is_stdout, outputs)) else sys.stdout


def check_output(path: Path, *, is_json: bool, inputs: Iterable[Path | None] = ()) -> None:
    """Refuse to overwrite an input, which is what an option takes if its value is left out."""
    check_writable(path)
    if is_stdout(path):
        return
    if path.resolve() in (other.resolve() for other in inputs if other):
        raise LoopcheckError(f"{path} is an input, and would be overwritten")
    is_foreign = path.suffix in PROGRAM_SUFFIXES or (path.suffix == ".json" and not is_json)
    if is_foreign and path.is_file():
        raise LoopcheckError(
            f"{path} would be overwritten with another kind of file: does an option lack its OUT?"
        )


def check_writable(path: Path) -> None:
    """Fail now, and not after a long run, if `write_text` plainly could not write here."""
    if is_stdout(path):
        return
    if path.is_dir():
        raise LoopcheckError(f"cannot write {path}: it is a folder")
    if not path.exists():
        folder = next(parent for parent in path.absolute().parents if parent.exists())
        if not folder.is_dir() or not os.access(folder, os.W_OK):
            raise LoopcheckError(f"cannot write {path}: {folder} is not a writable folder")


def write_text(path: Path, text: str) -> None:
    """Replace the file in one step, making its folder if need be. The path `-` is stdout."""
    try:
        if is_stdout(path) or str(path) in _STDERR_NAMES:
            print(text, end="", file=sys.stdout if is_stdout(path) else sys.stderr, flush=True)
        elif path.exists() and not path.is_file():
            # A rename would replace the pipe or device instead of writing to it.
            path.write_text(text, encoding="utf-8")
        else:
            _replace(path.resolve(), text)
    except OSError as error:
        raise LoopcheckError(f"cannot write {path}: {error.strerror}") from error


def _replace(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        draft.write_text(text, encoding="utf-8")
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def split_lines(output: bytes) -> tuple[str, ...]:
    """A program's stdout as the lines of an outcome, by the same rule as refloop's."""
    lines = output.decode(errors="replace").split("\n")
    if not lines[-1]:
        lines.pop()
    return tuple(line.removesuffix("\r") for line in lines)
