"""Cutting a long report into posts."""

import re
from collections.abc import Iterator

#: The endings of the templates: for Discourse, phpBB and BoardGameGeek.
MARKUPS = ("md", "bbcode", "bgg")
#: Discourse takes 32,000 characters unless told otherwise, and phpBB 60,000.
POST_LIMIT = 30_000
#: The longest armour in a post, which leaves room for the words and tags around it.
ARMOUR_LIMIT = POST_LIMIT - 500
#: The rest of a post is kept for closing a list or a code block, and for opening it again.
_ROOM = POST_LIMIT - 100

_ARMOUR = re.compile(r"-----BEGIN PBEM SAVE-----\n[^-]+-----END PBEM SAVE-----")
_ARMOUR_BREAK = "\0"
_BLOCK = re.compile(r"\[(/?)(list|code|c)\]|^```", re.MULTILINE)
_FENCE = ("```text\n", "```\n")
#: Where a text may be cut, the best first.
_CUTS = (
    re.compile(r"(?<=\n\n)"),
    re.compile(r"(?<=END PBEM SAVE-----\n)(?=.*\n-----BEGIN)"),
    re.compile(r"(?<=\n)(?<!\[list\]\n)(?!\[/|\n)"),
    re.compile(r"(?=-----BEGIN PBEM SAVE)|(?<=END PBEM SAVE-----)"),
    re.compile(r"(?<= )"),
    re.compile(r"(?<=[^\\])|(?<=\\\\)"),
)


def split(report: str) -> list[str]:
    """Split a report into posts, between paragraphs if that is enough, and never inside an armour.

    A list or a code block that is cut is closed, and opened again in the next post.
    """
    report = _ARMOUR.sub(lambda found: found[0].replace("\n", _ARMOUR_BREAK), report.strip())
    posts, post, block = [], "", ("", "")
    for piece in _pieces(report):
        if post and len(post) + len(piece) > _ROOM:
            posts.append(f"{post.rstrip()}\n{block[1]}")
            post = block[0]
        post += piece
        block = _open_after(piece, block)
    return [each.replace(_ARMOUR_BREAK, "\n") for each in (*posts, f"{post}\n")]


def _pieces(words: str, level: int = 0) -> Iterator[str]:
    if len(words) <= _ROOM:
        yield words
        return
    for piece in _CUTS[level].split(words):
        yield from _pieces(piece, level + 1)


def _open_after(piece: str, block: tuple[str, str]) -> tuple[str, str]:
    """Return the lines that open and close the block in which a piece ends; empty outside any."""
    for found in _BLOCK.finditer(piece):
        closing, tag = found.groups()
        if tag:
            block = ("", "") if closing else (f"[{tag}]\n", f"[/{tag}]\n")
        else:
            block = ("", "") if block == _FENCE else _FENCE
    return block
