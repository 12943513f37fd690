"""Results as Markdown tables, ready for docs/benchmarks.md."""

from collections.abc import Mapping


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def head(*titles: str) -> None:
    print()
    row(*titles)
    print("|---" * len(titles) + "|")


def side_by_side(title: str, columns: Mapping[str, Mapping[str, str]]) -> None:
    """Print a row for each name that any column has a cell for."""
    head(title, *columns)
    for name in dict.fromkeys(name for cells in columns.values() for name in cells):
        row(name, *(cells.get(name, "") for cells in columns.values()))


def duration(seconds: float) -> str:
    """Write seconds to about two figures, which is all that a second run would repeat."""
    return f"{seconds:.{0 if seconds >= 9.95 else 1 if seconds >= 0.995 else 2}f}"
