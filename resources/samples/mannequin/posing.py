"""The controls that the clips are animated with: a trunk, forward-kinematic arms and inverse-kinematic legs."""

import math
from dataclasses import dataclass

from .maths import X, Y, Z, Frame, Quat, Vec, about, arc, cos, euler, mix, smoothstep
from .skeleton import ANKLE, BALL, FINGERS, HEEL, HIP, HIPS, KNEE, LEFT, SIDES, THUMB, TOE_TIP, Pose

LEG_LENGTH = HIP.y - ANKLE.y
assert math.isclose(HIP.y - KNEE.y, LEG_LENGTH / 2), "The leg solver takes thigh and shin to be equally long"

Angles = tuple[float, float, float]  # Pitch, yaw and roll in model space.


def pose_trunk(shift: Vec, pelvis: Angles, chest: Angles, head: Angles) -> Pose:
    """Aims three masses independently, and spreads the difference over the joints between them."""

    def between(lower: Angles, upper: Angles) -> Quat:
        return euler(*(mix(start, end, 0.5) for start, end in zip(lower, upper)))

    aims = [euler(), euler(*pelvis), between(pelvis, chest), euler(*chest), between(chest, head), euler(*head)]
    names = ("hips", "spine", "chest", "neck", "head")
    return Pose(HIPS + shift, {name: parent.inverse() * aim for name, parent, aim in zip(names, aims, aims[1:])})


@dataclass(frozen=True)
class Arm:
    """The defaults hang relaxed."""

    shrug: float = 0.0  # The collarbone, up.
    reach: float = 0.0  # The collarbone, forward.
    forward: float = -3.0
    outward: float = 9.0
    twist: float = -10.0  # Positive turns the bent forearm away from the body.
    elbow: float = 16.0
    pronation: float = 8.0  # Positive turns the thumb toward the body.
    wrist: float = 4.0  # Toward the palm.
    tilt: float = 0.0  # The hand, toward the thumb.
    grip: float = 0.3  # From 0, spread, to 1, a loose fist.


def pose_arm(pose: Pose, side: str, arm: Arm) -> None:
    collar = about(Y, -arm.reach) * about(Z, arm.shrug)
    aim = about(X, -arm.forward) * about(Z, arm.outward) * about(Y, arm.twist)
    half_turn = about(Y, -arm.pronation / 2)  # Shared, so that neither elbow nor wrist is wrung.
    pose.turn("shoulder", side, collar)
    pose.turn("upper_arm", side, collar.inverse() * aim)
    pose.turn("forearm", side, about(X, -arm.elbow) * half_turn)
    pose.turn("hand", side, half_turn * about(Z, -arm.wrist) * about(X, -arm.tilt))
    _pose_fingers(pose, side, arm.grip)


def _pose_fingers(pose: Pose, side: str, grip: float) -> None:
    for order, finger in enumerate(FINGERS):
        curl = grip + 0.3 * order * grip * (1 - grip)  # A slack hand curls more toward the little finger.
        spread = (order - 1.3) * 8 * (1 - grip) ** 6
        pose.turn(finger.joint(0), side, about(X, spread) * about(Z, -62 * curl))
        pose.turn(finger.joint(1), side, about(Z, -3 - 82 * curl))
        pose.turn(finger.joint(2), side, about(Z, -3 - 48 * curl))
    slack = smoothstep(0, 0.3, grip)  # The thumb drops beside the index finger, and stays outside it in a fist.
    pose.turn(THUMB.joint(0), side, about(Z, mix(-5, -16, slack)) * about(X, mix(-46, -33, slack)) * about(Y, -55))
    pose.turn(THUMB.joint(1), side, about(Z, -14 * slack - 12 * grip))
    pose.turn(THUMB.joint(2), side, about(Z, 6 - 16 * slack - 24 * grip))


@dataclass(frozen=True)
class Foot:
    """A foot in model space, given as it would be on the left."""

    ankle: Vec
    yaw: float  # Toes outward.
    pitch: float = 0.0  # Heel up.
    toe_bend: float = 0.0  # Upward, against the foot.


def planted_foot(x: float, z: float, yaw: float, pitch: float = 0.0, toe_pitch: float = 0.0) -> Foot:
    """A foot that rolls without slipping over heel, ball or toe tip. Laid flat, its ankle is over (x, z)."""
    if pitch < 0:
        ankle = HEEL + about(X, pitch).rotate(ANKLE - HEEL)
    else:
        ball = TOE_TIP + about(X, toe_pitch).rotate(BALL - TOE_TIP)
        ankle = ball + about(X, pitch).rotate(ANKLE - BALL)
    footprint = Frame(Vec(x, 0, z), about(Y, yaw))
    return Foot(footprint.apply(ankle - X * ANKLE.x), yaw, pitch, max(pitch, 0) - toe_pitch)


def leg_span(knee: float) -> float:
    """From hip to ankle."""
    return LEG_LENGTH * cos(knee / 2)


def knee_angle(span: float) -> float:
    if span > LEG_LENGTH:
        raise ValueError(f"A foot is {span - LEG_LENGTH:.4f} m out of reach: lower the hips or shorten the step")
    return 2 * math.degrees(math.acos(span / LEG_LENGTH))


def pose_leg(pose: Pose, side: str, foot: Foot) -> None:
    pelvis = pose.world("hips")
    if side != LEFT:
        pelvis = Frame(pelvis.position.mirrored(), pelvis.rotation.mirrored())
    to_ankle = foot.ankle - pelvis.apply(HIP - HIPS)
    knee = knee_angle(to_ankle.length())
    heading = about(Y, foot.yaw * 0.6)  # The knee follows the toes most of the way.
    thigh = arc(Y * -1, to_ankle.unit()) * heading * about(X, -knee / 2)
    pose.turn("thigh", side, pelvis.rotation.inverse() * thigh)
    pose.turn("shin", side, about(X, knee))
    pose.turn("foot", side, (thigh * about(X, knee)).inverse() * euler(foot.pitch, foot.yaw))
    pose.turn("toe", side, about(X, -foot.toe_bend))


def rest_pose() -> Pose:
    """The A-pose that the skin is bound in. Knees and elbows are a little bent, which tells a solver their way."""
    pose = Pose(HIPS - Y * 0.001)
    for side in SIDES:
        pose_arm(pose, side, Arm(forward=0, outward=40, twist=0, elbow=10, pronation=0, wrist=0, grip=0.2))
        pose_leg(pose, side, planted_foot(0.11, 0, 0))
    return pose
