"""The HTML of lesson pages: the macros in static/lesson/lesson.html."""

import functools

from jinja2 import Environment, StrictUndefined
from jinja2.environment import TemplateModule

from slopelab.building.bundles import STATIC
from slopelab.building.markdown import highlight_python


def render_macro(name: str, *arguments: object) -> str:
    return str(getattr(_macros(), name)(*arguments))


@functools.cache
def _macros() -> TemplateModule:
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters["python"] = highlight_python
    return environment.from_string((STATIC / "lesson/lesson.html").read_text(encoding="utf-8")).module
