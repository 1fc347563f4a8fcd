"""Steps to the side and backward. They have the walk's phase, so that a blend with it gives the diagonals."""

from dataclasses import replace

from .curves import Curve, Swing
from .maths import Y, Vec, sin, smoothstep
from .posing import Arm, Foot, planted_foot, pose_arm, pose_leg, pose_trunk
from .skeleton import FPS, LEFT, RIGHT, Clip, Pose, looped

LIFT_OFF = 0.58  # Phase.
# The ball of the foot lands first, and the heel rises again before it leaves.
_HEEL = Curve({0: 12, 0.18: 0, 0.38: 0, LIFT_OFF: 12, 0.8: 18}, period=1)


def _foot(stride: Vec, width: float, phase: float) -> Foot:
    swing = max(phase - LIFT_OFF, 0) / (1 - LIFT_OFF)
    place = stride * (LIFT_OFF / 2 - phase + smoothstep(0, 1, swing))
    foot = planted_foot(width + place.x, place.z - 0.03, 6, _HEEL(phase))
    return replace(foot, ankle=foot.ankle + Y * (0.04 * sin(180 * swing) ** 1.5))


def _strafe(name: str, frames: int, velocity: Vec, width: float) -> Clip:
    """`width` is from the centre line to the middle of a foot's path: wide enough that the feet never cross."""
    stride = velocity * (frames / FPS)

    def pose_at(phase: float) -> Pose:
        twist = Swing(0, 4 * velocity.z, 0.5)(phase)
        shift = Vec(Swing(0, 0.025, 0.29)(phase), Swing(-0.052, 0.01, 0.29, 2)(phase), -0.01)
        pelvis = (5.0, twist, Swing(0, 2, 0.2)(phase))
        pose = pose_trunk(shift, pelvis, (4, -0.7 * twist, Swing(0, 1, 0.7)(phase)), (1, 0, 0))
        for side, own, own_phase in ((LEFT, stride, phase), (RIGHT, stride.mirrored(), (phase + 0.5) % 1)):
            pose_leg(pose, side, _foot(own, width, own_phase))
            forward = Swing(-2, 9 * velocity.z, 0.53)(own_phase)
            pose_arm(pose, side, Arm(forward=forward, outward=Swing(13, 5 * own.x, 0.05)(own_phase), elbow=26))
        return pose

    return Clip(name, looped(frames, pose_at), velocity)


def strafe_clips() -> list[Clip]:
    return [
        _strafe("StepLeft", 22, Vec(0.7, 0, 0), 0.195),
        _strafe("StepRight", 22, Vec(-0.7, 0, 0), 0.195),
        _strafe("StepBack", 28, Vec(0, 0, -0.9), 0.09),
    ]
