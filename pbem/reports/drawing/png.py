"""SVG to PNG, with no system library or font."""

FONT = "Source Sans Pro"
#: The least at which the names on pieces read well. Time and size grow with it.
WIDTH = 1440
#: A smooth, outlined coast would add a fifth to the time and the size.
_PLAINER = "[data-land] { stroke: none; shape-rendering: crispEdges }"


def to_png(svg: str, width: int = WIDTH) -> bytes:
    import resvg_py
    from font_source_sans_pro import font_files_ttf  # type: ignore[import-untyped]

    # Indexed, so that a missing font is an error: resvg would drop the text and say nothing.
    fonts = [font_files_ttf[name] for name in ("SourceSansProSemibold", "SourceSansProSemiboldIt")]
    return resvg_py.svg_to_bytes(
        svg_string=svg,
        width=width,
        style_sheet=_PLAINER,
        font_files=fonts,
        skip_system_fonts=True,
        sans_serif_family=FONT,
    )
