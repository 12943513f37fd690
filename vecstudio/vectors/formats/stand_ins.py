"""Stand-ins for characters that would split a word in a vector file: "new york" is new␠york.

No format has an escape of its own. Unicode's pictures of the space and the control characters
keep each word in one piece for other tools, and turn back into the word when read here.
"""

import re

_PICTURES = {chr(code): chr(0x2400 + code) for code in range(0x21)} | {"\ufeff": "␥"}
_MEANINGS = {picture: character for character, picture in _PICTURES.items()}
_LITERAL = "␦"  # goes before a picture that is really part of the word
_UNSAFE = re.compile(f"[\0- \ufeff␀-␠␥{_LITERAL}]")
_STAND_IN = re.compile(f"{_LITERAL}(.)|[␀-␠␥]")


def escaped(word: str) -> str:
    if word.isalnum():
        return word
    return _UNSAFE.sub(lambda found: _PICTURES.get(found[0], _LITERAL + found[0]), word)


def unescaped(words: list[str]) -> list[str]:
    if not _STAND_IN.search("".join(words)):
        return words
    return [_STAND_IN.sub(lambda found: found[1] or _MEANINGS[found[0]], word) for word in words]
