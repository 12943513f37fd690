import json
import zipfile

import docx
import pypdfium2
import pytest
from matplotlib.figure import Figure

from vecstudio.corpus import read
from vecstudio.messages import UserError

EXPECTED = [["the", "café", "is", "open"], ["we", "don't", "mind", "the", "rain"]]
HTML = (
    "<!DOCTYPE html><html><head><title>Tab</title><style>p {color: red}</style></head><body>"
    "<nav>Home</nav><h1>The caf&eacute;\nis <b>o</b>pen</h1><script>let hidden</script><!-- a -->"
    "<p class='x'>We don&#39;t <a href='a.html'>mind</a> the&nbsp;rain"
)
SRT = (
    "1\n00:00:01,000 --> 00:00:02,000\n<i>The café</i>\nis open.\n\n"
    "2\n00:00:03,000 --> 00:00:04,000\n{\\an8}We don't mind\n\n"
    "3\n00:00:04,000 --> 00:00:05,000\nthe rain.\n"
)
MEETING = (
    "WEBVTT\n\nab-cd/1\n00:01.000 --> 00:02.000\n<v Host>The café is open.</v>\n\n"
    "NOTE Confidence:\nhigh\n\nab-cd/2\n00:03.000 --> 00:04.000\nWe don't mind the rain.\n"
)
ROLLING = "WEBVTT\n\n" + "".join(
    f"00:0{second}.000 --> 00:0{second + 1}.000 align:start\n{cue}\n\n"
    for second, cue in enumerate(
        [
            " \nthe<00:00.500><c> café</c><00:00.700><c> is open</c>",
            "the café is open\n ",
            "the café is open\nwe<c> don't mind the rain</c>",
            "we don't mind the rain\n ",
        ]
    )
)


def sentences(path):
    corpus = read(path)
    return [corpus.sentence_words(number) for number in range(len(corpus.starts) - 1)]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.html", HTML),
        ("page.txt", HTML),
        ("a.SRT", SRT),
        ("subtitles.txt", SRT),
        ("a.vtt", "WEBVTT\n\n" + SRT.replace(",000", ".000")),
        ("meeting.vtt", MEETING),
        ("rolling.vtt", ROLLING),
        ("a.md", "The café <title> is open\n\nWe don't <script> mind the <b>rain</b>"),
        ("a.md", "The café is open\n\n<style>p {top: 0}</style>\n\nWe don't mind the rain"),
        ("a.csv", "1,The <title> caf&#233; is open\n2,We don't mind the rain"),
        (
            "a.csv",
            "Timestamp,What did you think of the day?\n"
            "1/2/24 9:00,The café is open\n1/2/24 9:05,We don't mind the rain",
        ),
        (
            "a.csv",
            "Mon Apr 06 22:19:45 PDT 2009,The café is open\n"
            "Mon Apr 06 22:19:49 PDT 2009,We don't mind the rain",
        ),
        ("a.csv", "#,What did you think?\n1,The café is open\n2,We don't mind the rain"),
        ("transcript.srt", "The café is open\nWe don't mind the rain"),
        (
            "a.md",
            "---\nlayout: post\n---\n# The café is *open*\n\n- We don't [mind](x.md) the rain",
        ),
        (
            "a.rtf",
            r"{\rtf1\ansi{\fonttbl{\f0 A;}}The caf\'e9 is {\b open}\par We don't mind the rain}",
        ),
        ("a.csv", 'id,label,text\n1,good,"The café, is open"\n2,bad,We don\'t mind the rain\n'),
        (
            "a.csv",
            "sep=;\nSurvey;\n\ntext;day\nThe café, is open;1.2.24\nWe don't mind the rain;2.2.24",
        ),
        ("a.csv", "review\nThe café, is open\nWe don't mind the rain\n"),
        ("a.csv", "The café is open,1\nWe don't mind the rain,0\n"),
        ("a.csv", "id,text\n1,The <b>café</b> is open<br /><br />\n2,We don&#39;t mind the rain\n"),
        ("a.json", json.dumps({"all the rows": [["The café is open", "We don't mind the rain"]]})),
        ("wiki_00", '{"id": 1, "a": "The caf\\u00e9 is open"}\n{"a": "We don\'t mind the rain"}'),
        ("a.tsv", "pos\t\"The café is open\nneg\tWe don't mind the rain\n"),
    ],
)
def test_markup_times_and_labels_do_not_become_words(tmp_path, name, text):
    (tmp_path / name).write_text(text, encoding="utf-8")
    assert sentences(tmp_path / name) == EXPECTED


def test_a_table_is_read_by_all_its_columns_of_prose(tmp_path):
    rows = "编号,问题,回答\n1,小猫喜欢喝牛奶吗,它每天早上都喝牛奶\n"
    rows += "2,小狗喜欢吃什么呢,它最喜欢吃肉和骨头\n"
    (path := tmp_path / "a.csv").write_text(rows, encoding="utf-8")
    assert [words[0] for words in sentences(path)] == ["小猫", "它", "小狗", "它"]


def test_answers_in_one_column_are_not_cut_at_their_commas(tmp_path):
    (path := tmp_path / "a.csv").write_text("comment\n" + "Thanks, the labs were well paced\n" * 5)
    assert sentences(path) == [["thanks", "the", "labs", "were", "well", "paced"]] * 5


@pytest.mark.parametrize("gap", ["N/A", "#N/A", "NaN", "null", "-", ""])
def test_a_first_row_that_lacks_its_figure_is_not_taken_for_a_heading(tmp_path, gap):
    rows = [f"{score},The café is open\n" for score in (gap, 3, 4, 5)]
    (path := tmp_path / "a.csv").write_text("".join(rows), encoding="utf-8")
    assert sentences(path) == EXPECTED[:1] * 4


def test_a_line_that_is_really_said_twice_is_read_twice(tmp_path):
    cues = (f"{n}\n00:00:0{n},000 --> 00:00:0{n + 1},000\nNo.\n\n" for n in range(1, 4))
    (path := tmp_path / "a.srt").write_text("".join(cues))
    assert sentences(path) == [["no"]] * 3


def test_word_gives_its_paragraphs_and_tables(tmp_path):
    document = docx.Document()
    document.add_paragraph("The ca").add_run("fé is open").bold = True
    document.add_table(1, 1).cell(0, 0).text = "We don't mind the rain"
    document.save(tmp_path / "a.docx")
    assert sentences(tmp_path / "a.docx") == EXPECTED


def test_an_epub_is_read_in_the_order_of_its_spine(tmp_path):
    page = '<?xml version="1.0"?><html><head><title/></head><body><p>{}</p></body></html>'
    with zipfile.ZipFile(tmp_path / "a.epub", "w") as book:
        book.writestr("META-INF/container.xml", '<c><rootfile full-path="in/p.opf"/></c>')
        book.writestr(
            "in/p.opf",
            '<package><item id="x" href="a.xhtml"/><item id="y" href="z%201.xhtml"/>'
            '<itemref idref="y"/><itemref idref="x"/></package>',
        )
        book.writestr("in/a.xhtml", page.format("We don't mind the rain"))
        book.writestr("in/z 1.xhtml", page.format("The café is open"))
    assert sentences(tmp_path / "a.epub") == EXPECTED


def test_a_pdf_gives_its_text(tmp_path):
    figure = Figure()
    figure.text(0.1, 0.5, "The café is open.\nWe don't mind the rain.")
    figure.savefig(tmp_path / "a.pdf")
    assert sentences(tmp_path / "a.pdf") == EXPECTED


def test_a_scanned_pdf_is_told_from_an_empty_one_and_a_damaged_one(tmp_path):
    scan, blank = Figure(), pypdfium2.PdfDocument.new()
    scan.figimage([[0, 1], [1, 0]])
    scan.savefig(tmp_path / "scan.pdf")
    blank.new_page(100, 100)
    blank.save(tmp_path / "blank.pdf")
    Figure().savefig(tmp_path / "white.pdf")
    (tmp_path / "torn.pdf").write_bytes(b"%PDF-1.7\nand no more")
    reasons = {"scan": "is a scan", "blank": "no words", "white": "no words", "torn": "damaged"}
    for name, reason in reasons.items():
        with pytest.raises(UserError, match=reason):
            read(tmp_path / f"{name}.pdf")


def test_a_spreadsheet_is_refused_and_not_read_as_xml(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.xlsx", "w") as parts:
        parts.writestr("[Content_Types].xml", "<Types>some words</Types>")
    with pytest.raises(UserError, match=r"Save it as \.docx, \.csv or text"):
        read(tmp_path / "a.xlsx")
