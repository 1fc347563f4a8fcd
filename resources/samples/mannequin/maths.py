"""Vectors, rotations and rigid frames. Angles are in degrees."""

from __future__ import annotations

import math
from dataclasses import dataclass


def sin(degrees: float) -> float:
    return math.sin(math.radians(degrees))


def cos(degrees: float) -> float:
    return math.cos(math.radians(degrees))


def mix(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def smoothstep(start: float, end: float, value: float) -> float:
    """Eases from 0 at `start` to 1 at `end`, whichever of them is the greater."""
    share = min(1.0, max(0.0, (value - start) / (end - start)))
    return share * share * (3 - 2 * share)


@dataclass(slots=True)
class Vec:
    x: float = 0.0
    y: float = 0.0
    z: float = 0.0

    def __add__(self, other: Vec) -> Vec:
        return Vec(self.x + other.x, self.y + other.y, self.z + other.z)

    def __sub__(self, other: Vec) -> Vec:
        return Vec(self.x - other.x, self.y - other.y, self.z - other.z)

    def __mul__(self, factor: float) -> Vec:
        return Vec(self.x * factor, self.y * factor, self.z * factor)

    def dot(self, other: Vec) -> float:
        return self.x * other.x + self.y * other.y + self.z * other.z

    def cross(self, other: Vec) -> Vec:
        return Vec(
            self.y * other.z - self.z * other.y,
            self.z * other.x - self.x * other.z,
            self.x * other.y - self.y * other.x,
        )

    def length(self) -> float:
        return math.hypot(self.x, self.y, self.z)

    def unit(self) -> Vec:
        return self * (1 / self.length())

    def mirrored(self) -> Vec:
        return Vec(-self.x, self.y, self.z)

    def values(self) -> tuple[float, ...]:
        return self.x, self.y, self.z


X, Y, Z = Vec(1, 0, 0), Vec(0, 1, 0), Vec(0, 0, 1)


@dataclass(slots=True)
class Quat:
    """A unit quaternion."""

    vector: Vec
    w: float

    def __mul__(self, other: Quat) -> Quat:
        vector = other.vector * self.w + self.vector * other.w + self.vector.cross(other.vector)
        return Quat(vector, self.w * other.w - self.vector.dot(other.vector))

    def inverse(self) -> Quat:
        return Quat(self.vector * -1, self.w)

    def rotate(self, point: Vec) -> Vec:
        twice = self.vector.cross(point) * 2
        return point + twice * self.w + self.vector.cross(twice)

    def mirrored(self) -> Quat:
        return Quat(self.vector.mirrored() * -1, self.w)

    def values(self) -> tuple[float, ...]:
        return *self.vector.values(), self.w


IDENTITY = Quat(Vec(), 1.0)


def about(axis: Vec, degrees: float) -> Quat:
    return Quat(axis * sin(degrees / 2), cos(degrees / 2))


def euler(pitch: float = 0.0, yaw: float = 0.0, roll: float = 0.0) -> Quat:
    """Positive pitch bows forward, yaw turns to the figure's left, and roll lifts its left side."""
    return about(Y, yaw) * about(X, pitch) * about(Z, roll)


def arc(start: Vec, end: Vec) -> Quat:
    """The shortest rotation between two unit vectors that are not opposite."""
    halfway = (start + end).unit()
    return Quat(start.cross(halfway), start.dot(halfway))


@dataclass(slots=True)
class Frame:
    """A rotation, then a translation."""

    position: Vec
    rotation: Quat

    def __mul__(self, child: Frame) -> Frame:
        return Frame(self.apply(child.position), self.rotation * child.rotation)

    def apply(self, point: Vec) -> Vec:
        return self.position + self.rotation.rotate(point)

    def inverse(self) -> Frame:
        rotation = self.rotation.inverse()
        return Frame(rotation.rotate(self.position * -1), rotation)

    def matrix(self) -> tuple[float, ...]:
        """4×4, column by column."""
        columns = [value for axis in (X, Y, Z) for value in (*self.rotation.rotate(axis).values(), 0.0)]
        return *columns, *self.position.values(), 1.0
