"""The command line: argument parsing and printing only."""

import argparse
import atexit
import difflib
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from vecstudio.messages import UserError

MISTAKE, INTERRUPTED = 2, 130

# Each is a module with `add_arguments` and `run`, imported only when asked for.
COMMANDS = {
    "words": "list every word of a text with its count",
    "train": "train vectors on a text, and save them or a whole project",
    "neighbours": "list the words nearest to a word, or to a sum of words",
    "map": "save a map of the words as a table or a figure",
    "evaluate": "score vectors on analogy and word-pair files",
    "export": "write vectors in another format",
}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError("{problem}. See {command} --help.", problem=message, command=self.prog)


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command, or the window, and return the exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Files and pipes get UTF-8, so that no word is lost; a console shows what it can.
        encoding = None if sys.stdout.isatty() else "utf-8"
        sys.stdout.reconfigure(encoding=encoding, errors="backslashreplace")
    try:
        status = _dispatch(list(sys.argv[1:] if arguments is None else arguments))
        print(end="", flush=True)
    except UserError as error:
        print("vecstudio:", " ".join(str(error).splitlines()), file=sys.stderr)
        return MISTAKE
    except MemoryError:
        print("vecstudio: Out of memory. Try less text or fewer words.", file=sys.stderr)
        return MISTAKE
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # or Python tries the output again at exit
        if isinstance(error, BrokenPipeError):  # a reader such as `head` has had enough
            return 0
        print("vecstudio:", error, file=sys.stderr)
        return MISTAKE
    return status or 0


def _dispatch(arguments: list[str]) -> int | None:
    name = arguments[0].replace("neighbors", "neighbours") if arguments else ""
    if name not in COMMANDS:
        return _window(arguments)
    # Most of what a command makes is libraries, which the collector would walk again and again.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    command = import_module(f"vecstudio.cli.{name}")
    about = f"{COMMANDS[name].capitalize()}."
    parser = Parser(f"vecstudio {name}", description=about, allow_abbrev=False)
    command.add_arguments(parser)
    return command.run(parser.parse_intermixed_args(arguments[1:]))


def _window(arguments: list[str]) -> int:
    if arguments and arguments[0].isalpha() and not Path(arguments[0]).exists():
        meant = difflib.get_close_matches(arguments[0], COMMANDS, 1)
        raise UserError(
            "There is no command or file {name}. Try {commands}.",
            name=arguments[0],
            commands=", ".join(meant or COMMANDS),
        )
    listed = "".join(f"  {name:<12}{about}\n" for name, about in COMMANDS.items())
    parser = Parser(
        "vecstudio",
        usage="%(prog)s [FILE ...]\n       %(prog)s COMMAND ...",
        description="Train word vectors on your own text, watch them learn, and explore them.\n"
        "With no command, the window opens.",
        epilog=f"commands, which need no display:\n{listed}\nEach command has its own --help.",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument(
        "files", nargs="*", type=Path, metavar="FILE", help="texts, vectors or a project to open"
    )
    parser.add_argument("--version", action="store_true", help="show the version and exit")
    given = parser.parse_args(arguments)
    if given.version:
        from importlib.metadata import version

        print("vecstudio", version("vecstudio"))
        return 0
    from vecstudio.ui.app import main as open_window

    return open_window(given.files)
