"""Scores every finished run on the analogy and word-pair files, and shows the current run's."""

from pathlib import Path
from weakref import WeakKeyDictionary

from PySide6.QtWidgets import (
    QTreeWidgetItem,
    QWidget,
)

from vecstudio.messages import Report, UserError
from vecstudio.ui.dialogs import choose_files
from vecstudio.ui.jobs import Job
from vecstudio.ui.layout import RIGHT, column, fill, paragraph, row
from vecstudio.ui.lists import Table
from vecstudio.ui.progress import JobBar
from vecstudio.ui.text import action, button, tooltip, tr
from vecstudio.ui.theme import theme
from vecstudio.ui.watching import watch
from vecstudio.vectors import Scores, Section, evaluate, own_questions
from vecstudio.workspace import Entry, Workspace


class ScoresPanel(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._results: WeakKeyDictionary[Entry, dict[Path, Scores | UserError]] = (
            WeakKeyDictionary()
        )
        self._job = Job(self, workspace.tell)
        self._table = Table(tr("Scores"), tr("Questions"), tr("Score"), tr("Covered"))
        self._table.setIndentation(10)
        self._notes, about = paragraph(), paragraph("small")
        about.setText(
            tr(
                "Analogies score the share answered rightly. Word pairs score Spearman's ρ between "
                "the cosines and people's ratings. "
                "Only questions whose words all have vectors count."
            )
        )
        choose = button(tr("Score with a file…"), self._choose)
        choose.setToolTip(tooltip(tr("Four words on each line, or two words and a rating.")))
        self._forget = button(tr("Forget files"), lambda: workspace.set_question_files([]), "link")
        action(self, "run", tr("Score with a file…"), self._choose)
        parts = row(choose, self._forget), JobBar(self._job), self._notes, self._table, about
        column(self, *parts, margins=(12, 10, 12, 10))
        watch(workspace.question_files_changed, self._reveal, self)
        watch(workspace.current_changed, self._go_on, self)
        watch(workspace.ended, self._go_on, self)
        self._go_on()

    def _choose(self) -> None:
        if paths := choose_files(self, tr("Choose analogy or word-pair files")):
            self._workspace.set_question_files([*self._workspace.question_files, *paths])

    def _reveal(self) -> None:
        self._results.clear()  # a file that is given again may have been mended
        self._workspace.tab_requested.emit("scores")
        self._go_on()

    def _go_on(self) -> None:
        """Show what is known, and start on the next file that some finished entry lacks."""
        workspace = self._workspace
        self._show()
        for entry in sorted(workspace.entries, key=lambda each: each is not workspace.current):
            for path in (*own_questions(entry.corpus), *workspace.question_files):
                if not (self._job.busy or entry.training or path in self._results.get(entry, ())):
                    self._score(entry, path)

    def _score(self, entry: Entry, path: Path) -> None:
        def work(report: Report) -> Scores | UserError:
            try:
                return evaluate(vectors, path, report)
            except UserError as error:
                return error.with_traceback(None)

        def keep(result: Scores | UserError) -> None:
            self._results.setdefault(entry, {})[path] = result
            whole = result.whole if isinstance(result, Scores) else None
            if whole and whole.score is not None and whole.score != entry.scores.get(whole.name):
                self._workspace.score(entry, whole.name, whole.score, whole.covered / whole.total)
            self._go_on()

        vectors = entry.vectors
        self._job.start(work, keep)

    def _show(self) -> None:
        entry = self._workspace.current
        self._table.clear()
        self._forget.setVisible(bool(self._workspace.question_files))
        notes, saved = [], dict(entry.scores) if entry else {}
        for result in self._results.get(entry, {}).values() if entry else ():
            if isinstance(result, UserError):
                notes.append(tr(result))
                continue
            notes += map(tr, result.notes)
            saved.pop(result.whole.name, None)
            item = _item(result.whole)
            item.setFont(0, theme.font(bold=True))
            item.setFont(1, theme.font(bold=True))
            item.addChildren([_item(section) for section in result.sections])
            self._table.addTopLevelItem(item)
        for name, score in saved.items():  # a project keeps the score, but not the file
            self._table.addTopLevelItem(QTreeWidgetItem([name, f"{score:.3f}"]))
        self._table.expandAll()
        fill(self._notes, "\n\n".join(notes))


def _item(section: Section) -> QTreeWidgetItem:
    score = "–" if section.score is None else f"{section.score:.3f}"
    item = QTreeWidgetItem([section.name, score, f"{section.covered / section.total:.0%}"])
    covered = tr(
        "{covered:,} of {total:,} {total:question|questions}",
        covered=section.covered,
        total=section.total,
    )
    for place in range(3):
        item.setToolTip(place, tooltip(f"{section.name}\n{covered}"))
        if place:
            item.setTextAlignment(place, RIGHT)
    return item
