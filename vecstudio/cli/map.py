"""vecstudio map SOURCE -o OUT"""

from argparse import ArgumentParser, Namespace
from dataclasses import replace

from vecstudio.cli import options
from vecstudio.cli.console import progress_bar
from vecstudio.maps import MAP_SPECS, caption, check_map_path, holds_map, save_map
from vecstudio.vectors import ask


def add_arguments(parser: ArgumentParser) -> None:
    options.add_source(parser)
    options.add_output(parser, ".tsv for a table (word, x, y, cluster), .png or .svg for a figure")
    ends = ("LEFT", "RIGHT", "BOTTOM", "TOP")
    parser.add_argument("--axes", nargs=4, metavar=ends, help="use two word pairs as the axes")
    options.add_settings(parser, "map (a project's own, unless changed here)", MAP_SPECS)


def run(given: Namespace) -> None:
    check_map_path(given.output)
    options.check_output(given.output, [given.source], holds_map)
    entry = options.open_source(given)
    changes = options.given_settings(given, MAP_SPECS)
    if given.axes:
        ends = tuple(ask(entry.vectors, word, entry.corpus, 0).title for word in given.axes)
        changes |= {"method": "axes", "axes": ends}
    if given.words:
        changes |= {"only": ()}
    timeline = entry.timeline
    timeline.settings = replace(timeline.settings, **changes)
    task = timeline.next_task(entry.vectors, live=False)
    if task and task.step == max(timeline.steps, default=0):  # earlier frames are not needed
        with progress_bar("Mapping") as report:
            timeline.keep(task, task.run(report))
    made = timeline.map_at()
    assert made is not None
    name, settings = (
        (entry.run.corpus.name, entry.run.settings) if entry.run else (entry.name, None)
    )
    save_map(given.output, made, caption(name, settings))
