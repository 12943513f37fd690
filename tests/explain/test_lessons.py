import codecs
from dataclasses import replace
from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st

from vecstudio.explain import bundled_lessons, holds_lesson, read_lesson
from vecstudio.explain.lessons import parse_lesson
from vecstudio.messages import UserError
from vecstudio.settings import Settings

LESSON = """# Cats, déjà vu

An opening page.

## First
```vecstudio
sample = "classroom-en"
settings = { model = "nnlm", dim = 4 }
train = true
select = "cat"
```
Look at **this**.

## Second
```vecstudio
tab = "step"
stages = [4, 6]
```

## Third
```vecstudio
settings = { model = "glove" }
```
"""
PLAIN_TAGS = {"p", "em", "strong", "s", "code", "pre", "br", "hr", "blockquote", "ul", "ol", "li"}
PLAIN_TAGS |= {"table", "thead", "tbody", "tr", "th", "td", *(f"h{n}" for n in range(1, 7))}


def with_block(block):
    return parse_lesson(f"# Title\n\n## Page\n\n```vecstudio\n{block}\n```\n", "my.md")


def assert_loads_nothing(html):
    class Check(HTMLParser):
        def handle_starttag(self, tag, attributes):
            assert tag in PLAIN_TAGS
            for name, value in attributes:
                assert name in ("class", "start") or value.startswith("text-align:")

    Check().feed(html)


def test_each_page_carries_what_earlier_pages_set_up():
    opening, first, second, third = parse_lesson(LESSON, "cats.md").pages
    assert (opening.heading, opening.sample) == ("Cats, déjà vu", None)
    assert first.html == "<p>Look at <strong>this</strong>.</p>\n"
    assert (second.sample.key, second.tab, second.query) == ("classroom-en", "step", "cat")
    assert (second.settings, second.trained) == (Settings(model="nnlm", dim=4), True)
    assert (third.settings, third.trained) == (Settings(model="glove"), False)
    assert (first.stages, second.stages, third.stages) == ((), (3, 5), ())


@pytest.mark.parametrize(
    "saved",
    [
        LESSON.replace("\n", "\r\n").encode("utf-8-sig"),
        codecs.BOM_UTF16_LE + LESSON.encode("utf-16-le"),
        ("\n\n" + LESSON.rstrip()).encode(),
        LESSON.replace(" ", "\u00a0").encode(),
    ],
)
def test_a_lesson_reads_the_same_however_it_was_saved(tmp_path, saved):
    (path := tmp_path / "my lesson.MD").write_bytes(saved)
    assert holds_lesson(path)
    assert read_lesson(path) == parse_lesson(LESSON, "cats.md")


def test_ordinary_markdown_is_a_text_to_train_on(tmp_path):
    (path := tmp_path / "notes.md").write_text("# Notes\n\n## vecstudio\n\n```python\n1\n```\n")
    assert not holds_lesson(path)
    assert not holds_lesson(tmp_path / "absent.md")


@pytest.mark.parametrize(
    ("block", "reason"),
    [
        ('run = "anything"', "cannot use “run”"),
        ('sample = "../my-text"', "Choose from classroom-en"),
        ('tab = "settings"', "Choose from map"),
        ('settings = { device = "cuda" }', "cannot use “device”"),
        ("settings = { dim = 0 }", "Dimensions must be"),
        ('train = "yes"', "train = true"),
        ("tab = “map”", "straight quotes"),
        ("select = " + "[" * 5000, "name = value"),
        ("stages = 3", r"stages = \[1, 2\]"),
        ("stages = [0]", "Choose from 1, 2"),
        ("stages = [true]", "Choose from 1, 2"),
    ],
    ids=range(11),
)
def test_anything_but_the_listed_actions_is_refused_with_its_line(block, reason):
    with pytest.raises(UserError, match=f"my.md, block at line 5: .*{reason}"):
        with_block(block)


def test_a_file_without_a_title_or_pages_or_of_great_length_is_refused(tmp_path):
    for text, reason in [("Hello", "title"), ("# Title", "no pages"), ("a" * 10**6, "too long")]:
        (path := tmp_path / "my.md").write_text(text)
        with pytest.raises(UserError, match=reason):
            read_lesson(path)


def test_images_links_and_html_stay_text():
    body = '![a](a.png) [b](b.md) <img src="c.png"> <file:d> ![e][f]\n\n[f]: f.png\n\n<style>'
    (page,) = parse_lesson(f"# Title\n## Page\n{body}", "my.md").pages
    assert_loads_nothing(page.html)
    assert "&lt;img src=" in page.html


PIECES = ["\n", "\n\n", "# ", "## ", "```vecstudio\n", "\n```\n", "> ", "- ", "|", "|-:|", "===\n"]
PIECES += ["settings = {", "dim = ", "model = ", "}", "train", " = ", "true", "nan", "[1]", '"']
PIECES += ["![", "](", ")", "<", ">", "img ", "sample", "1e999", "\0", "{x}", "stages"]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=25), st.integers(0, 230))
def test_a_damaged_lesson_is_read_safely_or_refused_clearly(pieces, at):
    try:
        lesson = parse_lesson(LESSON[:at] + "".join(pieces) + LESSON[at:], "my.md")
    except UserError as error:
        assert "my.md" in str(error)
    else:
        for page in lesson.pages:
            assert_loads_nothing(page.html)


def test_the_chinese_lessons_do_what_the_english_ones_do_with_chinese_samples():
    english, chinese = bundled_lessons("en"), bundled_lessons("zh")
    assert [path.name for path in english] == [path.name for path in chinese]
    for paths in zip(english, chinese, strict=True):
        for en, zh in zip(*(read_lesson(path).pages for path in paths), strict=True):
            assert zh.sample.key == en.sample.key.replace("-en", "-zh")
            assert (
                replace(zh, heading=en.heading, html=en.html, sample=en.sample, query=en.query)
                == en
            )
            assert not {"*", "`"} & set(en.html + zh.html)  # punctuation or a break can undo them
