"""The whole figure: a light shell over a dark flexible core."""

from .arms import arm_sheets, hand_sheets
from .legs import foot_sheets, leg_sheets
from .sheets import Sheet
from .trunk import head_sheets, torso_sheets


def body_sheets() -> list[Sheet]:
    return [*head_sheets(), *torso_sheets(), *arm_sheets(), *hand_sheets(), *leg_sheets(), *foot_sheets()]
