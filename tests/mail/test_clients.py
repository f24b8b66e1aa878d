"""Replies in the shapes that mail programs give them, written here after those programs' habits."""

import base64
import quopri

import pytest

from pbem import games
from pbem.mail.incoming import Incoming, identify
from pbem.mail.requests import Request
from pbem.orders.lines import split_lines

BOOK = games.find("julius-caesar").rulebook()
CODE = "pbem-0123456789ab-7-0123456789abcdef0123"
LONG = "move Legio 7, Legio 9, Legio 10, Legio 11, Legio 14, Equitatus 1 to Lugdunum via Massilia"
ORDERS = ["play 3/2", LONG, "say Zażółć: 10:30, ann@one.test"]
TYPED = "\n".join(ORDERS)
OLD = f"## {CODE} ##\nWrite above this line.\n\nplay 4/1\nresign\n"
QUOTED = "".join(f"> {line}\n" for line in OLD.splitlines())
OLD_HTML = "<p>" + OLD.replace("\n", "<br>") + "</p>"
WHO = "pbem referee <referee@club.test>"


def part(text, kind="plain", charset="utf-8", encoding="8bit", more="", label=None):
    data = text.encode(charset)
    data = {"quoted-printable": quopri.encodestring, "base64": base64.encodebytes}.get(encoding, bytes)(data)
    head = f"Content-Type: text/{kind}; charset={label or charset}{more}\n"
    head += f"Content-Transfer-Encoding: {encoding}\n\n"
    return head.encode() + data


def several(kind, *parts):
    inner = b"".join(b"\n--edge\n" + one for one in parts)
    return f"Content-Type: multipart/{kind}; boundary=edge\n".encode() + inner + b"\n--edge--\n"


def request(content):
    mail = Incoming.parsed((b"From: bob@two.test\nSubject: Re: a game\n" + content).replace(b"\n", b"\r\n"))
    assert str(mail.code) == CODE
    return Request.of(mail, BOOK, "caesar")


def each(before, after):
    return "".join(f"{before}{line}{after}" for line in ORDERS)


ATTRIBUTIONS = [
    f"On Fri, Dec 25, 2026 at 10:00 AM {WHO} wrote:",
    "On Fri, Dec 25, 2026 at 10:00 AM pbem referee <\nreferee@club.test>\nwrote:",
    f"pt., 25 gru 2026 o 10:00 {WHO}\nnapisał(a):",
    "W dniu 25.12.2026 o 10:00, pbem referee pisze:",
    f"Am 25.12.26 um 10:00 schrieb {WHO}:",
    f"Le ven. 25 déc. 2026 à 10:00, {WHO} a\nécrit\xa0:",
    f"El vie, 25 dic 2026 a las 10:00, pbem referee\n(<referee@club.test>) escribió:{''}",
    f"пт, 25 дек. 2026 г. в 10:00, {WHO}:",
    f"2026年12月25日(金) 10:00 {WHO}:",
    "pbem referee wrote:",
]
REPLIES = {
    **{f"attribution {n}": part(f"{TYPED}\n\n{line}\n{QUOTED}") for n, line in enumerate(ATTRIBUTIONS)},
    "no gap above the attribution": part(f"{TYPED}\n{ATTRIBUTIONS[0]}\n\n{QUOTED}"),
    "gmail, whose plain twin is re-wrapped": several(
        "alternative",
        part(
            TYPED.replace("Equitatus 1 ", "Equitatus 1\n") + f"\n\n{ATTRIBUTIONS[1]}\n{QUOTED}",
            encoding="base64",
        ),
        part(
            f'<div dir="ltr">{each("<div>", "</div>")}<span class="gmail_signature_prefix">-- </span><br>'
            '<div class="gmail_signature">Move fast</div></div><br><div class="gmail_quote">'
            f'<div class="gmail_attr">On Friday, X wrote:</div><blockquote>{OLD_HTML}</blockquote></div>',
            "html",
            encoding="quoted-printable",
        ),
    ),
    "outlook, plain": part(
        f"{TYPED}\n\n-----Original Message-----\nFrom: {WHO}\nSent: Friday\nTo: Bob\n\n{OLD}",
        charset="cp1250",
        label="windows-1250",
    ),
    "outlook in Polish": part(
        f"{TYPED}\n\nPobierz aplikację Outlook dla systemu Android\n{'_' * 32}\n"
        f"Od: {WHO}\nWysłane: piątek\n{OLD}",
        charset="iso-8859-2",
        encoding="quoted-printable",
    ),
    "outlook in Finnish": part(
        f"{TYPED}\n{'_' * 32}\nLähettäjä: {WHO}\nLähetetty: pe\nAihe: a game\n\n{OLD}"
    ),
    "outlook on Word": part(
        "<html><head><style>p.MsoNormal {margin:0}</style></head><body><!--[if gte mso 9]>x<![endif]-->"
        + each("<p class=MsoNormal><span>", "<o:p></o:p></span></p>\n").replace("Legio 9, ", "Legio\n9, ")
        + "<p class=MsoNormal><o:p>&nbsp;</o:p></p><p>Bob Example</p><p>Tel: 555 0100</p>"
        "<div><p><b>From:</b> pbem<br>"
        f"<b>Sent:</b> Friday<br><b>To:</b> Bob<br><b>Subject:</b> a game</p></div>{OLD_HTML}",
        "html",
    ),
    "outlook on the web": part(
        f'{each("<div>", "</div>")}<div id="Signature">Play on</div>'
        f'<hr><div id="divRplyFwdMsg">X</div>{OLD_HTML}',
        "html",
    ),
    "iphone, HTML only": part(
        f'<body dir="auto">{each("", "<br>")}<div dir="ltr">Sent from my iPhone</div>'
        f'<div><br><blockquote type="cite">On 25 Dec 2026, at 10:00, X wrote:</blockquote></div>'
        f"<blockquote>{OLD_HTML}",
        "html",
        encoding="base64",
    ),
    "apple mail, plain": part(
        f"{TYPED}\n\nWysłane z iPhone'a\n\n> Wiadomość napisana przez X:\n> \n{QUOTED}"
    ),
    "apple mail, in pieces": several(
        "mixed", part(TYPED), part(f"<blockquote>{OLD_HTML}</blockquote>", "html")
    ),
    "thunderbird, flowed": part(
        TYPED.replace("Equitatus 1 ", "Equitatus 1 \n")
        + f"\n\n-- \nmove along\n\n{ATTRIBUTIONS[3]}\n{QUOTED}",
        more="; format=flowed",
    ),
    "flowed inside a word": part(
        TYPED.replace("Lugdunum", "Lugd \nunum") + f"\n{QUOTED}", more="; format=flowed; delsp=yes"
    ),
    "samsung": part(
        f"{each('<div>', '</div>')}<div>-------- Oryginalna wiadomość --------</div>{OLD_HTML}", "html"
    ),
    "a list": part(f"<ul>{each('<li>', '</li>')}</ul>{OLD_HTML}", "html"),
    "preformatted": part(f"<pre>{TYPED}</pre>{OLD_HTML}", "html"),
    "dashes": part(each("- ", "\n") + QUOTED),
    "a tapped link": part(f"{TYPED}\n\n## {CODE} ##\n\nSent from my iPhone"),
    "manners": part(f"Hi,\n\n{TYPED}\nThanks,\nBob\n\n{ATTRIBUTIONS[0]}\n{QUOTED}"),
    "utf-16": part(f"{TYPED}\n{QUOTED}", charset="utf-16", encoding="base64"),
    "a wrong charset": part(f"{TYPED}\n{QUOTED}", label="us-ascii"),
    "an unknown charset": part(f"{TYPED}\n{QUOTED}", label="x-unheard-of"),
    "the form, attached": several(
        "mixed",
        part(f"\n{QUOTED}"),
        b"Content-Disposition: attachment; filename=orders.txt\n" + part(f"# a note\n{TYPED}"),
    ),
    "an old form, attached again": several(
        "mixed",
        part(f"{TYPED}\n{QUOTED}"),
        b"Content-Disposition: attachment; filename=orders.txt\n" + part("resign"),
    ),
}


@pytest.mark.parametrize("shape", REPLIES)
def test_only_what_was_typed_is_read(shape):
    asked = request(REPLIES[shape])

    assert (asked.command, [line.text for line in split_lines(asked.text)]) == ("orders", ORDERS)


@pytest.mark.parametrize(
    ("typed", "command", "orders"),
    [
        ("", "", []),
        ("Status?", "status", []),
        ("Resend please\n\nBob", "resend", []),
        ("Resign.", "resign", ["Resign."]),
        ("Check\nplay 3/2", "check", ["play 3/2"]),
        ("check: play 3/2\ndone", "check", ["play 3/2", "done"]),
        ("Sprawdź\nplay 3/2", "check", ["play 3/2"]),
        ("join pl", "join", []),
        ("join Legio 7 to Legio 8", "orders", ["join Legio 7 to Legio 8"]),
        ("resign if you like", "orders", ["resign if you like"]),
        ("play 3/2\nif first:", "orders", ["play 3/2", "if first:"]),
        ("play 3/2\n\nmvoe Caesar to Rome", "orders", ["play 3/2", "mvoe Caesar to Rome"]),
        ("play 3/2\nonward!\n\ndone", "orders", ["play 3/2", "onward!", "done"]),
        ("play 3/2\nCaesar to Rome", "orders", ["play 3/2", "Caesar to Rome"]),
        ("play 3/2\n-----\ndone", "orders", ["play 3/2", "done"]),
        ("play 3/2\n--- moves ---\ndone", "orders", ["play 3/2", "moves ---", "done"]),
    ],
)
def test_commands_are_told_from_orders_and_a_doubtful_line_is_kept_to_be_refused(typed, command, orders):
    asked = request(part(f"{typed}\n\n{ATTRIBUTIONS[0]}\n{QUOTED}"))

    assert (asked.command, [line.text for line in split_lines(asked.text)]) == (command, orders)


def test_a_mail_is_the_same_however_it_travelled():
    mail = b"From: bob@two.test\nMessage-ID: <1@two.test>\n\nplay 3/2\n"

    assert identify(b"Received: again\r\n" + mail.replace(b"\n", b"\r\n")) == identify(mail)
    assert identify(mail.replace(b"3/2", b"4/1")) != identify(mail)
