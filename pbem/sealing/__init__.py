"""Identities, signatures, encryption and armour. The primitives are all a library's: see `primitives`."""


class SealError(Exception):
    """A signature, a box or an armour is not what it should be. The message says how.

    The message catalogues translate `message`, and `values` fill its placeholders.
    """

    def __init__(self, message: str, **values: int) -> None:
        super().__init__(message.format(**values))
        self.message, self.values = message, values
