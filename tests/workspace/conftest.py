import pytest

from vecstudio.corpus import from_text
from vecstudio.settings import Settings
from vecstudio.training import Run, train
from vecstudio.workspace import Entry

TEXT = "the cat drinks milk\nthe dog drinks water\nthe cat sees the dog\n小猫 喜欢 喝 牛奶\n"


@pytest.fixture(scope="session")
def corpus():
    return from_text(TEXT, name="pets.txt")


@pytest.fixture
def make_entry(corpus):
    """Return a trained entry with a frame at its start and at its end."""

    def make_entry(name="run", corpus=corpus, **chosen):
        run = Run(corpus, Settings(**{"epochs": 4, "dim": 8, **chosen}))
        steps = train(run)
        next(steps)
        entry = Entry(name, run.vectors(), run)
        entry.timeline.add(0, entry.vectors)
        list(steps)
        entry.vectors, entry.step = run.vectors(), run.weights_step
        entry.timeline.add(entry.step, entry.vectors)
        return entry

    return make_entry
