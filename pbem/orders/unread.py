"""What is said of a sentence that was not understood, and the nearest ones that would have been."""

from collections.abc import Callable, Iterator, Sequence
from difflib import get_close_matches

from msgspec.structs import replace

from pbem.engine.errors import AmbiguousOrder, BadOrder, UnreadableOrder
from pbem.engine.text import Text, text
from pbem.language.prose.clauses import TaggedSentence
from pbem.language.prose.remarks import FOE, LIKENESS, without_unknown
from pbem.language.prose.tagging import NameIndex
from pbem.language.prose.talk import Doubt, bears_on
from pbem.orders.parts import Part

Options = Sequence[Sequence[str]]

TOO_MANY_READINGS, NAME_EACH = text("too many things fit these words"), text("name each piece and place")

_MOST_OFFERED = 4
_IF_TALK = text("if it is only talk, start it with 'say', or with '#' to keep it to yourself")
_ELSE = text("copy a line from the order form; {otherwise}", otherwise=_IF_TALK)
_SHORTEST_SENTENCE = 3


def respelled(tagged: TaggedSentence, names: NameIndex) -> dict[int, str]:
    """Return, for each unknown word that is nearly a name or a verb, the one that it is nearest to."""
    verbs = (
        word
        for lexicon in tagged.phrasebook.lexicons.values()
        for word in lexicon.first_words(tagged.phrasebook.verbs)
    )
    known = sorted({*names.words_except(FOE), *verbs})
    nearest = {
        at: get_close_matches(tagged.sentence.tokens[at].word, known, 1, LIKENESS) for at in tagged.unknown
    }
    return {
        at: words[0] for at, words in nearest.items() if words and words[0] != tagged.sentence.tokens[at].word
    }


def nearest_sentences(
    tagged: TaggedSentence, doubt: Doubt, names: NameIndex
) -> Iterator[tuple[TaggedSentence, bool]]:
    """Yield sentences that may have been meant, each with whether it is safe to offer in this one's place."""
    if doubt is Doubt.QUESTION:
        yield tagged, False
    if doubt in (Doubt.QUESTION, Doubt.RETRACTION):
        return
    if words := respelled(tagged, names):
        tokens = tuple(
            replace(one, word=words.get(at, one.word)) for at, one in enumerate(tagged.sentence.tokens)
        )
        yield (
            TaggedSentence.of(replace(tagged.sentence, tokens=tokens), tagged.phrasebook, names).answering(
                tagged.occasions
            ),
            True,
        )
    if doubt is Doubt.UNREAD:
        yield without_unknown(tagged, 0, len(tagged.tags)), False


def _quoted(options: Options) -> Text:
    first, *others = (text("'{order}'", order="; ".join(lines)) for lines in options[:_MOST_OFFERED])
    for other in others:
        first = text("{one} or {other}", one=first, other=other)
    return first


def ambiguity(options: Options) -> BadOrder:
    return AmbiguousOrder(
        text("this can be read in more than one way"), hint=text("write {orders}", orders=_quoted(options))
    )


def error_for(tagged: TaggedSentence, doubt: Doubt, options: Options) -> BadOrder:
    hint = text("did you mean {name}?", name=_quoted(options)) if options else None
    match doubt:
        case Doubt.QUESTION:
            return UnreadableOrder(text("a question is never obeyed"), hint=hint or _IF_TALK)
        case Doubt.CONDITION:
            hint = text("write the condition as the order form shows it, or leave it out and be asked later")
            return UnreadableOrder(text("this sentence has a condition that pbem cannot read"), hint=hint)
        case Doubt.LASTING:
            hint = text(
                "the order form shows how standing orders are written; {otherwise}", otherwise=_IF_TALK
            )
            return UnreadableOrder(
                text("this seems to be a standing order, but pbem cannot read it"), hint=hint
            )
        case Doubt.RETRACTION:
            hint = text("send only the orders that you mean")
            return UnreadableOrder(text("this seems to take something back"), hint=hint)
    unread = [one for one in tagged.cuts[0] if not one.parses]
    unknown = [at for at in tagged.unknown if any(one.start <= at < one.end for one in unread)]
    if unknown:
        why = text("pbem does not know the word '{word}'", word=tagged.sentence.tokens[unknown[0]].typed)
    else:
        typed = tagged.sentence.typed(unread[0].start, unread[-1].end) if unread else tagged.sentence.typed()
        why = text("'{words}' is no order that could be given here", words=typed)
    return UnreadableOrder(why, hint=hint or _ELSE)


def with_doubtful_talk_refused(parts: Sequence[Part]) -> list[Part]:
    """Refuse talk that may be an order, a part of one, or a sign that the next sentence is none."""
    return [replace(part, error=part.error or _doubt_of_talk(parts, at)) for at, part in enumerate(parts)]


def _doubt_of_talk(parts: Sequence[Part], at: int) -> BadOrder | None:
    part, typed = parts[at], parts[at].line.text
    above, below = (any(one.lines for one in side) for side in (parts[:at], parts[at + 1 :]))
    if part.may_change_an_order and (above or below):
        return UnreadableOrder(text("this may be a part of an order, but pbem cannot read it"), hint=_ELSE)
    if part.disowns_what_follows and below:
        why = text("this seems to say that what follows is not your order for now")
        return UnreadableOrder(why, hint=text("send only the orders that you mean"))
    is_sentence = typed.endswith("!") or (typed.endswith(".") and len(typed.split()) >= _SHORTEST_SENTENCE)
    is_signature = at > 0 and parts[at - 1].is_talk and at == len(parts) - 1
    # What nothing marks as talk may well be an order, if it is terse or stands between two.
    if part.is_bare and ((above and below) or not (is_sentence or is_signature)):
        return UnreadableOrder(text("no order starts with '{words}'", words=typed.split()[0]), hint=_ELSE)
    return None


def with_idle_ending_refused(parts: Sequence[Part], tagged: Callable[[str], TaggedSentence]) -> list[Part]:
    """Refuse a last order that names no place and would do nothing: `to Capua, leave 3` may mean at home."""
    orders = [at for at, part in enumerate(parts) if part.lines not in ((), ("done",))]
    checked = list(parts)
    if orders[1:] and (last := parts[orders[-1]]).is_loose:
        words = tagged(last.line.text)
        is_idle = last.lines[-1].split()[0] in words.phrasebook.never_last
        if is_idle and words.classes(0, len(words.tags)).isdisjoint(("at", "there")):
            error = UnreadableOrder(text("it is not clear where this is meant to happen"), hint=NAME_EACH)
            checked[orders[-1]] = Part(last.line, error=error)
    return checked


def with_contradictions_refused(parts: Sequence[Part], tagged: Callable[[str], TaggedSentence]) -> list[Part]:
    """Refuse a negation that bears on one of the file's orders. To pass it over would do what it forbids."""
    orders = [
        line for part in parts if not part.error for line in part.lines if not line.lower().startswith("say")
    ]
    why = text("this seems to say the opposite of one of your orders")
    error = UnreadableOrder(why, hint=text("send only the orders that you mean"))
    return [
        replace(part, error=error)
        if part.is_negation and any(bears_on(tagged(part.line.text), tagged(line)) for line in orders)
        else part
        for part in parts
    ]
