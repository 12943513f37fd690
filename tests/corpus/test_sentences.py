import random
import textwrap

import pytest

from vecstudio.corpus import from_text


def sentences(text):
    corpus = from_text(text)
    return [corpus.sentence(number) for number in range(len(corpus.starts) - 1)]


def prose(paragraphs):
    chance = random.Random(0)
    vocabulary = ["a", "the", "lantern", "swung", "over", "well-worn", "harbour", "Mr. Pike", "and"]

    def sentence():
        middle = " ".join(chance.choices(vocabulary, k=chance.randint(3, 30)))
        return chance.choice(["Then {} again.", "“Was {} there?”", "So {} went!"]).format(middle)

    return [[sentence() for _ in range(chance.randint(1, 5))] for _ in range(paragraphs)]


@pytest.mark.parametrize(
    "parts",
    [
        ["Mr. Holmes met Dr. J. Watson, e.g. at St. Paul's.", "So did I.", "It cost 3.50 in all."],
        ["“Is it?” he asked.", "“It is!”", "Then... nothing."],
        ["lower case ends too.", "like this ."],
        ["他说：“走吧！”", "我们走了。", "好吗？"],
    ],
)
def test_sentences_end_at_stops_but_not_at_abbreviations(parts):
    assert sentences(" ".join(parts)) == parts


@pytest.mark.parametrize("width", [40, 72, 120])
@pytest.mark.parametrize("between", ["\n", "\n\n"])
def test_hard_wrapped_prose_has_the_sentences_of_unwrapped_prose(width, between):
    paragraphs = prose(900)  # several blocks
    wrapped = between.join(textwrap.fill(" ".join(each), width) for each in paragraphs)
    assert sentences(wrapped) == [sentence for each in paragraphs for sentence in each]


def test_a_printers_hyphen_goes_where_the_word_also_occurs_whole():
    lines = [
        "The harbour was calm. We walked by the old har-",
        "bour wall. It was already getting dark on the well-",
        "worn road to town. So we turned back from it.",
    ]
    found = sentences("\n".join(lines * 5))
    assert found[1:3] == [
        "We walked by the old harbour wall.",
        "It was already getting dark on the well-worn road to town.",
    ]


def test_a_chinese_word_broken_across_lines_is_mended():
    text = "我们今天下午在图书馆里学习电脑，然后一起回到宿舍休息。" * 20
    assert sentences(textwrap.fill(text, 23)) == sentences(text)


@pytest.mark.parametrize(
    "lines",
    [
        ["the quick cat drinks cold milk today", "the quiet dog drinks cold water today"] * 9,
        ["小猫 喜欢 喝 牛奶", "小狗 喜欢 吃 肉"],
        ["one two three " * (1 + number % 9) + "end" + "." * (number % 2) for number in range(90)],
    ],
)
def test_a_sentence_on_each_line_keeps_its_lines(lines):
    assert sentences("\n".join(lines)) == lines


def test_a_straight_quotation_mark_closes_a_chinese_sentence():
    assert sentences('他说："走吧。"她便走了。') == ['他说："走吧。"', "她便走了。"]


def test_one_endless_line_loses_no_word_and_is_cut_into_parts():
    words = [f"w{number % 977}" for number in range(150_000)]
    corpus = from_text(" ".join(words))
    assert [corpus.words[each] for each in corpus.ids] == words
    assert (corpus.starts[1:] - corpus.starts[:-1]).max() < 10_000


@pytest.mark.parametrize("length", [1, 3_500, 6_000, 6_400, 7_000])
def test_gutenbergs_wrapper_is_dropped_wherever_a_block_ends(length):
    book = (
        "The Project Gutenberg eBook of Tides\n\nTitle: Tides\n\n"
        "*** START OF THE PROJECT GUTENBERG EBOOK TIDES ***\n\nProduced by volunteers\n\n"
        + "The tide came in.\n" * length
        + "\nEnd of Project Gutenberg's Tides\n\n*** END OF THE PROJECT GUTENBERG EBOOK TIDES ***\n"
        + "Terms of the Project Gutenberg licence.\n" * 450
        + "Subscribe to hear about new eBooks.\n\n"
    )
    expected = ["The tide came in."] * 2 * length + ["My own notes."]
    assert sentences(book + book + "My own notes.") == expected
