"""The built-in data sets: lessons/data/datasets.toml, and the CSV files that it names."""

import csv
import re
import tomllib
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from slopelab.building.course import Course, suggestion
from slopelab.building.faults import CourseError, Fault
from slopelab.building.locations import SHIPPED
from slopelab.building.site_files import SiteFiles
from slopelab.refusal import Refusal
from slopelab.regression.frame import Figure, plan_figure
from slopelab.regression.summary import Line

# What a lesson may ask for. The plot, the sliders, the equation and the MSE show unasked.
EXPLORER_TOOLS = {
    "points-only": "no line, sliders or MSE",
    "no-mse": "no MSE or J, for a chapter that comes before them",
    "residuals": "residuals as segments",
    "squares": "residuals as squares",
    "means": "the point of means",
    "best-fit": "the Show best fit switch, off",
    "best-line": "the Show best fit switch, on",
    "residual-plot": "residuals against x",
    "measures": "SSE, MSE, J, RMSE, r and R², each explained",
    "notation": "the switch between notations",
    "surface": "the cost surface",
    "descent": "the cost surface, with gradient descent",
    "by-eye": "fit it by eye",
    "points": "adding, moving and deleting points",
    "working": "the by-hand working",
    "predict": "prediction, with extrapolation shaded",
    "sentences": "slope and intercept in the data's units",
    "origin": "the fit through the origin",
}
CATALOGUE = Path("lessons/data/datasets.toml")
TEXT_KEYS = ("title", "group", "about", "file", "x", "y", "x_label", "y_label", "x_unit", "y_unit")
KEYS = (*TEXT_KEYS, "credit", "licence", "line")
MISSING = ("", "NA")


@dataclass(frozen=True)
class Dataset:
    name: str
    path: Path
    title: str
    group: str
    about: str
    credit: str
    licence: str
    x_label: str
    y_label: str
    x_unit: str
    y_unit: str
    x: list[float]
    y: list[float]
    figure: Figure


def load_datasets(course: Course) -> dict[str, Dataset]:
    """By name; the explorer opens on the first. A course with no catalogue gets the sets that ship."""
    path = course.root / CATALOGUE if (course.root / CATALOGUE).is_file() else SHIPPED / CATALOGUE
    text = path.read_text(encoding="utf-8-sig")
    try:
        entries = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        place = re.search(r"at line (\d+)", str(error))
        raise CourseError(Fault(path, int(place[1]) if place else 1, f"{error}.")) from None
    if not entries:
        raise CourseError(Fault(path, 1, "List at least one data set, for the explorer to open on."))
    datasets = {}
    for name, entry in entries.items():
        try:
            datasets[name] = _dataset(path.parent, name, entry)
        except Refusal as refusal:
            line = text.partition(f"[{name}]")[0].count("\n") + 1
            raise CourseError(Fault(path, line, f'Data set "{name}": {refusal}')) from None
    return datasets


def publish_datasets(course: Course, site: SiteFiles) -> dict[str, Any]:
    """A `Catalogue`, as in static/explorer/model/datasets.ts."""
    datasets = list(load_datasets(course).values())
    listed = [
        {
            "name": each.name,
            "title": each.title,
            "group": each.group,
            "address": site.add_json(f"data-{each.name}", _for_page(each)),
        }
        for each in datasets
    ]
    return {"list": listed, "opening": _for_page(datasets[0])}


def _for_page(dataset: Dataset) -> dict[str, Any]:
    return {
        "name": dataset.name,
        "title": dataset.title,
        "about": dataset.about,
        "credit": " ".join(filter(None, [dataset.credit, dataset.licence])),
        "labels": {"x": dataset.x_label, "y": dataset.y_label},
        "units": {"x": dataset.x_unit, "y": dataset.y_unit},
        "points": {"x": dataset.x, "y": dataset.y},
        **asdict(dataset.figure),
    }


def _dataset(folder: Path, name: str, entry: object) -> Dataset:
    if not isinstance(entry, dict) or not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", name):
        raise Refusal("start it with a name of small letters, digits and hyphens, like [my-data].")
    for key, value in entry.items():
        if key not in KEYS:
            raise Refusal(f'there is no key "{key}". {suggestion(key, KEYS)}')
        if key != "line" and not isinstance(value, str):
            raise Refusal(f'put the value of "{key}" in quotes.')
    path = folder / entry.get("file", f"{name}.csv")
    (x_column, x), (y_column, y) = _columns(path, entry.get("x"), entry.get("y"))
    return Dataset(
        name=name,
        path=path,
        title=entry.get("title", name),
        group=entry.get("group", "More data"),
        about=entry.get("about", ""),
        credit=entry.get("credit", ""),
        licence=entry.get("licence", ""),
        x_label=entry.get("x_label", x_column),
        y_label=entry.get("y_label", y_column),
        x_unit=entry.get("x_unit", ""),
        y_unit=entry.get("y_unit", ""),
        x=x,
        y=y,
        figure=plan_figure(x, y, _starting_line(entry.get("line"))),
    )


def _starting_line(value: object) -> Line | None:
    match value:
        case None:
            return None
        case {"slope": int() | float() as slope, "intercept": int() | float() as intercept}:
            return Line(slope, intercept)
    raise Refusal("write the starting line like this: line = { slope = 1.0, intercept = 2.0 }")


def _columns(path: Path, x: str | None, y: str | None) -> list[tuple[str, list[float]]]:
    if not path.is_file():
        raise Refusal(f"there is no file {path.name} beside this one.")
    header, *rows = csv.reader(path.read_text(encoding="utf-8-sig").splitlines())
    names = [x or header[0], y or header[-1]]
    for name in names:
        if name not in header:
            raise Refusal(f'{path.name} has no column "{name}". {suggestion(name, header)}')
    pairs = [[row[header.index(name)] for name in names] for row in rows]
    complete = [pair for pair in pairs if not any(cell in MISSING for cell in pair)]
    return [(name, [float(pair[index]) for pair in complete]) for index, name in enumerate(names)]
