"""Positions that show only what matters. Troops are written like "Hannibal Mago 8 2e train"."""

from pbem import games
from pbem.engine.dice import ListedDice, SeededDice
from pbem.engine.events import news_for
from pbem.games.hannibal.components import ENEMY, MEMBERS, SIDES
from pbem.games.hannibal.rules.runner import RUNNER
from pbem.games.hannibal.state import Play, Siege, Step, Troops
from pbem.orders.session import Session
from pbem.orders.stored import Standing, StoredOrders
from tests.games.hannibal.invariants import check
from tests.games.table import Table

TITLE = games.find("hannibal")
C, R = SIDES
#: Cards whose events do not matter here, by their value.
ONE, TWO, THREE = 17, 51, 55
_CARTHAGINIANS = ("Hannibal", "Hasdrubal", "Hanno", "Mago", "Gisgo")
_SPARE = {C: 35, R: 36}


def troops(written):
    words = written.split()
    cus = sum(int(word) for word in words if word.isdecimal())
    elephants = sum(int(word[:-1]) for word in words if word[0].isdecimal() and word.endswith("e"))
    return Troops(cus, elephants, tuple(word for word in words if word.istitle()), "train" in words)


def written(stack):
    parts = (*stack.generals, stack.cus, stack.elephants and f"{stack.elephants}e", stack.train and "train")
    return " ".join(str(part) for part in parts if part)


def bcs(hand):
    """ "left*2 probe" as three draws."""
    return [
        card for word in hand.split() for card in [word.partition("*")[0]] * int(word.partition("*")[2] or 1)
    ]


def whole(side, *provinces):
    return {space: side for province in provinces for space in MEMBERS[province]}


class War(Table):
    def play(self, seat, *lines, dice=()):
        review = super().play(seat, *lines, dice=list(dice))
        check(self.state)
        self._can_be_told()
        return review

    def _can_be_told(self):
        """So every rule's test also tries the words for its events, and the choices that it leads to."""
        narrator = TITLE.narrator()
        for seat in self.session.stored:
            view, news = self.view(seat), news_for(seat, self.session.events)
            told = [passage.text for chapter in narrator.story(view, news) for passage in chapter.passages]
            told += narrator.headlines(view, news)
            if view.asked not in ("", "card"):
                offers = narrator.offers(view)
                told += [narrator.wanted(view), *(offer.note for offer in offers)]
                told += [
                    cell.text for table in narrator.position(view) for row in table.rows for cell in row[1]
                ]
            assert "{" not in "".join(map(str, told))

    def at(self, side, space):
        return written(self.state.field(side, space))

    def inside(self, space):
        return written(self.state.garrisons.get(space, Troops()))

    def owners(self, *spaces):
        return [self.state.pcs.get(space) for space in spaces]

    def refusal(self, seat, *lines):
        """As "rule: why"."""
        errors = self.check(seat, *lines).errors
        assert errors, "the orders were accepted"
        return f"{errors[0].error.rule}: {errors[0].error}"

    def hands(self):
        """The battle cards last dealt to Carthage and to Rome."""
        dealt = {news["side"]: news["n"] for news in self.news("battle_hand")}
        return dealt[C], dealt[R]

    def orders(self, seat, *lines):
        """Adds standing orders."""
        self.session.file(self.check(seat, *lines).filing, current=False)
        return self


def _seated(book, state, dice, asked):
    """Unless `asked`, nobody plays counter cards, so that a test need not pass them."""
    standing = [] if asked else [Standing("never play cards")]
    session = Session(
        book, state, {seat: StoredOrders(list(standing)) for seat in book.game.seats}, ListedDice(dice)
    )
    RUNNER.run(play := Play(state, session.dice))
    session.events += play.events
    session.play_on()
    assert not session.dice.results, "some of the listed dice were not rolled"
    return War(session)


def position(
    *cards,
    active=C,
    their=(),
    carthage=(),
    rome=(),
    inside=(),
    pcs=(),
    sieges=(),
    step="next_card",
    spare=True,
    asked=False,
    dice=(),
    options=None,
    corrections=None,
    **fields,
):
    """The PCs of 218 BC, changed by `pcs`. `active` is to play one of `cards`; each side has one to spare."""
    book = TITLE.rulebook(options, corrections)
    state, _ = book.game.set_up(SeededDice(b"scene"))
    state.forces = {
        side: {at: troops(w) for at, w in dict(given).items()} for side, given in ((C, carthage), (R, rome))
    }
    state.garrisons = {at: troops(stack) for at, stack in dict(inside).items()}
    state.pcs = {space: side for space, side in (state.pcs | dict(pcs)).items() if side}
    state.tribes = tuple(
        tribe
        for tribe in state.tribes
        if tribe not in dict(pcs) or (dict(pcs)[tribe] == C and tribe in ("Boii", "Insubres", "Bruttii"))
    )
    state.sieges = {at: Siege(*siege) for at, siege in dict(sieges).items()}
    hands = {active: cards, ENEMY[active]: their}
    state.hands = {side: tuple(sorted({*hands[side], *[_SPARE[side]] * spare})) for side in SIDES}
    romans = [name for name in state.generals(R) if name != "Africanus"]
    state.consuls = fields.pop("consuls", ())
    state.proconsul = next((name for name in romans if name not in state.consuls), "")
    for name, value in fields.items():
        setattr(state, name, value)
    state.dead += tuple(name for name in _CARTHAGINIANS if name not in (*state.generals(C), *state.displaced))
    state.steps = [Step(step, active)]
    return _seated(book, state, dice, asked)


def tutorial(number, corrections=None, asked=True):
    book = TITLE.rulebook({"scenario": f"tutorial-{number}"}, corrections)
    state, events = book.game.set_up(ListedDice())
    game = _seated(book, state, (), asked)
    game.session.events += events
    return game


def battle(carthage, rome, *cards, hands, active=C, space="Narbo", origin="Nemausus", before=(), **more):
    """`active` attacks in a province that gives nobody allies. `hands` are dealt, the attacker's first."""
    stacks = {C: carthage, R: rome}
    places = {side: {origin if side == active else space: stacks[side]} for side in SIDES}
    game = position(
        THREE,
        *cards,
        active=active,
        carthage=places[C] | more.pop("carthage_also", {}),
        rome=places[R] | more.pop("rome_also", {}),
        **more,
    )
    for side in SIDES:
        game.orders(side, "never avoid", "never intercept", "never charge")
    general = troops(stacks[active]).commander
    game.play(active, f"play {THREE}", f"move {general} to {space}", dice=[*before, *bcs(" ".join(hands))])
    return game


def said(review):
    """What `check` says that the orders will do."""
    return " ".join(str(effect) for _, effects in review.effects for effect in effects)


def warned(review):
    assert not review.errors
    return " ".join(str(fault.error.why) for fault in review.warnings)
