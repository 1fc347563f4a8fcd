"""Covers a form with grids of vertices: bands that go right round it, and plates that lie on it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from .curves import Curve, Keys
from .form import Form
from .maths import Vec, mix
from .weights import Skinning

BEVEL = 0.003  # The width of a raised edge.

Border = Callable[[float], float]  # A height for each bearing.


class Finish(Enum):
    SHELL = auto()
    ACCENT = auto()
    JOINT = auto()
    RIBBED = auto()
    VISOR = auto()


class Point(NamedTuple):
    position: Vec
    normal: Vec


@dataclass(frozen=True, eq=False)
class Sheet:
    """Seen from outside, rows go up and columns go right. The last column repeats the first."""

    rows: list[list[Point]]
    finish: Finish
    skinning: Skinning
    paired: bool  # It has a mirror image on the right.


class Band(NamedTuple):
    finish: Finish
    spans: int  # Rows of quads.
    top: Border | None = None  # The last band runs to the form's pole.
    lift: float = 0.0  # How far it stands proud of the form.


def level(y: float) -> Border:
    return lambda _: y


def sloped(front: float, outer: float, back: float, inner: float) -> Border:
    return Curve({0: front, 90: outer, 180: back, 270: inner}, period=360)


def symmetric(left_half: Keys) -> Border:
    return Curve({**left_half, **{-bearing: y for bearing, y in left_half.items() if bearing % 180}}, period=360)


@dataclass(frozen=True)
class Part:
    form: Form
    skinning: Skinning
    paired: bool = True

    def bands(self, columns: int, bands: Sequence[Band]) -> list[Sheet]:
        """From the bottom up. Neighbours share the positions along their border, so the surface is closed."""
        bearings = [360 * column / columns - 180 for column in range(columns)]
        borders = [level(self.form.bottom), *(band.top or level(self.form.top) for band in bands)]
        sheets = []
        for band, low, high in zip(bands, borders, borders[1:]):
            meridians = [self._meridian(band, bearing, low(bearing), high(bearing)) for bearing in bearings]
            sheets.append(self._sheet(meridians, band.finish, self.paired))
        return sheets

    def plate(self, finish: Finish, outline: Sequence[tuple[float, float]], lift: float, spans: int = 3) -> Sheet:
        """A raised plate within a smooth outline, which runs counter-clockwise through bearings and heights.

        On an unpaired part, a plate that is wholly on the left gets a mirror image.
        """
        count = len(outline)
        bearing, y = (Curve(dict(enumerate(values)), period=count) for values in zip(*outline))
        centre = sum(place[0] for place in outline) / count, sum(place[1] for place in outline) / count
        spokes = [self._spoke((bearing(step / 3), y(step / 3)), centre, lift, spans) for step in range(count * 3)]
        return self._sheet(spokes, finish, self.paired or all(place[0] > 0 for place in outline))

    def _sheet(self, columns: list[list[Point]], finish: Finish, paired: bool) -> Sheet:
        return Sheet([list(row) for row in zip(*columns, columns[0])], finish, self.skinning, paired)

    def _point(self, bearing: float, y: float, lift: float) -> Point:
        normal = self.form.normal(bearing, y)
        return Point(self.form.point(bearing, y) + normal * lift, normal)

    def _edge(self, bearing: float, y: float, neighbour: Point, lift: float = 0.0) -> Point:
        """The foot of a bevel that rises to `neighbour`."""
        position, normal = self._point(bearing, y, lift)
        away = position - neighbour.position
        return Point(position, (normal * 0.7 + (away - normal * away.dot(normal)).unit()).unit())

    def _meridian(self, band: Band, bearing: float, low: float, high: float) -> list[Point]:
        below = band.lift > 0 and low > self.form.bottom
        above = band.lift > 0 and high < self.form.top
        heights = self.form.heights(low + BEVEL * below, high - BEVEL * above, band.spans)
        points = [self._point(bearing, y, band.lift) for y in heights]
        if below:
            points.insert(0, self._edge(bearing, low, points[0]))
        if above:
            points.append(self._edge(bearing, high, points[-1]))
        return points

    def _spoke(self, rim: tuple[float, float], centre: tuple[float, float], lift: float, spans: int) -> list[Point]:
        bevel = min(0.3, BEVEL / (self.form.point(*rim) - self.form.point(*centre)).length())
        shares = [mix(bevel, 1, ring / spans) for ring in range(spans + 1)]
        points = [self._point(mix(rim[0], centre[0], share), mix(rim[1], centre[1], share), lift) for share in shares]
        # The rim is sunk, since the faceted surface under it lies inside the smooth one.
        return [self._edge(*rim, points[0], -0.0015), *points]
