"""From typed text to sentences of tokens."""

import re
from collections.abc import Iterator

from msgspec import Struct

from pbem.language.words import folded

ARROW, DASH, HYPHEN, WRAP = "->", "--", "-", "\n"

_TOKEN = re.compile(
    r"""
      (?P<smiley> (?<!\w) (?: [:;]-?[()DPp/] | [xX]D ) (?!\w) )
    | (?P<arrow> [-=‐‑‒–—−]*> | [→⇒⟶➔➜➡⇨\uf0e0] )
    | (?P<pair> \d+ \s*[/|⁄∕]\s* \d+ (?:'?s\b)? | \d+:\d+ )
    | (?P<ordinal>
            \d+ (?: (?i:st|nd|rd|th)\b | -(?:t?y|t?ym|go|my|k[aęąi])\b
        | \.(?=\s+(?:[a-ząćęłńóśźż]|Legion)) ) )
    | (?P<item> (?<!\S) [1-9]\)(?=\s) )
    | (?P<fraction> \d+\.\d+ )
    | (?P<number> \d+ )
    | (?P<abbreviation>
            \b(?i:vs|nr|no(?=\.\s*\d)|pkt|leg|str|aux|eq|incl
                 |hisp|przedalp|oddz|tj|tzn|np|p\.s|i\.e|e\.g|w(?=/)) [./] )
    | (?P<word> [^\W\d_]+ (?: ['’‘`´][^\W\d_]+ )* )
    | (?P<end> [.!?…]+ )
    | (?P<dash> (?<=\s)[-‐‑‒–—−]+ | [-‐‑‒–—−]+(?=\s) | — | -{2,} )
    | (?P<hyphen> [-‐‑‒–−] )
    | (?P<increment> (?<!\S) \+(?=\d) | \+\+ )
    | (?P<sign> [,;:()\[\]+&=<×\#@/~\n] )
    """,
    re.VERBOSE,
)
_SIGNS = {"[": "(", "]": ")", "×": "x"}


class Token(Struct, frozen=True):
    #: Without case, accents or apostrophes.
    word: str
    #: The name of its group in `_TOKEN`.
    kind: str
    typed: str
    start: int

    @property
    def end(self) -> int:
        return self.start + len(self.typed)

    @property
    def is_sign(self) -> bool:
        return self.kind in ("arrow", "dash", "hyphen", "sign")


class Sentence(Struct, frozen=True):
    tokens: tuple[Token, ...]
    #: The text that the tokens' positions count in.
    source: str
    #: The marks that end it, such as `?!`; empty at the end of a line that has none.
    ending: str = ""

    def typed(self, start: int = 0, end: int | None = None) -> str:
        """Return some of its tokens as they were typed; with the last of them, its ending too."""
        tokens = self.tokens[start:end]
        typed = self.source[tokens[0].start : tokens[-1].end] if tokens else ""
        return " ".join(typed.split()) + (self.ending if tokens[-1:] == self.tokens[-1:] else "")


def tokens_of(typed: str) -> Iterator[Token]:
    for found in _TOKEN.finditer(typed):
        kind = str(found.lastgroup)
        before = typed[: found.start()]
        if kind == "item" and before.count("(") > before.count(")"):
            yield Token(found[0][0], "number", found[0][0], found.start())
            yield Token(")", "sign", ")", found.start() + 1)
        elif kind == "item":
            yield Token(";", "sign", found[0], found.start())
        elif kind != "smiley":
            yield Token(_plain(kind, found[0]), kind, found[0], found.start())


def _plain(kind: str, typed: str) -> str:
    match kind:
        case "abbreviation" if typed.lower() == "no.":
            return "nr"  # Without its full stop, it would be a negation.
        case "word" | "abbreviation":
            return re.sub(r"\W", "", folded(typed)) + ("/" if typed.endswith("/") else "")
        case "pair" | "ordinal" | "number":
            return "/".join(str(int(digits[:9])) for digits in re.findall(r"\d+", typed))
    return {"arrow": ARROW, "dash": DASH, "hyphen": HYPHEN, "increment": "++"}.get(kind) or _SIGNS.get(
        typed, typed
    )


def sentences_of(typed: str) -> list[Sentence]:
    """Split text at its full stops, and at marks of exclamation and of question."""
    sentences, tokens = list[Sentence](), list[Token]()
    for token in tokens_of(typed):
        if token.kind == "end":
            sentences.append(Sentence(tuple(tokens), typed, token.typed))
            tokens = []
        elif tokens or token.word not in (WRAP, ")", ","):
            tokens.append(token)
    sentences.append(Sentence(tuple(tokens), typed))
    return [sentence for sentence in sentences if not all(token.is_sign for token in sentence.tokens)]


def joined(first: Sentence, second: Sentence) -> Sentence:
    """Return one sentence made of two, with a comma between them."""
    source = f"{first.typed().removesuffix(first.ending)}, {second.typed().removesuffix(second.ending)}"
    return Sentence(tuple(tokens_of(source)), source, second.ending)
