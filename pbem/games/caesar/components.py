"""The board, tokens and tiles."""

from pathlib import Path

from msgspec import Struct

from pbem.api import read_data

CAESAR = "caesar"
#: Auto-Brutus plays with Pompey's pieces.
POMPEY = "pompey"
SIDES = (CAESAR, POMPEY)
ITALIA = "Italia"
WILD = "wild"
TACTICS, WEALTH, MIGHT, SENATE = "tactics", "wealth", "might", "senate"
POISON, CENTURION = "poison", "centurion"


class Province(Struct, frozen=True):
    name: str
    markers: int = 1
    #: The bonus token that it always starts with.
    bonus: str = ""
    central: bool = False
    also: tuple[str, ...] = ()


class Border(Struct, frozen=True):
    between: tuple[str, str]
    symbol: str
    ringed: bool = False

    @property
    def name(self) -> str:
        return "-".join(self.between)

    def across(self, province: str) -> str:
        return self.between[1] if province == self.between[0] else self.between[0]


class Token(Struct, frozen=True):
    symbol: str
    #: The higher first.
    values: tuple[int, int]

    @property
    def name(self) -> str:
        return f"{self.symbol} {self.values[0]}/{self.values[1]}"

    @property
    def facings(self) -> list[tuple[int, int]]:
        return list(dict.fromkeys([self.values, self.values[::-1]]))

    def fits(self, border: Border) -> bool:
        return self.symbol == WILD or border.symbol in self.symbol.split("-")


class Components(Struct, frozen=True):
    provinces: list[Province]
    borders: list[Border]
    tokens: list[Token]
    centurions: list[Token]
    markers: int
    bonuses: dict[str, int]
    stacks: dict[str, str]
    stacks_with_centurions: dict[str, str]
    command_tiles: dict[str, list[str]]


COMPONENTS = read_data(Path(__file__).with_name("components.yaml"), Components)
PROVINCES = {province.name: province for province in COMPONENTS.provinces}
BORDERS = {border.name: border for border in COMPONENTS.borders}
TOKENS = {token.name: token for token in (*COMPONENTS.tokens, *COMPONENTS.centurions)}
#: Each province's border spaces, with the index of the value that faces it.
AROUND = {
    province: {
        name: border.between.index(province) for name, border in BORDERS.items() if province in border.between
    }
    for province in PROVINCES
}
NEIGHBOURS = {
    province: [BORDERS[name].across(province) for name in AROUND[province]] for province in PROVINCES
}


def opponent(side: str) -> str:
    return POMPEY if side == CAESAR else CAESAR
