from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from vecstudio.corpus import from_text
from vecstudio.messages import UserError
from vecstudio.vectors import MissingWord, Vectors, ask, complete

WORDS = ["king", "man", "woman", "kind", "well", "known", "well-known", "c++", "-", "new york"]
WORDS += ["国王", "男人", "女人", "don't", "Paris", "café", "iPhone", "San_Jose"]
VECTORS = Vectors(WORDS, np.random.default_rng(0).normal(size=(len(WORDS), 8)))


@pytest.mark.parametrize(
    ("query", "title"),
    [
        ("king", "king"),
        ("  King ", "king"),
        ("ｋｉｎｇ", "king"),
        ("paris", "Paris"),
        ("IPHONE", "iPhone"),
        ("san jose", "San_Jose"),
        ("don’t", "don't"),
        ("cafe\u0301", "café"),
        ("-", "-"),
        ("-king", "− king"),
        ("king - man + woman", "king − man + woman"),
        ("king-man+woman", "king − man + woman"),
        ("king-man + woman", "king − man + woman"),
        ("king -man +woman = ?", "king − man + woman"),
        ("king – man + woman", "king − man + woman"),
        ("国王－男人＋女人＝？", "国王 − 男人 + 女人"),
        ("国王——男人\u3000+女人", "国王 − 男人 + 女人"),
        ("国王-男人", "国王 − 男人"),
        ("Well-Known", "well-known"),
        ("well - known", "well − known"),
        ("well-known-man+woman", "well-known − man + woman"),
        ("c++ - man + New York", "c++ − man + new york"),
        ("king, man", "king + man"),
        ("国王，男人", "国王 + 男人"),
    ],
)
def test_a_query_is_understood_however_it_is_typed(query, title):
    assert ask(VECTORS, query).title == title
    assert ask(VECTORS, title).title == title


def test_a_sum_adds_unit_vectors_and_leaves_out_its_own_words():
    matrix = [[30, 0, 30], [0, 0, 2], [0, 5, 0], [1, 1, 0], [0, 0, -1]]
    vectors = Vectors(["king", "man", "woman", "queen", "rock"], np.array(matrix))
    answer = ask(vectors, "king - man + woman")
    half = 0.5**0.5
    assert answer.vector == pytest.approx([half, 1, half - 1])
    assert [word for word, _ in answer.neighbours] == ["queen", "rock"]
    assert answer.word is None
    assert ask(vectors, "king man").cosine == pytest.approx(half)


def test_equal_vectors_are_listed_commonest_first():
    vectors = Vectors(list("abcdef"), np.ones((6, 3)))
    assert [word for word, _ in vectors.neighbours("c", 3)] == ["a", "b", "d"]


def test_huge_and_zero_vectors_have_true_cosines():
    vectors = Vectors(["a", "huge", "zero"], np.array([[1, 0], [3e38, 3e38], [0, 0]]))
    assert vectors.neighbours("a") == [("huge", pytest.approx(0.5**0.5)), ("zero", 0)]
    with pytest.raises(UserError, match="all zeros"):
        vectors.neighbours("zero")


@pytest.mark.parametrize(
    ("query", "reason", "suggestions"),
    [
        ("kign", "never appears", ["king"]),
        ("king - jester + man", "its count in the text is 2", []),
        ("1984", "left out", []),
        ("king-man", "put spaces round the minus", ["king", "man"]),
    ],
)
def test_a_missing_word_is_explained(query, reason, suggestions):
    corpus = from_text("The king met a jester in 1984. The jester met a man.")
    with pytest.raises(MissingWord, match=reason) as raised:
        ask(VECTORS, query, corpus)
    assert raised.value.suggestions == suggestions


@pytest.mark.parametrize(("query", "reason"), [("+", "Type a word"), ("man - man", "cancel out")])
def test_a_query_with_no_direction_is_refused(query, reason):
    with pytest.raises(UserError, match=reason):
        ask(VECTORS, query)


def test_the_last_word_is_completed_commonest_first():
    assert complete(VECTORS, "Kin") == ["king", "kind"]
    assert complete(VECTORS, "king - wo") == ["king - woman"]
    assert complete(VECTORS, "国王－男") == ["国王－男人"]
    assert complete(VECTORS, "well-k") == ["well-known"]
    assert complete(VECTORS, "king -") == []


@given(st.lists(st.one_of(st.sampled_from([*WORDS, *" +-－=?,"]), st.text(max_size=2))))
def test_any_query_gives_an_answer_or_a_message(pieces):
    complete(VECTORS, "".join(pieces))
    with suppress(UserError):
        answer = ask(VECTORS, "".join(pieces), from_text("king and man"))
        assert not {word for word, _ in answer.terms} & {word for word, _ in answer.neighbours}
