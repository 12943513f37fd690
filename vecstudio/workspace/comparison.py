"""Runs beside each other: a table, and curves grouped so that only like is drawn with like."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from string import ascii_uppercase
from typing import Any

from vecstudio.corpus import Corpus
from vecstudio.messages import Message
from vecstudio.settings import OBJECTIVES, SPECS, Settings
from vecstudio.training import Run, estimate, suggest
from vecstudio.vectors import write_table
from vecstudio.workspace.curves import Curve, held_out_curve, training_curve
from vecstudio.workspace.workspace import Entry

SHARED = ("dim", "window", "negatives", "subsample", "min_count", "threads")
ENGINES = {"kernel": Message("kernel")}  # the others go by their libraries' names
STATES = {
    "training": Message("training"),
    "finished": Message("finished"),
    "stopped": Message("stopped"),
    "diverged": Message("diverged"),
}


@dataclass(frozen=True)
class Column:
    """A value for each entry, None where it has none."""

    title: Message | str
    values: list[Any]
    style: str = ""  # a format specification for numbers
    marked: frozenset[int] = frozenset()  # rows that differ from the first, or are the best
    meaning: Message | None = None
    telling: bool = True  # False for a column that says the same of every run


def sweep(corpus: Corpus, settings: Settings, models: Sequence[str]) -> list[Settings]:
    """Pair each model with every objective: shared settings fixed, the quickest first.

    Unless the epochs were chosen, all get the fewest that any is suggested, so that none overfits.
    """
    pairs = [replace(settings, model=m, objective=o) for m in models for o in OBJECTIVES]
    filled = suggest(corpus, settings)
    shared = {name: getattr(filled, name) for name in SHARED if settings.applies(name)}
    shared["epochs"] = min((suggest(corpus, pair).epochs for pair in pairs), default=None)
    return sorted((replace(pair, **shared) for pair in pairs), key=partial(estimate, corpus))


def groups(entries: Sequence[Entry]) -> dict[Entry, str]:
    """Give one letter to all the runs whose held-out losses can be compared."""
    letters: dict[Hashable, str] = {}
    found = {}
    for entry in entries:
        if entry.run and entry.run.comparable is not None:
            lap, place = divmod(len(letters), len(ascii_uppercase))
            letter = f"{ascii_uppercase[place]}{lap or ''}"
            found[entry] = letters.setdefault(entry.run.comparable, letter)
    return found


def grouped(entries: Sequence[Entry]) -> list[Entry]:
    """Order entries by group, and within it by age."""
    letters = groups(entries)
    order = [*dict.fromkeys(letters.values()), None]
    return sorted(entries, key=lambda entry: order.index(letters.get(entry)))


def table(entries: Sequence[Entry]) -> list[Column]:
    """Return the columns that describe `entries`, the most telling first."""
    letters, runs = groups(entries), [entry.run for entry in entries]

    def of_runs(name: str) -> list[Any]:
        return [getattr(run, name) if run else None for run in runs]

    losses = [_last_held_out(run) for run in runs]
    rivals: dict[str, list[tuple[float, int]]] = {}
    for row, (entry, loss) in enumerate(zip(entries, losses, strict=True)):
        if loss is not None and entry in letters:
            rivals.setdefault(letters[entry], []).append((loss, row))
    best = frozenset(min(group)[1] for group in rivals.values() if len(group) > 1)
    scores = dict.fromkeys(title for entry in entries for title in entry.scores)
    states = [STATES.get(status) for status in of_runs("status")]
    on_training = [run.scored_on_training if run else None for run in runs]
    settings = {name: _setting(name, entries) for name in SPECS}
    # These come early, to be seen without scrolling. A run's name has its model and objective.
    changed = [n for n in SPECS if settings[n].marked and n not in ("model", "objective")]
    columns = [
        Column(Message("Run"), [entry.name for entry in entries]),
        Column(
            Message("Group"),
            [letters.get(entry) for entry in entries],
            meaning=Message(
                "Runs in one group are scored on the same windows of the same text, so their "
                "held-out losses compare. Losses in different groups do not."
            ),
        ),
        Column(
            Message("Held-out loss"),
            losses,
            ".3f",
            best,
            Message("The mean of −log p(word); lower is better. Each group's best is marked."),
        ),
        Column(Message("On training text"), on_training, telling=any(on_training)),
        Column(Message("State"), states, telling=any(set(of_runs("status")) - {None, "finished"})),
        Column(
            Message("Seconds"),
            of_runs("seconds"),
            ",.2f",
            meaning=Message("Time spent training and scoring, without pacing or compiling."),
        ),
        *(column for title in scores for column in _scored(title, entries)),
        _differences(Message("Text"), [run.corpus.name if run else None for run in runs]),
        *(settings[name] for name in changed),
        Column(Message("Words/s"), of_runs("words_per_second"), ",.0f"),
        Column(Message("Engine used"), [ENGINES.get(each, each) for each in of_runs("engine")]),
        *(column for name, column in settings.items() if name not in changed),
        Column(Message("Vocabulary"), [len(entry.vectors) for entry in entries], ","),
        Column(Message("Parameters"), of_runs("parameters"), ","),
        Column(Message("Baseline"), of_runs("baseline"), ".3f"),
        Column(Message("Trained on"), of_runs("where")),
    ]
    return [column for column in columns if any(value is not None for value in column.values)]


def overlays(entries: Sequence[Entry], *, held_out: bool) -> list[dict[Entry, Curve]]:
    """Sort curves into sets that may share an axis."""
    sets: dict[Hashable, dict[Entry, Curve]] = {}
    for entry in entries:
        if (run := entry.run) is None or (held_out and run.comparable is None):
            continue
        if held_out:
            key, curve = run.comparable, held_out_curve(run)
        else:
            task = run.comparable or (run.corpus, len(run.words), run.settings.window)
            loss = [_used(run, name) for name in ("objective", "negatives", "x_max")]
            key, curve = (task, *loss), training_curve(run)
        sets.setdefault(key, {})[entry] = curve
    return list(sets.values())


def write_comparison(path: Path, columns: Sequence[Column]) -> None:
    def plain(value: object) -> object:
        return "" if value is None else str(value) if isinstance(value, Message) else value

    rows = zip(*(map(plain, column.values) for column in columns), strict=True)
    write_table(path, [str(column.title) for column in columns], rows)


def write_curves(path: Path, entries: Sequence[Entry]) -> None:
    letters = groups(entries)
    header = ["run", "group", "step", "epoch", "words", "seconds", "train_loss", "held_out_loss"]
    rows = [
        [entry.name, letters.get(entry), *(getattr(progress, name) for name in header[2:])]
        for entry in entries
        for progress in (list(entry.run.curve) if entry.run else [])
    ]
    write_table(path, header, rows)


def _last_held_out(run: Run | None) -> float | None:
    losses = (progress.held_out_loss for progress in reversed(run.curve if run else []))
    return next((loss for loss in losses if loss is not None), None)


def _used(run: Run | None, name: str) -> Any:
    return getattr(run.settings, name) if run and run.settings.applies(name) else None


def _scored(title: str, entries: Sequence[Entry]) -> tuple[Column, Column]:
    shares = [each.coverage.get(title) for each in entries]
    score = Column(title, [each.scores.get(title) for each in entries], ".3f")
    return score, Column(
        Message("Covered"),
        shares,
        ".0%",
        meaning=Message(
            "The share of the questions that count. Scores compare only at like shares."
        ),
        telling=len(set(shares) - {None}) > 1,
    )


def _setting(name: str, entries: Sequence[Entry]) -> Column:
    spec = SPECS[name]
    values: list[Any] = [
        each.vectors.dim if name == "dim" else _used(each.run, name) for each in entries
    ]
    shown = [spec.choices.get(value, value) for value in values]
    column = _differences(spec.label, shown)
    style = "g" if spec.kind is float else ""
    telling = column.telling or name in ("dim", "window", "epochs", "lr")
    return replace(column, style=style, meaning=spec.meaning, telling=telling)


def _differences(title: Message, values: list[Any]) -> Column:
    first = next((value for value in values if value is not None), None)
    marked = frozenset(row for row, value in enumerate(values) if value not in (first, None))
    return Column(title, values, marked=marked, telling=bool(marked))
