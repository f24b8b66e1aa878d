import struct
import subprocess
import sys

from pbem.reports.drawing import png
from pbem.reports.drawing.geometry import Box
from pbem.reports.drawing.lettering import FONTS, text_element
from pbem.reports.drawing.svg import draw
from tests.reports.drawing.charts import small_chart


def picture_of(letter, extra=""):
    body = text_element(letter, 30, Box(5, 0, 30, 40), "#000", extra=extra)
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40" font-family="{FONTS}">{body}</svg>'
    return png.to_png(svg, 40)


def test_every_polish_letter_has_its_own_glyph():
    # Dropped text would look like the space, and a missing glyph like the Chinese letter.
    letters = " 中acelnoszACELNOSZąćęłńóśźżĄĆĘŁŃÓŚŹŻ"

    assert len({picture_of(letter) for letter in letters}) == len(letters)


def test_seas_have_their_italic():
    assert picture_of("a", ' font-style="italic"') not in (picture_of("a"), picture_of(" "))


def test_a_map_becomes_a_png_with_its_words():
    picture = png.to_png(draw(small_chart("Łódź")))

    assert picture.startswith(b"\x89PNG\r\n\x1a\n")
    assert struct.unpack(">I", picture[16:20]) == (png.WIDTH,)
    assert picture != png.to_png(draw(small_chart("Lodz")))


def test_the_renderer_is_not_loaded_until_it_is_needed():
    code = "import sys, pbem.reports.drawing.png; sys.exit('resvg_py' in sys.modules)"

    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
