"""A line to type in, over the model's likeliest answers."""

import random
from typing import TYPE_CHECKING

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from vecstudio.explain.prompts import Prediction, example_prompt, filled
from vecstudio.messages import Report, UserError
from vecstudio.ui.jobs import Job
from vecstudio.ui.layout import column, fill, paragraph, row
from vecstudio.ui.lists import NeighbourList
from vecstudio.ui.senses import BertGuesses
from vecstudio.ui.text import button, label, tooltip, tr
from vecstudio.ui.watching import watch
from vecstudio.workspace import Entry, Workspace

if TYPE_CHECKING:
    from vecstudio.explain.predictor import Predictor


class PredictPanel(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.job = Job(self, self._refuse)
        self.prediction: Prediction | None = None
        self._predictor: Predictor | None = None
        self._model = ""
        self._own_words = False  # until the user types, the question comes from the text
        self._behind = False  # the weights have moved on since the question was put
        self._chance = random.Random()

        self._task, self._seen, self._unknown = paragraph(), paragraph("muted"), paragraph("error")
        self.prompt = QLineEdit(maxLength=2000)
        self.prompt.setAccessibleName(tr("Words to predict from"))
        self.prompt.setClearButtonEnabled(True)
        self.prompt.textEdited.connect(self._type)
        self._heading = label(role="heading")
        self._write = button(tr("Keep writing"), self._keep_writing, "link")
        self._write.setToolTip(
            tooltip(tr("Add one of these words, drawn by its probability. Hold to go on."))
        )
        self._write.setAutoRepeat(True)
        self._guesses = NeighbourList(tr("Predictions"), self._choose, "{:.1%}")
        heading = row(self._heading, self._write)
        self._bert = BertGuesses(workspace)
        self._bert.model_changed.connect(self._ask)
        parts = self._task, self.prompt, self._seen, self._unknown, heading, self._guesses
        column(self, *parts, self._bert, margins=(12, 10, 10, 6)).addStretch()
        self.setFocusProxy(self.prompt)

        watch(workspace.current_changed, self._ask, self)
        watch(workspace.corpus_changed, self._ask_from_text, self)
        watch(workspace.query_changed, self._ask_from_text, self)
        watch(workspace.tab_requested, self._follow_request, self)
        watch(workspace.vectors_changed, self._follow, self)

    def showEvent(self, event: QShowEvent) -> None:
        self._ask()

    def _type(self, text: str) -> None:
        self._own_words = True
        self._ask()

    def _ask_from_text(self) -> None:
        self._own_words = False
        self._ask()

    def _follow_request(self, tab: str) -> None:
        if tab == "predict":  # a lesson's page has its own question
            self._ask_from_text()

    def _follow(self, entry: Entry) -> None:
        if entry is self._workspace.current:
            self._behind = True
            if not self.job.busy:
                self._ask()

    def _choose(self, word: str) -> None:
        if (run := self._workspace.run) and run.settings.model == "nnlm":
            self.prompt.setText(filled(self.prompt.text(), word))
            self._type(self.prompt.text())
        else:
            self._workspace.select(word)

    def _keep_writing(self) -> None:
        if self.prediction and not self.job.busy:
            self._choose(self.prediction.draw(self._chance))

    def _ask(self) -> None:
        run, kept, word = self._workspace.run, self._predictor, self._workspace.query
        if run and run.settings.model != self._model:  # each takes its own kind of question
            self._model, self._own_words = run.settings.model, False
        typed = self.prompt.text() if self._own_words else None
        self._behind = False

        def work(report: Report) -> tuple["Predictor", str, Prediction]:
            from vecstudio.explain.predictor import Predictor

            assert run
            fresh = kept and (kept.run, kept.step) == (run, run.weights_step)
            predictor = kept if kept and fresh else Predictor(run)
            text = example_prompt(run, word) if typed is None else typed
            return predictor, text, predictor.predict(text)

        self.job.cancel()  # even out of sight: its answer may be another model's
        if run is None:
            self._refuse(UserError("Train NNLM, CBOW or Skip-gram on a text to ask it questions."))
        elif self.isVisible():
            self.job.start(work, self._answer)

    def _refuse(self, reason: UserError) -> None:
        self._predictor = self.prediction = None
        self._task.setText(tr(reason))
        for part in (self.prompt, self._seen, self._unknown, self._heading, self._write):
            part.hide()
        self._guesses.show_neighbours([])
        self._bert.ask("")

    def _answer(self, result: tuple["Predictor", str, Prediction]) -> None:
        self._predictor, text, prediction = result
        self.prediction, model = prediction, self._model
        task, heading = {
            "nnlm": (tr("Begin a sentence, and NNLM goes on."), tr("NEXT WORD")),
            "cbow": (tr("Type _ for a word, and CBOW fills it in."), tr("IN THE BLANK")),
            "skipgram": (tr("Type a word to see its surroundings."), tr("AROUND IT")),
        }[model]
        self._task.setText(task)
        if text != self.prompt.text():
            self.prompt.setText(text)
        self.prompt.show()
        seen, unknown = " ".join(prediction.seen), ", ".join(prediction.unknown[:8])
        fill(self._seen, seen and tr("The model sees: {words}", words=seen))
        fill(self._unknown, unknown and tr("Not in the vocabulary: {words}", words=unknown))
        fill(self._heading, heading if prediction.guesses else "")
        self._write.setVisible(model == "nnlm")
        self._bert.ask(text if model == "cbow" else "")
        self._guesses.show_neighbours(prediction.guesses[: self._bert.rows])
        if self._behind:
            self._ask()
