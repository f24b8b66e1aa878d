"""How a game opens: its terms, the invitations, the answers to them, and the seed that these make."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from pbem import __version__, games
from pbem.engine.errors import Refusal
from pbem.engine.handicap import as_option
from pbem.engine.plain import plain
from pbem.engine.text import text
from pbem.saves.pace import Pace
from pbem.saves.reading import FORMAT, Parcel, check_format, from_json, typed
from pbem.saves.sides import Bid, Sides, check_bid, handicap_owed, is_stand_in, stand_ins
from pbem.saves.versions import written_by
from pbem.sealing import boxes
from pbem.sealing.canonical import digest
from pbem.sealing.identity import Identity, is_signed

Hex32 = Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")]
GameId = Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]
SeatName = Annotated[str, Meta(pattern=r"\A[a-z][a-z0-9_-]{0,30}\Z")]
#: What a player joins as: a seat, or a stand-in name while the sides are still to be drawn or bid for.
JoinedAs = Annotated[str, Meta(pattern=r"\A([a-z][a-z0-9_-]{0,30}|player-[A-Z])\Z")]
Name = Annotated[str, Meta(max_length=80)]
_JOIN_SIZE = 1024


class Player(Struct, frozen=True, omit_defaults=True):
    name: Name
    bot: bool = False
    #: They have no key: they reply to their reports, and the referee seals for them.
    plain: bool = False

    def __post_init__(self) -> None:
        if self.bot and self.name != "bot":
            raise ValueError("a bot cannot have a person's name")


class Terms(Struct, frozen=True, omit_defaults=True):
    """What the referee fixes before anybody joins."""

    id: GameId
    name: Name
    game: Name
    options: dict[str, str]
    players: dict[JoinedAs, Player]
    blind: bool
    #: The referee's signing key, and the key that files for this game are encrypted to.
    referee: Hex32
    encrypt_to: Hex32
    #: The hash of the referee's secret for the dice.
    commitment: Hex32
    #: What a components file changes.
    corrections: dict[str, Any] = {}
    #: None for a game without deadlines.
    pace: Pace | None = None
    #: It is played with `pbem play`, where being asked costs no wait.
    at_keyboard: bool = False
    #: Unless they are chosen, `players` has stand-in names, and only a save knows who holds a seat.
    sides: Sides = "chosen"

    def __post_init__(self) -> None:
        expected = stand_ins(len(self.players)) if self.sides != "chosen" else []
        if sorted(filter(is_stand_in, self.players)) != expected:
            raise ValueError("the players are not named as the way of settling the sides requires")

    @property
    def hash(self) -> str:
        return digest("terms", plain(self))

    @property
    def humans(self) -> list[str]:
        return [seat for seat, player in self.players.items() if not player.bot]

    def who(self, seat: str) -> str:
        return f"{self.players[seat].name} ({seat})"

    def asks_bid_of(self, seat: str) -> bool:
        """Say whether whoever joins as this must bid. A successor, who is invited to a seat, does not."""
        return self.sides == "bid" and is_stand_in(seat)


class RefereeKeys(Struct, frozen=True):
    """The secrets of one game. They follow from the referee's identity, and `reveal` publishes them."""

    key: bytes
    secret: bytes

    @classmethod
    def of(cls, referee: Identity, game_id: str) -> "RefereeKeys":
        return cls(
            referee.derive("referee's encryption key", game_id), referee.derive("dice secret", game_id)
        )

    @property
    def commitment(self) -> str:
        return digest("commitment", self.secret.hex())

    def seed(self, seats: dict[str, "Seat"]) -> bytes:
        shares = {name: seat.share for name, seat in seats.items()}
        return bytes.fromhex(digest("seed", {"secret": self.secret.hex(), "shares": shares}))


def seat_key(player: Identity, terms: Terms, seat: str) -> bytes:
    return player.derive("seat's encryption key", terms.id, seat)


class Seat(Struct, frozen=True, omit_defaults=True):
    """A player's signed word that they take a seat on these terms."""

    key: Hex32
    encrypt_to: Hex32
    #: Their part of the seed. A referee who also plays has none: they could choose it last.
    share: Hex32 | None
    #: Of their first report; an order can change it.
    language: Name
    signature: str
    #: The referee keeps this key, for a player who has none. Such a seat has no share either.
    plain: bool = False
    bid: Bid | None = None

    @classmethod
    def taken_by(
        cls,
        player: Identity,
        terms: Terms,
        seat: str,
        language: str = "en",
        plain: bool = False,
        bid: Bid | None = None,
    ) -> "Seat":
        share = (
            None if plain or player.key == terms.referee else player.derive("share", terms.hash, seat).hex()
        )
        unsigned = cls(
            player.key, boxes.public_half(seat_key(player, terms, seat)), share, language, "", plain, bid
        )
        return msgspec.structs.replace(unsigned, signature=player.sign("seat", unsigned._claim(terms, seat)))

    def _claim(self, terms: Terms, seat: str) -> dict[str, Any]:
        own: dict[str, Any] = {"encrypt_to": self.encrypt_to, "share": self.share, "language": self.language}
        own |= {"bid": plain(self.bid)} if self.bid else {}
        return {"terms": terms.hash, "seat": seat, **own, **({"plain": True} if self.plain else {})}

    def check(self, terms: Terms, seat: str) -> None:
        if not is_signed(self.key, self.signature, "seat", self._claim(terms, seat)):
            raise Refusal(text("the player of {seat} did not sign for that seat on these terms", seat=seat))
        if (self.share is None) != (self.plain or self.key == terms.referee):
            raise Refusal(
                text(
                    "the seat {seat} has the wrong share of the dice seed: every seat gives one, "
                    "but for the referee's own and those played by plain reply",
                    seat=seat,
                )
            )
        if (self.bid is not None) != terms.asks_bid_of(seat):
            why = text("the answer of {seat} and the terms disagree on whether there is a bid", seat=seat)
            raise Refusal(why, hint=text("answer the invitation again, with 'pbem join'"))
        if self.bid:
            check_bid(games.find(terms.game).rules(terms.options, terms.corrections), self.bid)


def bids_of(joined: dict[str, Seat]) -> dict[str, Bid]:
    return {name: seat.bid for name, seat in joined.items() if seat.bid}


def options_played(terms: Terms, joined: dict[str, Seat], sides: dict[str, str]) -> dict[str, str]:
    """Return the options of the terms, and the handicap that the bids have set."""
    return terms.options | as_option(handicap_owed(sides, bids_of(joined)))


def sides_told(terms: Terms, joined: dict[str, Seat], sides: dict[str, str]) -> dict[str, Any]:
    """Return who has got which side, and what they bid, as the log of save 0 tells it."""
    bids = bids_of(joined)
    players: list[dict[str, Any]] = [
        {"seat": seat, "name": terms.players[who].name}
        | ({"wanted": bids[who].side, "bid": bids[who].amount} if who in bids else {})
        for seat, who in sorted(sides.items())
    ]
    return {"players": players}


def signed_terms(referee: Identity, terms: Terms) -> dict[str, Any]:
    data = plain(terms)
    return {"format": FORMAT, "pbem": __version__, "terms": data, "signature": referee.sign("terms", data)}


def checked_terms(document: Any) -> Terms:
    check_format(document)
    with written_by(document.get("pbem")):
        terms: Terms = typed(document.get("terms"), Terms)
    if not is_signed(terms.referee, str(document.get("signature")), "terms", document["terms"]):
        raise Refusal(text("the referee's signature does not match: it has been edited"))
    with written_by(document.get("pbem")):
        if plain(terms) != document["terms"]:
            raise Refusal(text("it has terms that this pbem does not know, and so cannot agree to"))
    return terms


def seat_token(referee: Identity, terms: Terms, seat: str, *nonce: str) -> str:
    """Return the token which shows that whoever joins was sent this seat's invitation."""
    return referee.derive("invitation", terms.id, seat, *nonce).hex()


class _SeatAndToken(Struct):
    seat: JoinedAs
    token: Hex32


class Invitation(Struct, frozen=True):
    terms: Terms
    seat: str
    token: str

    def armoured(self, referee: Identity) -> str:
        body = {**signed_terms(referee, self.terms), "seat": self.seat, "token": self.token}
        return Parcel("invitation", self.terms.id, msgspec.json.encode(body)).armoured()

    @classmethod
    def opened(cls, parcel: Parcel) -> "Invitation":
        document = from_json(parcel.body)
        terms = checked_terms(document)
        ticket = typed(document, _SeatAndToken)
        # Where the terms name no seats, a successor's is not among them.
        is_successors = terms.sides != "chosen" and not is_stand_in(ticket.seat)
        if ticket.seat not in terms.humans and not is_successors:
            raise Refusal(text("this game has no open seat '{seat}'", seat=ticket.seat))
        return cls(terms, ticket.seat, ticket.token)


class Joining(Struct, frozen=True):
    seat: JoinedAs
    token: Hex32
    taken: Seat

    def sealed(self, terms: Terms) -> Parcel:
        return Parcel(
            "join", terms.id, boxes.seal(msgspec.json.encode(self), terms.encrypt_to, "join", _JOIN_SIZE)
        )

    @classmethod
    def opened(cls, parcel: Parcel, keys: RefereeKeys) -> "Joining":
        return typed(from_json(boxes.unseal(parcel.body, keys.key, "join", 2 * _JOIN_SIZE)), cls)
