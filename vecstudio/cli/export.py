"""vecstudio export SOURCE -o OUT"""

from argparse import ArgumentParser, Namespace

from vecstudio.cli.console import progress_bar
from vecstudio.cli.options import add_output, add_source, check_output, open_source
from vecstudio.vectors import FORMATS, format_for, holds_vectors, save_vectors


def add_arguments(parser: ArgumentParser) -> None:
    add_source(parser)
    add_output(parser, ", ".join(f"{each.suffix} for {each.title}" for each in FORMATS.values()))
    parser.add_argument("--format", metavar="|".join(FORMATS), help="whatever OUT's ending is")


def run(given: Namespace) -> None:
    format = format_for(given.output, given.format)
    check_output(given.output, [given.source], holds_vectors)
    vectors = open_source(given).vectors
    with progress_bar("Writing") as report:
        save_vectors(vectors, given.output, format, report)
