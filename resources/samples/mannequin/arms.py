"""The left arm and hand. Heights are measured from the shoulder, the wrist or a digit's base."""

from .form import Form, Section, Swell
from .sheets import Band, Finish, Part, Sheet, level, sloped
from .skeleton import FINGERS, LEFT, SHOULDER, THUMB, WRIST, Digit
from .weights import Skinning, along_chain

_ARM = (
    Section(-0.55, 0, 0, 0),
    Section(-0.544, 0.021, -0.028, 0.028),
    Section(-0.52, 0.022, -0.029, 0.029),
    Section(-0.46, 0.029, -0.034, 0.034),
    Section(-0.38, 0.04, -0.043, 0.043),
    Section(-0.3, 0.036, -0.038, 0.035),
    Section(-0.25, 0.038, -0.042, 0.042),
    Section(-0.17, 0.044, -0.053, 0.053),
    Section(-0.11, 0.048, -0.054, 0.052, x=0.002),
    Section(-0.035, 0.059, -0.063, 0.063, x=0.003),
    Section(0.015, 0.055, -0.056, 0.056, x=-0.004),
    Section(0.058, 0, 0, 0, x=-0.02),
)
_ARM_SWELLS = (
    Swell(0, -0.19, 45, 0.05, 0.005),  # Biceps.
    Swell(160, -0.14, 45, 0.05, 0.004),  # Triceps.
    Swell(45, -0.35, 45, 0.05, 0.004),  # Brachioradialis.
    Swell(180, -0.3, 40, 0.02, 0.004),  # The point of the elbow.
)
_PALM = (
    Section(-0.108, 0, 0.006, 0.006),
    Section(-0.096, 0.012, -0.036, 0.041, squareness=3),
    Section(-0.07, 0.0145, -0.042, 0.042, squareness=3),
    Section(-0.035, 0.018, -0.038, 0.037, x=-0.001, squareness=2.6),
    Section(-0.004, 0.0195, -0.028, 0.028),
    Section(0.026, 0.018, -0.025, 0.025),
    Section(0.04, 0, 0, 0),
)
_ARM_SKINNING = along_chain("upper_arm.L", ("forearm.L", -0.035), ("hand.L", -0.02))


def arm_sheets() -> list[Sheet]:
    arm = Part(Form(SHOULDER, _ARM, _ARM_SWELLS), _ARM_SKINNING)
    bands = (
        Band(Finish.JOINT, 1, level(-0.544)),
        Band(Finish.ACCENT, 1, level(-0.528), 0.002),
        Band(Finish.SHELL, 5, sloped(-0.345, -0.33, -0.318, -0.33), 0.002),
        Band(Finish.RIBBED, 4, sloped(-0.258, -0.272, -0.28, -0.27)),
        Band(Finish.SHELL, 4, sloped(-0.085, -0.135, -0.085, -0.06), 0.002),
        Band(Finish.JOINT, 1, sloped(-0.079, -0.129, -0.079, -0.05)),
        Band(Finish.SHELL, 8, None, 0.003),
    )
    return arm.bands(18, bands)


def _digit_skinning(digit: Digit) -> Skinning:
    first, second, third = (digit.joint(index) + LEFT for index in range(3))
    if digit is THUMB:
        return along_chain(first, (second, -0.008), (third, -0.007))
    return along_chain("hand.L", (first, -0.008), (second, -0.007), (third, -0.006))


def _digit_sheets(digit: Digit, root_girth: float) -> list[Sheet]:
    girths = {-1.0: 0, -0.92: 0.76, -0.74: 0.88, -0.44: 1, -0.1: root_girth, 0.16: 0}
    sections = [
        Section(share * digit.length, girth * digit.radius, -girth * digit.radius, girth * digit.radius)
        for share, girth in girths.items()
    ]
    return Part(Form(digit.base, sections), _digit_skinning(digit)).bands(7, [Band(Finish.JOINT, 11)])


def hand_sheets() -> list[Sheet]:
    palm = Part(Form(WRIST, _PALM), _ARM_SKINNING)
    back = ((42, -0.084), (90, -0.091), (138, -0.079), (122, -0.02), (58, -0.02))
    return [
        *palm.bands(12, [Band(Finish.JOINT, 8, level(0.026)), Band(Finish.JOINT, 1)]),
        palm.plate(Finish.SHELL, back, 0.0025, spans=2),
        *_digit_sheets(THUMB, 1.65),
        *(sheet for finger in FINGERS for sheet in _digit_sheets(finger, 1.08)),
    ]
