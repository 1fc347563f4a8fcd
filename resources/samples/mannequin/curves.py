"""The curves that both the shape and the motion are drawn with."""

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass

from .maths import cos

Keys = Mapping[float, float]


def _inner_slope(before: tuple[float, float], key: tuple[float, float], after: tuple[float, float]) -> float:
    """Fritsch and Butland's slope: flat at a peak, and never so steep that the curve overshoots a key."""
    left, right = key[0] - before[0], after[0] - key[0]
    incoming, outgoing = (key[1] - before[1]) / left, (after[1] - key[1]) / right
    if incoming * outgoing <= 0:
        return 0.0
    return 3 * (left + right) / ((left + 2 * right) / incoming + (2 * left + right) / outgoing)


class Curve:
    """A smooth curve through keys. It repeats if it has a period; otherwise its first and last values hold."""

    def __init__(self, keys: Keys, end_slopes: tuple[float, float] = (0.0, 0.0), period: float = 0.0) -> None:
        points = sorted(keys.items())
        if period:
            points = [(place + turn * period, value) for turn in (-1, 0, 1) for place, value in points]
        self._period = period
        self._places = [place for place, _ in points]
        self._values = [value for _, value in points]
        self._slopes = [end_slopes[0], *map(_inner_slope, points, points[1:], points[2:]), end_slopes[1]]

    def __call__(self, place: float) -> float:
        if self._period:
            first = self._places[len(self._places) // 3]
            place = first + (place - first) % self._period
        key = bisect_right(self._places, place) - 1
        if key < 0 or key == len(self._places) - 1:
            return self._values[max(key, 0)]
        span = self._places[key + 1] - self._places[key]
        done = (place - self._places[key]) / span
        left = 1 - done
        rise = (self._values[key + 1] - self._values[key]) * done * done * (3 - 2 * done)
        return self._values[key] + rise + span * done * left * (self._slopes[key] * left - self._slopes[key + 1] * done)


class Spline(Curve):
    """The curve of least acceleration through its keys: it may overshoot them, as a limb with momentum does."""

    def __init__(self, keys: Keys, end_slopes: tuple[float, float] = (0.0, 0.0), period: float = 0.0) -> None:
        super().__init__(keys, end_slopes, period)
        places, values, slopes = self._places, self._values, self._slopes
        for _ in range(30):  # Each sweep at least halves the error.
            for key in range(1, len(places) - 1):
                left, right = places[key] - places[key - 1], places[key + 1] - places[key]
                incoming = 3 * (values[key] - values[key - 1]) / left - slopes[key - 1]
                outgoing = 3 * (values[key + 1] - values[key]) / right - slopes[key + 1]
                slopes[key] = (incoming * right + outgoing * left) / (2 * (left + right))


def open_curve(keys: Keys) -> Curve:
    """A curve that runs into its ends without easing."""
    points = sorted(keys.items())
    first, last = ((b[1] - a[1]) / (b[0] - a[0]) for a, b in (points[:2], points[-2:]))
    return Curve(keys, (first, last))


@dataclass(frozen=True)
class Swing:
    """A cosine over a cycle whose phase runs from 0 to 1."""

    mean: float
    amplitude: float
    peak: float  # The phase of a maximum.
    beats: int = 1  # Maxima in a cycle.

    def __call__(self, phase: float) -> float:
        return self.mean + self.amplitude * cos(360 * self.beats * (phase - self.peak))
