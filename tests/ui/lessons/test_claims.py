"""Plays every bundled lesson, in both languages, and checks what each page says."""

import re
from types import SimpleNamespace

import numpy as np
import pytest
from PySide6.QtWidgets import QWidget

from vecstudio.explain import bundled_lessons
from vecstudio.maps import MapSettings, make_map
from vecstudio.ui.lessons import LessonPanel
from vecstudio.ui.predict import PredictPanel
from vecstudio.ui.step import StepPanel
from vecstudio.ui.trainer import Trainer
from vecstudio.vectors import ask

EN = "the drinks eats milk fish boy girl books king queen rome red he she nurse engineer teacher"
ZH = "每天 喝 吃 牛奶 鱼 男孩 女孩 书 国王 女王 巴黎 红色 他 她 护士 工程师 老师"


class Pupil:
    """Turns the pages, and looks at what the panels show."""

    def __init__(self, qtbot, workspace, language):
        self.qtbot, self.workspace, self.language = qtbot, workspace, language
        self.room = QWidget()
        self.trainer = Trainer(workspace, self.room)
        self.trainer.pace = 0
        self.lesson, self.stepping, self.predict = panels = [
            kind(workspace) for kind in (LessonPanel, StepPanel, PredictPanel)
        ]
        for panel in panels:
            qtbot.addWidget(panel)
        self.stepping.show()
        self.predict.show()
        spelt = (ZH if language == "zh" else EN).split()
        self.words = SimpleNamespace(**dict(zip(EN.split(), spelt, strict=True)))

    def wait(self):
        jobs = self.lesson.player.job, self.stepping, self.predict.job
        self.qtbot.waitUntil(lambda: not (self.trainer.active or any(job.busy for job in jobs)))

    def turn(self):
        self.lesson.turn(1)
        self.wait()

    def says(self, text):
        return text in self.lesson.page.toPlainText()

    @property
    def step(self):
        return self.stepping.driver.step

    @property
    def target(self):
        return self.step.vocabulary[self.step.target]

    @property
    def guesses(self):
        return dict(self.predict.prediction.guesses)

    def nearest(self, n=1):
        answer = ask(self.workspace.current.vectors, self.workspace.query, n=n)
        return [word for word, _ in answer.neighbours]

    def colours_near(self, n):
        groups = self.workspace.corpus.groups
        return sum(groups.get(word) == groups[self.words.red] for word in self.nearest(n))


def one_hot(pupil, words):
    step = pupil.step
    assert pupil.target == words.drinks
    assert len(pupil.workspace.corpus.starts) - 1 == 12
    assert pupil.says(f" {len(step.vocabulary)} ")
    pupil.turn()
    assert step.embedding.before.shape == (len(step.vocabulary), 4)
    assert (step.one_hot(step.embedding.rows) @ step.embedding.before == step.vectors).all()
    pupil.turn()
    moved = np.flatnonzero((step.embedding.before != step.embedding.after).any(axis=1))
    assert moved.tolist() == sorted(step.inputs)
    assert step.loss_after < step.loss
    pupil.turn()
    assert pupil.nearest() == [words.girl]


def nnlm(pupil, words):
    step = pupil.step
    assert (pupil.target, step.vectors.shape) == (words.drinks, (2, 4))
    pupil.turn()
    assert step.layer[0].shape[1] == 8
    pupil.turn()
    assert step.vocabulary[max(step.scores, key=lambda score: score.value).row] == words.the
    pupil.turn()
    assert pupil.says(pupil.predict.prompt.text())
    assert min(pupil.guesses[words.drinks], pupil.guesses[words.eats]) > 0.3


def cbow_and_skip_gram(pupil, words):
    np.testing.assert_allclose(pupil.step.hidden, pupil.step.vectors.mean(axis=0), atol=1e-7)
    pupil.turn()
    assert pupil.guesses[words.drinks] > 0.8
    asked = pupil.predict.prompt.text().replace(words.milk, words.fish)
    pupil.predict.prompt.selectAll()
    pupil.predict.prompt.insert(asked)
    pupil.wait()
    assert next(iter(pupil.guesses)) == words.eats
    cbow = pupil.workspace.current.run
    pupil.turn()
    pairs = pupil.step.passage.siblings(pupil.step.example)
    assert (len(pairs), pupil.step.passage.examples.index(pupil.step.example)) == (3, max(pairs))
    pupil.turn()
    assert pupil.predict.prediction.seen == [words.drinks]
    assert max(pupil.guesses.values()) < 0.5
    assert pupil.workspace.current.run.curve[-1].held_out_loss > cbow.curve[-1].held_out_loss
    pupil.turn()


def softmax_and_huffman(pupil, words):
    def depths(branch, depth=0):
        if not branch.children:
            return {pupil.step.vocabulary[branch.row]: depth}
        return depths(branch.children[0], depth + 1) | depths(branch.children[1], depth + 1)

    assert 700 > pupil.step.output.touched == len(pupil.step.vocabulary) > 600
    assert pupil.step.embedding.touched <= 4
    pupil.turn()
    assert pupil.step.chance == pytest.approx(np.prod([s.agreement for s in pupil.step.scores]))
    pupil.turn()
    turns = depths(pupil.step.tree)
    assert pupil.step.vocabulary[0] == pupil.target == words.the
    assert turns[words.the] < turns[words.books]
    pupil.turn()
    assert pupil.target == words.king
    assert pupil.step.output.touched < 15
    pupil.turn()


def negative_sampling_and_nce(pupil, words):
    assert len(pupil.step.example.noise) == 5
    assert pupil.step.output.touched <= 6
    pupil.turn()
    assert pupil.step.scores[0].correction is None
    pupil.turn()
    assert pupil.step.scores[0].correction is not None
    pupil.turn()
    run = pupil.workspace.current.run
    assert not run.scored_on_training
    assert run.curve[-1].held_out_loss < run.baseline - 1
    noise, shares = run.network().vocabulary.noise.numpy(), run.counts / run.counts.sum()
    assert noise[-1] > shares[-1] > 0
    assert noise[0] < shares[0]


def analogies_and_bias(pupil, words):
    def leaning(job):
        vectors = pupil.workspace.current.vectors
        return np.subtract(*(ask(vectors, f"{job}, {to}").cosine for to in (words.he, words.she)))

    assert pupil.nearest() == [words.queen]
    pupil.turn()
    assert pupil.nearest() == [words.rome]
    pupil.turn()
    assert leaning(words.nurse) < 0 < leaning(words.engineer)
    assert words.nurse in pupil.nearest(3)
    assert all(map(pupil.says, pupil.nearest(3)))
    pupil.turn()
    assert abs(leaning(words.teacher)) < min(-leaning(words.nurse), leaning(words.engineer))


def how_maps_mislead(pupil, words):
    first = pupil.workspace.current.vectors
    xy = make_map(first, MapSettings(method="pca")).xy
    near_on_map = np.linalg.norm(xy - xy[first.index[words.king]], axis=1).argsort()[1:11]
    assert {first.words[row] for row in near_on_map} != set(pupil.nearest(10))
    pupil.turn()
    assert pupil.colours_near(5) == 5
    pupil.turn()
    second = pupil.workspace.current.vectors
    assert first.unit[first.index[words.red]] @ second.unit[second.index[words.red]] < 0.6
    assert pupil.colours_near(5) == 5
    pupil.turn()
    assert pupil.colours_near(5) <= 1
    assert (
        len(set(make_map(pupil.workspace.current.vectors, MapSettings(method="pca")).clusters.of))
        > 1
    )


def glove(pupil, words):
    step = pupil.step
    assert (pupil.target, step.count) == (words.milk, 2)
    boy, girl = (step.counts[step.vocabulary.index(word)] for word in (words.boy, words.girl))
    assert np.corrcoef(boy, girl)[0, 1] > 0.9
    pupil.turn()
    pupil.turn()
    assert pupil.says(f"{step.weight:.2f}")
    assert (step.embedding.touched, step.output.touched) == (1, 1)
    pupil.turn()
    assert pupil.colours_near(1) == 1
    assert pupil.workspace.current.run.curve[-1].held_out_loss is None
    pupil.turn()
    assert pupil.colours_near(3) == 3


def bert(pupil, words):
    """The lesson needs no model. What it says of one is checked in tests/explain/bert."""
    corpus, word = pupil.workspace.corpus, pupil.workspace.query
    assert len(corpus.sentences_with(word)) == len(corpus.starts) - 1
    assert word in pupil.workspace.current.vectors
    pupil.turn()
    assert pupil.says("ELMo")
    pupil.turn()
    assert "___" in pupil.predict.prompt.text() and pupil.guesses
    for _ in range(3):
        pupil.turn()


@pytest.mark.parametrize(
    "path",
    [*bundled_lessons("en"), *bundled_lessons("zh")],
    ids=lambda path: f"{path.parent.name}-{path.stem}",
)
def test_a_lesson_plays_to_its_end_and_its_claims_hold(qtbot, workspace, notices, path):
    claims = globals()[re.sub(r"^\d+-", "", path.stem).replace("-", "_")]
    pupil = Pupil(qtbot, workspace, path.parent.name)
    workspace.lesson_requested.emit(path)
    pupil.wait()
    claims(pupil, pupil.words)
    mark = pupil.lesson.bookmark
    assert (mark.path, mark.number) == (path, len(mark.lesson.pages) - 1)
    assert notices == []
