"""A forum's page as a browser saves it, with the posts that it carries as JSON laid out as text."""

import re
from collections.abc import Iterator

import msgspec

#: Discourse has kept its JSON in an attribute, and later in a script.
_EMBEDDED = re.compile(
    r"""<div\b[^<>]{0,200}?\sdata-preloaded=(?P<attribute>"[^"]*+"|'[^']*+')"""
    r"|<script\b(?P<tag>[^<>]{0,500})>(?P<script>.*?)(?:</script\s*>|\Z)",
    re.DOTALL | re.IGNORECASE,
)
_START = re.compile(r"\s*(?:(?P<json>\{\s*\")|<!|<(?:html|head|meta|body|div|script)[\s>])", re.IGNORECASE)
#: A header of the MHTML that Chrome and Edge save as a "single file".
_SINGLE_FILE = re.compile(rb"From: <Saved by Blink>")
_STRING = re.compile(r'("(?:[^"\\]++|\\.)*+"?)(\s*:\s*(?="))?', re.DOTALL)
#: What a post's text is called: by Discourse, and by BoardGameGeek.
_POST_KEYS = ('"cooked"', '"body"')
_OVERLONG_ENTITY = re.compile(r"&#\d{8,}")


def single_file(data: bytes) -> bytes | None:
    """Return the HTML of a page that was saved as MHTML; None for any other file."""
    if not _SINGLE_FILE.match(data):
        return None
    import quopri

    return b"<html>" + quopri.decodestring(data)


def readable(page: str) -> str:
    """Return a page with its embedded posts first, and without its scripts. Other text is left as it is."""
    start = _START.match(page)
    if start is None:
        return page
    if start["json"]:
        return "\n".join(_posts(page)) or page
    posts: list[str] = []

    def take_out(found: re.Match[str]) -> str:
        if found["attribute"]:
            from html import unescape

            posts.extend(_preloaded(unescape(_OVERLONG_ENTITY.sub(" ", found["attribute"][1:-1]))))
            return "<div"
        if "data-preloaded" in found["tag"]:
            posts.extend(_preloaded(found["script"]))
        return " "

    # What the browser shows may have come after the page was loaded, so it is the newer.
    shown = _EMBEDDED.sub(take_out, page)
    return "\n".join([*posts, shown])


def _preloaded(source: str) -> Iterator[str]:
    """Yield the posts in Discourse's preloaded data: a map whose values are JSON in their turn."""
    yield from _posts(source)
    for found in _STRING.finditer(source):
        if found[1].startswith('"{') and "PBEM" in found[1]:
            topic = _decoded(found[1])
            yield from [found[1]] if topic is None else _posts(topic)


def _posts(source: str) -> Iterator[str]:
    """Yield the posts in a text of JSON. Only its strings are read, so its depth does not matter."""
    is_post = False
    for found in _STRING.finditer(source) if "PBEM" in source else ():
        if is_post:
            yield _decoded(found[1]) or found[1]
        is_post = bool(found[2]) and found[1] in _POST_KEYS


def _decoded(string: str) -> str | None:
    """Decode a JSON string; None if it is cut short, so that its blocks are then refused as damaged."""
    try:
        return msgspec.json.decode(string, type=str)
    except (msgspec.DecodeError, UnicodeError):
        return None
