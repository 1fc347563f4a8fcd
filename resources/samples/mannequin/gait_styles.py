"""The walk and the run, as numbers. Limbs are described for the left side, by the phase of the left foot."""

from .curves import Curve, Swing
from .gait import Gait, LegAngles, Recovery, Stance
from .posing import Arm


def _walking_arm(phase: float) -> Arm:
    """Opposes its own leg. Each joint peaks a little after the one above it."""
    return Arm(
        reach=Swing(0, 3, 0.5)(phase),
        forward=Swing(-5, 16, 0.51)(phase),
        outward=Swing(9, 1, 0.05)(phase),
        twist=Swing(-8, 4, 0.05)(phase),
        elbow=Swing(24, 12, 0.57)(phase) + Swing(0, 2.5, 0.56, 2)(phase),
        tilt=Swing(-1, 6, 0.66)(phase),
        wrist=Swing(5, 3, 0.68)(phase),
        grip=Swing(0.33, 0.03, 0.7)(phase),
    )


def _running_arm(phase: float) -> Arm:
    """Drives the elbow back, and closes it as the hand rises toward the breastbone."""
    return Arm(
        shrug=Swing(1, 1.5, 0.47, 2)(phase),
        reach=Swing(0, 6, 0.4)(phase),
        forward=Swing(-8, 36, 0.4)(phase),
        outward=Swing(14, 3, 0.9)(phase),
        twist=Swing(-14, 9, 0.9)(phase),
        elbow=Swing(88, 14, 0.44)(phase) + Swing(0, 6, 0.42, 2)(phase),
        pronation=12,
        tilt=Swing(-3, 7, 0.53)(phase),
        wrist=-6,
        grip=0.85,
    )


WALK = Gait(
    name="Walk",
    frames=32,
    speed=1.3,
    stance=Stance(
        lift_off=0.6,
        landing=0.305,
        width=0.07,
        toe_out=6,
        foot_pitch=Curve({0: -20, 0.11: 0, 0.28: 0, 0.42: 9, 0.5: 26, 0.6: 62}, (190, 380)),
        toe_pitch=Curve({0.5: 0, 0.6: 32}, (0, 560)),
    ),
    recovery=Recovery(
        thigh={0.72: 16, 0.86: 27},
        knee={0.71: 62, 0.86: 34, 0.96: 7},
        ankle={0.64: 17, 0.77: -1, 0.86: -4},
        toe={0.72: 3, 0.92: 9},
        width={0.78: 0.088},
        landing_rates=LegAngles(thigh=-10, knee=130, ankle=20, toe=-60, width=0),
    ),
    sway=Swing(0, 0.02, 0.27),
    bob=Swing(-0.021, 0.012, 0.24, 2),
    surge=Swing(0, 0.008, 0.15, 2),
    pelvis=(Swing(2, 0.8, 0.4, 2), Swing(0, 6, 0.5), Swing(0, 3, 0.16)),
    chest=(Swing(2, 0.7, 0.1, 2), Swing(0, 5, 0), Swing(0, 1.3, 0.68)),
    head=(Swing(0.5, 0.6, 0.2, 2), Swing(0, 0.8, 0.05), Swing(0, 0.4, 0.75)),
    arm=_walking_arm,
)

RUN = Gait(
    name="Run",
    frames=22,
    speed=3.6,
    stance=Stance(
        lift_off=0.3,
        landing=0.25,
        width=0.055,
        toe_out=4,
        foot_pitch=Curve({0: -10, 0.045: 0, 0.12: 0, 0.21: 19, 0.3: 58}, (300, 480)),
        toe_pitch=Curve({0.22: 0, 0.3: 26}, (0, 560)),
    ),
    recovery=Recovery(
        thigh={0.36: -23, 0.58: 6, 0.8: 46, 0.92: 36},
        knee={0.44: 64, 0.61: 112, 0.8: 72, 0.95: 22},
        ankle={0.37: 27, 0.6: 12, 0.84: -5},
        toe={0.45: 0, 0.9: 9},
        width={0.62: 0.09},
        landing_rates=LegAngles(thigh=-90, knee=60, ankle=20, toe=-60, width=0),
    ),
    sway=Swing(0, 0.01, 0.16),
    bob=Swing(-0.04, 0.035, 0.39, 2),
    surge=Swing(0, 0.006, 0.02, 2),
    pelvis=(Swing(9, 2, 0.32, 2), Swing(0, 6, 0.36), Swing(0, 3.5, 0.12)),
    chest=(Swing(10, 1.5, 0.18, 2), Swing(0, 12, 0.9), Swing(0, 2, 0.63)),
    head=(Swing(3, 1, 0.24, 2), Swing(0, 1.5, 0.95), Swing(0, 0.6, 0.7)),
    arm=_running_arm,
)
