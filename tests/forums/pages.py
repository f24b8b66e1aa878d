"""Threads as each forum serves them and a browser saves them. The shapes follow the forums' own sources."""

import json
import quopri
import re
from html import escape

from markdown_it import MarkdownIt


def posts_of(post, markup):
    """Return the posts of the newest save, in order."""
    public = post.folder.reports(post.save.number) / "public"
    paths = sorted(public.glob(f"*.{markup}"), key=lambda path: (len(path.name), path.name))
    return [path.read_text("utf-8") for path in paths]


def in_code(markup, armour):
    return {"md": "```\n{}```", "bbcode": "[code]{}[/code]", "bgg": "[c]{}[/c]"}[markup].format(armour)


def _html(body):
    return f'<!DOCTYPE html>\n<html><head><meta charset="utf-8"></head><body>\n{body}\n</body></html>'


def _as_rails(data):
    written = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return re.sub("[<>&]", lambda found: f"\\u{ord(found[0]):04x}", written)


def discourse_json(posts):
    stream = [{"id": n, "cooked": MarkdownIt().render(each)} for n, each in enumerate(posts)]
    return _as_rails({"post_stream": {"posts": stream}, "excerpt": "-----BEGIN PBEM ORDERS----- eyJm…"})


def _preloaded(posts):
    return _as_rails({"site": _as_rails({"categories": []}), "topic_7": discourse_json(posts)})


def _attribute(posts):
    return f'<div class="hidden" id="data-preloaded" data-preloaded="{escape(_preloaded(posts))}"></div>'


def discourse_attribute(posts):
    return _html(_attribute(posts))


def discourse_script(posts):
    return _html(f'<script type="application/json" id="data-preloaded">{_preloaded(posts)}</script>')


def discourse_complete(posts):
    """The first post came with the page, and the others while it was open."""
    shown = "".join(f'<div class="cooked">{MarkdownIt().render(each)}</div>' for each in posts[1:])
    return _html(shown + _attribute(posts[:1]))


def discourse_single_file(posts):
    headers = "From: <Saved by Blink>\nContent-Type: multipart/related; boundary=b\n\n"
    part = "--b\nContent-Type: text/html\nContent-Transfer-Encoding: quoted-printable\n\n"
    return f"{headers}{part}{quopri.encodestring(discourse_complete(posts).encode()).decode()}\n--b--\n"


def phpbb(posts):
    box = '<div class="codebox"><p>Code: <a href="#">Select all</a></p><pre><code>'
    shown = [escape(each).replace("[code]", box).replace("[/code]", "</code></pre></div>") for each in posts]
    return _html("".join(f'<p class="author">by Ann » Fri</p><div class="content">{s}</div>' for s in shown))


def bgg(posts):
    code = '<gg-markup-code _nghost-c1=""><gg-markup-content class="text-code"><span>'
    shown = [
        escape(each)
        .replace("\n", '</span><!----><br _ngcontent-c2=""><!----><span>')
        .replace("[c]", code)
        .replace("[/c]", "</span></gg-markup-content></gg-markup-code>")
        for each in posts
    ]
    return _html("".join(f"<gg-post><div>Ann @ann</div>{each}</gg-post>" for each in shown))


def bgg_json(posts):
    return json.dumps({"articles": [{"body": each} for each in posts]}).replace("/", "\\/")


def pasted(posts):
    return "\nAnn wrote on Friday:\n".join(posts).replace("\n", "\r\n")


#: Each way to save a thread, with the markup that its posts are in.
SHAPES = {
    discourse_attribute: "md",
    discourse_script: "md",
    discourse_complete: "md",
    discourse_single_file: "md",
    discourse_json: "md",
    phpbb: "bbcode",
    bgg: "bgg",
    bgg_json: "bgg",
    pasted: "bgg",
}
