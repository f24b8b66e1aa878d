"""Challenges and open seats: from a member's offer to a game that is planned."""

import re
from datetime import timedelta

from pbem.club import letters, opening
from pbem.club.club import DAY, Club
from pbem.club.proposals import Proposal, read_proposal
from pbem.club.register import Challenge, Member
from pbem.engine.errors import Refusal
from pbem.engine.text import Text, counted, text
from pbem.language.words import for_example
from pbem.mail.letters import Paragraph
from pbem.saves.addresses import checked_address
from pbem.saves.pace import length

BOT = "bot"
#: Challenges and open seats that one member may offer in a day.
OFFERS_A_DAY = 5
#: Addresses outside the club that one member may challenge in 30 days.
OUTSIDERS_EACH = 5
#: How long a member is left alone by somebody whose challenge they have declined.
_AFTER_DECLINING = timedelta(days=7)
#: As many withdrawn challenges in that time count as one that was declined, since they cannot be.
MOST_WITHDRAWN = 3


def challenge(club: Club, by: Member, whom: str, game: str) -> list[Text]:
    named = [name.strip(" <>") for name in re.split(r",? (?:and|i) |,", whom) if name.strip()]
    proposal = read_proposal(game, club.settings, players=1 + len(named))
    if len(proposal.seats) != 1 + len(named):
        why = counted("this game is for {n} player", "this game is for {n} players", len(proposal.seats))
        raise Refusal(why, hint=for_example(f"challenge Bob to {proposal.game}"))
    made = _begin(club, by, proposal)
    for name in named:
        if name.lower() in (BOT, "the bot", "a bot", "bota"):
            proposal.check_sides(has_bot=True)
            made.seated.append(BOT)
        else:
            _ask(club, by, made, name)
    for address in made.asked:
        _send(club, by, made, address)
    return _go_on(club, made, by)


def post(club: Club, by: Member, game: str) -> list[Text]:
    made = _begin(club, by, read_proposal(game, club.settings))
    made.open_seats = len(made.proposal.seats) - 1
    return _go_on(club, made, by)


def _begin(club: Club, by: Member, proposal: Proposal) -> Challenge:
    _check_room(club, by)
    if club.summaries.count_running() + len(_coming(club)) >= club.settings.most_games:
        why = text("the club has as many games as it can hold")
        raise Refusal(why, hint=text("try again when some have ended"))
    if not club.take_allowance((f"offers of {by.name}", OFFERS_A_DAY, DAY)):
        why = text("you have offered {n} games today, which is the limit", n=OFFERS_A_DAY)
        raise Refusal(why, hint=text("try again tomorrow"))
    closes = club.now + length(club.settings.answer_within)
    return Challenge(club.register.next_challenge_number(), proposal, closes, [by.name])


def _coming(club: Club) -> list[list[str]]:
    """List the players of each game that is offered, or is about to be opened."""
    return [one.seated for one in club.register.challenges()] + [
        one.players for one in club.register.games_due("planned", club.now)
    ]


def _check_room(club: Club, member: Member) -> None:
    running = sum(game.result is None for game in club.summaries.of_player(member.name))
    if running + sum(member.name in players for players in _coming(club)) >= club.settings.games_each:
        why = text("you have {n} games running or offered, which is the limit", n=club.settings.games_each)
        raise Refusal(why, hint=text("finish one first, or withdraw an offer: 'games' lists them"))


def is_welcome(club: Club, address: str) -> bool:
    """Say whether an address may become a member's."""
    decided = club.register.welcome(address)
    return club.settings.membership == "open" if decided is None else decided


def _ask(club: Club, by: Member, made: Challenge, name: str) -> None:
    address = (checked_address(name.rpartition("<")[2]) if "@" in name else club.member(name).address).lower()
    if address == by.address.lower() or address in made.asked:
        raise Refusal(text("{name} cannot have two seats", name=name), hint=text("name somebody else"))
    waits = any(one.seated[0] == by.name and address in one.asked for one in club.register.challenges())
    since = club.now - _AFTER_DECLINING
    if club.register.counted(f"{by.name} withdrew from {address}", since) >= MOST_WITHDRAWN:
        why = text("you have withdrawn too many challenges to {name} this week", name=name)
        raise Refusal(why, hint=text("offer an open seat instead: 'post {game}'", game=made.proposal.game))
    if waits or club.register.counted(f"{address} declined {by.name}", since):
        why = text("{name} has yet to answer a challenge of yours, or has lately declined one", name=name)
        raise Refusal(why, hint=text("offer an open seat instead: 'post {game}'", game=made.proposal.game))
    if club.member_at(address) is None:
        limits = (
            (f"challenge to {letters.mailbox_of(address)}", 1),
            (f"outsiders of {by.name}", OUTSIDERS_EACH),
        )
        if not (is_welcome(club, address) and letters.may_write_to_outsider(club, address, *limits)):
            why = text("the club cannot write to {name} now", name=name)
            raise Refusal(why, hint=text("ask them yourself to join the club, and then challenge them"))
    made.asked[address] = name if "@" in name else club.member(name).name


def _send(club: Club, by: Member, made: Challenge, address: str) -> None:
    title = made.proposal.heading
    told: list[Paragraph | list[Text]] = [
        text(
            "{player} challenges you to a game of {title}, by mail, at {club}.",
            player=by.name,
            title=title,
            club=club.settings.name,
        ),
        made.proposal.described(by.name),
    ]
    if club.member_at(address):
        told.append(text("Reply 'accept' or 'decline' by {date}.", date=_closing_day(made)))
    else:
        told += [
            text(
                "To play, reply by {date} with this line, with your own name in it:", date=_closing_day(made)
            ),
            letters.lines_to_type("accept as Ann"),
            text(
                "That makes you a member, and you need install nothing. If you do not answer, you will "
                "not be reminded. Reply 'stop', and the club will never write to you again."
            ),
        ]
    subject = text("{player} challenges you to {title}", player=by.name, title=title)
    letters.Writer(club, address, by.language).write(subject, told, challenge=made.number)


def _closing_day(made: Challenge) -> str:
    return made.proposal.pace.shown(made.proposal.pace.local(made.closes))


def _go_on(club: Club, made: Challenge, acting: Member) -> list[Text]:
    """Keep a challenge that still waits, or plan its game. Return what the acting member is told."""
    # Stored even if it is dropped at once, so that its number is used up.
    club.register.put_challenge(made)
    if made.asked or made.open_seats:
        return [summary(made, acting), *made.proposal.described(made.seated[0])]
    club.register.drop_challenge(made)
    game = opening.plan(club, made.proposal, made.seated, last=str(made.number))
    return [text("The game {name} is opened. Its own mail follows.", name=game.name)]


def summary(made: Challenge, reader: Member) -> Text:
    """Say in a line what a challenge waits for. Only who typed an address is shown it."""
    shown = [name for name in made.asked.values() if "@" not in name or reader.name == made.seated[0]]
    others = made.open_seats + len(made.asked) - len(shown)
    return text(
        "Number {number}: {title} with {players}. It waits for {awaited} until {date}.",
        number=made.number,
        title=made.proposal.heading,
        players=made.seated,
        awaited=[*shown, *([counted("{n} more player", "{n} more players", others)] if others else [])],
        date=_closing_day(made),
    )


def find(club: Club, number: int, address: str, verb: str) -> Challenge:
    """Find a challenge by its number; with none, the only one that this address can answer or withdraw."""
    if number:
        if found := club.register.challenge(number):
            return found
        why = text("number {number} is not open: it has been settled, or has lapsed", number=number)
        raise Refusal(why, hint=text("'games' lists your challenges, and 'seats' the open seats"))
    member = club.member_at(address)
    if verb == "withdraw":
        theirs = [one for one in club.register.challenges() if member and member.name in one.seated]
    else:
        theirs = [one for one in club.register.challenges() if address.lower() in one.asked]
    if len(theirs) == 1:
        return theirs[0]
    raise Refusal(
        text("a number is missing"), hint=for_example(f"{verb} {theirs[0].number if theirs else 12}")
    )


def accept(club: Club, made: Challenge, member: Member) -> list[Text]:
    if member.name in made.seated:
        raise Refusal(text("you have a seat in it already"), hint=text("wait for the others"))
    if made.asked.pop(member.address.lower(), None) is None:
        if not made.open_seats:
            raise Refusal(text("it has no seat for you"), hint=text("'seats' lists the open seats"))
        made.open_seats -= 1
    _check_room(club, member)
    made.seated.append(member.name)
    return _go_on(club, made, member)


def back_out(club: Club, made: Challenge, address: str) -> list[Text]:
    """Decline a challenge, or give up a seat in it. Only an open seat that was taken is offered again."""
    member = club.member_at(address)
    name, challenger = member.name if member else "", made.seated[0]
    if address.lower() in made.asked:
        club.register.count(f"{address.lower()} declined {challenger}", club.now)
        del made.asked[address.lower()]
    elif name not in made.seated:
        raise Refusal(
            text("you have no part in number {number}", number=made.number), hint=text("nothing need be done")
        )
    elif name != challenger and made.open_seats:
        made.seated.remove(name)
        made.open_seats += 1
        club.register.put_challenge(made)
        return [text("Your seat in number {number} is open again.", number=made.number)]
    else:
        for asked in made.asked if name == challenger else ():
            club.register.count(f"{name} withdrew from {asked}", club.now)
    _call_off(club, made, text("{player} has said no", player=name or text("somebody who was asked")), name)
    return [text("Number {number} is off.", number=made.number)]


def drop_closed(club: Club) -> None:
    for made in club.register.challenges_closed(club.now):
        _call_off(club, made, text("it was not taken up in time"), "")


def _call_off(club: Club, made: Challenge, why: Text, but: str) -> None:
    club.register.drop_challenge(made)
    told = text(
        "Number {number}, {title}, is off: {why}.", number=made.number, title=made.proposal.heading, why=why
    )
    letters.tell(club, [name for name in made.seated if name != but], text("no game"), told)
