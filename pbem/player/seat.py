"""A save as one player sees it, checked against all that they remember."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from pbem.engine.errors import Refusal
from pbem.engine.text import Text, text
from pbem.games.dossier import Dossier
from pbem.player.memory import Memory
from pbem.saves.home import Home
from pbem.saves.reading import Parcel
from pbem.saves.receipt import Receipt
from pbem.saves.record import Packet, dossier
from pbem.saves.ruling import Handover
from pbem.saves.save import Save
from pbem.saves.terms import Seat, seat_key
from pbem.saves.versions import written_by
from pbem.sealing import SealError
from pbem.sealing.identity import Identity

_RIGHT_HOME = text("set PBEM_HOME to the folder that holds the key you joined with")


@dataclass(frozen=True)
class PlayerSeat:
    identity: Identity
    memory: Memory
    save: Save
    seat: str
    packet: Packet

    @cached_property
    def dossier(self) -> Dossier:
        return dossier(self.save, self.seat, self.packet)

    @property
    def language(self) -> str:
        return self.packet.account.stored.language

    @property
    def overtaken(self) -> Text | None:
        newest = max(self.memory.seen)
        return (
            text(
                "this is save {number}, and you have already seen save {newest}",
                number=self.save.number,
                newest=newest,
            )
            if newest > self.save.number
            else None
        )

    def warnings(self) -> list[Text]:
        sent = [file for file in self.memory.orders_sealed(self.seat) if file.number < self.save.open_since]
        unused = [
            text(
                "your file {counter}, sealed for save {number}, has not been used: "
                "it was not sent, was refused, or came too late",
                counter=file.counter,
                number=file.number,
            )
            for file in sent
            if file.number == sent[-1].number and file.id not in self.packet.account.used
        ]
        stale = self.memory.used_though_replaced(self.packet.account.used[-3:])
        own = [
            text("the referee also plays {seat}, and their key can open your orders", seat=name)
            for name, seat in self.save.contents.seats.items()
            if seat.key == self.save.terms.referee != self.identity.key and self.save.number == 0
        ]
        return [*filter(None, [self.overtaken]), *unused, *stale, *own]


def seats_held(home: Home, save: Save) -> list[str]:
    identity = home.identity()
    return [name for name, seat in save.contents.seats.items() if identity and seat.key == identity.key]


def find_seat(home: Home, save: Save, wanted: str | None = None) -> PlayerSeat | None:
    """Return this player's seat in a game; None if they have none."""
    identity, memory, terms = home.identity(), Memory(home, save.terms.id), save.terms
    memory.check_save(save)
    if wanted and wanted not in save.players:
        raise Refusal(
            text("this game has no seat '{seat}'", seat=wanted),
            hint=text("its seats are: {seats}", seats=", ".join(save.players)),
        )
    held = seats_held(home, save)
    for joined in memory.joined:
        if save.seat_for(joined.seat) not in held and not _gave_up(identity, save):
            why = text("you joined as {seat}, but this save gives that seat to another key", seat=joined.seat)
            raise Refusal(why, hint=text("ask the referee; somebody else may have answered your invitation"))
    if wanted and wanted not in held:
        raise Refusal(text("your key does not hold the seat {seat}", seat=wanted), hint=_RIGHT_HOME)
    if identity is None or not held:
        return None
    if len(held) > 1 and not wanted:
        raise Refusal(
            text("you hold more than one seat: {seats}", seats=", ".join(held)),
            hint=text("choose one with --seat {seat}", seat=held[0]),
        )
    seat = wanted or held[0]
    # The share is derived from the terms, so this holds even if the memory is lost.
    taken, joined_as = save.contents.seats[seat], save.joined_as(seat)
    if taken != Seat.taken_by(identity, terms, joined_as, taken.language, bid=taken.bid):
        raise Refusal(
            text("this save does not have the keys and the share of the dice seed that you joined with"),
            hint=text("ask the referee"),
        )
    save.check_seats()
    with written_by(save.contents.pbem):
        packet = Packet.opened(save, seat, seat_key(identity, terms, joined_as))
    memory.pin(terms, joined_as)
    memory.note_save(save)
    player_seat = PlayerSeat(identity, memory, save, seat, packet)
    if not player_seat.overtaken:
        home.note_language(player_seat.language)
    return player_seat


def _gave_up(identity: Identity | None, save: Save) -> Handover | None:
    changes = reversed(save.contents.handovers)
    return next((change for change in changes if identity and change.former.key == identity.key), None)


def take_seat(home: Home, save: Save, wanted: str | None = None) -> PlayerSeat:
    player_seat = find_seat(home, save, wanted)
    if player_seat is None:
        if change := _gave_up(home.identity(), save):
            why = text(
                "the ruling of save {number} gave your seat, {seat}, to {name}",
                number=change.number,
                seat=change.seat,
                name=change.player.name,
            )
            raise Refusal(why, hint=text("if you did not ask for that, tell the other players"))
        raise Refusal(
            text(
                "you hold no seat in '{name}': it is from another game, or another referee",
                name=save.terms.name,
            ),
            hint=text("check the file, or {advice}", advice=_RIGHT_HOME),
        )
    return player_seat


def read_receipt(home: Home, parcels: list[Parcel]) -> Receipt | None:
    """Open the last of these receipts that is for this player."""
    identity = home.identity()
    for parcel in reversed(parcels):
        for joined in Memory(home, parcel.game).joined if parcel.game.isalnum() else ():
            with suppress(SealError):
                if identity:
                    return Receipt.opened(
                        parcel, seat_key(identity, joined.terms, joined.seat), joined.terms.referee
                    )
    return None
