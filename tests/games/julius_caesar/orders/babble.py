"""Random orders and whole games, for the property tests. All of it follows from a seed."""

from copy import copy
from functools import cache
from random import Random

from pbem.engine.dice import SeededDice
from pbem.engine.plain import clone
from pbem.games import find
from pbem.games.julius_caesar.components import CARDS, LABELS, adjacent
from pbem.games.julius_caesar.names import block_name
from pbem.orders.lines import split_lines
from pbem.orders.session import Session
from tests.orders.scenes import scene

TITLE = find("julius-caesar")
_BOOKS = [TITLE.rulebook({"deployment": deployment}) for deployment in ("historical", "free")]
_WORDS = {
    "kind": ["leaders", "Legio", "Auxilia", "Navis", "cavalry"],
    "scope": [
        "always", "always", "at {here}", "for {block}", "for {kind}", "this battle", "this round",
        "this turn", "for all but {block}", "at all but {here}",
    ],
    "condition": [
        "round 2", "round 3", "strength 1", "strength 2", "force 5", "outnumbered", "odds above 2:1",
        "leader in danger", "leader present", "attacking", "defending", "forced",
        "not attacking", "not round 3", "enemy leader present", "1 block lost", "{board}",
    ],
    "board": [
        "{near} is empty", "{near} is not empty", "enemy attacks {here}", "enemy near {here}",
        "I control {near}", "I win at {here}", "I lose at {here}",
    ],
    "when": ["", " when {condition}", " when {condition} and {condition}"],
    "who": [
        "{block}", "{block}", "{block}, {mate}", "{kind}", "all from {here}", "all but {mate} from {here}",
        "{any}",
    ],
    "anyway": ["", "", " anyway"],
    "card": list(CARDS),
}  # fmt: skip
STANDING = [
    "{scope} fight{when}",
    "{scope} pass{when}",
    "{scope} retreat to {near}, {near}{when}",
    "{scope} retreat anywhere{when} or fight",
    "{scope} regroup to {near} or stay",
    "{scope} regroup to {near}",
    "{scope} stay",
    "always hits on {kind}, {block}, others",
    "always hits on {kind}",
    "always hits on all but {kind}",
    "{scope} retreat anywhere but {near}{when}",
    "battles worst odds first",
    "battles at {here}",
    "always main attack from {near}",
    "always port to {near}, anywhere",
    "always disband {kind}, others",
    "{scope} ask once a round{when}",
    "ask once a battle",
    "ask when {condition}",
    "ask winter",
    "ask winter after Caesar",
    "ask hits",
    "ask regroup",
    "{scope} ask never",
    "forget always stay",
    "plan bold",
    "plan careful",
    "plan watchful",
]
SINGLE = [
    "move {who} to {near}{anyway}",
    "move {who} to {far}",
    "move {who} to {far} or else {near}",
    "retreat {block} to {near} or else fire",
    "regroup all but {block}",
    "same orders",
    "if {board}",
    "if second and {board}",
    "move {who} to {far} via {near}",
    "sail {who} to {far}",
    "levy {block}",
    "levy {any} in {here} twice",
    "levy {kind}",
    "swap {block} with {any}",
    "discard {held}",
    "play {held}",
    "play {card}",
    "main attack from {near}",
    "main attack on {here} from {near}",
    "surprise at {near}",
    "jupiter at {near} to {here}",
    "jupiter {near} green",
    "defect to {here}",
    "vulcan at {far}",
    "battle at {here}",
    "fire {block}",
    "pass {kind}",
    "retreat {block}",
    "retreat {who} to {near}",
    "retreat {block} to {far} by sea",
    "hit {block}",
    "hit {kind}",
    "regroup {who} to {near}{anyway}",
    "port {who} to {near}",
    "disband {block}",
    "disband {kind}",
    "disband nothing",
    "done",
    "done",
    "done",
    "if first",
    "if second",
    "otherwise",
    "if enemy plays {card} or event",
    "next turn",
    "continue",
    "cancel ahead",
    "forget all",
    "say hello",
]


def babble(random, view, patterns):
    """A well-formed line about the seat's own blocks and their surroundings."""
    fighting = [block for place in view.contests for block in view.own_at(place)]
    block = random.choice(fighting * 5 + list(view.blocks) or ["Cleopatra"])
    here = view.blocks[block].place if block in view.blocks else "Rome"
    words = _WORDS | {
        "block": [block_name(block, view.side)],
        "mate": [block_name(mate, view.side) for mate in view.own_at(here) or [block]],
        "any": [block_name(name, view.side) for name in LABELS],
        "here": [here],
        "near": adjacent(here),
        "far": [far for near in adjacent(here) for far in adjacent(near)],
        "held": view.hand or ["2/2"],
    }

    class Picks:
        def __getitem__(self, key):
            return random.choice(words[key]).format_map(self)

    return random.choice(patterns).format_map(Picks())


def review(session, seat, lines):
    return session.review(seat, split_lines("\n".join(lines)))


def begin(seed):
    return Session.begin(_BOOKS[seed % 2], SeededDice(b"game %d" % seed))


def fork(session):
    stored = {seat: clone(stored) for seat, stored in session.stored.items()}
    return Session(session.book, clone(session.state), stored, copy(session.dice), list(session.questions))


def bots_answer(session, dice, manner):
    """One wait. The bot's files must be faultless, but having weighed a battle it may override a retreat."""
    files = {}
    for seat in session.unanswered():
        files[seat] = lines = TITLE.bot()(
            session.book, session.view(seat), session.stored[seat], dice, manner
        )
        checked = review(session, seat, lines)
        assert checked.answers, lines
        assert not checked.errors, lines
        assert all("your safety order" in str(fault.error) for fault in checked.warnings), lines
        session.file(checked.filing)
    session.play_on()
    return files


def game_by_plans(seed, manner, fickle):
    """Yields the session at each wait, and at the end. Fickle players keep changing their standing orders."""
    session, random, dice = begin(seed), Random(seed), SeededDice(b"bots")
    while session.questions:
        yield session
        for seat in session.stored if fickle else ():
            lines = [babble(random, session.view(seat), STANDING) for _ in range(random.randrange(3))]
            checked = review(session, seat, lines)
            if not checked.errors:
                session.file(checked.filing, current=False)
        bots_answer(session, dice, manner)
    yield session


def _rare_events():
    caesar = {"Genua": ["Legio 8", "P Auxilia 1"], "Ravenna": ["Caesar", "Auxilia 1", "Navis 2"]}
    pompey = {"Rome": ["Legio 1", "Cleopatra"], "Aquileia": ["Legio 3"]}
    for card, lines in [
        ("Jupiter", []),
        ("Jupiter", ["jupiter at Rome"]),
        ("Mars", ["move Caesar to Rome", "move Auxilia 1 to Aquileia"]),
        ("Mercury", []),
        ("Neptune", []),
    ]:
        game = scene(caesar, pompey, cards=(card, "1/2"))
        if lines:
            game.play("caesar", *lines)
        game.session.dice = SeededDice(b"rare")
        yield game.session


@cache
def moments():
    """Positions at which somebody is asked, with each kind of decision about as often as the next."""
    by_kind = {"rare": [(session, "caesar") for session in _rare_events()]}
    for seed, manner in enumerate(["stepwise", "consulted", "stepwise", "plans", "stepwise"]):
        for session in game_by_plans(seed, manner, fickle=manner != "stepwise"):
            for question in session.questions:
                by_kind.setdefault(question.kind, []).append((fork(session), question.seat))
    return [moment for found in by_kind.values() for moment in Random(0).sample(found, min(len(found), 15))]
