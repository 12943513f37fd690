"""Running text to one sentence on each line, a block of about 100 kB at a time."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import pairwise

import regex

from vecstudio.corpus.words import UNSPACED, is_segmented

BLOCK = 2**16
LONGEST = 30_000  # characters; a longer sentence is a text without stops, such as text8
PART = 1_000

_CLOSER = r"""["'”’»)\]_*」』）》]"""
_SHORT_FORMS = (
    "mr|ms|dr|st|jr|sr|mt|vs|cf|pp|al",
    "mrs|mme|rev|hon|gen|col|sgt|vol|fig|inc|ltd",
    "prof|capt|mlle",
)
# Each pattern starts with a literal, which `re` finds far faster than one of a set.
_FULL_STOP = re.compile(
    r"\.(?=[^\S\n])(?:(?<=[a-z]{5}\.)|(?<!\.\.)(?<!(?<![\w'’])[^\W\d_Ii]\.)"
    + "".join(rf"(?<!\b(?i:{forms})\.)" for forms in _SHORT_FORMS)
    + r")[^\S\n]+"
)
_STOPS = {
    ".": re.compile(rf"(\.{_CLOSER}+)[^\S\n]+(?![a-z\s])"),
    **{stop: re.compile(rf"(\{stop}{_CLOSER}*)[^\S\n]+(?![a-z\s])") for stop in "?!"},
    **{stop: re.compile(rf"({stop})[^\S\n]+") for stop in "।؟۔"},
}
_WIDE_STOPS = {stop: re.compile(rf'({stop}(?: ?[。！？”’」』）]|")*)') for stop in "。！？"}
_WIDE_STOPS["．"] = re.compile(r"(．[”’」』）]*)(?![\dA-Za-zＡ-ｚ])")  # some editions' full stop
_ENDS_SENTENCE = re.compile(rf"[.?!。．！？।]{_CLOSER}*$")
_STOP_WITHIN = re.compile(rf"[.?!।]{_CLOSER}*\s|[。．！？](?=.*\w)")
_HYPHENED = re.compile(r"[\w-]-")
_LETTERS = re.compile(r"\w+")
_BROKEN_OFF = re.compile(r"\b(\w+)-$")
_WIDE = "\u0e01-\u0eff\u3001-\u9fff\uff01-\uff65\U00020000-\U000323af"
_UNSPACED_JOIN = re.compile(rf"[{_WIDE}][{_WIDE}‘-…]|[‘-…][{_WIDE}]")
_BREAKS = [  # the best first, each searched for backwards
    regex.compile(f"(?r){each}")
    for each in (r"\n\n|(\p{Ll}{5}\.|。)\n", r"\n", r"\p{Ll}{5}\. |。", r"\s", r"[,，;；]")
]

_MARK = r"\*\*\* ?{} OF TH(?:E|IS) PROJECT GUTENBERG[^*]{{0,300}}\*\*\*"
_START = _MARK.format("START") + r"(?:\s*(?:Produced|E-?text prepared) by(?s:.{1,400}?)\n\n)?"
_GUTENBERG_HEADER = re.compile(
    rf"^.{{0,200}}Project Gutenberg(?s:.{{0,9000}}?){_START}", re.I | re.M
)
_GUTENBERG_START = re.compile(_START, re.I)
_GUTENBERG_LICENCE = re.compile(
    rf"(?:^End of (?:the )?Project Gutenberg.{{0,400}}?)?{_MARK.format('END')}"
    rf"(?:.{{0,30000}}?(?:hear\sabout\snew\seBooks\.|(?={_MARK.format('START')})|\Z))?",
    re.I | re.M | re.S,
)


def blocks(texts: Iterable[str]) -> Iterator[str]:
    """Regroup a document's text into blocks that end where a paragraph or a sentence does."""
    held = ""
    for text in texts:
        for start in range(0, len(text), BLOCK):
            held += text[start : start + BLOCK]
            if len(held) < 2 * BLOCK:
                continue
            # Half a block stays behind, so the last one is large enough to show its layout.
            end = len(held) - BLOCK // 2
            if len(held) < 8 * BLOCK and _names_gutenberg(held[end - BLOCK // 2 :]):
                continue  # keep the wrapper in one piece
            cut = _break_before(held, end - BLOCK, end)
            yield held[:cut]
            held = held[cut:]
    yield held


def one_per_line(block: str, wide_stops: bool = True) -> str:
    """Return the sentences of a block, each on a line of its own."""
    if "*" in block and "***" in block and _names_gutenberg(block):
        for wrapper in (_GUTENBERG_LICENCE, _GUTENBERG_HEADER, _GUTENBERG_START):
            block = wrapper.sub("\n", block)
    block = _FULL_STOP.sub(".\n", _unwrapped(block))
    for stop, pattern in (_STOPS | _WIDE_STOPS if wide_stops else _STOPS).items():
        if stop in block:
            block = pattern.sub(_end_line, block)
    step = LONGEST // 2
    if any("\n" not in block[at : at + step] for at in range(0, len(block) - step, step)):
        block = "\n".join(part for line in block.split("\n") for part in _parts(line))
    return block + "\n"


def _end_line(stop: re.Match[str]) -> str:
    return stop[1] + "\n"


def _names_gutenberg(text: str) -> bool:
    return "utenberg" in text or "UTENBERG" in text


def _break_before(text: str, start: int, end: int) -> int:
    """Find the best place to cut within text[start:end]."""
    for pattern in _BREAKS:
        if found := pattern.search(text, start, end):
            return found.end()
    return end


def _parts(line: str) -> Iterator[str]:
    start = 0
    while len(line) > LONGEST and len(line) - start > PART:
        cut = _break_before(line, start + PART // 2, start + PART)
        yield line[start:cut]
        start = cut
    yield line[start:]


def _unwrapped(block: str) -> str:
    """Join the lines of hard-wrapped prose, and leave any other text as it is."""
    lines = [line.rstrip() for line in block.split("\n")]
    full = _full_width(lines)
    if not full:
        return block
    glued = not is_segmented(block)
    whole = cache(lambda: set(_LETTERS.findall(block.lower())))
    joined = [lines[0]]
    for line, following in pairwise(lines):
        rest = following.lstrip()
        if not rest or not line or not _runs_on(line, rest, full):
            joined += ("\n", following)
        elif line[-1] == "-" and (word := _rejoined(line, rest)) and word in whole():
            joined[-1:] = joined[-1][:-1], rest
        elif _HYPHENED.match(line[-2:]) or (glued and _UNSPACED_JOIN.match(line[-1] + rest[0])):
            joined.append(rest)
        else:
            joined += (" ", rest)
    return "".join(joined)


def _rejoined(line: str, following: str) -> str:
    """Return the word that there would be if the hyphen ending `line` were only a printer's."""
    start, end = _BROKEN_OFF.search(line), _LETTERS.match(following)
    return start[1].lower() + end[0] if start and end else ""


def _runs_on(line: str, following: str, full: float) -> bool:
    """Say whether `line` ended only because the next word had no room on it."""
    word = "" if UNSPACED.match(following) else following.partition(" ")[0]
    return len(line) + min(len(word), 0.3 * full) >= full


def _full_width(lines: list[str]) -> float:
    """Return how long a line is once it counts as full, or 0 if the text is not wrapped.

    Wrapped prose has lines of one length that end in mid-sentence, and stops within them.
    """
    pairs = [(line, after) for line, after in pairwise(lines) if line and after]
    if not pairs:
        return 0
    usual = sorted((line for line, _ in pairs), key=len)[int(0.9 * len(pairs))]
    if not (16 if UNSPACED.search(usual) else 28) <= (width := len(usual)) <= 200:
        return 0
    sample = pairs[:: len(pairs) // 200 + 1]
    unended = [(line, after) for line, after in sample if not _ENDS_SENTENCE.search(line)]
    broken = sum(_runs_on(line, after.lstrip(), 0.85 * width) for line, after in unended)
    stops = sum(bool(_STOP_WITHIN.search(line + " ")) for pair in sample for line in pair)
    wrapped = broken >= max(0.25 * len(sample), 0.6 * len(unended)) and stops > 0.1 * len(sample)
    return 0.75 * width if wrapped else 0
