import errno
import io
import json
import os
import random
import subprocess
import sys
import zipfile
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from vecstudio.corpus import read
from vecstudio.maps import MapSettings
from vecstudio.messages import UserError
from vecstudio.settings import Settings
from vecstudio.vectors import Vectors
from vecstudio.workspace import Entry, Project, load_project, save_project
from vecstudio.workspace.comparison import overlays, table

VERSION_1 = Path(__file__).with_name("version-1.vecstudio")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "class.vecstudio"


@pytest.fixture
def project(make_entry):
    mapped = make_entry("mapped")
    mapped.timeline.settings = MapSettings(method="pca")
    mapped.timeline.complete(mapped.vectors)
    mapped.scores["pairs"], mapped.coverage["pairs"] = 0.5, 0.25
    imported = Entry("imported", Vectors(["a", "b"], np.eye(2)))
    entries = [mapped, make_entry("nnlm", model="nnlm", objective="hierarchical"), imported]
    return Project(entries, mapped, ["cat"], Settings(model="skipgram"), mapped.corpus)


def members(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def rewrite(path, contents):
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in contents.items():
            archive.writestr(name, data)


def refusal(path):
    with pytest.raises(UserError) as caught:
        load_project(path)
    return str(caught.value)


def test_a_project_comes_back_whole_with_nothing_left_to_compute(project, path):
    save_project(project, path)
    opened = load_project(path)
    assert (opened.pinned, opened.settings) == (["cat"], project.settings)
    assert opened.current is opened.entries[0]
    assert opened.corpus is opened.entries[0].corpus is opened.entries[1].corpus
    assert opened.corpus.sentence(3) == "小猫 喜欢 喝 牛奶"
    for before, after in zip(project.entries, opened.entries, strict=True):
        assert (before.stamp[1:], before.coverage) == (after.stamp[1:], after.coverage)
        assert before.timeline.steps == after.timeline.steps
        np.testing.assert_array_equal(before.vectors.matrix, after.vectors.matrix)
    for before, after in zip(project.entries[:2], opened.entries, strict=False):
        assert (before.run.curve, before.run.chosen) == (after.run.curve, after.run.chosen)
        np.testing.assert_equal(before.run.weights, after.run.weights)
    timeline = opened.current.timeline
    assert timeline.next_task(opened.current.vectors, live=False) is None
    np.testing.assert_array_equal(timeline.map_at().xy, project.current.timeline.map_at().xy)


@given(st.lists(st.text(st.characters()), min_size=1, unique=True), st.text(min_size=1), st.data())
def test_any_words_and_numbers_come_back(tmp_path_factory, words, name, data):
    path = tmp_path_factory.getbasetemp() / "any.vecstudio"
    numbers = st.floats(width=32, allow_nan=False, allow_infinity=False)
    matrix = np.array([data.draw(st.tuples(numbers, numbers)) for _ in words], np.float32)
    save_project(Project([Entry(name, Vectors(words, matrix))], pinned=words), path)
    opened = load_project(path)
    assert (opened.current.name, opened.current.vectors.words, opened.pinned) == (
        name,
        words,
        words,
    )
    assert opened.current.vectors.matrix.tobytes() == matrix.tobytes()


def test_the_file_holds_only_json_and_plain_arrays_and_no_path(make_entry, path, tmp_path):
    text = tmp_path / "private-folder" / "pets.txt"
    text.parent.mkdir()
    text.write_text("the cat drinks milk")
    save_project(Project([make_entry(corpus=read(text))]), path)
    for name, data in members(path).items():
        assert b"private-folder" not in data
        if name.endswith(".json"):
            assert isinstance(json.loads(data), dict)
        else:
            assert np.load(io.BytesIO(data), allow_pickle=False).dtype.kind in "iuf"


def test_the_version_1_file_still_opens():
    project = load_project(VERSION_1)
    assert [entry.name for entry in project.entries] == ["cbow", "nnlm", "glove", "imported"]
    assert project.pinned == ["牛奶"]
    assert project.entries[0].corpus.sentence(0) == "The cat drinks milk."
    assert project.entries[1].run.network().weights["input"].shape[1] == 4
    assert all("cat" in entry.timeline.map_at().index for entry in project.entries)


def test_each_kind_of_bad_file_is_named(project, path):
    assert "Cannot read class.vecstudio" in refusal(path)
    save_project(project, path)
    whole, contents = path.read_bytes(), members(path)
    weights = project.entries[0].run.weights["input"].tobytes()
    for data, reason in [
        (b"", "cut off"),
        (whole[: len(whole) // 2], "cut off"),
        (b"Just some text.", "not a VecStudio project"),
        (whole.replace(weights, bytes(len(weights))), "damaged"),
    ]:
        path.write_bytes(data)
        assert reason in refusal(path)
    index = json.loads(contents["project.json"])
    for changed, reason in [
        ({"word/document.xml": b"<p/>"}, "not a VecStudio project"),
        (contents | {"project.json": json.dumps(index | {"version": 2})}, "newer"),
        (contents | {"project.json": json.dumps(index | {"entries": ["lost"]})}, "inconsistent"),
        ({name: data for name, data in contents.items() if "input" not in name}, "inconsistent"),
    ]:
        rewrite(path, changed)
        assert reason in refusal(path)


@pytest.mark.parametrize(("kind", "shape"), [("<f4", (10**7, 10**7)), ("|O", (1,))])
def test_a_false_size_or_a_pickle_is_refused_unread(project, path, monkeypatch, kind, shape):
    save_project(Project(project.entries[2:]), path)
    contents, header = members(path), io.BytesIO()
    np.lib.format.write_array_header_1_0(
        header, {"descr": kind, "fortran_order": False, "shape": shape}
    )
    name = next(name for name in contents if name.endswith("matrix.npy"))
    rewrite(path, contents | {name: header.getvalue() + bytes(8)})
    monkeypatch.delattr(np, "empty")
    assert "damaged" in refusal(path)


def test_a_project_too_large_for_memory_is_refused(project, path, monkeypatch):
    save_project(project, path)
    monkeypatch.setattr("psutil.virtual_memory", lambda: type("Memory", (), {"available": 100}))
    assert "memory" in refusal(path)


def test_random_damage_gives_a_message_or_the_same_project(project, path):
    save_project(project, path)
    whole, rng = path.read_bytes(), random.Random(1)
    for _ in range(200):
        data = bytearray(whole)
        data[rng.randrange(len(data))] ^= 1 << rng.randrange(8)
        path.write_bytes(data)
        with suppress(UserError):
            for before, after in zip(project.entries, load_project(path).entries, strict=True):
                np.testing.assert_array_equal(before.vectors.matrix, after.vectors.matrix)


def test_random_wrong_values_give_a_message_or_a_usable_project(project, path):
    save_project(project, path)
    contents, rng = members(path), random.Random(1)
    oddities = [None, -1, 0, 10**30, 0.5, float("nan"), "", "../x", True, [], [[]], {}, {"a": 1}]

    def spoilt(value):
        if not isinstance(value, dict | list) or not value or rng.random() < 0.1:
            return rng.choice(oddities)
        key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
        value[key] = spoilt(value[key])
        return value

    for _ in range(300):
        name = rng.choice([name for name in contents if name.endswith(".json")])
        rewrite(path, contents | {name: json.dumps(spoilt(json.loads(contents[name])))})
        with suppress(UserError):
            opened = load_project(path)
            assert table(opened.entries) or not opened.entries
            overlays(opened.entries, held_out=True)
            opened.record()


def test_a_full_disk_leaves_the_old_file_and_no_litter(project, path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    path.write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(UserError, match="No space left"):
        save_project(project, path)
    assert (path.read_bytes(), list(path.parent.iterdir())) == (b"old", [path])


def test_a_kill_during_a_save_leaves_the_old_file(project, path):
    save_project(project, path)
    before = path.read_bytes()
    script = (
        "import sys, psutil; from vecstudio.workspace import load_project, save_project;"
        "die = lambda done: done > 0.5 and psutil.Process().kill();"
        "save_project(load_project(sys.argv[1]), sys.argv[1], die)"
    )
    assert subprocess.run([sys.executable, "-c", script, path]).returncode not in (0, 1)
    assert path.read_bytes() == before
