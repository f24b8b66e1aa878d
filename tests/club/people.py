"""A club on a Maildir, and people who reach it only by mail."""

from contextlib import contextmanager
from datetime import timedelta

from pbem.club.club import open_club
from pbem.club.settings import ClubSettings
from pbem.club.upkeep import open_mailbox
from pbem.saves.folder import Folder, read_save
from tests.mail.club import Club, save_in, words

NAMES = [
    "Ann",
    "Bob",
    "Cy",
    "Di",
    "Ed",
    "Flo",
    "Gus",
    "Hal",
    "Ivy",
    "Jo",
    "Kit",
    "Lu",
    "Max",
    "Ned",
    "Oz",
    "Pam",
]


def address(name):
    return name if "@" in name else f"{name.lower()}@home.test"


class Clubhouse(Club):
    def __init__(self, path, **settings):
        super().__init__(path)
        self.set_up(**settings)

    def set_up(self, **settings):
        ClubSettings("Rubicon Club", **settings).write(self.root)
        return self

    def run(self, later=timedelta(), troubled=False, **how):
        self.now += later
        with open_mailbox(self.referee, self.root) as service:
            done = service.run(self.now, **how)
        assert bool(done.problems) == troubled, [str(problem) for problem in done.problems]
        return done

    def days_pass(self, days):
        """With a pass every week, since a long gap is taken for a wrong clock."""
        for start in range(0, days, 7):
            self.run(timedelta(days=min(7, days - start)))

    @contextmanager
    def opened(self):
        with open_club(self.referee, self.root) as club:
            club.now = self.now
            yield club

    def mails(self, name):
        return self.to(address(name))

    def from_club(self, name):
        return [mail for mail in self.mails(name) if mail["Subject"].startswith("[pbem] ")]

    def told(self, name):
        """The words of the club's newest mail to them."""
        return words(self.from_club(name)[-1])

    def writes(self, name, typed, subject="hello"):
        """Sends a fresh mail, which proves nothing, and returns all that the club sends because of it."""
        self.deliver(self.written(address(name), subject, typed))
        return self.outcome()

    def says(self, name, typed):
        """Replies to the club's newest mail, and returns the words of the answer."""
        return words(self.exchange(self.from_club(name)[-1], typed)[0])

    def sign_up(self, *names, how=""):
        for name in names:
            self.deliver(self.written(address(name), f"sign up {name}{how}", ""))
        self.run()
        self.all_say(names, "yes")
        return self

    def all_say(self, names, typed):
        for name in names:
            self.reply(self.from_club(name)[-1], typed)
        self.run()

    def play(self, first="Ann", second="Bob", game="caesar as caesar"):
        """Has a challenge made and accepted, and returns the game's name."""
        self.says(first, f"challenge {second} to {game}")
        return self.says(second, "accept").partition("The game ")[2].split()[0]

    def games(self):
        return sorted(path.name for path in self.root.iterdir() if Folder.at(path).holds_a_game)

    def save_of(self, game):
        return read_save(self.root / game)

    def report_of(self, name, game):
        return next(
            mail for mail in reversed(self.mails(name)) if f" {game}: " in mail["Subject"] and save_in(mail)
        )

    def resigns(self, name, game):
        self.reply(self.report_of(name, game), "resign")

    def tournament(self, name="spring"):
        with self.opened() as club:
            return club.tournament(name)
