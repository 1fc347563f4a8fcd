"""The walk and the run, as numbers. Limbs are described for the left side, by the phase of the left foot."""

from .curves import Curve, Spline, Swing
from .gait import Gait, LegAngles, Recovery, Stance
from .posing import Arm


def _walking_arm(phase: float) -> Arm:
    """Opposes its own leg. Each joint peaks a little after the one above it."""
    return Arm(
        reach=Swing(0, 3, 0.5)(phase),
        forward=Swing(-7.5, 16, 0.51)(phase),
        outward=Swing(11, 1, 0.2)(phase),
        twist=Swing(-5, 5, 0.1)(phase),
        elbow=Swing(23, 11, 0.57)(phase) + Swing(0, 2.5, 0.56, 2)(phase),
        tilt=Swing(-1, 6, 0.66)(phase),
        wrist=Swing(5, 3, 0.68)(phase),
        grip=Swing(0.33, 0.03, 0.7)(phase),
    )


def _running_arm(phase: float) -> Arm:
    """Drives the elbow back, and closes it as the hand rises toward the breastbone."""
    return Arm(
        shrug=Swing(1, 1.5, 0.47, 2)(phase),
        reach=Swing(0, 6, 0.4)(phase),
        forward=Swing(-11, 35, 0.4)(phase),
        outward=Swing(15.5, 3, 0.95)(phase),
        twist=Swing(-12, 8, 0.95)(phase),
        elbow=Swing(94, 12, 0.44)(phase) + Swing(0, 5, 0.42, 2)(phase),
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
        landing=0.306,
        width=0.076,
        toe_out=7,
        foot_pitch=Curve({0: -18, 0.12: 0, 0.28: 0, 0.42: 7, 0.5: 21, 0.6: 59}, (330, 450)),
        toe_pitch=Curve({0.5: 0, 0.6: 25}, (0, 700)),
    ),
    recovery=Recovery(
        thigh={0.72: 15, 0.86: 28.7},
        knee={0.72: 65.5, 0.86: 36.5, 0.96: 7},
        ankle={0.66: 16, 0.76: -5, 0.88: -4.6},
        toe={0.72: 5, 0.92: 9},
        width={0.78: 0.092},
        landing_rates=LegAngles(thigh=-22, knee=110, ankle=20, toe=-60, width=0),
    ),
    sway=Swing(0, 0.02, 0.27),
    bob=Spline({0: -0.0355, 0.125: -0.0242, 0.25: -0.0118, 0.375: -0.0181}, period=0.5),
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
        landing=0.235,
        width=0.06,
        toe_out=4,
        foot_pitch=Curve({0: -10, 0.045: 0, 0.12: 0, 0.21: 16, 0.3: 53}, (300, 500)),
        toe_pitch=Curve({0.22: 0, 0.3: 19}, (0, 520)),
    ),
    recovery=Recovery(
        thigh={0.4: -22, 0.6: 8, 0.8: 48, 0.92: 37},
        knee={0.44: 61, 0.62: 114, 0.8: 76, 0.94: 23},
        ankle={0.37: 27, 0.6: 12, 0.84: -5},
        toe={0.42: 7, 0.54: 0, 0.9: 9},
        width={0.62: 0.095},
        landing_rates=LegAngles(thigh=-120, knee=50, ankle=20, toe=-60, width=0),
    ),
    sway=Swing(0, 0.01, 0.16),
    bob=Swing(-0.0388, 0.0312, 0.3925, 2),
    surge=Swing(0, 0.006, 0.02, 2),
    pelvis=(Swing(9, 2, 0.32, 2), Swing(0, 6, 0.36), Swing(0, 3.5, 0.12)),
    chest=(Swing(10, 1.5, 0.18, 2), Swing(0, 12, 0.9), Swing(0, 2, 0.63)),
    head=(Swing(3, 1, 0.24, 2), Swing(0, 1.5, 0.95), Swing(0, 0.6, 0.7)),
    arm=_running_arm,
)
