"""Subclass GameSuite with a `title` and an `options` fixture, and pytest runs it on that game."""

from collections.abc import Iterator
from itertools import combinations, cycle, islice, product
from pathlib import Path
from random import Random
from typing import Any

import pytest

from pbem import games
from pbem.engine import faults, strict_yaml
from pbem.engine.dice import SeededDice
from pbem.engine.errors import IllegalOrder
from pbem.engine.plain import clone, plain
from pbem.games.dossier import Dossier
from pbem.games.title import Title
from pbem.orders.lines import split_lines
from pbem.orders.session import Session
from pbem.orders.statements import LANGUAGES
from pbem.orders.vocabulary import Rulebook
from pbem.player import ordering
from pbem.referee.auditing import audit
from pbem.referee.judging import judge
from pbem.referee.revealing import reveal
from pbem.referee.stepping import SaveStep, house_bot
from pbem.reports.bundle import Report
from pbem.reports.rendering import WIDTH
from pbem.saves.reading import parcels_of, typed
from pbem.saves.submission import Submission
from pbem.testing import drafts, secrecy
from pbem.testing.exploring import explore
from pbem.testing.post import Post
from pbem.testing.random_play import dice_for, random_answer, random_game
from pbem.testing.worlds import Pair, Worlds

_PAIRS_BY_POST = 6


def every_option(name: str) -> list[dict[str, str]]:
    """List each combination of a game's options."""
    return games.find(name).rules.combinations()


def every_pair(name: str) -> list[dict[str, str]]:
    """List a few combinations in which any two values that can go together do so at least once."""
    playable = every_option(name)
    pairs = [{*combinations(options.items(), 2), *options.items()} for options in playable]
    chosen, covered = [0], set(pairs[0])
    while any(gains := [len(each - covered) for each in pairs]):
        chosen.append(gains.index(max(gains)))
        covered |= pairs[chosen[-1]]
    return [playable[index] for index in sorted(chosen)]


class QuickSuite:
    """The part of the suite that is cheap enough for a game with dozens of combinations."""

    _title: Title | None = None

    @pytest.fixture(autouse=True)
    def _no_fault_is_contained(self) -> Iterator[None]:
        with faults.strict():
            yield

    @pytest.fixture(autouse=True)
    def _remember_title(self, request: pytest.FixtureRequest) -> None:
        if "title" in request.fixturenames:
            self._title = request.getfixturevalue("title")

    def _title_of(self, book: Rulebook) -> Title | None:
        """The title under test; or the installed one, when a test is called without pytest's fixtures."""
        installed = (each for each in map(games.find, games.names()) if isinstance(book.game, each.rules))
        return self._title or next(installed, None)

    @pytest.fixture
    def options(self) -> dict[str, str]:
        return {}

    @pytest.fixture
    def book(self, title: Title, options: dict[str, str]) -> Rulebook:
        return title.rulebook(options)

    @pytest.fixture
    def seed(self, options: dict[str, str]) -> int:
        """Give each set of options games of its own."""
        return Random(str(sorted(options.items()))).randrange(10**6)

    def test_random_play_ends_with_a_result(self, book: Rulebook, seed: int) -> None:
        for number in range(3):
            *_, (state, _, _, _) = random_game(book.game, seed + number)
            assert book.game.pending(state) == []
            assert book.game.result(book.game.view(state, None)) is not None

    def test_a_game_reloaded_at_every_decision_plays_the_same(self, book: Rulebook, seed: int) -> None:
        game = book.game
        reloaded, events = game.set_up(dice := dice_for(seed))
        for count, (state, seat, action, live_dice) in enumerate(random_game(game, seed)):
            assert (reloaded, dice.drawn) == (state, live_dice.drawn)
            stored = plain({"state": reloaded, "action": action, "events": [event.args for event in events]})
            if count % 25 == 0:
                assert strict_yaml.load(strict_yaml.dump(stored)) == stored
            reloaded, dice = (
                typed(stored["state"], game.state_type),
                SeededDice(str(seed).encode(), dice.drawn),
            )
            events = game.apply(reloaded, seat, typed(stored["action"], game.action_type), dice)
        assert reloaded == state

    def test_listed_actions_are_accepted_and_unlisted_ones_refused(self, book: Rulebook, seed: int) -> None:
        game, chance, refused = book.game, Random(seed), 0
        known = [action for _, _, action, _ in random_game(game, seed + 1)]
        for state, seat, _, _ in islice(random_game(game, seed), 0, None, 3):
            listed = game.legal_actions(view := game.view(state, seat))
            for action in chance.sample(listed, min(len(listed), 3)):
                game.apply(clone(state, game.state_type), seat, action, dice_for(seed))
                known.append(action)
            for action in known[-40:] + chance.sample(known, min(len(known), 40)):
                if action not in listed:
                    refused += 1
                    with pytest.raises(IllegalOrder):
                        game.validate(view, action)
            assert game.forced(view) in (None, *listed)
            for idle in set(game.seats) - {decision.seat for decision in game.pending(state)}:
                assert not any(game.allows(game.view(state, idle), action) for action in listed)
        assert refused

    def test_the_rules_keep_secrets(self, book: Rulebook, seed: int) -> None:
        if (title := self._title_of(book)) and title.scrambler:
            for pair in explore(Worlds(book.game, title.scrambler(), Random(seed)), book, title.bot()):
                secrecy.check_pair(book.game, pair)
        for state, seat, action, _ in islice(random_game(book.game, seed), 0, None, 2):
            secrecy.check_rules_keep_secrets(book.game, state, seat, action, dice_for(seed + 1))

    def test_every_report_can_be_written_in_every_language(
        self, title: Title, book: Rulebook, seed: int
    ) -> None:
        session, chance, seen = Session.begin(book, dice_for(seed)), Random(seed), set[Any]()
        while True:
            kinds = {event.kind for event in session.events} | {
                question.kind for question in session.questions
            }
            if not kinds <= seen or not session.questions:
                seen |= kinds
                for reader, language in product((*book.game.seats, None), LANGUAGES):
                    report = Report(Dossier.of(title, session, reader), language)
                    assert max(map(len, report.text().splitlines())) <= WIDTH
                    assert "{" not in report.text() + (report.form() if reader else "")
            if not session.questions:
                break
            session.events.clear()
            for question in session.questions:
                lines = random_answer(book, question.seat, session.view(question.seat), chance)
                review = session.review(question.seat, split_lines("\n".join(lines)))
                assert review.answers and not review.errors, lines
                session.file(review.filing)
            session.play_on()

    def test_a_drafts_choices_reach_every_legal_action_and_no_dead_end(
        self, book: Rulebook, seed: int
    ) -> None:
        chance = Random(seed)
        for draft in drafts.empty_drafts(book, seed):
            drafts.check_random_actions_are_reached(draft, chance)
            drafts.check_canonical_orders_mean_the_same(drafts.random_chain(draft, chance))

    def test_bots_play_a_whole_game_that_passes_the_audit(
        self, tmp_path: Path, title: Title, options: dict[str, str], seed: int
    ) -> None:
        bots = dict.fromkeys(title.rules(options).seats, "bot")
        post = Post(tmp_path, title.name, options, seed, bots).begin()
        reveal(post.referee, post.folder.path)
        found = audit(post.folder)
        assert found.actions > 0 and not found.unverified


class GameSuite(QuickSuite):
    """With the tests that send many sealed files and draw many reports."""

    @pytest.fixture
    def post(self, tmp_path: Path, title: Title, options: dict[str, str], seed: int) -> Post:
        return Post(tmp_path, title.name, options, seed).begin()

    def test_resolve_accepts_just_what_check_accepts(self, post: Post, seed: int) -> None:
        chance, typed_so_far, verdicts = Random(seed), ["gibberish"], set()
        for _ in range(14):
            if not (waiting := post.save.contents.waiting_for):
                break
            for seat in waiting:
                player_seat = post.player_seat(seat)
                good = random_answer(player_seat.dossier.book, seat, player_seat.dossier.view, chance)
                typed_so_far += good
                for lines in (
                    [*good, chance.choice(typed_so_far)],
                    [chance.choice(typed_so_far), "gibberish"],
                    good,
                ):
                    review = ordering.check(player_seat, split_lines("\n".join(lines)))
                    passes = not review.errors
                    file = post.seal(seat, *([line.text for line in review.lines] if passes else lines))
                    assert passes == (not post.resolve(file).refusals), lines
                    verdicts.add(passes)
                    if post.save.number != player_seat.save.number:
                        break
                else:
                    assert passes, good
        assert verdicts == {True, False}

    def test_a_chain_of_choices_is_accepted_by_seal_and_resolve(self, post: Post, seed: int) -> None:
        chance = Random(seed)
        for _ in range(6):
            for seat in (before := post.save).contents.waiting_for:
                draft = drafts.random_chain(post.player_seat(seat).dossier.draft(), chance)
                assert not ordering.check(post.player_seat(seat), split_lines(draft.text)).errors
                assert not post.resolve(post.seal(seat, draft.text)).refusals, draft.text
            assert post.save.number > before.number or not before.contents.waiting_for

    def test_saves_and_reports_keep_secrets(self, post: Post, seed: int) -> None:
        seats = cycle(post.terms.humans)
        book, worlds = post.save.book, None
        if (title := self._title_of(book)) and title.scrambler:
            worlds = Worlds(book.game, title.scrambler(), Random(seed))
            _check_pairs_by_post(post, explore(worlds, book, title.bot()))
        for round_ in range(6):
            opened = post.play_on(round_ % 3).opened
            if not opened.save.contents.waiting_for:
                break
            sent = [
                parcels_of("orders", post.by_bot(seat).read_bytes())[0]
                for seat in opened.save.contents.waiting_for
            ]
            accepted = [
                judge(Submission.opened(file, post.keys), opened, lambda _: post.opened) for file in sent
            ]
            step = SaveStep.after(opened, accepted)
            step.take(house_bot(post.referee, step))
            # With more than two seats, they take turns to be checked.
            readers: list[str | None] = [*dict.fromkeys(islice(seats, 2)), None]
            for reader in readers:
                pictures = reader == readers[(seed + round_) % len(readers)] and round_ == 2
                if worlds:
                    world = worlds.scrambled(step.session.state, reader)
                else:
                    world = step.session.book.game.imagine(step.session.view(reader), dice_for(round_))
                secrecy.check_post_keeps_secrets(post, step, reader, world, pictures)


def _check_pairs_by_post(post: Post, pairs: Iterator[Pair]) -> None:
    """Write the saves and reports of the first few pairs of worlds that differ in kind."""
    step, written = SaveStep.after(post.opened, []), set[Any]()
    for pair in pairs:
        if (kind := (pair.reader, pair.change)) not in written:
            written.add(kind)
            secrecy.check_pair_by_post(post, step, pair)
        if len(written) == _PAIRS_BY_POST:
            return
