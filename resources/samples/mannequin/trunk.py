"""The torso with its neck, and the head."""

from .form import Form, Section, Swell, both_sides
from .maths import Vec, smoothstep
from .sheets import Band, Finish, Part, Sheet, symmetric
from .skeleton import LEFT, RIGHT
from .weights import Weights, along_chain, handed_over

_TORSO = (
    Section(0.835, 0, -0.012, -0.012),
    Section(0.85, 0.028, -0.06, 0.04),
    Section(0.89, 0.07, -0.105, 0.07, taper=0.25),
    Section(0.94, 0.118, -0.12, 0.085, taper=0.2),
    Section(0.99, 0.15, -0.112, 0.092, squareness=2.3, taper=0.05),
    Section(1.04, 0.147, -0.095, 0.095, squareness=2.4),
    Section(1.11, 0.13, -0.078, 0.098, squareness=2.4),
    Section(1.19, 0.14, -0.088, 0.107, squareness=2.4),
    Section(1.27, 0.16, -0.106, 0.114, squareness=2.5),
    Section(1.35, 0.17, -0.116, 0.11, squareness=2.5),
    Section(1.41, 0.176, -0.114, 0.09, squareness=2.4),
    Section(1.455, 0.172, -0.102, 0.062, squareness=2.2),
    Section(1.485, 0.128, -0.09, 0.044, taper=0.1),
    Section(1.51, 0.08, -0.08, 0.036, taper=0.15),
    Section(1.54, 0.055, -0.07, 0.038),
    Section(1.6, 0.051, -0.062, 0.048),
    Section(1.65, 0, 0, 0),
)
_TORSO_SWELLS = both_sides(
    Swell(27, 1.335, 23, 0.055, 0.019),  # Pectorals.
    Swell(0, 1.33, 8, 0.09, -0.008),  # Breastbone.
    Swell(150, 1.37, 19, 0.07, 0.011),  # Shoulder blades.
    Swell(112, 1.29, 22, 0.07, 0.008),  # Latissimus.
    Swell(180, 1.25, 10, 0.2, -0.008),  # The furrow of the spine.
    Swell(148, 0.945, 24, 0.055, 0.016),  # Buttocks.
    Swell(180, 0.92, 11, 0.05, -0.008),
)
_SPINE = along_chain("hips", ("spine", 0.07), ("chest", 0.08))

_HEAD = (
    Section(1.543, 0, 0.068, 0.068),
    Section(1.551, 0.027, 0.03, 0.093, taper=0.15),
    Section(1.575, 0.052, -0.018, 0.1, taper=0.28),
    Section(1.61, 0.066, -0.058, 0.104, squareness=2.15, taper=0.16),
    Section(1.65, 0.074, -0.086, 0.106, squareness=2.2, taper=0.08),
    Section(1.695, 0.078, -0.097, 0.103, squareness=2.25, taper=0.06),
    Section(1.74, 0.066, -0.08, 0.085, squareness=2.15, taper=0.05),
    Section(1.78, 0, -0.004, -0.004),
)
_HEAD_SWELLS = both_sides(Swell(0, 1.635, 16, 0.04, 0.005), Swell(85, 1.592, 28, 0.016, 0.004))


def _torso_weights(point: Vec) -> Weights:
    side, out = LEFT if point.x > 0 else RIGHT, abs(point.x)
    weights = _SPINE(point)
    weights = handed_over(weights, "shoulder" + side, smoothstep(0.05, 0.19, out) * smoothstep(1.29, 1.43, point.y))
    weights = handed_over(weights, "neck", smoothstep(1.475, 1.545, point.y) * smoothstep(0.12, 0.06, out))
    return handed_over(weights, "head", smoothstep(1.55, 1.62, point.y))


def torso_sheets() -> list[Sheet]:
    torso = Part(Form(Vec(), _TORSO, _TORSO_SWELLS), _torso_weights, paired=False)
    belt = symmetric({0: 1.005, 80: 1.055, 180: 1.04})
    ribs = symmetric({0: 1.262, 22: 1.235, 55: 1.175, 100: 1.175, 180: 1.15})
    collar = symmetric({0: 1.452, 45: 1.482, 90: 1.5, 180: 1.505})
    bands = (
        Band(Finish.SHELL, 8, belt, 0.004),
        Band(Finish.RIBBED, 5, ribs),
        Band(Finish.SHELL, 13, collar, 0.004),
        Band(Finish.JOINT, 6),
    )
    abdomen = ((0, 1.02), (17, 1.05), (25, 1.14), (20, 1.21), (0, 1.245), (-20, 1.21), (-25, 1.14), (-17, 1.05))
    badge = ((0, 1.375), (6, 1.405), (0, 1.418), (-6, 1.405))
    return [
        *torso.bands(40, bands),
        torso.plate(Finish.SHELL, abdomen, 0.004),
        torso.plate(Finish.ACCENT, badge, 0.007, spans=1),
    ]


def head_sheets() -> list[Sheet]:
    head = Part(Form(Vec(), _HEAD, _HEAD_SWELLS), along_chain("head"), paired=False)
    half = ((24, 1.625), (55, 1.645), (74, 1.682), (42, 1.703))
    visor = ((0, 1.612), *half, (0, 1.701), *((-bearing, y) for bearing, y in reversed(half)))
    ear = ((98, 1.638), (111, 1.658), (98, 1.678), (85, 1.658))
    return [
        *head.bands(28, [Band(Finish.SHELL, 18)]),
        head.plate(Finish.VISOR, visor, 0.003, spans=5),
        head.plate(Finish.ACCENT, ear, 0.004, spans=1),
    ]
