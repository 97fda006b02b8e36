"""What the report and the page of `explain --html` share: templates, styles and lanes."""

import base64
import hashlib
from collections.abc import Sequence
from pathlib import Path

import jinja2
import msgspec
from markupsafe import Markup

from loopcheck import __version__
from loopcheck.explain.timeline import Row
from loopcheck.explain.wording import elided
from loopcheck.formats.text import counted, visible

_ASSETS = Path(__file__).parent / "assets"

# Iteration, phase, callback, origin and printed lines: the form that assets/lanes.js draws.
type Lanes = list[tuple[int, str, str, str, list[str]]]


def lanes(rows: Sequence[Row], most: int) -> Lanes:
    drawn = [
        (r.iteration, r.phase, r.callback, visible(r.origin), [*map(visible, elided(r.printed))])
        for r in rows[:most]
    ]
    if rest := rows[most:]:
        drawn.append((rest[0].iteration, rest[0].phase, f"and {len(rest)} more", "", []))
    return drawn


def listing(source: str) -> str:
    """Several lines as text, with control characters spelled out."""
    return "\n".join(visible(line.expandtabs(4)) for line in source.rstrip("\n").split("\n"))


def embedded_json(value: object) -> Markup:
    """For a script element, which only `<` can end."""
    return Markup(msgspec.json.encode(value).decode().replace("<", "\\u003c"))


def _as_text(value: object) -> object:
    return visible(value) if isinstance(value, str) and not isinstance(value, Markup) else value


def render_template(name: str, **values: object) -> str:
    """Every value is escaped, and its control characters are spelled out."""
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_ASSETS),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        finalize=_as_text,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    return environment.get_template(name).render(version=__version__, counted=counted, **values)


def render_page(name: str, styles: Sequence[str], scripts: Sequence[str], **values: object) -> str:
    """One file that needs nothing else, and whose policy lets only its own script run."""

    def joined(names: Sequence[str]) -> Markup:
        return Markup("\n".join((_ASSETS / one).read_text(encoding="utf-8") for one in names))

    script = joined(["dom.js", "lanes.js", *scripts])
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    style = joined(["base.css", "lanes.css", *styles])
    return render_template(name, style=style, script=script, script_hash=digest, **values)
