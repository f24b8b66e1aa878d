"""What has happened since a player last moved, in steps that a map can follow."""

from collections.abc import Collection, Iterator
from typing import Any

from pbem.engine.telling import Chapter
from pbem.engine.text import Text
from pbem.reports.context import Wording


def steps(story: list[Chapter], places: Collection[str], words: Wording) -> list[dict[str, Any]]:
    """Make a step of each thing that happened and what followed from it, with the places that it names."""
    found: list[dict[str, Any]] = []
    headings: list[Chapter] = []
    for chapter, told in zip(story, words.story(story), strict=True):
        headings = [*(above for above in headings if above.depth < chapter.depth), chapter]
        title = " · ".join(words.say(heading.title) for heading in headings)
        around = [place for heading in headings if heading.depth for place in _named(heading.title, places)]
        for passage, worded in zip(chapter.passages, told["passages"], strict=True):
            if passage.quiet:
                continue
            if not (passage.follows and found):
                found.append({"title": title, "in_battle": chapter.depth > 0, "passages": [], "places": []})
            found[-1]["passages"].append(worded)
            found[-1]["places"] += list(_named(passage.text, places)) or around
    return found


def _named(value: Any, places: Collection[str]) -> Iterator[str]:
    """Yield the places among a sentence's arguments."""
    if isinstance(value, Text):
        for argument in value.args.values():
            yield from _named(argument, places)
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _named(item, places)
    elif isinstance(value, str) and value in places:
        yield value
