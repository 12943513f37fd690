"""From a word as typed to a word of the vocabulary, or to the reason why it has none."""

from __future__ import annotations

from typing import TYPE_CHECKING

from vecstudio.corpus import Corpus, fold
from vecstudio.corpus.words import as_turkish
from vecstudio.messages import Message, UserError

if TYPE_CHECKING:
    from vecstudio.vectors.space import Vectors

SUGGESTIONS = 4


class MissingWord(UserError):
    """A word without a vector: why it has none, and which words may have been meant."""

    def __init__(self, word: str, reason: Message, suggestions: list[str]) -> None:
        self.word, self.reason, self.suggestions = word, reason, suggestions
        whole = reason
        if suggestions:
            whole = Message("{reason} Try {words}.", reason=reason, words=", ".join(suggestions))
        super().__init__(whole.template, **whole.arguments)


def find(vectors: Vectors, typed: str, corpus: Corpus | None = None) -> str | None:
    """Return the vocabulary's spelling of a word, whatever its case, width or Unicode form."""
    plain = fold(typed, keep_case=True)
    spellings = [typed, plain, fold(typed), "_".join(fold(typed).split())]
    if corpus is not None and len(as_read := corpus.split(typed)) == 1:
        spellings += as_read
    spellings.append(fold(as_turkish(typed)))
    found = next((spelling for spelling in spellings if spelling in vectors), None)
    return found or vectors.capitalised.get("_".join(plain.lower().split()))


def near_spellings(vectors: Vectors, typed: str) -> list[str]:
    """Return words a slip or two away from `typed`, the closest and then the commonest first."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    slips = min(len(typed) - 1, 1 if len(typed) < 5 else 2)
    matches = process.extract(
        fold(typed), vectors.words, scorer=OSA.distance, score_cutoff=slips, limit=SUGGESTIONS
    )
    return [word for word, _, _ in matches]


def explain_missing(vectors: Vectors, typed: str, corpus: Corpus | None) -> MissingWord:
    """Say whether a word was never seen, too rare, left out or read as several."""
    suggestions = near_spellings(vectors, typed)
    if corpus is None:
        reason = Message("“{word}” is not among these vectors.", word=typed)
    elif not (as_read := corpus.split(typed)):
        reason = Message(
            "“{word}” was left out in reading the text, as punctuation, a number or a stop word.",
            word=typed,
        )
    elif len(as_read) > 1:
        reason = Message(
            "“{word}” is read as several words: {words}.", word=typed, words=" · ".join(as_read)
        )
        suggestions = [word for word in dict.fromkeys(as_read) if word in vectors]
    elif as_read[0] in corpus.index:
        reason = Message(
            "“{word}” is too rare to have a vector: its count in the text is {count}. "
            "Train with a minimum count of {count} to keep it.",
            word=as_read[0],
            count=int(corpus.counts[corpus.index[as_read[0]]]),
        )
    else:
        reason = Message("“{word}” never appears in the text.", word=typed)
    return MissingWord(typed, reason, suggestions)
