"""CSV, TSV and JSON. The fields of prose are read; those of ids, dates and labels are not."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any

import orjson

from vecstudio.corpus.archives import LIMIT
from vecstudio.corpus.formats.markup import fragment
from vecstudio.corpus.words import UNSPACED

SAMPLE = 500  # lines that decide the delimiter and the columns
_HTML = re.compile(r"</\w+>|<br ?/?>|&(?:amp|quot|lt|gt|nbsp|#\w+);", re.I)
_TIMESTAMP = re.compile(r"(?=.*\d:\d\d).*\b\d{4}\b")
_FIGURE_OR_GAP = re.compile(r"\d|^(?:#?n/?a|nan|null|none|unknown|[-—?.]*)$", re.I)
_JSON_STRING = re.compile(r'("(?:[^"\\]++|\\.)*+"?)(\s*:)?')  # a key, if the colon follows
_DIALECTS: list[dict[str, Any]] = [
    {"delimiter": "\t", "quoting": csv.QUOTE_NONE},
    *({"delimiter": each, "skipinitialspace": each != "\t"} for each in "\t;|,"),
]


def table(texts: Iterable[str]) -> Iterator[str]:
    """Yield each cell of prose as a paragraph."""
    csv.field_size_limit(LIMIT)
    lines = (line for line in _lines(texts) if not re.match(r'"?sep=.?"?\W*$', line))
    sample = list(islice(lines, SAMPLE))
    dialect = max(_DIALECTS, key=lambda each: _fit(_rows(sample, each)))
    if not _fit(_rows(sample, dialect)) or (dialect["delimiter"] == "," and _one_column(sample)):
        dialect = {"delimiter": "\0"}
    first = list(_rows(sample, dialect))
    if not first:
        return
    width = Counter(map(len, first)).most_common(1)[0][0]
    whole = [row for row in first if len(row) == width]
    lengths = [sum(_length(row[at]) for row in whole) / len(whole) for at in range(width)]
    prose = [at for at, length in enumerate(lengths) if length >= min(3.5, 0.75 * max(lengths))]
    heading = _heading_rows(first, prose, width) if max(lengths) >= 2 else 0
    for row in islice(_rows(chain(sample, lines), dialect), heading, None):
        # In a row of another width the columns have slipped, so no cell can be ruled out.
        cells = [row[at] for at in prose] if len(row) == width else row
        yield "\n\n".join(map(_without_markup, cells)) + "\n\n"


def records(texts: Iterable[str]) -> Iterator[str]:
    """Yield each string of prose in JSON or JSON Lines, however it is nested, as a paragraph."""
    for line in _lines(texts):
        for string, key in (found.groups() for found in _JSON_STRING.finditer(line)):
            try:
                value = "" if key else orjson.loads(string)
            except orjson.JSONDecodeError:  # a bad escape must not cost the rest of its text
                value = string
            if _length(value) >= 3:
                yield _without_markup(value) + "\n\n"


def _without_markup(cell: str) -> str:
    """Reviews and posts that were collected from the web keep some of their HTML."""
    return fragment(cell) if _HTML.search(cell) else cell


def _lines(texts: Iterable[str]) -> Iterator[str]:
    held: list[str] = []
    for text in texts:
        *ended, rest = text.split("\n")
        for line in ended:
            yield "".join(held) + line + "\n"
            held.clear()
        held.append(rest)
    yield "".join(held)


def _rows(lines: Iterable[str], dialect: dict[str, Any]) -> Iterator[list[str]]:
    return (row for row in csv.reader(lines, **dialect) if any(map(str.strip, row)))


def _fit(rows: Iterable[list[str]]) -> float:
    """Score a dialect by the share of rows that have the usual width, if that is two or more."""
    widths = Counter(map(len, rows))
    width, count = max(widths.items(), key=lambda each: each[::-1], default=(0, 0))
    return count / widths.total() if width > 1 and count > 0.6 * widths.total() else 0


def _one_column(lines: list[str]) -> bool:
    """Say whether the commas are those of prose, under a heading that has none."""
    return "," not in lines[0] and not any(re.search(r",\S", line) for line in lines)


def _length(cell: str) -> float:
    """Count a cell's words, roughly."""
    cell = cell[:1000]
    spaced = sum(any(map(str.isalpha, piece)) for piece in UNSPACED.sub(" ", cell).split())
    words = spaced + sum(map(len, UNSPACED.findall(cell))) / 2
    return 0 if words <= 4 and _TIMESTAMP.match(cell) else words


def _heading_rows(rows: list[list[str]], prose: list[int], width: int) -> int:
    """Count the rows down to the columns' names.

    They are short, with no figure or stop, or else one stands over a column of figures.
    """
    for number, row in enumerate(rows[:6], 1):
        if (
            len(row) == width
            and all(row[at].strip() for at in prose)
            and (width == 1 or sum(map(bool, row)) > 1)
        ):
            named = all(
                _length(cell) <= 2 and not re.search(r"^[\s\d.,/-]+$|[.?!。？！]$", cell)
                for cell in row
            )
            columns = zip(row, *(each for each in rows[number:] if len(each) == width), strict=True)
            return number if named or any(map(_names_figures, columns)) else 0
    return 0


def _names_figures(column: tuple[str, ...]) -> bool:
    name, *below = column
    figures = all(_length(cell) <= 1 and re.search(r"\d", cell) for cell in below)
    return len(below) > 1 and figures and not _FIGURE_OR_GAP.search(name.strip())
