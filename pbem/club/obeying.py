"""Carrying out the commands of one address."""

from dataclasses import dataclass

from msgspec.structs import replace

from pbem.club import challenges, entries, letters, lists, members, watching
from pbem.club.club import Club
from pbem.club.commands import Command
from pbem.club.lists import Told
from pbem.club.register import Member
from pbem.club.tournaments import Tournament
from pbem.engine.errors import Refusal
from pbem.engine.text import Text, text
from pbem.language.words import for_example


@dataclass
class Sender:
    club: Club
    address: str
    #: The number of the challenge whose mail they have answered, or 0.
    challenge: int = 0
    #: Their mail has words that are no command.
    has_talk: bool = False

    @property
    def member(self) -> Member:
        if member := self.club.member_at(self.address):
            return member
        raise Refusal(text("you are not a member of this club"), hint=for_example("sign up Ann"))

    def obey(self, command: Command) -> Told:
        """Carry out a command, and return what its sender is told. A refusal leaves no change behind."""
        if command.parts is None:
            raise Refusal(text("the club cannot read this line"), hint=for_example(self._meant(command)))
        with self.club.register.transaction():
            if command.form.only_asks:
                return self._answer(command.verb, command.parts)
            return [self._do(command.verb, command.parts, command.language)]

    def _meant(self, command: Command) -> str:
        """Return the line to type for a near miss. The example's number could be somebody else's game."""
        if self.challenge and command.verb in ("accept", "decline"):
            return f"{command.verb} {self.challenge}"
        return command.corrected or command.form.example

    def _answer(self, verb: str, parts: dict[str, str]) -> Told:
        if verb == "help":
            return lists.commands(letters.Writer(self.club, self.address))
        club, member = self.club, self.member
        match verb:
            case "games":
                return lists.games_of(club, member)
            case "seats":
                return lists.open_seats(club, member)
            case "tournaments":
                return lists.tournaments(club)
            case "standings":
                return lists.standings_named(club, parts["name"])
        return lists.members(club)

    def _do(self, verb: str, parts: dict[str, str], language: str) -> list[Text]:
        club = self.club
        match verb:
            case "sign up" if club.member_at(self.address) and (named := self._tournament_in(parts["name"])):
                return entries.enter(club, named, self.member.name)
            case "sign up":
                return self._sign_up(parts, language)
            case "challenge":
                return challenges.challenge(club, self.member, parts["whom"], parts["game"])
            case "post":
                return challenges.post(club, self.member, parts["game"])
            case "yes" if not self.challenge:
                why = text("this mail has nothing left to confirm")
                raise Refusal(why, hint=text("reply with the command itself; 'help' lists them"))
            case "no" if not self.challenge:
                return [text("Nothing was done.")]
            case "accept" | "yes":
                return self._accept(parts, language)
            case "decline" | "withdraw" | "no":
                number = int(parts.get("number") or self.challenge)
                return challenges.back_out(
                    club, challenges.find(club, number, self.address, verb), self.address
                )
            case "watch":
                return watching.watch(club, self.member, parts["game"])
            case "unwatch":
                return watching.unwatch(club, self.member, parts["game"])
            case "enter":
                return entries.enter(club, club.tournament(parts["name"]), self.member.name)
            case "drop out of":
                return entries.drop_out(club, club.tournament(parts["name"]), self.member.name)
            case "use":
                club.register.put_member(replace(self.member, has_key=bool(parts["key"])))
                return [members.how_they_play(self.member)]
            case "language":
                code = "pl" if parts["code"].lower().startswith("p") else "en"
                club.register.put_member(replace(self.member, language=code))
                return [text("The club's mail, and your new games, are now in this language.")]
        return self._stop()

    def _tournament_in(self, words: str) -> Tournament | None:
        return next(filter(None, map(self.club.register.tournament, words.lower().split())), None)

    def _sign_up(self, parts: dict[str, str], language: str) -> list[Text]:
        welcome = members.sign_up(self.club, self.address, parts["name"], bool(parts["key"]), language)
        return [*welcome, text("Reply 'help' to see what you can do.")]

    def _accept(self, parts: dict[str, str], language: str) -> list[Text]:
        club, welcome = self.club, []
        made = challenges.find(club, int(parts.get("number") or self.challenge), self.address, "accept")
        if club.member_at(self.address) is None:
            if not parts.get("name"):
                raise Refusal(
                    text("the club needs a name for you"), hint=for_example(f"accept {made.number} as Ann")
                )
            welcome = self._sign_up(parts, language)
        elif parts.get("name") and club.register.named(parts["name"]) != self.member:
            why = text("the challenger's terms settle the sides")
            raise Refusal(why, hint=for_example(f"accept {made.number}"))
        return [*welcome, *challenges.accept(club, made, self.member)]

    def _stop(self) -> list[Text]:
        club, member = self.club, self.club.member_at(self.address)
        if member and self.has_talk:
            why = text("this would end your membership, and your mail says more than that")
            raise Refusal(why, hint=text("to leave the club, reply with only 'stop'"))
        club.register.stop(letters.mailbox_of(self.address))
        if member:
            members.leave(club, member)
            return [
                text(
                    "You have left the club. Games outside tournaments go on until you finish or "
                    "resign them. To come back, reply to this mail with 'sign up {name}'.",
                    name=member.name,
                )
            ]
        for made in club.register.challenges():
            if self.address.lower() in made.asked:
                challenges.back_out(club, made, self.address)
        return [text("The club will not write to you again.")]
