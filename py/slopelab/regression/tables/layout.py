"""Finds the table among a file's rows: what is title, what is header and what is data."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress, islice, zip_longest

from slopelab.refusal import Refusal
from slopelab.regression.tables import limits
from slopelab.regression.tables.cells import is_value, is_word
from slopelab.regression.tables.column import Column
from slopelab.regression.tables.decisions import Decisions, quoted, shorten

Row = list[str]
_UNIT = re.compile(
    r"[(\[].*[)\]]|[kcmµn]?(m|g|s|l|L|V|A|W|N|J|Hz|Pa)(/[sh])?|°?[CFK]|%|\$|€|£|h|min|years?|days?"
)
_SUMMARY = re.compile(r"(?i)\s*(grand )?(totals?|sum|mean|average|avg|median|summe|gesamt|moyenne)\s*:?\s*")
# The header is looked for among this many columns.
_WIDEST = 60


@dataclass(frozen=True)
class Table:
    columns: list[Column]
    has_header: bool
    # For each row of data, its number in the file, from 1.
    row_numbers: list[int]
    # Rows that cannot be trusted whichever columns are chosen: position, and the reason.
    spoiled: dict[int, str]
    title: str


def rows_with_values(rows: list[Row]) -> int:
    """How many rows have two numbers or dates."""
    return sum(len(list(islice(filter(is_value, row[:_WIDEST]), 2))) == 2 for row in rows)


def find_table(rows: list[Row], separator: str | None, decisions: Decisions) -> Table:
    """`separator` is None for a workbook."""
    is_filled = list(map(str.strip, map("".join, rows)))
    numbers = list(compress(range(1, len(rows) + 1), is_filled))
    rows = list(compress(rows, is_filled))
    if not rows:
        raise Refusal("This file is empty.")
    if _runs_across(rows, decisions):
        rows = [list(column) for column in zip_longest(*rows, fillvalue="")]
        numbers = list(range(1, len(rows) + 1))
    header_at, start = _header_and_start(rows, numbers, decisions)
    title_rows = rows[: start if header_at is None else header_at]
    if title_rows:
        count = "1 row" if len(title_rows) == 1 else f"{len(title_rows)} rows"
        decisions.notes.append(f"Skipped {count} above the table, from {quoted(' '.join(title_rows[0]))}.")
    header = (
        [] if header_at is None else [re.sub(r"^#\s+(?!of\b)(?=\w)", "", name) for name in rows[header_at]]
    )
    if header_at is not None and start < len(rows) and _is_units(rows[start]):
        units = [unit.strip("()[] ") for unit in rows[start]]
        header = [f"{n} ({u})" if u else n for n, u in zip_longest(header, units, fillvalue="")]
        start += 1
    rows, numbers = rows[start:], numbers[start:]
    limits.check_rows(len(rows))

    if separator == " " and header[:1] == ["#"]:
        header = header[1:]
    if separator and header and _has_unnamed_row_labels(header, rows):
        header = ["", *header]
    widths = Counter(map(len, rows))
    width = len(header) or max(widths, key=widths.__getitem__, default=0)
    cells = list(islice(zip_longest(*rows, fillvalue=""), width))
    cells += [("",) * len(rows)] * (width - len(cells))
    names = _names(header, width)
    columns = [Column(index, names[index], cells[index]) for index in range(width)]
    # Spreadsheets pad every row with empty cells.
    while columns and not any(columns[-1].cells) and not "".join(header[len(columns) - 1 :]):
        columns.pop()
    spoiled = _spoiled_rows(rows, header, width, separator) | _summary_rows(rows, decisions)
    title = " ".join(cell for row in title_rows for cell in row)
    return Table(columns, bool(header), numbers, spoiled, title)


def _runs_across(rows: list[Row], decisions: Decisions) -> bool:
    """Textbooks print a row of x above a row of y."""
    if not 2 <= len(rows) <= 10 or min(map(len, rows)) < 4:
        return False
    if not all(is_word(row[0]) and all(map(is_value, filter(None, row[1:_WIDEST]))) for row in rows):
        return False
    options = {"across": "A row", "down": "A column"}
    guess = "across" if len(rows[0]) - 1 > len(rows) else "down"
    return decisions.choose("direction", "Each variable is", options, guess) == "across"


def _header_and_start(rows: list[Row], numbers: list[int], decisions: Decisions) -> tuple[int | None, int]:
    """The positions of the header, if there is one, and of the first row of data."""
    sample = rows[: 2 * limits.MAX_TITLE_ROWS]
    places = [{i for i, cell in enumerate(row[:_WIDEST]) if is_value(cell)} for row in sample]
    counts = Counter(index for row in places for index in row)
    numeric = {index for index, count in counts.items() if 2 * count >= max(counts.values())}
    words = [sum(is_word(row[index]) for index in numeric if index < len(row)) for row in sample]
    widths = Counter(len(row) for row, found in zip(sample, places, strict=True) if found & numeric)
    width = max(widths, key=widths.__getitem__, default=0)

    def is_data(at: int) -> bool:
        values = len(places[at] & numeric)
        return values >= min(2, len(numeric)) and values > words[at] and not _is_comment(sample[at])

    first = next((at for at in range(len(sample)) if is_data(at)), 0)
    # A few numbers about the file, such as a place's latitude and longitude, may come above the header.
    for at in range(first, min(first + 10, len(sample) - 2)):
        if words[at] == len(numeric) > 1 and len(sample[at]) == width != len(sample[first]):
            first = at + 1
    if numeric and _has_numbers_for_names(sample[first:], numeric):
        guess, is_plain = first, False
    else:
        named = [at for at in range(first) if words[at] and _may_be_header(sample[at], width, len(numeric))]
        if len(named) > 1 and _is_units(sample[named[-1]]):
            named.pop()
        guess = max(named, key=lambda at: (not _is_comment(sample[at]), words[at], at), default=-1)
        guess = guess if numeric else 0
        is_plain = guess >= 0 and not places[guess] & numeric

    offered = sorted({*range(max(0, first - 10), min(first + 2, len(sample))), guess} - {-1})
    options = {str(at): f"Row {numbers[at]}: {shorten(', '.join(rows[at][:9]), 30)}" for at in offered}
    options["-1"] = "No row: the columns have no names"
    chosen = int(
        decisions.choose("header", "Column names are in", options, str(guess), doubtful=not is_plain)
    )
    if chosen >= 0:
        return chosen, chosen + 1
    # Above the first complete row, one with some numbers is data with a gap, not a title.
    while first > 0 and places[first - 1] & numeric and len(sample[first - 1]) == width:
        first -= 1
    return None, first


def _may_be_header(row: Row, width: int, numeric_columns: int) -> bool:
    filled = sum(map(bool, row))
    return (len(row) >= width - 1 and filled >= min(2, numeric_columns)) or filled > max(1, width // 2)


def _has_numbers_for_names(rows: list[Row], numeric: set[int]) -> bool:
    """Whether the first row is years above other numbers, or the 0, 1, 2 that pandas writes."""
    names = [[row[index].strip() for index in sorted(numeric) if index < len(row)] for row in rows[:10]]
    if len(names) < 2:
        return False
    if not rows[0][0] and names[0] == ["", *map(str, range(len(numeric) - 1))]:
        return True
    years = [[bool(re.fullmatch(r"(19|20)\d\d", cell)) for cell in row] for row in names]
    return all(years[0]) and len(set(names[0])) == len(numeric) > 1 and not any(map(any, years[1:]))


def _is_units(row: Row) -> bool:
    filled = list(filter(None, map(str.strip, row)))
    return all(len(cell) < 30 and _UNIT.fullmatch(cell) for cell in filled)


def _is_comment(row: Row) -> bool:
    """#N/A is a spreadsheet's error, and #1 is a rank."""
    return row[0].startswith(("#", "//")) and not re.fullmatch(r"#[A-Z/0]+[!?]?|#\d+", row[0])


def _has_unnamed_row_labels(header: Row, rows: list[Row]) -> bool:
    """R writes no name, and no empty cell, above its row labels."""
    sample = rows[:20]
    if not sample or any(len(row) != len(header) + 1 or not row[-1] for row in sample):
        return False
    labels = [row[0] for row in sample]
    return all(map(is_word, labels)) or counts_rows(labels)


def counts_rows(cells: Sequence[str]) -> bool:
    """Whether the cells run 0, 1, 2 or 1, 2, 3."""
    written = [cell.strip() for cell in cells[:50]]
    return any(written == list(map(str, range(start, start + len(written)))) for start in (0, 1))


def _names(header: Row, width: int) -> list[str]:
    names = [shorten(name, 100) for name in header[:width]] + [""] * (width - len(header))
    counts = Counter(names)
    return [
        f"Column {number}" if not name else name if counts[name] == 1 else f"{name} (column {number})"
        for number, name in enumerate(names, 1)
    ]


def _spoiled_rows(rows: list[Row], header: Row, width: int, separator: str | None) -> dict[int, str]:
    spoiled = {}
    for at, row in enumerate(rows):
        if row[0].startswith(("#", "//")) and _is_comment(row):
            spoiled[at] = "a comment"
        elif len(row) > width and "".join(row[width:]).strip():
            spoiled[at] = "more cells than the table has columns, so the values may have shifted"
        elif len(row) < width and separator == " ":
            spoiled[at] = "too few cells to tell which is missing"
        elif row == header:
            spoiled[at] = "the header is repeated"
    return spoiled


def _summary_rows(rows: list[Row], decisions: Decisions) -> dict[int, str]:
    """Totals and means at the foot, which would pass for one more point."""
    foot = range(max(2, len(rows) - 6), len(rows))
    labels = {at: next(filter(is_word, rows[at][:3]), "") for at in foot}
    found = [at for at in foot if _SUMMARY.fullmatch(labels[at])]
    # A grade such as "average" would also occur further up.
    above = {cell for row in rows[: min(foot.start, 1000)] for cell in row[:3]}
    found = [at for at in found if labels[at] not in above and sum(map(is_value, rows[at][:_WIDEST])) > 1]
    if not found:
        return {}
    options = {"summary": "A summary: leave it out", "data": "Data: use it"}
    if decisions.choose("summary", f"The row {quoted(labels[found[0]])} is", options, "summary") == "data":
        return {}
    return dict.fromkeys(found, "a total or an average of the other rows")
