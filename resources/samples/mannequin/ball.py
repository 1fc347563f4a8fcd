"""The ball that the mannequin carries on its hip."""

from dataclasses import dataclass

from .maths import X, Z, Frame, Vec, about, cos, sin

RADIUS = 0.105
HOLD = Frame(Vec(0.128, 0.052, -0.035), about(X, -28) * about(Z, 4))  # The left wrist, from the ball's centre.

_COLORS = ((0.8, 0.2, 0.05), (0.85, 0.83, 0.78)) * 3  # Linear.
_ROWS, _COLUMNS = 16, 6  # The quads of a panel.


@dataclass(frozen=True)
class Panel:
    """A slice from pole to pole."""

    color: tuple[float, float, float]
    normals: list[Vec]
    corners: list[int]  # Three a triangle.


def _panel(index: int) -> Panel:
    normals, corners = [], []
    for row in range(_ROWS + 1):
        for column in range(_COLUMNS + 1):
            down, around = 180 * row / _ROWS, 360 * (index + column / _COLUMNS) / len(_COLORS)
            normals.append(about(X, 60).rotate(Vec(sin(down) * sin(around), cos(down), sin(down) * cos(around))))
    for row in range(_ROWS):
        for column in range(_COLUMNS):
            above = row * (_COLUMNS + 1) + column
            below = above + _COLUMNS + 1
            corners += [above, below + 1, above + 1] if row > 0 else []
            corners += [above, below, below + 1] if row < _ROWS - 1 else []
    return Panel(_COLORS[index], normals, corners)


def ball_panels() -> list[Panel]:
    return [_panel(index) for index in range(len(_COLORS))]
