"""A smooth closed solid, lofted through horizontal sections and then sculpted with swells.

A place on it is a bearing and a height. Bearing 0 is the front, 90 the figure's left, and ±180 the back.
"""

import math
from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from .curves import open_curve
from .maths import Y, Vec, cos, mix, sin


class Section(NamedTuple):
    """The first and last of a form have no width or depth: they are its poles."""

    y: float
    half_width: float
    back: float
    front: float
    x: float = 0.0
    squareness: float = 2.0  # The exponent of a superellipse.
    taper: float = 0.0  # Positive is narrower in front.


class Swell(NamedTuple):
    """A muscle or a bone under the skin, or a hollow if its height is negative."""

    bearing: float
    y: float
    bearing_spread: float
    y_spread: float
    height: float


def both_sides(*swells: Swell) -> list[Swell]:
    return [*swells, *(swell._replace(bearing=-swell.bearing) for swell in swells if swell.bearing % 180)]


class Form:
    def __init__(self, origin: Vec, sections: Sequence[Section], swells: Sequence[Swell] = ()) -> None:
        self.bottom, self.top = sections[0].y, sections[-1].y
        self._origin = origin
        self._swells = swells
        # Radii are interpolated as squares, which rounds the poles.
        self._width = open_curve({at.y: at.half_width**2 for at in sections})
        self._depth = open_curve({at.y: (at.front - at.back) ** 2 / 4 for at in sections})
        self._x = open_curve({at.y: at.x for at in sections})
        self._z = open_curve({at.y: (at.front + at.back) / 2 for at in sections})
        self._squareness = open_curve({at.y: at.squareness for at in sections})
        self._taper = open_curve({at.y: at.taper for at in sections})
        self._heights = [mix(self.bottom, self.top, (1 - cos(step * 0.75)) / 2) for step in range(241)]
        self._detail = self._accumulated_detail()

    def point(self, bearing: float, y: float) -> Vec:
        across, along, power = sin(bearing), cos(bearing), self._squareness(y)
        scale = math.pow(abs(across) ** power + abs(along) ** power, -1 / power)
        width, depth = self._radii(y)
        swell = self._swell(bearing, y) * min(1.0, width / 0.02)
        x = across * (scale * width * (1 - self._taper(y) * along * scale) + swell)
        return self._origin + Vec(self._x(y) + x, y, self._z(y) + along * (scale * depth + swell))

    def normal(self, bearing: float, y: float) -> Vec:
        if not self.bottom + 1e-7 < y < self.top - 1e-7:
            return Y * (1 if y > (self.bottom + self.top) / 2 else -1)
        step = min(0.004, (y - self.bottom) / 2, (self.top - y) / 2)
        around = self.point(bearing + 3, y) - self.point(bearing - 3, y)
        return around.cross(self.point(bearing, y + step) - self.point(bearing, y - step)).unit()

    def heights(self, low: float, high: float, spans: int) -> list[float]:
        """From `low` to `high`, closer together where the outline bends."""
        start, end = (_look_up(self._heights, self._detail, y) for y in (low, high))
        inner = [_look_up(self._detail, self._heights, mix(start, end, row / spans)) for row in range(1, spans)]
        return [low, *inner, high]

    def _radii(self, y: float) -> tuple[float, float]:
        return math.sqrt(max(0.0, self._width(y))), math.sqrt(max(0.0, self._depth(y)))

    def _swell(self, bearing: float, y: float) -> float:
        total = 0.0
        for swell in self._swells:
            along = (y - swell.y) / swell.y_spread
            if abs(along) < 3:
                around = ((bearing - swell.bearing + 180) % 360 - 180) / swell.bearing_spread
                total += swell.height * math.exp(-along * along - around * around)
        return total

    def _accumulated_detail(self) -> list[float]:
        """The outline's length up to each of the heights, with each bend counted as extra length."""
        outline = [Vec(max(self._radii(y)), y, 0) for y in self._heights]
        steps = [after - before for before, after in zip(outline, outline[1:])]
        bends = [0.0, *((after.unit() - before.unit()).length() for before, after in zip(steps, steps[1:]))]
        girth = max(point.x for point in outline)
        return [0.0, *accumulate(step.length() + 0.3 * girth * bend for step, bend in zip(steps, bends))]


def _look_up(places: list[float], values: list[float], place: float) -> float:
    after = min(max(bisect_left(places, place), 1), len(places) - 1)
    return mix(values[after - 1], values[after], (place - places[after - 1]) / (places[after] - places[after - 1]))
