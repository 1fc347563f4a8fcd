"""Turns a description of a gait into a clip. Phase 0 is the left foot's touchdown, and 0.5 the right's.

On the ground a foot is placed and the leg is solved, so it cannot slide. In the air the joints are animated and the
foot follows, so the knee cannot pop. The leg leaves the ground with the velocities that it had on it.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from .curves import Keys, Spline
from .maths import Vec, cos, sin
from .posing import Arm, Foot, knee_angle, leg_span, planted_foot, pose_arm, pose_leg, pose_trunk
from .skeleton import FPS, LEFT, RIGHT, Clip, Pose, looped

Track = Callable[[float], float]
Turning = tuple[Track, Track, Track]  # Pitch, yaw and roll in model space.


class LegAngles(NamedTuple):
    """The left leg as seen from the side."""

    thigh: float  # Forward of the vertical.
    knee: float
    ankle: float  # Toes down.
    toe: float
    width: float  # The ankle's X, in metres.


@dataclass(frozen=True)
class Stance:
    lift_off: float  # Phase.
    landing: float  # How far ahead of the root the footprint is at touchdown.
    width: float  # From the centre line to the ankle.
    toe_out: float
    foot_pitch: Track
    toe_pitch: Track


@dataclass(frozen=True)
class Recovery:
    """Keys between lift-off and touchdown, for the angles of LegAngles."""

    thigh: Keys
    knee: Keys
    ankle: Keys
    toe: Keys
    width: Keys
    landing_rates: LegAngles  # Change a cycle, just before the impact.


@dataclass(frozen=True)
class Gait:
    name: str
    frames: int
    speed: float
    stance: Stance
    recovery: Recovery
    sway: Track  # The pelvis's shift along X, Y and Z.
    bob: Track
    surge: Track
    pelvis: Turning
    chest: Turning
    head: Turning
    arm: Callable[[float], Arm]


def _trunk(gait: Gait, phase: float) -> Pose:
    pelvis, chest, head = ((x(phase), y(phase), z(phase)) for x, y, z in (gait.pelvis, gait.chest, gait.head))
    return pose_trunk(Vec(gait.sway(phase), gait.bob(phase), gait.surge(phase)), pelvis, chest, head)


def _hip(gait: Gait, phase: float) -> Vec:
    return _trunk(gait, phase).world("thigh" + LEFT).position


def _stance_foot(gait: Gait, phase: float) -> Foot:
    stance = gait.stance
    z = stance.landing - gait.speed * phase * gait.frames / FPS
    return planted_foot(stance.width, z, stance.toe_out, stance.foot_pitch(phase), stance.toe_pitch(phase))


def _stance_angles(gait: Gait, phase: float) -> LegAngles:
    foot = _stance_foot(gait, phase)
    leg = foot.ankle - _hip(gait, phase)
    knee = knee_angle(leg.length())
    thigh = math.degrees(math.atan2(leg.z, -leg.y)) + knee / 2
    return LegAngles(thigh, knee, foot.pitch + thigh - knee, foot.toe_bend, foot.ankle.x)


def _recovery_curves(gait: Gait) -> list[Spline]:
    step, lift_off, keys = 1e-4, gait.stance.lift_off, gait.recovery
    channels = zip(
        (keys.thigh, keys.knee, keys.ankle, keys.toe, keys.width),
        *(_stance_angles(gait, phase) for phase in (lift_off - step, lift_off, 0)),
        keys.landing_rates,
    )
    return [
        Spline({lift_off: leaving, **inner, 1: landing}, ((leaving - before) / step, landing_rate))
        for inner, before, leaving, landing, landing_rate in channels
    ]


def _recovery_foot(gait: Gait, phase: float, angles: LegAngles) -> Foot:
    hip = _hip(gait, phase)
    across = angles.width - hip.x
    reach = math.sqrt(leg_span(angles.knee) ** 2 - across**2)
    slant = angles.thigh - angles.knee / 2
    ankle = hip + Vec(across, -reach * cos(slant), reach * sin(slant))
    return Foot(ankle, gait.stance.toe_out, angles.ankle - angles.thigh + angles.knee, angles.toe)


def gait_clip(gait: Gait) -> Clip:
    recovery = _recovery_curves(gait)

    def foot_at(phase: float) -> Foot:
        if phase <= gait.stance.lift_off:
            return _stance_foot(gait, phase)
        return _recovery_foot(gait, phase, LegAngles(*(curve(phase) for curve in recovery)))

    def pose_at(phase: float) -> Pose:
        pose = _trunk(gait, phase)
        for side, own_phase in ((LEFT, phase), (RIGHT, (phase + 0.5) % 1)):
            pose_leg(pose, side, foot_at(own_phase))
            pose_arm(pose, side, gait.arm(own_phase))
        return pose

    return Clip(gait.name, looped(gait.frames, pose_at), Vec(0, 0, gait.speed))
