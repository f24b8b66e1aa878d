"""Opening a game: the terms and the invitations."""

import os
import secrets
from collections.abc import Collection, Mapping
from pathlib import Path

from pbem import games
from pbem.engine import strict_yaml
from pbem.engine.errors import Refusal
from pbem.engine.text import printable
from pbem.referee.assigning_sides import check_method
from pbem.referee.succession import invite
from pbem.saves import files
from pbem.saves.addresses import Addresses, checked_address
from pbem.saves.corrections import chosen_rules
from pbem.saves.folder import Folder
from pbem.saves.pace import Pace
from pbem.saves.reading import FORMAT
from pbem.saves.sides import Sides, stand_ins
from pbem.saves.terms import Player, RefereeKeys, Terms, signed_terms
from pbem.sealing import boxes
from pbem.sealing.armour import without_markers
from pbem.sealing.identity import Identity

MAX_NAME = 60


def open_game(
    referee: Identity,
    game: str,
    path: Path,
    players: Mapping[str, str],
    options: Mapping[str, str],
    blind: bool = False,
    game_id: str | None = None,
    unnamed: str = "Player",
    plain: Collection[str] = (),
    pace: Pace | None = None,
    at_keyboard: bool = False,
    sides: Sides = "chosen",
) -> Terms:
    """Make a game's folder, its terms and its invitations.

    `players` gives for some seats a name, an address or `bot`; `plain` names the plain-reply seats.
    Where `sides` are drawn or bid for, those seats only tell the players apart. They are invited under
    stand-in names, in the order of the game's seats, and save 0 gives each the seat that they play.
    """
    title = games.find(game)
    offer = title.rules.handicap_offer
    rules = chosen_rules(title, {**offer.with_bids, **options} if offer and sides == "bid" else options)
    for seat in {*players, *plain} - set(rules.seats):
        raise Refusal(
            f"{title.heading} has no seat '{seat}'", hint=f"its seats are: {', '.join(rules.seats)}"
        )
    check_free(path)
    game_id = game_id or secrets.token_hex(16)
    keys = RefereeKeys.of(referee, game_id)
    people = {
        seat: person(players.get(seat, f"{unnamed} {chr(65 + index)}"), seat in plain)
        for index, seat in enumerate(rules.seats)
    }
    check_method(sides, title.heading, rules, [player for player, _ in people.values()])
    if sides != "chosen":
        people = dict(zip(stand_ins(len(people)), people.values(), strict=True))
    terms = Terms(
        id=game_id,
        name=without_markers(printable(Path(os.path.realpath(path)).name)[:MAX_NAME]),
        game=game,
        options=rules.options,
        players={seat: player for seat, (player, _) in people.items()},
        blind=blind,
        referee=referee.key,
        encrypt_to=boxes.public_half(keys.key),
        commitment=keys.commitment,
        corrections=rules.corrections,
        pace=pace,
        at_keyboard=at_keyboard,
        sides=sides,
    )
    with files.new_folder(path) as unfinished:
        folder = Folder.at(unfinished)
        folder.inbox.mkdir()
        folder.saves.mkdir()
        for seat in terms.humans:
            if not terms.players[seat].plain:
                invite(referee, folder, terms, seat, None)
        if addresses := {seat: address for seat, (_, address) in people.items() if address}:
            Addresses(FORMAT, addresses).write(folder)
        files.write(folder.terms_file, strict_yaml.dump(signed_terms(referee, terms)))
        with folder.locked():
            pass  # Fails now, not in mid-game, on a disk that cannot lock.
    Folder.at(path).mark_changed()
    return terms


def check_free(path: Path) -> None:
    if path.exists() and (not path.is_dir() or any(path.iterdir())):
        raise Refusal(
            "this already exists and is not an empty folder", hint="name a new folder", where=str(path)
        )


def person(who: str, plain: bool = False) -> tuple[Player, str]:
    """Read a player's name and address. The address is returned apart, since saves are published."""
    name, address = " ".join(printable(who).split()), ""
    if name.lower() == "bot" and not plain:
        return Player("bot", bot=True), ""
    if "@" in name.strip("@"):
        from email.utils import parseaddr

        shown, address = parseaddr(name)
        name = (shown or address or name).partition("@")[0]
    if not 0 < len(name) <= MAX_NAME:
        raise Refusal(
            f"a player's name needs 1 to {MAX_NAME} characters", hint="write it like --player SEAT=Ann"
        )
    if plain and not address:
        raise Refusal(
            f"{name} is to play by plain reply, and has no address",
            hint="give it like 'Bob <bob@example.org>'",
        )
    return Player(without_markers(name), plain=plain), checked_address(address) if plain else address
