"""A project: corpora, runs, maps and pinned words in one file. docs/projects.md has the format."""

import secrets
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass, field
from functools import cache
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np

from vecstudio.corpus import Corpus
from vecstudio.maps import Timeline
from vecstudio.messages import Report, UserError, unreported
from vecstudio.records import DAMAGE, Record, require
from vecstudio.settings import Settings
from vecstudio.training import Run
from vecstudio.vectors import Vectors
from vecstudio.workspace.archive import open_archive, write_archive
from vecstudio.workspace.workspace import Entry, Workspace

SUFFIX = ".vecstudio"
VERSION = 1
INDEX = "project"

_corpus_keys: WeakKeyDictionary[Corpus, str] = WeakKeyDictionary()


@dataclass
class Project:
    """What is saved of a workspace. The last entry is current unless another is named."""

    entries: list[Entry]
    current: Entry | None = None
    pinned: list[str] = field(default_factory=list)
    settings: Settings = field(default_factory=Settings)
    corpus: Corpus | None = None  # the open text, which may have no run yet

    def __post_init__(self) -> None:
        if self.current not in self.entries:
            self.current = self.entries[-1] if self.entries else None

    @classmethod
    def of(cls, workspace: Workspace) -> "Project":
        return cls(
            list(workspace.entries),
            workspace.current,
            list(workspace.pinned),
            workspace.settings,
            workspace.corpus,
        )

    def join(self, workspace: Workspace) -> None:
        """Add everything to a workspace, which keeps what it had."""
        workspace.set_settings(self.settings)
        workspace.add(*self.entries, show=False)
        workspace.show(self.current or workspace.current)
        workspace.set_corpus(self.corpus or workspace.corpus)
        workspace.set_pinned([*workspace.pinned, *self.pinned])

    def recorders(self) -> dict[str, Callable[[], Record]]:
        """Name each part, with what records it. Every part comes after those that it needs."""
        corpora = [self.corpus, *(entry.corpus for entry in self.entries)]
        recorders = {f"corpora/{_key(each)}": each.record for each in corpora if each}
        for entry in self.entries:
            recorders |= _recorders(entry)
        return recorders | {INDEX: self._record}

    def record(self) -> dict[str, Record]:
        """Return every part as it is now, so that another thread can write them."""
        return {name: record() for name, record in self.recorders().items()}

    def _record(self) -> Record:
        facts = {
            "version": VERSION,
            "entries": [entry.key for entry in self.entries],
            "current": self.current.key if self.current else None,
            "corpus": _key(self.corpus),
            "pinned": self.pinned,
            "settings": asdict(self.settings),
            "texts": list(dict.fromkeys(each.corpus.name for each in self.entries if each.corpus)),
        }
        return facts, {}


def holds_project(path: Path) -> bool:
    return path.suffix.lower() == SUFFIX


def save_project(project: Project, path: Path | str, report: Report = unreported) -> None:
    write_archive(Path(path), project.record(), report)


def load_project(path: Path | str, report: Report = unreported) -> Project:
    with open_archive(Path(path)) as archive:
        if INDEX not in archive.names:
            raise UserError("{name} is not a VecStudio project.", name=archive.name)
        return restore(archive.read, archive.name, report)


def restore(read: Callable[[str], Record], name: str, report: Report = unreported) -> Project:
    """Rebuild a project from the parts that `read` gives, trusting none of them."""
    index, _ = read(INDEX)
    version = index.get("version")
    if isinstance(version, int) and version > VERSION:
        raise UserError(
            "{name} was saved by a newer VecStudio, in format {version}. Update to open it.",
            name=name,
            version=version,
        )

    def checked(build: Callable[..., Any], *arguments: object, **named: object) -> Any:
        try:
            return build(*arguments, **named)
        except UserError as error:
            raise ValueError from error

    @cache
    def corpus(key: str) -> Corpus:
        return checked(Corpus.restore, *read(f"corpora/{key}"))

    try:
        keys = _texts(index["entries"])
        require(version == VERSION and len(set(keys)) == len(keys))
        entries: dict[str, Entry] = {}
        for key in keys:
            report(len(entries) / len(keys))
            facts, _ = read(f"entries/{key}")
            if facts["corpus"] is None:
                run, vectors = None, _vectors(*read(f"vectors/{key}"))
            else:
                run = checked(Run.restore, corpus(facts["corpus"]), *read(f"runs/{key}"))
                vectors = run.vectors()
            entries[key] = Entry(
                _texts([facts["name"]])[0],
                vectors,
                run,
                checked(Timeline.restore, vectors, *read(f"timelines/{key}")),
                {title: float(score) for title, score in facts["scores"].items()},
                {title: float(share) for title, share in facts.get("coverage", {}).items()},
                step=run.weights_step if run else 0,
            )
        return Project(
            list(entries.values()),
            entries[index["current"]] if entries else None,
            _texts(index["pinned"]),
            checked(Settings, **index["settings"]),
            None if index["corpus"] is None else corpus(index["corpus"]),
        )
    except DAMAGE as error:
        raise UserError(
            "{name} is inconsistent: its parts do not fit together. Use another copy.", name=name
        ) from error


def _key(corpus: Corpus | None) -> str | None:
    return _corpus_keys.setdefault(corpus, secrets.token_hex(8)) if corpus else None


def _recorders(entry: Entry) -> dict[str, Callable[[], Record]]:
    def imported() -> Record:
        vectors = entry.vectors
        counts = {} if vectors.counts is None else {"counts": vectors.counts}
        return {"words": vectors.words}, {"matrix": vectors.matrix, **counts}

    def described() -> Record:
        scored = {"scores": dict(entry.scores), "coverage": dict(entry.coverage)}
        return {"name": entry.name, "corpus": _key(entry.corpus), **scored}, {}

    kind, record = ("runs", entry.run.record) if entry.run else ("vectors", imported)
    return {
        f"{kind}/{entry.key}": record,
        f"timelines/{entry.key}": entry.timeline.record,
        f"entries/{entry.key}": described,
    }


def _vectors(facts: dict[str, Any], arrays: dict[str, np.ndarray]) -> Vectors:
    words, counts = _texts(facts["words"]), arrays.get("counts")
    require(counts is None or (counts.shape == (len(words),) and counts.dtype.kind == "i"))
    vectors = Vectors(
        words, arrays["matrix"].astype(np.float32, casting="equiv", copy=False), counts
    )
    require(len(vectors.index) == len(words) and vectors.matrix.size > 0)
    require(np.isfinite(vectors.matrix).all())
    return vectors


def _texts(values: Iterable[object]) -> list[str]:
    require(isinstance(values, list) and all(isinstance(each, str) for each in values))
    return list(map(str, values))
