"""The pages in a real Chromium."""

from itertools import product

import pytest

from pbem.referee.chronicling import write_chronicle
from pbem.referee.publishing import Layout
from pbem.referee.revealing import reveal
from pbem.reports.bundle import Report
from tests.reports.scenes import SCENES, scene
from tests.sizes import one_in

PHONE, DESKTOP = 375, 1280

OVERLAPS = """() => {
  const boxes = [...document.querySelectorAll('.map text')].map((node) => {
    const box = node.getBoundingClientRect();
    const slack = box.height * 0.22;  // A line's box is taller than its ink.
    return {text: node.textContent, l: box.left + 0.3, r: box.right - 0.3,
            t: box.top + slack, b: box.bottom - slack};
  });
  const meet = (a, b) => a.l < b.r && b.l < a.r && a.t < b.b && b.t < a.b;
  const halo = (a, b) => a.text === b.text && Math.abs(a.l - b.l) + Math.abs(a.t - b.t) < 1;
  const clashes = (a, i) => boxes.slice(i + 1).filter((b) => meet(a, b) && !halo(a, b));
  return [boxes.length, boxes.flatMap((a, i) => clashes(a, i).map((b) => [a.text, b.text]))];
}"""


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a page from a file. Afterwards, it must have asked for nothing else and raised no error."""
    trouble, pages = [], []

    def open_page(html, width=PHONE, **how):
        path = tmp_path / f"page{len(pages)}.html"
        path.write_text(html, "utf-8")
        pages.append(page := browser.new_page(viewport={"width": width, "height": 700}, **how))
        page.on("request", lambda request: request.url == path.as_uri() or trouble.append(request.url))
        page.on("pageerror", trouble.append)
        page.on("console", lambda message: message.type != "error" or trouble.append(message.text))
        page.goto(path.as_uri())
        return page

    yield open_page
    for page in pages:
        page.close()
    assert trouble == []


def overflow(page):
    return page.evaluate("document.documentElement.scrollWidth - document.documentElement.clientWidth")


@pytest.mark.parametrize(("name", "language"), one_in(3, product(SCENES, ["en", "pl"])))
def test_nothing_overflows_and_no_labels_overlap(visit, name, language):
    page = visit(Report(scene(name), language).html())
    page.evaluate("document.querySelectorAll('details').forEach((node) => node.open = true)")
    for width in (PHONE, DESKTOP):
        page.set_viewport_size({"width": width, "height": 700})
        assert overflow(page) == 0
    for enlarged, width in ((False, DESKTOP), (True, PHONE)):
        page.set_viewport_size({"width": width, "height": 700})
        page.set_checked(".zoom input", enlarged)
        labels, overlaps = page.evaluate(OVERLAPS)
        assert (labels > 100, overlaps, overflow(page)) == (True, [], 0)


def test_the_report_reads_whole_without_script(visit):
    report = Report(scene("battle"))
    page = visit(report.html(), java_script_enabled=False)

    shown = page.inner_text("main")

    assert shown.startswith("Your move")
    assert all(line in shown for offer in report.context["offers"] for line in offer["orders"])
    assert page.locator(".die").first.is_visible()
    assert page.locator(".map svg").is_visible()
    assert "pbem board 0001.yaml" in shown and "<script" not in report.html()


def test_dark_mode_has_light_text_on_a_dark_page(visit):
    def brightness(scheme):
        page = visit(Report(scene("opening")).html(), color_scheme=scheme)
        colours = page.evaluate(
            "[getComputedStyle(document.body).backgroundColor, getComputedStyle(document.body).color]"
        )
        return [sum(map(int, colour[4:-1].split(","))) // 3 for colour in colours]

    (light_page, dark_ink), (dark_page, light_ink) = brightness("light"), brightness("dark")

    assert max(dark_page, dark_ink) < 60
    assert min(light_page, light_ink) > 200


def test_the_chronicle_steps_through_the_game_with_nothing_hidden(visit, finished):
    reveal(finished.referee, finished.folder.path)
    html = write_chronicle(finished.folder, Layout()).read_text("utf-8")
    page = visit(html)
    rolled = [
        news.args for save in finished.folder.chain() for news in save.contents.log if news.kind == "fire"
    ]

    first = page.locator(".step:visible")
    assert all(block in first.inner_text() for block in ("Legio 13", "Legio 39"))
    assert first.locator(".hands dd > span").count() == 12
    page.click("#closer")
    page.locator(".viewer").press("ArrowRight")
    zoomed = page.locator(".picture").get_attribute("style")
    page.click("#on")
    assert (
        page.locator(".picture").get_attribute("style") == zoomed
        and page.locator(".picture svg").is_visible()
    )
    assert "save 1" in page.locator(".step:visible h2").first.inner_text()
    assert overflow(page) == 0
    hits = [
        str(sum(args["hits"] for args in rolled if args["side"] == side)) for side in ("caesar", "pompey")
    ]
    assert page.locator("tr", has_text="Hits scored").locator("td").all_inner_texts() == hits
    assert visit(html, java_script_enabled=False).locator(".step:visible").count() == 10
