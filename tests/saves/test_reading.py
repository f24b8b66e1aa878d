import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from pbem import __version__
from pbem.engine import strict_yaml
from pbem.engine.errors import Refusal
from pbem.saves import files
from pbem.saves.folder import Folder
from pbem.saves.reading import MAX_FILE, from_json, read_bytes
from pbem.saves.save import Rulebooks, Save
from pbem.saves.versions import is_later
from tests.sizes import THOROUGH

TRAPS = [
    "no",
    "1:30",
    "010",
    "1.10",
    "2026-01-01",
    "1234",
    "1e5",
    "null",
    "~",
    "",
    "true",
    "a: b",
    " x",
    "<<",
]
PLAIN = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-(10**12), 10**12)
    | st.sampled_from(TRAPS)
    | st.text(max_size=90),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(TRAPS), inner, max_size=4),
    max_leaves=12,
)


@settings(derandomize=True, deadline=None, max_examples=100 if THOROUGH else 25)
@given(PLAIN)
def test_what_is_written_reads_the_same_here_and_in_another_reader(data):
    written = strict_yaml.dump({"data": data})

    assert strict_yaml.load(written) == yaml.safe_load(written) == {"data": data}


@pytest.mark.parametrize(
    ("document", "cause"),
    [
        ("a: 1\nb: 2\na: 3", "line 3, 'a' is given twice"),
        ("a: &x [1]\nb: *x", "aliases and tags"),
        ("a: !!python/object:os.system x", "aliases and tags"),
        ("[" * 300 + "]" * 300, "nested more than 24 deep"),
        ("[" * 100_000, "nested more than 24 deep|not YAML"),
        ("- " * 100_000, "nested more than 24 deep"),
        ("[" + "1," * 300_000 + "]", "more than 200000 values"),
        ("? [a]\n: b", "a name is wanted before the colon"),
        ("a: 1\n---\na: 2", "a second document"),
        ("a: [1, 2", "not YAML"),
        ("a: \x00", "not text"),
    ],
    ids=lambda value: value[:20],
)
def test_yaml_that_could_mislead_or_exhaust_is_refused(document, cause):
    with pytest.raises(Refusal, match=cause):
        strict_yaml.load(document)


def test_deep_json_is_refused_but_brackets_in_strings_do_not_count():
    assert from_json(b'["' + b'[\\"' * 100 + b'"]') == ['["' * 100]
    with pytest.raises(Refusal, match="nested more than 24"):
        from_json(b"[" * 100_000)


def test_a_file_past_the_limit_is_refused(tmp_path):
    (tmp_path / "big").write_bytes(bytes(MAX_FILE + 1))

    with pytest.raises(Refusal, match="larger than the limit of 8192 KB"):
        read_bytes(tmp_path / "big")


@pytest.mark.parametrize(
    "mangle",
    [
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "  \n").encode(),
        lambda text: yaml.safe_dump(yaml.safe_load(text), indent=4, sort_keys=True).encode(),
    ],
)
def test_a_save_keeps_its_signature_however_it_is_stored(post, mangle):
    assert Save.parse(mangle(post.save.to_yaml())).hash == post.save.hash


def test_the_newest_armoured_save_is_taken_from_a_page(under_way):
    posts = [under_way.folder.read(number).armoured().replace("\n", "<br>&gt; ") for number in (3, 5, 4)]

    assert Save.parse("<hr>".join(posts).encode()).hash == under_way.folder.read(5).hash


def test_a_save_of_a_later_format_names_both_versions(post):
    later = post.save.to_yaml().replace("format: 1", "format: 2").replace("pbem: 0", "pbem: 9")

    with pytest.raises(Refusal, match=r"written by pbem 9.* in format 2; this is pbem 0") as refusal:
        Save.parse(later.encode())

    assert str(refusal.value.hint) == "upgrade pbem on this machine"


def test_a_save_cut_short_or_changed_anywhere_is_refused(post):
    data = post.save.to_yaml().encode()
    start = data.index(b"format")

    for at in range(start, len(data) - 1, 211):
        changed = data[:at] + (b"x" if data[at] != ord("x") else b"y") + data[at + 1 :]
        for damaged in (data[:at], changed):
            with pytest.raises(Refusal):
                Save.parse(damaged)


@pytest.mark.parametrize(
    ("name", "slug"), [("../../Żółta Rzeka!", "zolta-rzeka"), ("...", "game"), ("a\nb", "a-b")]
)
def test_a_name_cannot_steer_a_file_name(name, slug):
    assert files.slug(name) == slug


@pytest.mark.parametrize(
    ("version", "later"),
    [
        (__version__, False),
        (f"{__version__}rc1", False),
        ("99.0rc1", True),
        ("0.0.99", False),
        ("9 x", False),
    ],
)
def test_versions_are_ordered_as_pip_orders_them(version, later):
    assert is_later(version) == later


@pytest.mark.parametrize(
    "change",
    [lambda data: data["terms"].update(x=1), lambda data: data["seats"]["caesar"].update(x=1)],
)
def test_a_field_that_this_release_does_not_know_cannot_change_in_mid_game(under_way, change):
    data, before = under_way.save.data, under_way.folder.read(7)
    change(data)
    save = Save.checked({**data, "signature": under_way.referee.sign("save", data)})

    with pytest.raises(Refusal, match="are not those"):
        save.check_follows(before)


def test_a_signature_has_one_spelling(post):
    with pytest.raises(Refusal, match="signature does not match"):
        Save.checked({**post.save.data, "signature": post.save.signature.upper()})


def test_a_rulebook_serves_the_saves_of_one_run_and_no_others(under_way):
    folder = Folder.at(under_way.folder.path)

    assert folder.read(1).book is folder.read(2).book
    assert folder.read(1).book is not Folder.at(folder.path).read(1).book


def test_a_rulebook_is_not_shared_between_two_games_with_the_same_options(post):
    books = Rulebooks()

    assert books.for_game(post.terms) is not books.for_game(replace(post.terms, id="0" * 32))
