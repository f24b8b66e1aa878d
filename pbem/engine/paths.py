"""Getting about on a board."""

from collections.abc import Callable, Iterable


def distances(origins: Iterable[str], beyond: Callable[[str], Iterable[str]]) -> dict[str, int]:
    """Return the steps to each place that can be reached from any origin, the nearest first."""
    found = dict.fromkeys(origins, 0)
    for place in (frontier := list(found)):
        for other in beyond(place):
            if other not in found:
                found[other] = found[place] + 1
                frontier.append(other)
    return found
