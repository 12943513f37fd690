"""Arguments that several commands share: the text to read, the vectors to open, the output."""

from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from vecstudio import api
from vecstudio.cli.console import progress_bar, say
from vecstudio.corpus import SPLITS, Corpus, Reading, read_text
from vecstudio.files import replacing
from vecstudio.messages import UserError
from vecstudio.recipes import flag
from vecstudio.settings import Spec
from vecstudio.workspace import Entry


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text} is not a whole number of 1 or more")
    return int(text)


def add_settings(parser: ArgumentParser, title: str, specs: Mapping[str, Spec]) -> None:
    """Give each setting a flag, which is None unless it is given."""
    group = parser.add_argument_group(title)
    for name, spec in specs.items():
        how: dict[str, Any] = {"type": spec.kind, "metavar": "|".join(spec.choices) or "N"}
        if spec.kind is bool:
            how = {"action": BooleanOptionalAction}
        group.add_argument(flag(name), help=str(spec.meaning).replace("%", "%%"), **how)


def given_settings(given: Namespace, names: Iterable[str]) -> dict[str, Any]:
    return {name: getattr(given, name) for name in names if getattr(given, name) is not None}


def add_text(parser: ArgumentParser) -> None:
    about = "files, folders or archives of text, or a project whose text is to be used"
    parser.add_argument("text", nargs="+", type=Path, metavar="TEXT", help=about)
    add = parser.add_argument_group("reading").add_argument
    add("--encoding", help="such as utf-8 or gb18030 (default: detected for each file)")
    add("--split", default="words", metavar="|".join(SPLITS), help="what counts as a word")
    add("--keep-case", action="store_true", help="tell Apple from apple")
    add("--keep-numbers", action="store_true", help="keep bare numbers as words")
    add("--stop-words", type=Path, metavar="FILE", help="leave out the words in this file")
    add("--stop-word", action="append", metavar="WORD", help="leave out this word (repeatable)")
    add("--names", type=Path, metavar="FILE", help="keep whole the name on each line of this file")
    add("--name", action="append", help="keep this name whole (repeatable)")


def open_text(given: Namespace) -> Corpus:
    def listed(path: Path | None, words: list[str] | None) -> tuple[str, ...]:
        return (*(read_text(path).splitlines() if path else ()), *(words or ()))

    reading = Reading(
        encoding=given.encoding,
        split=given.split,
        keep_case=given.keep_case,
        keep_numbers=given.keep_numbers,
        stop_words=listed(given.stop_words, given.stop_word),
        names=listed(given.names, given.name),
    )
    with progress_bar("Reading") as report:
        corpus = api.read(given.text, reading, report)
    say(*corpus.notes)
    return corpus


def add_source(parser: ArgumentParser) -> None:
    parser.add_argument("source", type=Path, metavar="SOURCE", help="a project or a vector file")
    add = parser.add_argument_group("source").add_argument
    add("--run", metavar="NAME", help="a project's run, by name or number (default: its current)")
    add("--limit", type=positive, metavar="N", help="use only the N commonest words")
    add("--labels", type=Path, metavar="FILE", help="a Projector pair's words, if not found alone")


def open_source(given: Namespace) -> Entry:
    paths = [given.source, given.labels] if given.labels else [given.source]
    with progress_bar("Opening") as report:
        entry = api.open_entry(paths, given.run, given.limit, report)
    say(*entry.vectors.notes)
    return entry


def add_output(parser: ArgumentParser, about: str) -> None:
    parser.add_argument("-o", "--output", required=True, type=Path, metavar="OUT", help=about)


def check_output(path: Path, inputs: Iterable[Path], same_kind: Callable[[Path], bool]) -> None:
    """Find out before the work that its result cannot be written, or would destroy other work."""
    with suppress(StopIteration), replacing(path):
        if path.exists() and any(each.exists() and each.samefile(path) for each in inputs):
            raise UserError("{name} is also the input. Choose another name.", name=path.name)
        if path.exists() and path.stat().st_size and not same_kind(path):
            raise UserError(
                "{name} holds other work, which would be lost. Choose another name, or delete it.",
                name=path.name,
            )
        raise StopIteration  # leaves whatever is at `path` as it was
