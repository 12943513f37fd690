"""The main jobs as single calls, for Python and for the command line."""

from pathlib import Path
from typing import Any

from vecstudio import corpus, training
from vecstudio.corpus import Corpus, Reading
from vecstudio.corpus.reading import USUAL
from vecstudio.files import Paths, as_list
from vecstudio.maps import Timeline
from vecstudio.messages import Report, UserError, unreported
from vecstudio.settings import Settings
from vecstudio.training import Run
from vecstudio.vectors import Vectors, holds_vectors, load_vectors, save_vectors
from vecstudio.workspace import Entry, Project, holds_project, load_project, save_project


def read(paths: Paths, reading: Reading = USUAL, report: Report = unreported) -> Corpus:
    """Read files, folders or archives as one corpus, or take the text that a project holds."""
    given = as_list(paths)
    if any(map(holds_project, given)):
        if len(given) > 1 or reading != USUAL:
            raise UserError("A project's text is already read. Give it alone, with no options.")
        project = load_project(given[0], report)
        if text := (project.current and project.current.corpus) or project.corpus:
            return text
        raise UserError("{name} holds vectors but no text.", name=given[0].name)
    if len(given) == 1 and given[0].suffix.lower() != ".bin" and holds_vectors(given[0]):
        raise UserError("{name} holds vectors, not a text to read.", name=given[0].name)
    return corpus.read(given, reading, report)


def train(text: Corpus | Paths, **settings: Any) -> Run:
    """Train to the end on a corpus or on files. Any of `Settings` left out is suggested."""
    chosen = Settings(**settings)
    run = Run(text if isinstance(text, Corpus) else read(text), chosen)
    for _ in training.train(run):
        pass
    return run


def save(result: Run | Vectors, path: str | Path, timeline: Timeline | None = None) -> None:
    """Save a project or a vector file, whichever the name's ending means."""
    path = Path(path)
    run, vectors = (result, result.vectors()) if isinstance(result, Run) else (None, result)
    if not holds_project(path):
        save_vectors(vectors, path)
    elif run is None:
        save_project(Project([Entry(path.stem, vectors)]), path)
    else:
        entry = Entry(str(run.settings.title), vectors, run, timeline or Timeline())
        entry.timeline.add(run.weights_step, vectors)
        save_project(Project([entry], settings=run.chosen), path)


def load(paths: Paths, run: str | int | None = None, limit: int | None = None) -> Vectors:
    """Return the vectors of a vector file, or of a project's run, by its name or number."""
    return open_entry(paths, run, limit).vectors


def open_entry(
    paths: Paths, run: str | int | None, limit: int | None, report: Report = unreported
) -> Entry:
    """Open vectors as `load` does, along with their text and maps if they come from a project."""
    given = as_list(paths)
    if not holds_project(given[0]):
        if run is not None:
            raise UserError("{name} is not a project, so it has no runs.", name=given[0].name)
        return Entry(given[0].name, load_vectors(given, limit, report))
    project = load_project(given[0], report)
    if project.current is None:
        raise UserError("{name} holds no vectors yet. Train on it first.", name=given[0].name)
    known = {str(number): entry for number, entry in enumerate(project.entries, 1)}
    listed = "; ".join(f"{number}: {entry.name}" for number, entry in known.items())
    known |= {entry.name: entry for entry in project.entries}
    entry = project.current if run is None else known.get(str(run))
    if entry is None:
        raise UserError("There is no run {name}. Choose from {runs}.", name=run, runs=listed)
    return entry if limit is None else Entry(entry.name, entry.vectors.commonest(limit))
