import zlib
from random import Random

import pytest
import rfc8785
from hypothesis import example, given, settings
from hypothesis import strategies as st

from pbem.sealing import SealError, boxes
from pbem.sealing.canonical import canonical, digest
from pbem.sealing.identity import Identity, is_signed

ANN, BOB = Identity(b"a" * 32), Identity(b"b" * 32)
KEY = ANN.derive("key", "game")


def test_canonical_form_ignores_the_order_of_keys():
    assert canonical({"b": [1, None, True], "a": "ż"}) == '{"a":"ż","b":[1,null,true]}'.encode()


_TEXT = st.text() | st.text('\\"1.e\x00\x1f\x7f\uffff\U0001f600')
_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | _TEXT,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(_TEXT, inner, max_size=4),
    max_leaves=8,
)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(_JSON)
@example({"\uffff": 1, "\U0001f600": 2})
@example(["\\", 1.0, '"', 2**53])
@example(["\\", 1.0, '"', 1e21])
@example("".join(map(chr, range(0x2100))))
def test_canonical_form_is_that_of_rfc_8785(data):
    try:
        expected = rfc8785.dumps(data)
    except rfc8785.CanonicalizationError:
        with pytest.raises(SealError):
            canonical(data)
    else:
        assert canonical(data) == expected


@pytest.mark.parametrize("number", [float("nan"), float("inf")])
def test_what_is_not_a_number_cannot_be_signed(number):
    with pytest.raises(SealError):
        canonical({"a": number})


def test_a_signature_holds_for_one_key_purpose_and_content():
    signature = ANN.sign("orders", {"a": 1})

    assert is_signed(ANN.key, signature, "orders", {"a": 1})
    assert not is_signed(BOB.key, signature, "orders", {"a": 1})
    assert not is_signed(ANN.key, signature, "save", {"a": 1})
    assert not is_signed(ANN.key, signature, "orders", {"a": 2})
    assert not is_signed(ANN.key, "not hex", "orders", {"a": 1})


def test_secrets_and_hashes_differ_by_purpose_and_by_game():
    derived = {KEY, ANN.derive("key", "other"), ANN.derive("dice", "game"), ANN.derive("key", "ga", "me")}

    assert len(derived) == 4
    assert digest("save", 1) != digest("view", 1)


def test_an_identity_does_not_print_its_seed():
    assert "aaaa" not in repr(ANN)


def test_a_box_opens_with_its_key_and_purpose_only():
    box = boxes.seal(b"secret", boxes.public_half(KEY), "orders", 256)

    assert boxes.unseal(box, KEY, "orders") == b"secret"
    for attempt in (
        (box, BOB.seed, "orders"),
        (box, KEY, "view"),
        (box[:-1], KEY, "orders"),
        (b"", KEY, "orders"),
    ):
        with pytest.raises(SealError):
            boxes.unseal(*attempt)


def test_the_length_of_a_box_tells_nothing_of_what_fits():
    contents = [b"", b"a" * 100_000, Random(1).randbytes(900)]

    assert {len(boxes.seal(data, boxes.public_half(KEY), "x", 1024)) for data in contents} == {1024 + 48}


def test_a_compression_bomb_is_refused():
    with pytest.raises(SealError, match="larger than 4096 KB"):
        boxes.inflate(zlib.compress(bytes(50_000_000)))
