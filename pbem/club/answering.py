"""A mail to the club: whose it is, whether that is proved, and its one answer.

Only a code proves an address. With a From line alone, a question is answered to that address, and any other
command is sent there to be confirmed.
"""

from dataclasses import dataclass
from datetime import timedelta

from pbem.club import letters, lists
from pbem.club.club import DAY, Club
from pbem.club.commands import MOST_COMMANDS, Command, commands_in, read_command
from pbem.club.lists import Told
from pbem.club.obeying import Sender
from pbem.club.register import Topic
from pbem.engine.errors import Refusal
from pbem.engine.text import text
from pbem.mail import strangers
from pbem.mail.accepting import language_of_acceptance
from pbem.mail.allowances import SEAT_LIMIT, UNPROVED_LIMIT
from pbem.mail.game import MailGame
from pbem.mail.incoming import Incoming
from pbem.mail.ledger import Ledger
from pbem.mail.requests import Request

#: In reply to a game's report, these are the club's. No game has an order that begins so.
_FROM_A_REPORT = ("games", "standings", "tournaments", "seats", "members", "challenge", "watch", "unwatch")
#: How long a request waits to be confirmed.
_TO_CONFIRM = timedelta(days=7)
_MOST_NAMED, _WIDEST_NAMED = 10, 100
#: These have limits of their own, and their answer goes however many others have gone that day.
_ALWAYS_ANSWERED = ("challenge", "post", "accept", "decline", "withdraw")
_REFUSING = ("decline", "withdraw", "no", "stop")


@dataclass(frozen=True)
class _Result:
    command: Command
    told: Told
    is_done: bool


@dataclass
class ClubMail:
    club: Club
    mail: Incoming
    address: str
    is_proved: bool
    commands: list[Command]
    #: What else its sender typed. The words of a mail that may be forged are not passed on.
    talk: list[str]
    courtesies: list[str]
    topic: Topic | None = None

    @classmethod
    def of(cls, club: Club, mail: Incoming, ledger: Ledger) -> "ClubMail | None":
        """Take a mail as the club's; None if it is a game's, a machine's, or nothing to the club."""
        if mail.automatic or mail.parcels or mail.damage:
            return None
        (commands, talk, courtesies), code = commands_in(mail), mail.code
        if code and (topic := letters.proved_by(club, code)):
            return cls(club, mail, topic.address, True, commands, talk, courtesies, topic)
        if code and code.game != letters.club_id(club):
            is_ours = commands and all(
                one.verb in _FROM_A_REPORT and one.parts is not None for one in commands
            )
            address = _seats_address(club, mail, ledger) if is_ours and not talk else ""
            return (
                cls(club, mail, address, True, commands, [], courtesies) if club.member_at(address) else None
            )
        if ledger.seats_at(mail.sender) and Request.of(mail).command in ("status", "resend"):
            return None
        is_meant = club.member_at(mail.sender) or "pbem" in mail.subject.lower()
        if is_meant or any(one.parts is not None or one.verb == "sign up" for one in commands):
            return cls(club, mail, mail.sender, False, commands, [], [])
        return None

    def answer(self) -> None:
        """Do what the mail asks and post the answer, all in one step and only once."""
        register = self.club.register
        with register.transaction():
            if register.is_answered(self.mail.id):
                return
            register.note_answered(self.mail.id)
            if self.is_proved:
                self._answer_proved()
            elif strangers.may_answer(self.mail, self.club.now) and self._may_answer_unproved():
                self._answer_unproved()

    def _may_answer_unproved(self) -> bool:
        if self.club.member_at(self.address):
            return self.club.take_allowance((f"unproved {self.address.lower()}", UNPROVED_LIMIT, DAY))
        return letters.may_write_to_outsider(self.club, self.address)

    def _answer_proved(self) -> None:
        results = self._obey(self._with_confirmed())
        is_owed = any(result.is_done and result.command.verb in _ALWAYS_ANSWERED for result in results)
        if is_owed or self.club.take_allowance((f"answers {self.address.lower()}", SEAT_LIMIT, DAY)):
            self._write(results)

    def _with_confirmed(self) -> list[Command]:
        """Put the commands that were to be confirmed in the place of a `yes`, or of other words for it."""
        topic, commands = self.topic, self.commands
        if topic is None or not (topic.commands or topic.challenge):
            return commands
        typed = "\n".join(self.mail.typed.lines)
        may_be_a_yes = all(one.parts is None and one.verb not in _REFUSING for one in commands)
        if may_be_a_yes and (language := language_of_acceptance(typed)):
            commands = list(filter(None, [read_command("tak" if language == "pl" else "yes")]))
            self.talk, self.courtesies = [], []
        if not (topic.commands and any(one.verb == "yes" and one.parts is not None for one in commands)):
            return commands
        self.club.register.forget_commands(topic)
        if self.club.now.timestamp() - topic.made > _TO_CONFIRM.total_seconds():
            return commands
        confirmed = list(filter(None, map(read_command, topic.commands.splitlines())))
        return confirmed + [one for one in commands if one.verb != "yes"]

    def _answer_unproved(self) -> None:
        """Try the commands and undo them, so that a fault is told now and not after the confirmation."""
        notes = len(self.club.notes)
        with self.club.register.transaction(keep=False):
            results = self._obey(self.commands)
        del self.club.notes[notes:]
        unconfirmed = [result for result in results if result.is_done and not result.command.only_asks]
        if not unconfirmed:
            self._write(results)
            return
        lines = [result.command.line for result in unconfirmed]
        told: Told = [
            text("A mail from your address has asked {club} for this:", club=self.club.settings.name),
            letters.lines_to_type(*lines),
            text("To confirm it, reply 'yes'. If the mail was not yours, do nothing."),
            *(part for result in results if result not in unconfirmed for part in result.told),
        ]
        topic = self.club.register.topic_to_confirm(self.address, "\n".join(lines), self.club.now)
        self._writer().write(text("please confirm"), told, topic=topic)

    def _obey(self, commands: list[Command]) -> list[_Result]:
        challenge = self.topic.challenge if self.topic else 0
        sender, results = Sender(self.club, self.address, challenge, bool(self.talk)), []
        for command in commands[:MOST_COMMANDS]:
            try:
                results.append(_Result(command, sender.obey(command), is_done=True))
            except Refusal as refusal:
                if refusal.where:
                    raise  # The fault is the club's, not the mail's.
                told = [
                    text("Not done: {line}", line=command.line[:_WIDEST_NAMED]),
                    text("error: {why}", why=refusal.why),
                    *([text("hint: {hint}", hint=refusal.hint)] if refusal.hint else []),
                ]
                results.append(_Result(command, [told], is_done=False))
        return results

    def _writer(self) -> letters.Writer:
        language = next((command.language for command in self.commands), "en")
        return letters.Writer(self.club, self.address, language, self.mail.message_id)

    def _write(self, results: list[_Result]) -> None:
        writer, told = self._writer(), [part for result in results for part in result.told]
        if not results:
            told = [text("No command was found in your mail, so nothing was done."), *lists.commands(writer)]
        if unread := [*self.talk, *self.courtesies, *(one.line for one in self.commands[MOST_COMMANDS:])]:
            named = " / ".join(line[:_WIDEST_NAMED] for line in unread[:_MOST_NAMED])
            told.append(text("This was not read as a command: {lines}", lines=named))
        # Or an "OK" to this answer would accept what an earlier mail asked.
        asks_again = self._is_still_asked() and not any(result.is_done for result in results)
        writer.write(text("your answer"), told, topic=self.topic if asks_again else None)

    def _is_still_asked(self) -> bool:
        """Say whether the mail that was answered has a question open, which the next reply may settle."""
        topic = self.topic and self.club.register.topic(self.topic.serial)
        return bool(topic and (topic.commands or self.club.register.challenge(topic.challenge)))


def _seats_address(club: Club, mail: Incoming, ledger: Ledger) -> str:
    """Return the address that a game's code proves, if any."""
    for name in ledger.folders_of(mail.code.game) if mail.code else ():
        game = MailGame(club.referee, club.root / name)
        if seat := game.seat_of(mail.code):
            return game.addresses[seat]
    return ""
