"""Lines to probe a game with: those written down in this repository, and mechanical variations of them.

A game's source is read here only as text, for the words that it knows.
"""

import ast
import re
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parents[2]
_LINKS = ("to", "at", "in", "on", "with", "for", "from", "the", "and", "then", "via", "using", "a", "by")
_ENDINGS = ("anyway", "first", "done", "if possible", "please", "twice", "or stay", "alone", "inside")
_PHRASE = re.compile(r"[^\W_]+(?:[ '-][^\W_]+){0,2}")
_LARGEST_GROUP = 40
_COMMON = (
    ("to", "->", "→", "do"),
    ("1", "one", "i", "a"),
    ("2", "two", "ii", "dwa"),
    ("3", "three", "iii", "3rd"),
    ("at least", ">="),
    ("at most", "<="),
    ("when", "if"),
)


@cache
def written_lines():
    """Every string of docs/, examples/ and tests/ that could be an order, with the file that it is in."""
    found = []
    for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]:
        page = path.read_text("utf-8")
        blocks = re.findall(r"```\w*\n(.*?)```", page, re.DOTALL)
        found += [(path, part) for part in (*blocks, *re.findall(r"`([^`\n]+)`", page))]
    found += [(path, path.read_text("utf-8")) for path in sorted(ROOT.glob("examples/*/typed/*.txt"))]
    for path in sorted(ROOT.glob("tests/**/*.py")):
        if not {"playthroughs", "samples"} & set(path.relative_to(ROOT).parts):
            found += [(path, string) for string in _strings(ast.parse(path.read_text("utf-8")))]
    lines = [(path, line.strip()) for path, part in found for line in part.splitlines()]
    return [(str(path.relative_to(ROOT)), line) for path, line in lines if 1 < len(line) < 200]


def _strings(node):
    return [n.value for n in ast.walk(node) if isinstance(n, ast.Constant) and isinstance(n.value, str)]


@cache
def synonyms(folder):
    """For each phrase in a game's grammar, names or Polish catalogue, the phrases that stand beside it."""
    groups = list(_COMMON)
    for path in sorted(folder.rglob("*.py")):
        if not re.match(r"bot|telling|rules|scrambler", path.relative_to(folder).parts[0]):
            for node in ast.walk(ast.parse(path.read_text("utf-8"))):
                groups += _groups(node)
    for path in sorted(folder.rglob("*.po")):
        groups += re.findall(r'msgid "(.+)"\nmsgstr "(.+)"', path.read_text("utf-8"))
    for path in sorted(folder.glob("components.yaml")):
        pattern = r"(?:name: |(?m:^) +(?=[A-Z]))([^:,}\n]+).*?\balso: (\[[^]]*)"
        for name, others in re.findall(pattern, path.read_text("utf-8")):
            groups.append((name, *others.strip("[").split(", ")))
    beside = {}
    for group in groups:
        phrases = {phrase.lower() for phrase in group if group in _COMMON or _PHRASE.fullmatch(phrase)}
        if 1 < len(phrases) <= _LARGEST_GROUP:
            for phrase in phrases:
                beside.setdefault(phrase, set()).update(phrases - {phrase})
    return {phrase: sorted(others) for phrase, others in sorted(beside.items())}


def _groups(node):
    if isinstance(node, ast.Dict):
        pairs = [(key, value) for key, value in zip(node.keys, node.values, strict=True) if key]
        keys = [string for key, _ in pairs for string in _strings(key)]
        return [keys, *([*_strings(key), *_strings(value)] for key, value in pairs)]
    if isinstance(node, ast.Call):
        return [[string for part in node.args if isinstance(part, ast.Constant) for string in _strings(part)]]
    return [_strings(node)] if isinstance(node, ast.Tuple | ast.List | ast.Set) else []


def phrases_in(line):
    words = re.findall(r"[^\W_]+", line.lower())
    return dict.fromkeys(" ".join(words[at : at + size]) for size in (1, 2, 3) for at in range(len(words)))


def replaced(line, phrase, other):
    return re.sub(rf"\b{re.escape(phrase)}\b", lambda _: other, line, count=1, flags=re.IGNORECASE)


def varied(line, beside, chance):
    """Return the line with one mechanical change."""
    words = line.split()
    at = chance.randrange(len(words))
    links = [index for index, word in enumerate(words) if index and word.lower() in (*_LINKS, "when", "if")]
    known = [phrase for phrase in phrases_in(line) if phrase in beside]
    match chance.choice(["synonym", "synonym", "unlink", "link", "reorder", "drop", "add", "end", "type"]):
        case "synonym" if known:
            phrase = chance.choice(known)
            return replaced(line, phrase, chance.choice(beside[phrase]))
        case "unlink" if links:
            del words[chance.choice(links)]
        case "reorder" if links:
            start = chance.choice(links)
            front = chance.choice([1, *(index for index in links if index < start)])
            words = [*words[:front], *words[start:], *words[front:start]]
        case "drop" if len(words) > 1:
            del words[at]
        case "add":
            words.insert(at + 1, chance.choice(list(beside)))
        case "end":
            words.append(chance.choice(_ENDINGS))
        case "type":
            cut = " ".join([*words[:at], words[at][:4], *words[at + 1 :]])
            return chance.choice([line.upper(), line.replace(",", " and"), f"- {line}.", f"try {line}", cut])
        case _:
            words.insert(at + 1, chance.choice(_LINKS))
    return " ".join(words)
