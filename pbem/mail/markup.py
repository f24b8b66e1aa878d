"""A mail's HTML, or its flowed text, as the lines that its writer saw."""

#: Several times the longest report. The rest of a longer text is not read, and CUT_SHORT stands for it.
_LONGEST, _MOST_TAGS = 512 * 1024, 12000
CUT_SHORT = ">cut short<"


def from_html(html: str) -> str:
    """Turn a mail's HTML into lines of text, with '>' before a quotation and '--' above a signature."""
    from pbem.mail.html_lines import LineConverter

    head = "<".join(html[:_LONGEST].split("<")[:_MOST_TAGS])
    return LineConverter().convert(head).lstrip("\n") + (f"\n{CUT_SHORT}" if len(head) < len(html) else "")


def unflowed(text: str, delete_space: bool) -> str:
    """Join the lines of a flowed text.

    RFC 3676: a line that ends in a space goes on in the next, if that is quoted as deeply.
    """
    lines: list[str] = []
    flowing: int | None = None
    for line in text[:_LONGEST].splitlines():
        depth = len(line) - len(line.lstrip(">"))
        words = line[depth:].removeprefix(" ")
        soft = words.endswith(" ") and words != "-- "
        if flowing != depth or words == "-- ":
            lines.append("> " * depth)
        lines[-1] += words[:-1] if soft and delete_space else words
        flowing = depth if soft else None
    return "\n".join([*lines, CUT_SHORT] if len(text) > _LONGEST else lines)
