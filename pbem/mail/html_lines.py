"""markdownify, set to write plain lines. It is a module of its own because it is slow to import."""

import re
from typing import Any

from markdownify import MarkdownConverter

from pbem.mail.quoting import OPENING

_BLOCKS = {
    "p",
    "div",
    "li",
    "tr",
    "pre",
    "hr",
    "table",
    "ul",
    "ol",
    "blockquote",
    *(f"h{n}" for n in "123456"),
}
#: What the writer did not see, or struck out.
_UNREAD = ("style", "script", "title", "s", "strike", "del")
#: The library recurses, so below this depth the tags are only taken out.
_DEEPEST = 100
#: The classes and ids with which mail programs open a quotation or a signature.
_QUOTE = re.compile(r"gmail_quote|yahoo_quoted|protonmail_quote|divRplyFwdMsg|appendonsend", re.I)
_SIGNATURE = re.compile(
    r"(?:gmail_|moz-|AppleMail|ms-outlook-mobile-|composer_|\b)signature\b(?!_)|protonmail_signature_block",
    re.I,
)


class LineConverter(MarkdownConverter):
    """Turns HTML into plain lines: no Markdown, and no empty line but those that the writer left."""

    def __init__(self, struck_classes: set[str]) -> None:
        super().__init__(convert=["br"], wrap=True, escape_asterisks=False, escape_underscores=False)
        self._depth, self._struck_classes = 0, struck_classes

    def process_tag(self, node: Any, parent_tags: set[str]) -> str:
        style = node.get("style", "").replace(" ", "").lower()
        is_struck = "line-through" in style or not self._struck_classes.isdisjoint(node.get("class", []))
        if node.name in _UNREAD or is_struck or "display:none" in style:
            return ""
        if "white-space:pre" in style:
            parent_tags = parent_tags | {"pre"}
        self._depth += 1
        # The library's type stubs leave this method out.
        text: str = (
            super().process_tag(node, parent_tags)  # type: ignore[misc]
            if self._depth < _DEEPEST
            else node.get_text("\n")
        )
        self._depth -= 1
        # Gmail indents with a blockquote too.
        if node.name == "blockquote" and ("border:none" not in style or node.get("type") == "cite"):
            text = re.sub(r"(?m)^(?=[^>\n])", "> ", text)
        if node.name in _BLOCKS:
            # Word writes an empty line as a paragraph with one hard space.
            text = "\n" + (text.strip("\n") or ("\xa0" if node.string == "\xa0" else "")) + "\n"
        elif node.name in ("td", "th"):
            text += " "
        names = " ".join([*node.get("class", []), node.get("id", "")])
        if _QUOTE.search(names) and node.name != "blockquote":
            return f"\n{OPENING}\n{text}"
        return f"\n--\n{text}" if _SIGNATURE.search(names) else text

    def convert_br(self, el: Any, text: str, parent_tags: set[str]) -> str:
        """End the line, in a table's cell too. The space keeps an empty line from being merged away."""
        return f" \n{text}"
