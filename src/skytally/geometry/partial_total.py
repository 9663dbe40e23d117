"""The total over some ground, from the pieces of it that have been counted so far."""

from __future__ import annotations

import math
from dataclasses import dataclass

FEWEST_PIECES = 8
_FEWEST_OCCUPIED = 3
"""Fewer say too little of how full a piece can be."""
_UNSEEN_CLUMP = 4
"""How many times as dense as any so far an unseen piece may be. Set by simulation."""
_Z = 1.96


@dataclass
class PartialTotal:
    """A ratio estimate from pieces that come in random order, with a gamma interval.

    Animals come in clumps, and a small sample tends to lack the fullest. So, as in Fay and
    Feuer's interval (1997), the upper limit allows for one more piece, denser than any seen.
    The lower one allows for the fullest so far being a piece of luck.
    """

    ground_left: float
    counted: float = 0

    def __post_init__(self) -> None:
        self._pieces = self._occupied = 0
        self._ground = self._found = self._densest = 0.0
        self._ground_2 = self._found_2 = self._product = 0.0

    def add(self, found: float, ground: float, *, sampled: bool = True) -> None:
        """A piece that was not ``sampled`` adds to the total, but says nothing of the rest."""
        self.ground_left -= ground
        self.counted += found
        if not (sampled and ground):
            return
        self._pieces += 1
        self._occupied += found > 0
        self._ground += ground
        self._found += found
        self._ground_2 += ground**2
        self._found_2 += found**2
        self._product += found * ground
        # One tree on a sliver at the edge is not a dense stand.
        self._densest = max(self._densest, found / max(ground, self._ground / self._pieces))

    def estimate(self, most_density: float = math.inf) -> tuple[float, float, float] | None:
        """The total and its 95% interval. No ground can hold more than ``most_density``."""
        if self._pieces < FEWEST_PIECES or self._occupied < _FEWEST_OCCUPIED:
            return None
        pieces, left = self._pieces, max(0.0, self.ground_left)
        density, size = self._found / self._ground, self._ground / pieces
        squares = self._found_2 - 2 * density * self._product + density**2 * self._ground_2
        scatter = max(0.0, squares) / (pieces - 1)
        rest, weight = density * left, left / self._ground
        # The density is uncertain, and the rest of the ground departs from it by chance.
        spread = weight * (1 + weight)
        variance = max(scatter * pieces, self._found) * spread
        densest = max(self._densest, min(_UNSEEN_CLUMP * self._densest, most_density))
        clump = (densest - density) * size
        high = _gamma(rest + weight * clump, variance + spread * clump**2, _Z)
        fullest = self._densest * size
        low = _gamma(rest * pieces / (pieces + 1), variance + spread * fullest**2, -_Z)
        return self.counted + rest, self.counted + low, self.counted + max(high, rest)


def _gamma(mean: float, variance: float, z: float) -> float:
    """Wilson and Hilferty's quantile. It fails for a long tail, where a normal one is wider."""
    if not mean:
        return 0.0
    ninth = variance / (9 * mean**2)
    quantile = mean * max(0.0, 1 - ninth + z * math.sqrt(ninth)) ** 3
    return max(quantile, mean + z * math.sqrt(variance)) if z > 0 else quantile
