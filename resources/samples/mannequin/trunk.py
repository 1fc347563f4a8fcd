"""The torso with its neck, and the head."""

from .form import Form, Section, Swell, both_sides
from .maths import Vec, cos, sin, smoothstep
from .sheets import Band, Finish, Part, Sheet, symmetric
from .skeleton import LEFT, RIGHT
from .weights import Weights, along_chain, handed_over

_TORSO = (
    Section(0.84, 0, -0.016, -0.016),
    Section(0.855, 0.04, -0.068, 0.036, taper=0.25),
    Section(0.89, 0.09, -0.103, 0.066, taper=0.3),
    Section(0.94, 0.134, -0.112, 0.08, squareness=2.1, taper=0.2),
    Section(0.99, 0.152, -0.107, 0.09, squareness=2.3, taper=0.04),
    Section(1.04, 0.146, -0.092, 0.093, squareness=2.3),
    Section(1.11, 0.128, -0.076, 0.095, squareness=2.3),
    Section(1.19, 0.139, -0.087, 0.106, squareness=2.3),
    Section(1.27, 0.156, -0.106, 0.114, squareness=2.4),
    Section(1.35, 0.166, -0.116, 0.111, squareness=2.4),
    Section(1.41, 0.178, -0.114, 0.094, squareness=2.3),
    Section(1.455, 0.178, -0.103, 0.066, squareness=2.1),
    Section(1.487, 0.134, -0.093, 0.048, taper=0.15),
    Section(1.517, 0.084, -0.081, 0.043, taper=0.2),
    Section(1.55, 0.058, -0.07, 0.046, taper=0.08),
    Section(1.6, 0.055, -0.066, 0.054),
    Section(1.66, 0, -0.006, -0.006),
)
_TORSO_SWELLS = both_sides(
    Swell(27, 1.34, 25, 0.06, 0.017),  # Pectorals.
    Swell(0, 1.34, 8, 0.08, -0.007),  # Breastbone.
    Swell(150, 1.37, 19, 0.07, 0.012),  # Shoulder blades.
    Swell(118, 1.28, 22, 0.07, 0.008),  # Latissimus.
    Swell(180, 1.27, 11, 0.17, -0.007),  # The furrow of the spine.
    Swell(146, 0.935, 26, 0.055, 0.013),  # Buttocks.
)
_UNDER_PECTORALS = symmetric({0: 1.29, 22.5: 1.275, 60: 1.293, 105: 1.3, 180: 1.25})
_BREASTPLATE_TOP = symmetric(
    {0: 1.44, 22.5: 1.458, 45: 1.452, 60: 1.39, 75: 1.332, 90: 1.315, 105: 1.332, 120: 1.39, 135: 1.466, 180: 1.49}
)
_SPINE = along_chain("hips", ("spine", 0.07), ("chest", 0.08))

_HEAD = (
    Section(1.541, 0, 0.066, 0.066),
    Section(1.549, 0.03, 0.022, 0.096, taper=0.2),
    Section(1.574, 0.056, -0.026, 0.104, squareness=2.1, taper=0.28),
    Section(1.61, 0.069, -0.062, 0.107, squareness=2.15, taper=0.16),
    Section(1.65, 0.076, -0.087, 0.108, squareness=2.2, taper=0.08),
    Section(1.697, 0.079, -0.097, 0.104, squareness=2.2, taper=0.06),
    Section(1.745, 0.066, -0.08, 0.084, squareness=2.15, taper=0.05),
    Section(1.781, 0, -0.004, -0.004),
)
_HEAD_SWELLS = both_sides(
    Swell(0, 1.64, 18, 0.05, 0.004),  # A keel down the face.
    Swell(90, 1.585, 35, 0.025, 0.004),  # The angle of the jaw.
)


def _torso_weights(point: Vec) -> Weights:
    side, out = LEFT if point.x > 0 else RIGHT, abs(point.x)
    weights = _SPINE(point)
    weights = handed_over(weights, "shoulder" + side, smoothstep(0.05, 0.19, out) * smoothstep(1.29, 1.43, point.y))
    weights = handed_over(weights, "neck", smoothstep(1.475, 1.545, point.y) * smoothstep(0.12, 0.06, out))
    return handed_over(weights, "head", smoothstep(1.55, 1.62, point.y))


def _across_the_middle(*left_half: tuple[float, float]) -> list[tuple[float, float]]:
    """A whole outline from its left half, which runs upward from the centre line and back to it."""
    return [*left_half, *((-bearing, y) for bearing, y in reversed(left_half[1:-1]))]


def _chevron(low: float, high: float, half_span: float) -> list[tuple[float, float]]:
    rise = 0.011
    return _across_the_middle((0, low), (half_span - 4, low + rise), (half_span, high + rise), (0, high))


def torso_sheets() -> list[Sheet]:
    torso = Part(Form(Vec(), _TORSO, _TORSO_SWELLS), _torso_weights, paired=False)
    bands = (
        Band(Finish.JOINT, 6, symmetric({0: 0.965, 35: 0.992, 90: 1.03, 180: 1.0})),
        Band(Finish.SHELL, 1, symmetric({0: 1.015, 35: 1.03, 90: 1.062, 180: 1.055}), 0.004),
        Band(Finish.RIBBED, 4, symmetric({0: 1.255, 22.5: 1.225, 60: 1.18, 105: 1.195, 150: 1.165, 180: 1.13})),
        Band(Finish.SHELL, 3, lambda bearing: _UNDER_PECTORALS(bearing) - 0.004, 0.003),
        Band(Finish.JOINT, 1, _UNDER_PECTORALS),
        Band(Finish.SHELL, 6, _BREASTPLATE_TOP, 0.004),
        Band(Finish.JOINT, 11),
    )
    badge = _across_the_middle((0, 1.378), (7, 1.41), (0, 1.418))
    return [
        *torso.bands(48, bands),
        torso.plate(Finish.SHELL, _chevron(1.026, 1.08, 24), 0.004, spans=2),
        torso.plate(Finish.SHELL, _chevron(1.088, 1.142, 28), 0.004, spans=2),
        torso.plate(Finish.SHELL, _across_the_middle((0, 1.15), (27, 1.162), (28, 1.2), (0, 1.244)), 0.004, spans=2),
        torso.plate(Finish.ACCENT, badge, 0.007, spans=1),
    ]


def head_sheets() -> list[Sheet]:
    head = Part(Form(Vec(), _HEAD, _HEAD_SWELLS), along_chain("head"), paired=False)
    face = _across_the_middle((0, 1.592), (30, 1.602), (60, 1.638), (74, 1.685), (48, 1.712), (0, 1.717))
    eyes = _across_the_middle((0, 1.665), (25, 1.666), (46, 1.669), (46, 1.677), (25, 1.676), (0, 1.675))
    ear = [(100 + 12 * cos(turn), 1.655 + 0.018 * sin(turn)) for turn in range(0, 360, 45)]
    return [
        *head.bands(32, [Band(Finish.SHELL, 20)]),
        head.plate(Finish.VISOR, face, 0.0025, spans=5),
        head.plate(Finish.ACCENT, eyes, 0.005, spans=3),
        head.plate(Finish.JOINT, ear, 0.004, spans=1),
    ]
