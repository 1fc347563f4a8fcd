"""The left leg and foot. Heights are measured from the ground."""

from .form import Form, Section, Swell
from .maths import X, Vec, smoothstep
from .sheets import Band, Finish, Part, Sheet, level, sloped
from .skeleton import ANKLE, BALL, HEEL, TOE_TIP
from .weights import Weights, along_chain, handed_over

_LEG = (
    Section(0.045, 0, 0, 0),
    Section(0.08, 0.031, -0.036, 0.036),
    Section(0.14, 0.03, -0.036, 0.034),
    Section(0.24, 0.04, -0.051, 0.037, taper=0.1),
    Section(0.365, 0.056, -0.074, 0.044, x=0.002, taper=0.15),
    Section(0.45, 0.05, -0.058, 0.047),
    Section(0.505, 0.049, -0.049, 0.053),
    Section(0.57, 0.056, -0.054, 0.062),
    Section(0.69, 0.073, -0.072, 0.084, x=0.003),
    Section(0.81, 0.083, -0.089, 0.089, x=0.003),
    Section(0.92, 0.076, -0.092, 0.074, x=-0.002),
    Section(0.98, 0.06, -0.068, 0.054, x=-0.005),
    Section(1.02, 0, -0.006, -0.006, x=-0.014),
)
_LEG_SWELLS = (
    Swell(-50, 0.595, 35, 0.045, 0.007),  # Vastus medialis.
    Swell(70, 0.71, 40, 0.09, 0.005),  # Vastus lateralis.
    Swell(-125, 0.345, 40, 0.07, 0.005),  # The inner head of the calf.
)
_FOOT = (
    Section(0, 0, 0.07, 0.07),
    Section(0.0004, 0.04, HEEL.z, TOE_TIP.z, squareness=2.7, taper=-0.2),
    Section(0.012, 0.044, -0.066, 0.209, squareness=2.7, taper=-0.2),
    Section(0.03, 0.042, -0.066, 0.196, squareness=2.6, taper=-0.17),
    Section(0.046, 0.039, -0.061, 0.138, squareness=2.4, taper=-0.08),
    Section(0.07, 0.035, -0.051, 0.083, squareness=2.2),
    Section(0.095, 0.029, -0.04, 0.046),
    Section(0.115, 0, 0, 0),
)
_LEG_SKINNING = along_chain("thigh.L", ("shin.L", -0.045), ("foot.L", -0.035))


def _leg_weights(point: Vec) -> Weights:
    return handed_over(_LEG_SKINNING(point), "hips", smoothstep(0.87, 1.02, point.y))


def leg_sheets() -> list[Sheet]:
    leg = Part(Form(X * ANKLE.x, _LEG, _LEG_SWELLS), _leg_weights)
    bands = (
        Band(Finish.JOINT, 3, sloped(0.135, 0.12, 0.14, 0.12)),
        Band(Finish.SHELL, 8, sloped(0.462, 0.47, 0.435, 0.47), 0.003),
        Band(Finish.RIBBED, 6, sloped(0.56, 0.54, 0.575, 0.54)),
        Band(Finish.SHELL, 7, sloped(0.875, 0.955, 0.845, 0.81), 0.003),
        Band(Finish.JOINT, 5),
    )
    kneecap = ((0, 0.472), (30, 0.487), (40, 0.532), (0, 0.551), (-40, 0.532), (-30, 0.487))
    return [*leg.bands(20, bands), leg.plate(Finish.SHELL, kneecap, 0.006)]


def _foot_weights(point: Vec) -> Weights:
    """The sole bends behind the ball, so that all ahead of it stays planted. The instep bends over a longer way."""
    toe = smoothstep(BALL.z - 0.035 - 0.6 * point.y, BALL.z + 1.1 * point.y, point.z)
    return handed_over(_LEG_SKINNING(point), "toe.L", toe)


def foot_sheets() -> list[Sheet]:
    foot = Part(Form(X * ANKLE.x, _FOOT), _foot_weights)
    bands = (
        Band(Finish.JOINT, 2, level(0.0004)),
        Band(Finish.JOINT, 1, level(0.012)),
        Band(Finish.SHELL, 6, sloped(0.082, 0.062, 0.075, 0.062), 0.001),
        Band(Finish.JOINT, 2),
    )
    return foot.bands(24, bands)
