"""What people type into the search box: a word, two words, or a sum like king - man + woman."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from vecstudio.corpus import Corpus, fold
from vecstudio.messages import Message, UserError
from vecstudio.vectors.spelling import MissingWord, explain_missing, find

if TYPE_CHECKING:
    from vecstudio.vectors.space import Neighbour, Vectors

LONGEST_QUERY = 500
# Input methods and word processors give full-width signs and dashes for + and -.
SIGNS = dict.fromkeys("+＋﹢", 1) | dict.fromkeys("-－﹣−‐‑‒–—―", -1)
_SIGN = f"[{re.escape(''.join(SIGNS))}]"
_COMMAS = ",，、;；"
_EQUALS = re.compile(r"\s*[=＝≈]\s*[?？]?$")
_HYPHENATED = re.compile(r"\w+(?:[-‐‑]\w+)+")


class Term(NamedTuple):
    word: str
    sign: int  # 1 or -1


@dataclass(frozen=True, eq=False)
class Answer:
    """A query as it was understood, and the nearest words other than its own."""

    terms: list[Term]
    vector: np.ndarray  # one word's own vector, or the signed sum of the terms' unit vectors
    neighbours: list[Neighbour]
    cosine: float | None  # between the terms, where there are two

    @property
    def word(self) -> str | None:
        """The word asked about, unless the query is a sum."""
        return self.terms[0].word if [term.sign for term in self.terms] == [1] else None

    @property
    def sides(self) -> tuple[list[str], list[str]]:
        """The words that are added, and those that are taken away."""
        added, taken = ([word for word, sign in self.terms if sign == way] for way in (1, -1))
        return added, taken

    @property
    def title(self) -> str:
        """The query in its plain form, with the words spelt as the vocabulary has them."""
        signed = (f"{'+' if sign > 0 else '−'} {word}" for word, sign in self.terms)
        return " ".join(signed).removeprefix("+ ")


def ask(vectors: Vectors, query: str, corpus: Corpus | None = None, n: int = 10) -> Answer:
    """Answer a query. The corpus, where there is one, knows why a word has no vector."""
    terms = _terms(vectors, query, corpus)
    rows = [vectors.index[term.word] for term in terms]
    units = vectors.unit[rows]  # (terms, dim)
    direction = np.array([term.sign for term in terms], np.float32) @ units
    if np.linalg.norm(direction) < 1e-6:
        if len(terms) == 1:
            raise UserError(
                "The vector of “{word}” is all zeros, so it has no neighbours.", word=terms[0].word
            )
        raise UserError("These words cancel out, which leaves no direction to search in.")
    return Answer(
        terms,
        terms[0].sign * vectors.matrix[rows[0]] if len(terms) == 1 else direction,
        vectors.nearest(direction, n, rows),
        float(np.clip(units[0] @ units[1], -1, 1)) if len(terms) == 2 else None,
    )


def complete(vectors: Vectors, query: str, n: int = 8) -> list[str]:
    """Return the query with its last word finished in each of `n` ways, commonest first."""
    last_piece = re.split(r"\s", query)[-1]
    for typed in dict.fromkeys([last_piece, re.split(f"{_SIGN}|[{_COMMAS}]", last_piece)[-1]]):
        starts = (typed, fold(typed))
        if typed and typed not in SIGNS:
            words = list(islice((word for word in vectors.words if word.startswith(starts)), n))
            if words:
                return [query.removesuffix(typed) + word for word in words]
    return []


def _terms(vectors: Vectors, query: str, corpus: Corpus | None) -> list[Term]:
    # A word of the vocabulary wins over any other reading: "c++", "well-known", "new york".
    if query in vectors:
        return [Term(query, 1)]
    if len(query) > LONGEST_QUERY:
        raise UserError("A query can be {limit} characters long at most.", limit=LONGEST_QUERY)
    parts = re.split(rf"(\s+|{_SIGN}|[{_COMMAS}])", _EQUALS.sub("", query.strip()))
    parts = [part for part in parts if part]
    # In king-man+woman the hyphen subtracts. Alone, or beside a spaced minus, it joins.
    hyphens_join = bool(re.search(r"\s-\s", query)) or all(SIGNS.get(p) != 1 for p in parts)
    terms, sign, at = [], 1, 0
    while at < len(parts):
        if parts[at] in SIGNS:
            sign = min(sign, SIGNS[parts[at]])  # a Chinese dash comes doubled
        if parts[at] in SIGNS or parts[at] in _COMMAS or parts[at].isspace():
            at += 1
            continue
        joined = _HYPHENATED.match("".join(parts[at:])) if hyphens_join else None
        shortest = joined[0] if joined and not _is_wide(joined[0]) else parts[at]
        word, at = _longest_word(vectors, parts, at, shortest, corpus)
        terms.append(Term(word, sign))
        sign = 1
    if not terms:
        raise UserError("Type a word, or a sum such as king - man + woman.")
    return terms


def _longest_word(
    vectors: Vectors, parts: list[str], at: int, shortest: str, corpus: Corpus | None
) -> tuple[str, int]:
    """Return the longest word that starts at `parts[at]`, and the place after it."""
    for end in range(min(at + 9, len(parts)), at + 1, -1):
        typed = "".join(parts[at:end])
        if len(typed) >= len(shortest) and (word := find(vectors, typed)):
            return word, end
    if shortest != parts[at]:
        missing = explain_missing(vectors, shortest, corpus)
        reason = Message(
            "{reason} To subtract, put spaces round the minus sign.", reason=missing.reason
        )
        raise MissingWord(shortest, reason, missing.suggestions)
    if word := find(vectors, shortest, corpus):
        return word, at + 1
    raise explain_missing(vectors, shortest, corpus)


def _is_wide(text: str) -> bool:
    """Say whether the text is in a script, like Chinese, that has no hyphenated words."""
    return any(unicodedata.east_asian_width(character) == "W" for character in text)
