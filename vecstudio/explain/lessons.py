"""Lessons: Markdown, with a little TOML under each heading that says what the window shows."""

import re
import tomllib
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token

from vecstudio.corpus import Sample, read_text, samples
from vecstudio.files import bundled
from vecstudio.messages import UserError
from vecstudio.settings import SPECS, Settings

LARGEST = 200_000  # bytes
FENCE = "vecstudio"
ACTIONS = {
    "sample": str,
    "settings": dict,
    "train": bool,
    "tab": str,
    "select": str,
    "stages": list,
}
EXAMPLES = {str: '"…"', bool: "true", dict: '{ model = "cbow" }', list: "[1, 2]"}
STAGES = 6  # of One step
TABS = ("map", "step", "compare", "cost", "senses", "predict")
SETTINGS = tuple(name for name in SPECS if name not in ("device", "engine", "threads"))

# With no HTML, images or links, a page cannot name anything to be loaded or opened.
_MARKDOWN = MarkdownIt("js-default").disable(["image", "link", "autolink", "reference"])


@dataclass(frozen=True)
class Page:
    """A page of a lesson. It carries over what earlier pages set up, so it can be shown alone."""

    heading: str = ""
    html: str = ""
    sample: Sample | None = None
    settings: Settings | None = None
    trained: bool = False
    tab: str | None = None
    query: str | None = None
    stages: tuple[int, ...] = ()  # those that this page alone discusses, from 0 and in order


@dataclass(frozen=True)
class Lesson:
    title: str
    pages: tuple[Page, ...]


def bundled_lessons(language: str) -> list[Path]:
    """List the lessons that come with the app, in teaching order, in "en" or "zh"."""
    return sorted((bundled("resources") / "lessons" / language).glob("*.md"))


def holds_lesson(path: Path) -> bool:
    """Tell a lesson from a Markdown text to train on."""
    try:
        return (
            path.suffix.lower() == ".md"
            and path.stat().st_size <= LARGEST
            and any(map(_is_actions, _tokens(read_text(path))))
        )
    except (OSError, UserError):
        return False


def read_lesson(path: Path) -> Lesson:
    if path.is_file() and path.stat().st_size > LARGEST:
        raise UserError(
            "{name} is too long for a lesson. The limit is {size} kB.",
            name=path.name,
            size=LARGEST // 1000,
        )
    return parse_lesson(read_text(path), path.name)


def parse_lesson(text: str, name: str) -> Lesson:
    """Read `# Title`, then a page for each `## Heading`. Text before those is a page as well."""
    tokens = _tokens(text)
    headings = [
        at
        for at, token in enumerate(tokens)
        if token.type == "heading_open" and token.level == 0 and token.tag in ("h1", "h2")
    ]
    if headings[:1] != [0] or tokens[0].tag != "h1" or not _plain(tokens[1]):
        raise UserError("{name} must begin with a title, such as “# My lesson”.", name=name)
    pages: list[Page] = []
    page = Page()
    for start, end in pairwise([*headings, len(tokens)]):
        body = tokens[start + 3 : end]  # a heading is three tokens
        page = replace(page, stages=())
        for block in filter(_is_actions, body):
            try:
                page = _after(page, block.content)
            except UserError as error:
                line = block.map[0] + 1 if block.map else 1
                raise UserError(
                    "{name}, block at line {line}: {reason}", name=name, line=line, reason=error
                ) from error
        prose = [token for token in body if not _is_actions(token)]
        if prose or start:
            html = _MARKDOWN.renderer.render(prose, _MARKDOWN.options, {})
            pages.append(replace(page, heading=_plain(tokens[start + 1]), html=html))
    if not pages:
        raise UserError("{name} has no pages. Begin each with “## A heading”.", name=name)
    return Lesson(_plain(tokens[1]), tuple(pages))


def _tokens(text: str) -> list[Token]:
    """Word processors and input methods type spaces that Markdown and TOML do not know."""
    return _MARKDOWN.parse(re.sub("[\u00a0\u3000]", " ", text))


def _is_actions(token: Token) -> bool:
    return token.type == "fence" and token.info.strip().lower() == FENCE


def _plain(inline: Token) -> str:
    return "".join(child.content for child in inline.children or ()).strip()


def _after(page: Page, block: str) -> Page:
    """Return `page` as a block of actions leaves it."""
    actions = _actions(block)
    if "sample" in actions:
        known = {sample.key: sample for sample in samples()}
        _check(actions["sample"], tuple(known))
        page = replace(page, sample=known[actions["sample"]], trained=False, query="")
    if "settings" in actions:
        for setting in actions["settings"]:
            _check(setting, SETTINGS)
        page = replace(page, settings=Settings(**actions["settings"]), trained=False)
    if "tab" in actions:
        _check(actions["tab"], TABS)
    if "stages" in actions:
        for stage in actions["stages"]:
            _check(repr(stage), tuple(str(number + 1) for number in range(STAGES)))
        page = replace(page, stages=tuple(sorted(stage - 1 for stage in actions["stages"])))
    return replace(
        page,
        trained=actions.get("train", page.trained),
        tab=actions.get("tab", page.tab),
        query=actions.get("select", page.query),
    )


def _actions(block: str) -> dict[str, Any]:
    try:
        actions = tomllib.loads(block)
    except (ValueError, RecursionError) as error:
        raise UserError(
            'Write each action as name = value, such as tab = "map", with straight quotes. '
            "({reason})",
            reason=re.sub(r"\s+", " ", str(error))[:100],
        ) from error
    for action, value in actions.items():
        _check(action, tuple(ACTIONS))
        if not isinstance(value, ACTIONS[action]):
            example = EXAMPLES[ACTIONS[action]]
            raise UserError("Write this as {action} = {example}.", action=action, example=example)
    return actions


def _check(name: str, known: tuple[str, ...]) -> None:
    if name not in known:
        raise UserError(
            "A lesson cannot use “{name}”. Choose from {known}.",
            name=name[:40],
            known=", ".join(known),
        )
