"""The clips that are played standing. Keys are in seconds."""

from dataclasses import replace

from .curves import Curve, Swing
from .maths import Vec, euler, mix, sin, smoothstep
from .posing import Arm, planted_foot, pose_arm, pose_leg, pose_trunk
from .skeleton import FPS, LEFT, RIGHT, Clip, Pose, looped

IDLE_SECONDS = 6
WAVE_SECONDS = 2.8
BREATH_SECONDS = 3.6

_WEIGHT = Curve({0.5: 0.85, 2.0: 1, 3.4: -0.8, 4.9: -0.95}, period=IDLE_SECONDS)  # 1 is on the left leg.
_GAZE = Curve({0.6: 0, 1.25: 27, 2.3: 30, 3.2: -22, 4.3: -25, 5.1: 0}, period=IDLE_SECONDS)
_NOD = Curve({0.6: 0, 0.9: 2.5, 1.4: -2, 2.3: -1.5, 2.75: 4, 3.3: 0, 4.3: 1, 4.7: 3, 5.3: 0}, period=IDLE_SECONDS)


def _standing(weight: float, settled: float, gaze: float = 0, nod: float = 0, turn: float = 0, tilt: float = 0) -> Pose:
    """Contrapposto: the loaded hip rises, and the shoulders answer it by `settled`, the weight of a moment ago."""
    pose = pose_trunk(
        Vec(0.036 * weight, -0.0045 - 0.0042 * weight**2, 0.018),
        pelvis=(1, 3 * weight + 0.2 * turn, 4.2 * weight),
        chest=(-1, turn, -2.2 * settled),
        head=(nod, gaze, tilt - 0.06 * gaze),
    )
    pose_leg(pose, LEFT, planted_foot(0.125, 0.012, 10))
    pose_leg(pose, RIGHT, planted_foot(0.125, -0.012, 12))
    pose_arm(pose, LEFT, _hanging_arm(settled))
    pose_arm(pose, RIGHT, _hanging_arm(-settled))
    return pose


def _hanging_arm(load: float) -> Arm:
    """Hangs plumb under a tilted chest, clear of the hip that bears the load."""
    return Arm(outward=9.5 + 2.6 * load, forward=-4 - load, elbow=17 + 1.5 * load, grip=0.32 + 0.02 * load)


def _idle(time: float) -> Pose:
    return _standing(_WEIGHT(time), _WEIGHT(time - 0.2), _GAZE(time), _NOD(time), 0.2 * _GAZE(time - 0.18))


def idle_clip() -> Clip:
    return Clip("Idle", looped(IDLE_SECONDS * FPS, lambda phase: _idle(phase * IDLE_SECONDS)))


def _waving_arm(time: float, rest: Arm) -> Arm:
    """The arm dips back, folds on the way up, waves three times, and swings a little past its place as it drops."""

    def keyed(start: float, keys: dict[float, float]) -> float:
        return Curve({0: start, **keys, WAVE_SECONDS: start})(time)

    def beat(lag: float) -> float:
        own = time - lag
        return smoothstep(0.5, 0.75, own) * smoothstep(2.05, 1.7, own) * sin(360 * (own - 0.64) / 0.46)

    return replace(
        rest,
        shrug=keyed(rest.shrug, {0.14: -1.5, 0.62: 8, 1.85: 7, 2.45: -1}),
        forward=keyed(rest.forward, {0.14: -9, 0.6: 52, 0.82: 48, 1.85: 45, 2.48: -8}),
        outward=keyed(rest.outward, {0.16: 9, 0.66: 37, 0.9: 35, 1.85: 34, 2.45: 8}) - 2.5 * beat(-0.04),
        twist=keyed(rest.twist, {0.2: -12, 0.72: 23, 1.85: 23, 2.4: -6}) + 14 * beat(0),
        elbow=keyed(rest.elbow, {0.12: 13, 0.56: 112, 0.8: 107, 1.8: 107, 2.0: 109, 2.56: 12}) - 5 * beat(0),
        pronation=keyed(rest.pronation, {0.25: 10, 0.72: 88, 1.9: 88, 2.45: 12}),
        wrist=keyed(rest.wrist, {0.15: 2, 0.42: 22, 0.76: -14, 1.9: -10, 2.2: 10, 2.55: -2}),
        tilt=rest.tilt - 14 * beat(0.06),
        grip=keyed(rest.grip, {0.3: 0.4, 0.74: 0.02, 1.9: 0.05, 2.55: 0.36}),
    )


def _wave(time: float) -> Pose:
    warmth = Curve({0: 0, 0.14: -0.08, 0.75: 1, 1.85: 0.9, 2.6: -0.04, WAVE_SECONDS: 0})(time)
    settled = _WEIGHT(-0.2)
    pose = _standing(_WEIGHT(0), mix(settled, 2.2, warmth), -5 * warmth, -4 * warmth, -4 * warmth, 4 * warmth)
    pose_arm(pose, RIGHT, _waving_arm(time, _hanging_arm(-settled)))
    return pose


def wave_clip() -> Clip:
    return Clip("Wave", [_wave(frame / FPS) for frame in range(round(WAVE_SECONDS * FPS) + 1)])


def _breath(phase: float) -> Pose:
    """The chest lifts and the shoulders follow; neck and arms undo it, so gaze and hands stay where they were."""
    fill = Curve({0: 0, 0.4: 1, 0.92: 0.02}, period=1)(phase)
    shrug = 3.2 * mix(fill, Swing(0.5, 0.5, 0.5)(phase), 0.5)
    pose = _idle(0)
    for joint, pitch in (("spine", 1.0), ("chest", -3.2), ("neck", 1.4), ("head", 0.6)):
        pose.rotations[joint] *= euler(pitch * fill)
    for side, sign in ((LEFT, 1), (RIGHT, -1)):
        pose.rotations["shoulder" + side] *= euler(roll=sign * shrug)
        pose.rotations["upper_arm" + side] *= euler(1.8 * fill, roll=-0.75 * sign * shrug)
    return pose


def breath_clip() -> Clip:
    return Clip("Breath", looped(round(BREATH_SECONDS * FPS), _breath))
