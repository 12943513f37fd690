"""vecstudio train TEXT... -o OUT"""

import json
import signal
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import asdict
from pathlib import Path
from threading import Event

from vecstudio import api
from vecstudio.cli import INTERRUPTED, options
from vecstudio.cli.console import progress_bar, say
from vecstudio.maps import Timeline, umap_process
from vecstudio.messages import UserError
from vecstudio.settings import SPECS, Settings
from vecstudio.training import Run, advice, estimate, train
from vecstudio.workspace import holds_project, load_project
from vecstudio.workspace.curves import held_out_curve, training_curve

ENDINGS = (".vec", ".bin", ".vecstudio")


def add_arguments(parser: ArgumentParser) -> None:
    options.add_output(parser, ".vec or .bin for word2vec's formats, .vecstudio for a project")
    parser.add_argument("--json", action="store_true", help="print the settings and the losses")
    options.add_settings(parser, "settings (any left out is suggested for the text)", SPECS)
    options.add_text(parser)


def run(given: Namespace) -> int:
    settings = Settings(**options.given_settings(given, SPECS))
    if given.output.suffix.lower() not in ENDINGS:
        raise UserError("The output's name must end in one of {ends}.", ends=", ".join(ENDINGS))
    options.check_output(given.output, given.text, _holds_one_result)
    run = Run(options.open_text(given), settings)
    timeline = Timeline() if holds_project(given.output) else None
    if timeline:
        umap_process().start()  # it loads while the run trains
    with _first_ctrl_c_deferred() as interrupted:
        try:
            _train(run, timeline, interrupted)
        except UserError as error:
            if run.status != "diverged":
                raise
            name = _save(run, given.output, timeline).name
            raise UserError(
                "{reason} They are saved in {name}.", reason=error, name=name
            ) from error
        _summarise(run, _save(run, given.output, timeline))
    if given.json:
        print(json.dumps(_facts(run)))
    if timeline and not interrupted.is_set():
        _add_maps(run, timeline, given.output)
    return INTERRUPTED if run.status == "stopped" else 0


def _holds_one_result(path: Path) -> bool:
    with suppress(UserError):
        return not holds_project(path) or len(load_project(path).entries) == 1
    return False


def _save(run: Run, path: Path, timeline: Timeline | None) -> Path:
    """Save at `path`, unless a run that did not finish would replace an earlier result there."""
    if run.status != "finished" and path.exists():
        path = path.with_stem(f"{path.stem}.{run.status}")
    api.save(run, path, timeline)
    return path


@contextmanager
def _first_ctrl_c_deferred() -> Iterator[Event]:
    """Turn Ctrl-C into a request to stop between steps. A second one interrupts at once."""
    interrupted = Event()

    def ask_to_stop(*_: object) -> None:
        interrupted.set()
        signal.signal(signal.SIGINT, signal.default_int_handler)

    before = signal.signal(signal.SIGINT, ask_to_stop)
    try:
        yield interrupted
    finally:
        signal.signal(signal.SIGINT, before)


def _train(run: Run, timeline: Timeline | None, interrupted: Event) -> None:
    with closing(train(run)) as steps:
        next(steps)  # a missing device is the only thing to say, if it is missing
        seconds = estimate(run.corpus, run.chosen)
        about = f"{seconds / 60:,.0f} min" if seconds > 90 else f"{max(1, seconds):.0f} s"
        say(
            f"{run.settings.title} on {len(run.corpus.ids):,} words, with a vocabulary of "
            f"{len(run.words):,} ({run.where}): about {about}.",
            *filter(None, [advice(run.corpus)]),
        )
        with progress_bar("Training") as report:
            while not interrupted.is_set():
                if timeline and run.weights_step not in timeline.steps:
                    timeline.add(run.weights_step, run.vectors())
                if (progress := next(steps, None)) is None:
                    break
                report(progress.done)


def _add_maps(run: Run, timeline: Timeline, path: Path) -> None:
    """Make the maps now, so that the project opens with nothing left to compute."""
    with suppress(KeyboardInterrupt), progress_bar("Mapping") as report:
        timeline.complete(run.vectors(), report)
    api.save(run, path, timeline)


def _facts(run: Run) -> dict[str, object]:
    return {
        "settings": asdict(run.settings),
        "words": len(run.corpus.ids),
        "vocabulary": len(run.words),
        "seconds": run.seconds,
        "words_per_second": run.words_per_second,
        "engine": run.engine,
        "status": run.status,
        "train_loss": training_curve(run).losses.tolist(),
        "held_out_loss": held_out_curve(run).losses.tolist(),
        "baseline_loss": run.baseline,
        "scored_on_training": run.scored_on_training,
    }


def _summarise(run: Run, path: Path) -> None:
    say(*run.notes)
    ending = "Finished" if run.status == "finished" else f"Stopped at {run.curve[-1].done:.0%}"
    line = f"{ending} after {run.seconds:.1f} s."
    if losses := held_out_curve(run).losses.tolist():
        kind = "Loss on the training text" if run.scored_on_training else "Held-out loss"
        line += f" {kind}: {losses[-1]:.3f}, against a baseline of {run.baseline:.3f}."
    say(f"{line} Saved {path}.")
