import json
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from vecstudio.corpus import Corpus, Reading, from_text, pieces, reread
from vecstudio.messages import UserError

WORDS = st.text("abé", min_size=1, max_size=2) | st.text("ab", min_size=15, max_size=18)


@given(st.lists(st.lists(WORDS, min_size=1, max_size=9), min_size=1, max_size=30))
def test_clean_lines_are_read_as_str_split_would(lines):
    corpus = from_text("\n".join(map(" ".join, lines)))
    assert [corpus.sentence_words(number) for number in range(len(corpus.starts) - 1)] == lines
    counted = Counter(word for line in lines for word in line).most_common()
    assert list(zip(corpus.words, corpus.counts, strict=True)) == counted


def test_pieces_that_share_a_slot_or_a_beginning_are_never_confused(monkeypatch):
    monkeypatch.setattr(pieces, "_BITS", 4)
    kinds = ["x" * size + end for size in range(20) for end in "abc"]
    words = np.random.default_rng(0).choice(kinds, 40_000).tolist()
    corpus = from_text(" ".join(words))
    assert [corpus.words[each] for each in corpus.ids] == words


@given(st.text(), st.sampled_from(["words", "characters", "spaces"]))
def test_any_text_gives_a_corpus_that_can_be_quoted_and_restored(text, split):
    corpus = from_text(f"{text}\nword", reading=Reading(split=split))
    assert all(corpus.quotes(word, 1) for word in corpus.words)
    assert Corpus.restore(*corpus.record()).words == corpus.words


@pytest.mark.parametrize(
    ("text", "choices", "word", "marked"),
    [
        ("Then the man said HE left.", {}, "he", "Then the man said [HE] left."),
        ("The man he saw", {"stop_words": ["the", "man"]}, "he", "The man [he] saw"),
        ("A ﬁne cafe\u0301 isn’t far", {}, "café", "A ﬁne [cafe\u0301] isn’t far"),
        ("A ﬁne café isn’t far", {}, "isn't", "A ﬁne café [isn’t] far"),
        ("大学生在大学读书。", {}, "大学", "大学生在[大学]读书。"),
        ("To Baker Street!", {"names": ["baker street"]}, "baker_street", "To [Baker Street]!"),
    ],
)
def test_a_quote_marks_the_word_as_it_was_written(text, choices, word, marked):
    corpus = from_text(f"First.\n\n* * *\n\n{text}\n1999\n", reading=Reading(**choices))
    [(number, quoted, start, end)] = corpus.quotes(word)
    assert (number, f"{quoted[:start]}[{quoted[start:end]}]{quoted[end:]}") == (1, marked)


def test_quotes_are_of_different_sentences_and_no_more_than_asked():
    corpus = from_text("a a a\nb\na b\na")
    assert [quote.sentence for quote in corpus.quotes("a", 2)] == [0, 2]
    assert corpus.quotes("absent") == []


def test_typed_text_is_split_as_the_corpus_was():
    corpus = from_text("小猫 喜欢喝 牛奶 The Cat", reading=Reading(stop_words=["the"]))
    assert corpus.split("The CAT,\n喜欢喝 小猫的牛奶") == ["cat", "喜欢喝", "小猫", "的", "牛奶"]


def test_a_restored_corpus_is_whole_and_can_be_read_another_way():
    corpus = from_text("The Cat sat. A cat ran.", Reading(stop_words=["a"]), name="pets")
    facts, arrays = corpus.record()
    restored = Corpus.restore(json.loads(json.dumps(facts)), arrays)
    assert (restored.name, restored.reading) == ("pets", corpus.reading)
    assert restored.counts.tolist() == [2, 1, 1, 1]
    assert restored.quotes("cat") == corpus.quotes("cat")
    assert reread(restored, Reading(keep_case=True)).sentence_words(1) == ["A", "cat", "ran"]


@pytest.mark.parametrize(
    "damage",
    [
        {"words": ["a", "a"]},
        {"words": ["a", 2]},
        {"words": ["a", "b", "unused"]},
        {"reading": {"colour": 1}},
        {"ids": np.array([0, 0, 2], np.int32)},
        {"ids": np.array([0, 1, 1], np.int32)},
        {"ids": np.array([0.0, 0.0, 1.0])},
        {"starts": np.array([0, 0, 3])},
        {"offsets": np.array([0, 99])},
    ],
)
def test_a_damaged_record_is_refused(damage):
    facts, arrays = from_text("a a b").record()
    with pytest.raises(UserError, match="damaged"):
        Corpus.restore(facts | damage, arrays | damage)
