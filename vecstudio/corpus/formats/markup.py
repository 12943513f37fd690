"""Text formats with markup: HTML, Markdown, RTF and subtitles."""

import re
from collections.abc import Iterable, Iterator
from html.parser import HTMLParser
from itertools import pairwise

from vecstudio.corpus.sentences import blocks

_UNSHOWN = {"script", "style", "title", "template", "noscript", "svg", "nav", "rt", "rp"}
_BLOCKS = re.compile(
    "p|div|h[1-6]|li|d[dt]|t[dhr]|pre|hr|blockquote|section|article|aside|header|footer|main"
    "|(fig)?caption|address|summary|option|button|[uo]l|table|center|body"
)
_FRONT_MATTER = re.compile(r"\A---\n\w+:.*?\n---\n", re.S)
_SWALLOWING = re.compile(  # each would take all that follows it for its own
    f"<({'|'.join(sorted(_UNSHOWN))}|textarea|iframe|xmp|noembed|noframes|plaintext)\\b", re.I
)
# WebVTT's comments, the name that may stand above a cue, and the times of single words.
_UNSAID = re.compile(r"(?<=\n\n)(?:NOTE\b.*(?:\n.+)*|(?!.*-->).+(?=\n.*-->))|<[\d:.]+>")


class _ShownText(HTMLParser):
    """Collects what a browser would show, with an empty line between paragraphs."""

    def __init__(self, keep_lines: bool) -> None:
        super().__init__()
        self.shown: list[str] = []
        self._keep_lines = keep_lines
        self._preformatted = False
        self._hidden_by = ""

    def handle_starttag(self, tag: str, attrs: object) -> None:
        if tag in _UNSHOWN and not self._hidden_by:
            self._hidden_by = tag
        self._preformatted |= tag == "pre"
        self.shown.append("\n\n" if _BLOCKS.fullmatch(tag) else "\n" if tag == "br" else "")

    def handle_endtag(self, tag: str) -> None:
        if tag == self._hidden_by or tag == "ruby":  # <rt> and <rp> may be left open
            self._hidden_by = ""
        self._preformatted &= tag != "pre"
        self.shown.append("\n\n" if _BLOCKS.fullmatch(tag) else "")

    def handle_data(self, data: str) -> None:
        if not self._hidden_by:
            as_written = self._keep_lines or self._preformatted
            self.shown.append(data if as_written else re.sub(r"\s+", " ", data))

    def parse_marked_section(self, i: int, report: object = True) -> int:
        return self.parse_bogus_comment(i)  # as browsers do; some Pythons raise on "<![x"


def html(texts: Iterable[str], keep_lines: bool = False) -> Iterator[str]:
    parser = _ShownText(keep_lines)
    for text in texts:
        parser.feed(text)
        yield "".join(parser.shown)
        parser.shown.clear()
    parser.close()
    yield "".join(parser.shown) + "\n\n"


def fragment(text: str) -> str:
    """Read text with some HTML in it. A tag that is never closed is only being mentioned."""
    closed = set(re.findall(r"</(\w+)", text.lower().replace("</ruby", "</rt</rp")))
    text = _SWALLOWING.sub(lambda tag: tag[0] if tag[1].lower() in closed else "<span", text)
    return "".join(html([text], keep_lines=True))


def markdown(texts: Iterable[str]) -> Iterator[str]:
    from markdown_it import MarkdownIt

    render = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render
    return (fragment(render(_FRONT_MATTER.sub("", block))) for block in blocks(texts))


def rtf(texts: Iterable[str]) -> Iterator[str]:
    from striprtf.striprtf import rtf_to_text

    yield rtf_to_text("".join(texts), errors="replace")


def subtitles(texts: Iterable[str]) -> Iterator[str]:
    """Yield each cue on a line, or on the line before where it carries on a sentence."""
    from pysubs2 import SSAFile
    from pysubs2.exceptions import Pysubs2Error

    text = "".join(texts)
    if text.lstrip().startswith("WEBVTT"):
        text = _UNSAID.sub("", text)
    try:
        cues = _said_once([cue.plaintext for cue in SSAFile.from_string(text)])
    except (Pysubs2Error, ValueError):
        cues = text.split("\n")  # named as subtitles, but a transcript without times
    punctuated = any(cue.endswith((".", "?", "!")) for cue in cues)
    for cue in cues:
        yield (" " if punctuated and cue[:1].islower() else "\n") + cue


def _said_once(shown: list[str]) -> list[str]:
    """Put each cue on one line. Automatic captions roll up, so most repeat the line before."""
    cues = [[" ".join(line.split()) for line in cue.strip().split("\n")] for cue in shown]
    cues = [lines for lines in cues if any(lines)]
    repeats = [False, *(before[-1] == lines[0] for before, lines in pairwise(cues))]
    rolling = 2 * sum(repeats) > len(cues) and any(len(lines) > 1 for lines in cues)
    said = (lines[rolling and repeat :] for lines, repeat in zip(cues, repeats, strict=False))
    return [" ".join(lines) for lines in said if lines]
