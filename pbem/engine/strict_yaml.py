"""YAML with one meaning: strings, integers, booleans, null, lists and maps, and no key twice."""

import re
from collections.abc import Callable, Sequence
from typing import Any

import yaml

from pbem.engine.errors import Refusal
from pbem.engine.text import Text, text

MAX_DEPTH = 24
MAX_VALUES = 200_000

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_INTEGER = re.compile(r"0|-?[1-9][0-9]{0,14}")
_CONSTANTS = {"true": True, "false": False, "null": None, "~": None, "": None}


def dump(data: Any, inline: bool = True) -> str:
    """Write plain data as YAML. `inline` puts the innermost lists and maps in brackets."""
    style = None if inline else False
    return yaml.dump(
        data, Dumper=_DUMPER, sort_keys=False, default_flow_style=style, allow_unicode=True, width=72
    )


class BadYaml(Refusal):
    """A fault in a document. `problem`, `line` and `fix` are for somebody who typed the file."""

    def __init__(self, problem: Text, mark: Any, fix: Text) -> None:
        self.problem, self.line, self.fix = problem, mark.line + 1 if mark else 1, fix
        super().__init__(
            text(
                "it may be truncated or re-wrapped: at line {line}, {problem}",
                line=self.line,
                problem=problem,
            )
        )


def plain_value(word: str) -> Any:
    """Read an unquoted word as an integer, a boolean, null or else a string."""
    return int(word) if _INTEGER.fullmatch(word) else _CONSTANTS.get(word, word)


def load(document: str, unquoted: Callable[[str], Any] = plain_value, max_depth: int = MAX_DEPTH) -> Any:
    """Parse a document into plain data. `unquoted` gives the value of each unquoted word."""
    try:
        return _build(document, unquoted, max_depth)
    except yaml.MarkedYAMLError as error:
        # An unclosed bracket is noticed only lines later; the context is where it opened.
        opened = "flow" in (error.context or "") or "scanning" in (error.context or "")
        mark = error.context_mark if opened and error.context_mark else error.problem_mark
        fix = text("check the indentation, the colons and the brackets")
        raise BadYaml(text("this is not YAML: {detail}", detail=error.problem), mark, fix) from error
    except (yaml.YAMLError, UnicodeError) as error:
        raise Refusal(text("it is not text")) from error


def _build(document: str, unquoted: Callable[[str], Any], max_depth: int) -> Any:
    """Build the data from the parser's events. A stack takes the place of recursion."""
    # For each list or map that is open: its items so far, each with the place where it starts.
    stack: list[list[tuple[Any, Any]]] = [[]]
    starts = []
    for count, event in enumerate(yaml.parse(document, _LOADER)):
        mark = event.start_mark
        if count > MAX_VALUES:
            raise BadYaml(
                text("it has more than {n} values", n=MAX_VALUES),
                mark,
                text("check that this is the right file"),
            )
        if isinstance(event, yaml.NodeEvent) and (event.anchor or getattr(event, "tag", None)):
            raise BadYaml(text("aliases and tags are not taken"), mark, text("write the value out"))
        if isinstance(event, yaml.ScalarEvent):
            stack[-1].append((event.value if event.style else unquoted(event.value), mark))
        elif isinstance(event, yaml.CollectionStartEvent):
            if len(stack) > max_depth:
                raise BadYaml(
                    text("it is nested more than {n} deep", n=max_depth), mark, text("check the brackets")
                )
            stack.append([])
            starts.append(mark)
        elif isinstance(event, yaml.CollectionEndEvent):
            items = stack.pop()
            built = (
                _mapping(items) if isinstance(event, yaml.MappingEndEvent) else [item for item, _ in items]
            )
            stack[-1].append((built, starts.pop()))
    documents = [(data, mark) for data, mark in stack[0] if data != ""]
    if len(documents) > 1:
        raise BadYaml(text("a second document starts here"), documents[1][1], text("delete the '---'"))
    return documents[0][0] if documents else None


def _mapping(items: list[tuple[Any, Any]]) -> dict[str, Any]:
    mapping = {}
    for (key, mark), (value, _) in zip(items[::2], items[1::2], strict=True):
        if not isinstance(key, str):
            raise BadYaml(text("a name is wanted before the colon"), mark, text("check the brackets"))
        if key in mapping:
            raise BadYaml(text("'{key}' is given twice", key=key[:40]), mark, text("keep one of them"))
        mapping[key] = value
    return mapping


def line_of(document: str, path: Sequence[str | int]) -> int:
    """Find the line that these keys and list indexes lead to, in a document that `load` has accepted."""
    nodes = [node for node in yaml.compose_all(document, _LOADER) if node.value != ""]
    if not nodes:
        return 1
    start = node = nodes[0]
    for step in path:
        if isinstance(node, yaml.MappingNode):
            entries = {key.value: (key, value) for key, value in node.value}
        elif isinstance(node, yaml.SequenceNode):
            entries = {index: (item, item) for index, item in enumerate(node.value)}
        else:
            break
        start, node = entries.get(step, (start, node))
    return int(start.start_mark.line) + 1
