"""What counts as a word, in any script."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache
from itertools import accumulate, pairwise

import regex

from vecstudio.corpus.reading import Reading

_HAN = "\u3005\u3007\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U000323af"
_KANA = "\u3041-\u30fa\u30fc-\u30ff"
_THAI_AND_KIN = "\u0e01-\u0eff\u1000-\u109f\u1780-\u17ff"  # Thai, Lao, Burmese, Khmer
UNSPACED = re.compile(f"[{_HAN}{_KANA}]+|[{_THAI_AND_KIN}]+")
_SPACE_WITHIN = re.compile(r"(?<=[{0}])[^\S\n]+(?=[{0}])".format(_HAN + _KANA + _THAI_AND_KIN))
_SPACE_AFTER = re.compile(rf"(?<=[{_HAN}{_KANA}{_THAI_AND_KIN}])[^\S\n]+(?=\S)")
_ONLY_HAN = re.compile(f"[{_HAN}]+")
_SOME_KANA = re.compile(f"[{_KANA}]")

# Other ways to write an ordinary letter: full-width forms, ligatures, radicals, bold maths.
_VARIANTS = re.compile("[ſĲĳ\u2f00-\u2fd5\ufb00-\ufdf9\ufe70-\uffdc\U0001d400-\U0001d7ff]+")
# Marks that spell nothing, such as soft hyphens and the stroke that stretches an Arabic word.
_UNSEEN = re.compile("[\xad\u0640\u200c-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff\ufffd]")
# Addresses, and the scraps of HTML that text collected from the web is left with.
_WEB = re.compile(
    r"(?:https?://|www(?<![a-z]www)\.)[!#-&*-;=?-~]+|<br\b|&(?:amp|quot|lt|gt|nbsp)\b", re.I
)

WHOLE = "\ufdd0"  # a noncharacter: it starts a name that is kept whole
_WITHIN_NAME = regex.compile(rf"(?<={WHOLE}\S{{0,80}})")
_WORD = (
    r"[\p{L}\p{Nd}\p{Nl}][\p{L}\p{M}\p{Nd}\p{Nl}]*+"
    r"(?:['_\u05f3\u05f4][\p{L}\p{Nd}][\p{L}\p{M}\p{Nd}]*+)*+"  # with Hebrew's apostrophes
)
# French and Italian articles and pronouns that lean on the next word: l'eau is l' and eau.
_ELIDED = (
    r"(?=[a-zA-Z]{1,7}+')(?i:(?:[cdjlmnst]|(?:jus|lors|puis|quoi)?qu|(?:a|da|de|ne|que|su)ll|un|quest)'"
    r"(?=[aeiouyhàâèéêìîòôùœ]))"
)
_NUMBER = r"\d++(?:[.,_']\d++)*+(?![\p{L}\p{M}]|'\p{L})"
_CHARACTER = r"[\p{L}\p{Nl}]\p{M}*"


def fold(text: str, keep_case: bool = False) -> str:
    """Spell alike what reads alike: one Unicode form, one apostrophe and, usually, one case."""
    if not text.isascii():
        text = _VARIANTS.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
        text = unicodedata.normalize("NFC", _UNSEEN.sub("", text))
        for apostrophe in "’‘ʼ´′":
            text = text.replace(apostrophe, "'")
    text = text.replace("`", "'")
    return text if keep_case else text.replace("İ", "i").lower()


def is_turkish(text: str) -> bool:
    """Say whether a text is spelt as Turkish and Azerbaijani are, so that I is the capital of ı."""
    # Looking for one letter is far quicker than counting, and most texts have none of these.
    telling = sum(text.count(each) for each in ("ı", "İ", "I\u0307") if each[-1] in text)
    return telling >= 5 and 4 * telling > text.count("i") + text.count("I")


def as_turkish(text: str) -> str:
    """Lower each I to ı, and leave the other capitals to `fold`."""
    return fold(text, keep_case=True).replace("I", "ı")


def _sample(text: str) -> str:
    """Return the middle of a text, or all of it where the middle has too few runs to judge by."""
    middle = text[max(0, len(text) // 2 - 3000) : len(text) // 2 + 3000]
    return text if 0 < sum(map(len, UNSPACED.findall(middle))) < 1000 else middle


def is_segmented(text: str) -> bool:
    """Say whether someone has already put spaces between the Chinese, Japanese or Thai words.

    The runs are then short, and most have a space after them. In subtitles and chats, where a
    space stands for a comma, most runs end a line.
    """
    runs = UNSPACED.findall(sample := _sample(text))
    return (
        bool(runs)
        and sum(map(len, runs)) <= (6 if runs[0] < "\u3000" else 3.2) * len(runs)
        and len(_SPACE_WITHIN.findall(sample)) >= 0.2 * len(runs)
        and len(_SPACE_AFTER.findall(sample)) > 0.5 * len(runs)
    )


Cutter = Callable[[str], list[str]]


def cutter_for(text: str) -> Cutter:
    """Choose how the runs of this text that have no spaces are cut into words."""
    if text.isascii() or not UNSPACED.search(sample := _sample(text)):
        return _cut_chinese
    if is_segmented(text):
        return str.split
    han = sum(map(len, _ONLY_HAN.findall(sample)))
    return _cut_by_icu if len(_SOME_KANA.findall(sample)) > 0.2 * han + 1 else _cut_chinese


@cache
def _chinese_tools() -> tuple[Callable[[str], str], Cutter]:
    import opencc
    import rjieba

    return opencc.OpenCC("t2s").convert, rjieba.cut


def _cut_chinese(run: str) -> list[str]:
    """jieba knows simplified characters, so cut where it would cut the simplified spelling."""
    if not _ONLY_HAN.fullmatch(run):
        return _cut_by_icu(run)
    simplify, cut = _chinese_tools()
    simple = simplify(run)
    if simple == run or len(simple) != len(run):
        return cut(run)
    return [run[start:end] for start, end in pairwise([0, *accumulate(map(len, cut(simple)))])]


def _cut_by_icu(run: str) -> list[str]:
    from icu4py.breakers import WordBreaker

    return list(WordBreaker(run, "ja"))


@cache
def _pattern(split: str, keep_numbers: bool) -> regex.Pattern[str]:
    if split == "spaces":
        word = r"\S+"
    elif split == "characters":
        word = _CHARACTER + (r"|\d" if keep_numbers else "")
    else:
        word = f"{_NUMBER}{'' if keep_numbers else '(*SKIP)(*FAIL)'}|{_ELIDED}|{_WORD}"
    return regex.compile(rf"\n|{WHOLE}\K\S+|{word}")


class Splitter:
    """Splits text into words by the rules of one `Reading`."""

    def __init__(self, reading: Reading) -> None:
        self.reading = reading
        self.stop_words = {
            fold(form, reading.keep_case)
            for entry in reading.stop_words
            for word in (entry.split() if reading.split == "spaces" else _listed(entry))
            for form in (word, word.lower(), word.capitalize())
        }
        names = sorted((fold(name, True) for name in reading.names), key=len, reverse=True)
        self._names = regex.compile("|".join(map(_name_pattern, names)), regex.I) if names else None
        self.idle_marks = b"" if names or reading.split == "spaces" else b',.;:!?)"'

    def prepare(self, text: str, turkish: bool) -> str:
        """Settle what a piece cannot tell alone: which names stay whole, and what I stands for."""
        text = text.replace(WHOLE, " ")
        if self._names:
            text = self._names.sub(
                lambda name: f" {WHOLE}{'_'.join(name[0].split())} ", fold(text, keep_case=True)
            )
        return as_turkish(text) if turkish and not self.reading.keep_case else text

    def words(self, text: str, cut: Cutter) -> list[str]:
        """Return the words of prepared text, with its stop words and line feeds among them."""

        def spaced(run: re.Match[str]) -> str:
            if self._names and _WITHIN_NAME.match(run.string, run.start()):
                return run[0]
            return f" {' '.join(cut(run[0]))} "

        text = fold(text, self.reading.keep_case)
        if self.reading.split != "spaces":
            text = _WEB.sub(" ", text)
        if self.reading.split == "words" and not text.isascii():
            text = UNSPACED.sub(spaced, text)
        return _pattern(self.reading.split, self.reading.keep_numbers).findall(text)


def _listed(entry: str) -> list[str]:
    """Return the words of a list as people type or paste one, with commas, quotes or brackets."""
    pieces = re.findall(r"[^\s,;，、；\"“”\[\](){}]+", entry)
    return [piece[1:].rstrip("'’") if piece[0] in "'‘" else piece for piece in pieces]


def standing_alone(pattern: str, word: str) -> str:
    """Keep a pattern for `word` from matching inside a longer word of a script that has spaces."""
    letter = rf"(?![{_HAN}{_KANA}{_THAI_AND_KIN}])[\p{{L}}\p{{M}}\p{{Nd}}]"
    before = "" if UNSPACED.match(word[0]) else f"(?<!{letter})"
    after = "" if UNSPACED.match(word[-1]) else f"(?!{letter})"
    return before + pattern + after


def _name_pattern(name: str) -> str:
    """Match a name along with any ending after an apostrophe, as other words keep theirs."""
    spelt = r"[^\S\n]+".join(map(regex.escape, name.split()))
    return standing_alone(spelt + r"(?:'\p{Latin}+)?", name or " ")
