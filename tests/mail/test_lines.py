"""Every line that a player wrote is run or named, and nothing that they only quoted is run."""

import textwrap
from pathlib import Path
from random import Random

import pytest

from pbem.mail import note_copies
from pbem.mail.incoming import Incoming
from pbem.mail.letters import LetterWriter
from pbem.mail.quoting import Typed
from pbem.mail.replies import request_of
from pbem.orders.statements import LANGUAGES
from tests.mail.club import BOB, REFEREE, attached, body, parsed, words

WROTE = f"On Fri, 25 Dec 2026 at 10:00, pbem referee <{REFEREE}> wrote:"
HEADER = f"From: pbem referee <{REFEREE}>\nSent: Friday\nTo: Bob\nSubject: rubicon\n"
NOT_RUN = "This was not run"
FOOTER = (
    "If this mail reached you by mistake, kindly delete it. Do not copy, use or pass on its contents.\n"
    "Example Ltd is registered in England, no. 1234."
)


class Reply:
    """Bob's answer to his first report, in which `{a}` discards a card and `{b}` plays another."""

    def __init__(self, club):
        self.club, self.report = club, club.report(BOB)
        first, second, third = club.bobs_cards()[:3]
        plain = body(self.report)
        self.both = [f"discard {first}", f"play {second}"]
        self.fields = {
            "a": self.both[0],
            "b": self.both[1],
            "other": f"discard {third}",
            "plain": plain,
            "code": plain.splitlines()[0],
            "quote": f"{WROTE}\n" + "".join(f"> {line}\n" for line in plain.splitlines()),
            "html": body(self.report, "html"),
        }

    def mail(self, shape, subtype="plain", **headers):
        mail = self.club.written(
            BOB, "Re: rubicon", "", **(headers or {"In_Reply_To": self.report["Message-ID"]})
        )
        mail.set_content(shape.format(**self.fields), subtype=subtype)
        return mail

    def sent(self, mail):
        """The words of the receipt."""
        self.club.deliver(mail)
        (receipt,) = [mail for mail in self.club.outcome() if mail["To"] == BOB]
        return words(receipt)

    def ran(self):
        self.club.ann_plays(), self.club.run()
        return self.club.bobs_orders()


@pytest.fixture
def reply(club):
    return Reply(club)


@pytest.mark.parametrize(
    "shape",
    [
        "{a}\n\n{code}\n{b}",
        "{a}\n{b}Sent from my Galaxy\n{quote}",
        "{a}\n\nBob\n\nP.S. {b}\n{quote}",
        "status\n{a}\n{b}\n{quote}",
        "{a}\n{b} {code} Sent from my iPhone",
        f"{{a}}\n\n{WROTE}\n> Play one:\n\n{{b}}",
        "\n{quote}{a}\n{b}",
        f"{{quote}}\n{{a}}\n{{b}}\n\n{FOOTER}",
        "Sent from my iPhone\n\n{a}\n{b}\n{quote}",
        "{a}\n{b}\n\nThanks,\nAlan\n\n{quote}",
        "{a}\n\nThanks,\nAlan\n\n{quote}\n{b}",
        "{a}\n{b}\n\nDane\n\n{quote}",
        "{a}\n{b}\nAlan Example\n{quote}",
        f"{{a}}\n{{b}}\n\nBob Example\nExample Ltd\n\n{FOOTER}\n\n{{quote}}",
        "{a}\n{b}\n\nBob Example\nHelp Desk\nStay safe\nSay no to plastic!\n\n{quote}",
        "{a}\n{b}\n\nIf you are not meant to get it, please\ndiscard this message and notify the sender now.",
        "{a}<mailto:referee@club.test?subject=Re&body=discard>\n{b}",
        "{a}\n~~{other}~~\n{b}\n{quote}",
        f"{{a}}\n{{b}}\n\n{HEADER}\n{{plain}}",
        f"{{a}}\n{{b}}\n\n{WROTE}\n\n{{plain}}",
        "{a}\n{b}\n> You may answer with any of the lines above, or if you prefer\n{other}\n> instead.",
    ],
)
def test_orders_run_wherever_they_stand_in_plain_text(reply, shape):
    told = reply.sent(reply.mail(shape))

    assert reply.ran() == reply.both
    assert (NOT_RUN in told) == ("\n{other}\n>" in shape)


@pytest.mark.parametrize(
    "shape",
    [
        '<div>{a}</div><div>{b}</div><strike>plan bold</strike><div class="gmail_quote">{html}</div>',
        '<style>p.s1 {{text-decoration: line-through}}</style><p>{a}<br>{b}</p><p class="s1">plan bold</p>',
        "<p><![if !supportLists]><span>1.&nbsp;</span><![endif]>{a}</p><p>{b}</p>",
        '<p>{a}<br><span style="text-decoration: line-through">{other}</span><br>{b}</p>',
        f'<div class="gmail_quote"><div>{WROTE}</div><blockquote class="gmail_quote">{{html}}</blockquote>'
        "<div>{a}</div><blockquote>and then</blockquote></div><div>{b}</div>",
        f'<div class="moz-cite-prefix">{{a}}<br>{{b}}<br><br>{WROTE}</div><blockquote type="cite">{{html}}',
    ],
)
def test_orders_run_wherever_they_stand_in_html(reply, shape):
    told = reply.sent(reply.mail(shape, "html"))

    assert reply.ran() == reply.both and NOT_RUN not in told


def test_the_plain_twin_of_a_struck_out_order_is_not_run(reply):
    mail = reply.mail("{a}\n{quote}")
    mail.add_alternative(f"<s>{reply.both[0]}</s><blockquote>Your move</blockquote>", subtype="html")

    assert "No orders were found" in reply.sent(mail)


def test_text_on_both_sides_of_a_picture_is_run(reply):
    mail = reply.mail("{a}")
    mail.add_attachment(b"GIF89a", "image", "gif", filename="sketch.gif", disposition="inline")
    mail.add_attachment("\n{b}\n\n{quote}".format(**reply.fields), disposition="inline")
    reply.sent(mail)

    assert reply.ran() == reply.both


@pytest.mark.parametrize(
    "shape",
    [
        "{a}\n\n-- \nBob\n{b}\n{quote}",
        "{a}\n\n---- On Fri, 25 Dec 2026 10:05:00 +0000 Bob wrote ---\n\n{b}\n\n{quote}",
        f"{{a}}\n\n{HEADER}\n{{plain}}\n{{b}}",
        f'{{a}}\n\nOn Fri, Dec 25, 2026 at 10:05, "Bob" <{BOB}> wrote:\n\n{{b}}\n\n{WROTE}\n\n{{plain}}',
    ],
)
def test_an_order_that_may_not_have_been_typed_now_is_named_and_not_run(reply, shape):
    told = reply.sent(reply.mail(shape))

    assert f"second set of orders: {reply.both[1]}. If you mean it" in told
    assert reply.ran() == reply.both[:1]


def test_an_order_typed_anywhere_into_a_quotation_is_run_or_named(reply):
    chance = Random(1)
    for mark, head in [("> ", WROTE), ("", HEADER)] * 4:
        quoted = [mark + line for line in reply.fields["plain"].splitlines()]
        quoted.insert(chance.randrange(3, len(quoted)), "forget everything")
        mail = reply.mail("check\n{a}\n\n" + "\n".join([head, *quoted]).replace("{", "{{").replace("}", "}}"))

        assert "forget everything" in reply.sent(mail)


@pytest.mark.parametrize("heads_a_report", [False, True])
def test_the_orders_in_a_receipt_that_is_quoted_with_no_mark_are_not_named(reply, heads_a_report):
    club = reply.club
    if heads_a_report:
        club.ann_plays()
    club.deliver(reply.mail("{a}\n{b}")), club.run()
    reply.report, reply.fields["plain"] = club.last(BOB), body(club.last(BOB))

    told = reply.sent(reply.mail(f"check\nplan bold\n\n{HEADER}\n{{plain}}\nforget everything"))

    assert "second set of orders: forget everything. If" in told


@pytest.mark.parametrize("first", ["{a}\n{b}", "check\n{a}\n{b}", "{a}\nplay Jupitr", "help", "status"])
@pytest.mark.parametrize("added", ["forget everything", "I will play the {b} instead of that one."])
def test_an_order_typed_anywhere_into_a_quoted_receipt_is_named_and_nothing_else_is(reply, first, added):
    club, added = reply.club, added.format(b=reply.both[1].split()[1])
    club.deliver(reply.mail(first)), club.run()
    reply.report, quoted = club.last(BOB), body(club.last(BOB)).splitlines()

    for at in range(3, len(quoted)):
        reply.fields["plain"] = "\n".join([*quoted[:at], added, *quoted[at:]])
        mail = Incoming.parsed(bytes(reply.mail(f"{HEADER}\n{{plain}}")))

        assert request_of(club.game, "pompey", mail).misplaced == (added,), quoted[at]


def test_the_copies_of_receipts_are_not_in_clear_and_may_be_lost(reply):
    reply.sent(reply.mail("check\n{a}"))
    copies = reply.club.folder.path / ".notes-pompey"
    assert reply.both[0] in note_copies.read(reply.club.game, "pompey")[-1]
    assert b"discard" not in copies.read_bytes()

    copies.write_bytes(copies.read_bytes()[:100])
    reply.sent(reply.mail("{a}\n{b}"))

    assert reply.ran() == reply.both


def test_attached_orders_run_beside_a_typed_message(reply):
    mail = reply.mail("say Have fun\n\n{quote}")
    mail.add_attachment("\n".join(reply.both), filename="orders.txt")
    reply.sent(mail)

    assert reply.ran() == [*reply.both, "say Have fun"]


def test_attachments_beside_typed_orders_are_named(reply):
    mail = reply.mail("{a}\n\n{quote}")
    mail.add_attachment("plan bold", filename="orders.txt")
    mail.add_attachment(b"PK", "application", "msword", filename="more.docx")
    told = reply.sent(mail)

    assert "orders: plan bold." in told and "Not opened: more.docx" in told
    assert reply.ran() == reply.both[:1]


def test_a_wrapped_message_is_joined_but_an_order_below_it_is_not(reply):
    first = "say I was travelling for most of the week and only opened your move over"
    second = "breakfast today."
    other = "say And here is one more line that is long enough to have been wrapped"
    reply.sent(reply.mail(f"{{a}}\n{first}\n{second}\n{other}\n{{b}}\n\n{{quote}}"))

    assert reply.ran() == [reply.both[0], f"{first} {second}", other, reply.both[1]]


@pytest.mark.parametrize(
    "secret", ["play Jupitr", "move Scipio to Damascas", "# keep it", "Vulcan is for Ravenna"]
)
def test_what_may_be_a_secret_is_not_joined_to_a_long_message(reply, secret):
    message = "say I was travelling for most of the week and only opened your move today"
    mail = Incoming.parsed(bytes(reply.mail(f"{message}\n{secret}\n\n{{quote}}")))

    assert request_of(reply.club.game, "pompey", mail).text.splitlines()[0] == message


def test_the_untouched_order_form_is_not_run_when_it_is_attached_again(reply):
    mail = reply.mail("{quote}")
    mail.add_attachment(attached(reply.report)["orders.txt"].decode(), filename="orders.txt")

    assert "No orders were found" in reply.sent(mail)


def test_a_quotation_that_was_wrapped_again_is_not_run(reply):
    lines = reply.fields["plain"].splitlines()
    reply.fields["quote"] = "\n".join(textwrap.fill(f"> {line}", 60) for line in lines)
    reply.sent(reply.mail(f"{{a}}\n{{b}}\n\n{WROTE}\n{{quote}}"))

    assert reply.ran() == reply.both


def test_the_code_is_found_in_the_references(reply):
    earlier = "<earlier@phone.test>"
    reply.sent(
        reply.mail("{a}\n{b}", In_Reply_To=earlier, References=f"{reply.report['Message-ID']} {earlier}")
    )

    assert reply.ran() == reply.both


def test_a_mail_too_long_to_be_read_to_its_end_says_so(reply):
    assert "too long to be read" in reply.sent(reply.mail("{a}\n" + "> quoted\n" * 20000 + "{b}"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_short_letter_quoted_with_no_mark_is_known_in_each_language(club, language):
    letter = LetterWriter(club.game, "pompey", REFEREE, club.now, language=language).note("", ["resign"])
    page = body(parsed(letter.data))

    assert Typed.of(f"done\n{page}").lines == ["done"]


def test_resolve_reads_a_saved_loose_reply_and_names_what_is_left_out(reply, pbem):
    first, second = (line.split()[1] for line in reply.both)
    mail = reply.mail(f"I'll discard the {first} and play the {second}.\n-- \nplan bold\n{{quote}}")
    Path("bob.eml").write_bytes(bytes(mail))

    resolved = pbem("referee", "resolve", "club/rubicon", "bob.eml", "--text-only")

    assert resolved.exit_code == 0 and "so tell them: plan bold" in resolved.output
    assert reply.ran() == reply.both


@pytest.mark.parametrize(("name", "subtype"), [("ATT00001.txt", "plain"), ("ATT00002.htm", "html")])
def test_the_text_that_exchange_attaches_after_a_picture_is_run(reply, name, subtype):
    mail = reply.mail("{a}")
    mail.add_attachment(b"GIF89a", "image", "gif", filename="cat.gif")
    mail.add_attachment(reply.both[1], subtype=subtype, filename=name)

    assert NOT_RUN not in reply.sent(mail)
    assert reply.ran() == reply.both


def test_a_read_receipt_and_a_reaction_get_no_answer(reply):
    read, liked = reply.mail("Your message was read on Friday."), reply.mail("Bob reacted with a smile")
    read.replace_header("Subject", f"Read: {reply.report['Subject']}")
    liked.add_alternative('{"version": 1, "emoji": ":)"}', subtype="vnd.google.email-reaction+json")
    reply.club.deliver(read), reply.club.deliver(liked)

    assert reply.club.outcome() == []
