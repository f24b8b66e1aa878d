"""Joining the club and leaving it."""

import re

from msgspec.structs import replace

from pbem.club import challenges, entries, letters
from pbem.club.club import Club
from pbem.club.register import Member, name_key
from pbem.engine.errors import Refusal
from pbem.engine.text import Text, text
from pbem.language.words import for_example
from pbem.referee.readdressing import readdress
from pbem.saves.folder import Folder

_NAME = re.compile(r"[^\W\d_](?:[^\W_]|[.'’-]| (?! )){1,23}")
#: Words that would be taken for a part of a command.
_RESERVED = re.compile(
    r"bot|.*pbem.*|(?:.* )?(?:to|at|as|and|with|for|is|me|club|do|na|w|i|jako|klubu)\.?(?: .*)?",
    re.IGNORECASE,
)


def sign_up(club: Club, address: str, name: str, has_key: bool, language: str) -> list[Text]:
    """Make a member of an address that has been proved, and return their welcome."""
    register, before = club.register, club.register.at(address)
    if before and not before.has_left:
        why = text("you are a member already, as {name}", name=before.name)
        raise Refusal(why, hint=text("'help' lists what you can do"))
    check_may_join(club, address)
    member = Member(before.name if before else _free_name(club, name), address, has_key, language)
    register.put_member(member)
    club.notes.append(f"{member.name} has joined the club")
    return [
        text("Welcome to {club}, {name}.", club=club.settings.name, name=member.name),
        text("Your name, your games and their results are public. Your address is not."),
        how_they_play(member),
    ]


def check_may_join(club: Club, address: str) -> None:
    if not challenges.is_welcome(club, address):
        raise Refusal(
            text("you need an invitation to join this club"), hint=text("ask its organiser to invite you")
        )
    if len(club.register.members()) >= club.settings.most_members:
        raise Refusal(text("this club is full"), hint=text("ask its organiser to make room"))


def _free_name(club: Club, name: str) -> str:
    if not _NAME.fullmatch(name) or _RESERVED.fullmatch(name):
        why = text(
            "'{name}' cannot be a name: use 2 to 24 letters or digits, and no word of a command", name=name
        )
        raise Refusal(why, hint=for_example("sign up Ann"))
    if club.register.named(name) or name_key(name) == "bot":
        raise Refusal(text("the name {name} is taken", name=name), hint=for_example(f"sign up {name[:22]} B"))
    return name


def how_they_play(member: Member) -> Text:
    if member.has_key:
        return text("You play new games with a key: you answer each invitation with 'pbem join'.")
    return text(
        "You play new games by plain reply, with nothing to install. Your reports and orders travel in "
        "clear, so the club and both mail providers could read or forge them. "
        "To play with a key, write 'use key'."
    )


def leave(club: Club, member: Member) -> None:
    """End a membership, with its challenges and its places in tournaments. Other games go on."""
    for challenge in club.register.challenges():
        if member.name in challenge.seated or member.address.lower() in challenge.asked:
            challenges.back_out(club, challenge, member.address)
    for tournament in club.register.tournaments():
        if member.name in tournament.active and not tournament.ended:
            entries.drop_out(club, tournament, member.name)
    for game in club.register.watched_by(member.name):
        club.register.unwatch(game, member.name)
    club.register.put_member(replace(member, has_left=True))
    club.notes.append(f"{member.name} has left the club")


def remove(club: Club, member: Member) -> None:
    leave(club, member)
    club.register.set_welcome(member.address, False)


def invite(club: Club, address: str) -> None:
    """Let an address sign up, and tell it how. The organiser answers for this mail, so no limit holds."""
    if member := club.member_at(address):
        raise Refusal(f"{address} is a member already, as {member.name}", hint="nothing need be done")
    club.register.set_welcome(address, True)
    letters.Writer(club, address).write(
        text("an invitation"),
        [
            text(
                "You are invited to {club}, a club for playing board games by mail. "
                "To join, reply with this line, with your own name in it:",
                club=club.settings.name,
            ),
            letters.lines_to_type("sign up Ann"),
            "Po polsku? Odpowiedz: zapisz mnie Anna",
        ],
    )


def change_address(club: Club, member: Member, address: str) -> None:
    """Give a member a new address, in their running games too. Codes sent to the old one prove nobody."""
    if (other := club.register.at(address)) and other != member:
        raise Refusal(f"{address} is the address of {other.name}", hint="give another")
    for game in club.summaries.of_player(member.name):
        for seat in (
            seat for seat, name in game.players.items() if name == member.name and not game.revealed
        ):
            readdress(club.referee, Folder.at(club.root / game.name), seat, address)
    for challenge in club.register.challenges():
        if challenge.asked.pop(member.address.lower(), None):
            challenge.asked[address.lower()] = member.name
            club.register.put_challenge(challenge)
    club.register.put_member(replace(member, address=address))
    told = text("The club now writes to you at this address. Reply to this mail with any command.")
    letters.tell(club, [member.name], text("your new address"), told)
