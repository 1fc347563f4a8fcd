"""The joints, and poses of them.

Joints and skin are laid out in a neutral stance in which no joint is rotated: legs straight, arms and fingers hanging
straight down, palms inward. Only the left side is written down; the right is its mirror image.
"""

from collections.abc import Callable
from dataclasses import dataclass, field

from .maths import IDENTITY, Frame, Quat, Vec

FPS = 30
LEFT, RIGHT = ".L", ".R"
SIDES = (LEFT, RIGHT)

HIPS = Vec(0, 0.98, 0)
HIP = Vec(0.09, 0.93, 0)
KNEE = Vec(0.09, 0.505, 0)
ANKLE = Vec(0.09, 0.08, 0)
BALL = Vec(0.09, 0.022, 0.135)
HEEL = Vec(0.09, 0, -0.06)  # The ends of the sole, which the foot rolls over.
TOE_TIP = Vec(0.09, 0, 0.205)
SHOULDER = Vec(0.19, 1.415, -0.018)
ELBOW = SHOULDER - Vec(0, 0.3, 0)
WRIST = ELBOW - Vec(0, 0.26, 0)


@dataclass(frozen=True)
class Digit:
    name: str
    base: Vec
    length: float
    radius: float

    def joint(self, index: int) -> str:
        return f"{self.name}_{index + 1}"

    def knuckle(self, index: int) -> Vec:
        return self.base - Vec(0, self.length * (0, 0.44, 0.74)[index], 0)


THUMB = Digit("thumb", WRIST + Vec(-0.006, -0.022, 0.016), 0.104, 0.0115)
FINGERS = (
    Digit("index", WRIST + Vec(0, -0.094, 0.031), 0.084, 0.0104),
    Digit("middle", WRIST + Vec(0.002, -0.097, 0.0102), 0.092, 0.0106),
    Digit("ring", WRIST + Vec(0.001, -0.094, -0.0102), 0.086, 0.0101),
    Digit("little", WRIST + Vec(-0.002, -0.087, -0.029), 0.07, 0.0092),
)


@dataclass(frozen=True)
class Joint:
    parent: str  # Empty for the root.
    position: Vec  # In the neutral stance, in model space.


def opposite(name: str) -> str:
    """The same joint on the other side, or the joint itself if it is on the centre line."""
    stem, side = name[:-2], name[-2:]
    return {LEFT: stem + RIGHT, RIGHT: stem + LEFT}.get(side, name)


def _chain(parent: str, suffix: str, positions: dict[str, Vec]) -> dict[str, Joint]:
    names = [name + suffix for name in positions]
    return dict(zip(names, map(Joint, [parent, *names], positions.values())))


def _joints() -> dict[str, Joint]:
    trunk = {"root": Vec(), "hips": HIPS, "spine": Vec(0, 1.09, -0.01), "chest": Vec(0, 1.23, -0.015)}
    centre = _chain("", "", trunk | {"neck": Vec(0, 1.5, -0.028), "head": Vec(0, 1.605, -0.008)})
    arm = {"shoulder": Vec(0.025, 1.445, 0), "upper_arm": SHOULDER, "forearm": ELBOW, "hand": WRIST}
    left = _chain("chest", LEFT, arm)
    for digit in (THUMB, *FINGERS):
        left |= _chain("hand" + LEFT, LEFT, {digit.joint(index): digit.knuckle(index) for index in range(3)})
    left |= _chain("hips", LEFT, {"thigh": HIP, "shin": KNEE, "foot": ANKLE, "toe": BALL})
    right = {opposite(name): Joint(opposite(joint.parent), joint.position.mirrored()) for name, joint in left.items()}
    return centre | left | right


JOINTS = _joints()  # Parents come before their children.


@dataclass
class Pose:
    hips: Vec = field(default_factory=lambda: HIPS)  # The only joint that moves as well as turns.
    rotations: dict[str, Quat] = field(default_factory=dict)  # Relative to the parent.

    def turn(self, joint: str, side: str, as_left: Quat) -> None:
        """Sets a limb joint's rotation, which is given as it would be on the left."""
        self.rotations[joint + side] = as_left if side == LEFT else as_left.mirrored()

    def local(self, name: str) -> Frame:
        joint = JOINTS[name]
        offset = joint.position - JOINTS[joint.parent].position if joint.parent else joint.position
        return Frame(self.hips if name == "hips" else offset, self.rotations.get(name, IDENTITY))

    def world(self, name: str) -> Frame:
        parent = JOINTS[name].parent
        return self.world(parent) * self.local(name) if parent else self.local(name)


@dataclass(frozen=True)
class Clip:
    name: str
    poses: list[Pose]  # One a frame, both ends included.
    velocity: Vec | None = None  # Metres a second that an in-place gait stands for.


def looped(frames: int, pose_at: Callable[[float], Pose]) -> list[Pose]:
    """Samples one cycle by its phase, and ends on the very pose that it began with."""
    poses = [pose_at(frame / frames) for frame in range(frames)]
    return poses + poses[:1]
