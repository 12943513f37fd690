import os

import numpy as np
import pytest

import vecstudio
from vecstudio.workspace import Entry, Project, save_project


def test_every_public_name_can_be_used():
    assert all(callable(getattr(vecstudio, name)) for name in dir(vecstudio))
    with pytest.raises(AttributeError):
        _ = vecstudio.absent


@pytest.mark.parametrize("name", ["a.vec", "a.vecstudio"])
def test_a_run_or_its_vectors_are_saved_and_loaded_by_the_name_alone(tmp_path, name):
    run = vecstudio.train(vecstudio.from_text("小猫 喜欢 喝 牛奶"))
    for result in (run, run.vectors()):
        vecstudio.save(result, str(tmp_path / name))
        assert vecstudio.load(str(tmp_path / name)).neighbours("喝") == run.vectors().neighbours(
            "喝"
        )


def test_a_run_of_a_project_is_chosen_by_name_or_number(tmp_path):
    entries = [Entry(word, vecstudio.Vectors([word], np.ones((1, 2)))) for word in ("one", "two")]
    save_project(Project(entries), path := tmp_path / "a.vecstudio")
    assert [vecstudio.load(path, run).words[0] for run in (None, 1, "one")] == ["two", "one", "one"]
    with pytest.raises(vecstudio.UserError, match="1: one; 2: two"):
        vecstudio.load(path, "three")


@pytest.mark.skipif(os.name != "posix", reason="needs /dev/fd")
def test_a_text_that_is_piped_in_is_read_from_its_start():
    out, into = os.pipe()
    with os.fdopen(into, "wb") as pipe:
        pipe.write(b"the cat sat")
    with os.fdopen(out):
        assert vecstudio.read(f"/dev/fd/{out}").words == ["the", "cat", "sat"]


@pytest.mark.parametrize("text", ["the cat sat " * 50, "the cat\nthe dog", [["the", "cat"]]])
def test_a_text_given_in_place_of_a_file_is_pointed_to_from_text(text):
    with pytest.raises(vecstudio.UserError, match="from_text"):
        vecstudio.train(text)


def test_from_text_takes_a_reading_as_read_does_and_vectors_list_their_words():
    corpus = vecstudio.from_text("A b", vecstudio.Reading(keep_case=True))
    assert list(vecstudio.train(corpus, epochs=1).vectors()) == ["A", "b"]
