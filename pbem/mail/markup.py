"""A mail's HTML, or its flowed text, as the lines that its writer saw."""

import re

#: Several times the longest report. The rest of a longer text is not read, and CUT_SHORT stands for it.
_LONGEST, _MOST_TAGS = 512 * 1024, 12000
CUT_SHORT = ">cut short<"
_SHORTEST_WRAPPED = 40
_LAST_CLASS = re.compile(r"\.([\w-]+)\s*(?:,|$)")
#: Word writes these around a list's number and around a line break, which its own reader leaves out.
_WORD_CONDITION = re.compile(r"<!\[if ![^\]]{0,50}\]>.{0,1000}?<!\[endif\]>", re.DOTALL)


def from_html(html: str) -> str:
    """Turn a mail's HTML into lines of text, with '>' before a quotation and '--' above a signature."""
    from pbem.mail.html_lines import LineConverter

    head = "<".join(html[:_LONGEST].split("<")[:_MOST_TAGS])
    rules = (rule.rpartition("{") for rule in head.split("}") if "line-through" in rule)
    struck = {name for selector, _, _ in rules for name in _LAST_CLASS.findall(selector[-200:])}
    return LineConverter(struck).convert(_WORD_CONDITION.sub("", head)).lstrip("\n") + (
        f"\n{CUT_SHORT}" if len(head) < len(html) else ""
    )


def unflowed(text: str, delete_space: bool) -> str:
    """Join the lines of a flowed text.

    RFC 3676: a line that ends in a space goes on in the next, if that is quoted as deeply.
    """
    lines: list[str] = []
    flowing: int | None = None
    for line in text[:_LONGEST].splitlines():
        depth = len(line) - len(line.lstrip(">"))
        words = line[depth:].removeprefix(" ")
        # A program does not wrap so short a line: the space was typed, and the next line may be a secret.
        is_short_message = words.lower().startswith("say ") and len(words) < _SHORTEST_WRAPPED
        soft = words.endswith(" ") and words != "-- " and not is_short_message
        if flowing != depth or words == "-- ":
            lines.append("> " * depth)
        lines[-1] += words[:-1] if soft and delete_space else words
        flowing = depth if soft else None
    return "\n".join([*lines, CUT_SHORT] if len(text) > _LONGEST else lines)
