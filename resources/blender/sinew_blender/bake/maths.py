"""Transforms in bulk. A matrix is the last two axes, over column vectors; a quaternion is x, y, z, w."""

from typing import Any

import numpy as np

Array = Any
# A local transform is ten numbers.
TRANSLATION, ROTATION, SCALE = slice(0, 3), slice(3, 7), slice(7, 10)
IDENTITY = np.array([0, 0, 0, 0, 0, 0, 1, 1, 1, 1], dtype=float)
Y_UP = np.array([[1, 0, 0, 0], [0, 0, 1, 0], [0, -1, 0, 0], [0, 0, 0, 1]], dtype=float)
_TINY = 1e-7


def read(items: Any, name: str, width: int = 1, kind: Any = np.float32) -> Array:
    """One property of every item of one of Blender's collections, a row an item."""
    values = np.empty(len(items) * width, dtype=kind)
    items.foreach_get(name, values)
    return values.reshape(-1, width) if width > 1 else values


def read_matrices(items: Any, name: str) -> Array:
    return read(items, name, 16).reshape(-1, 4, 4).transpose(0, 2, 1).astype(float)


def length(vectors: Array, axis: int = -1) -> Array:
    return np.sqrt((vectors * vectors).sum(axis))


def unit(vectors: Array, otherwise: Array) -> Array:
    size = length(vectors)[..., None]
    return np.where(size > _TINY, vectors / np.maximum(size, _TINY), otherwise)


def transform_points(matrix: Array, points: Array) -> Array:
    return points @ matrix[:3, :3].T + matrix[:3, 3]


def rotation_matrices(quaternions: Array) -> Array:
    x, y, z, w = np.moveaxis(quaternions, -1, 0)
    halves = [
        (0.5 - y * y - z * z, x * y - z * w, x * z + y * w),
        (x * y + z * w, 0.5 - x * x - z * z, y * z - x * w),
        (x * z - y * w, y * z + x * w, 0.5 - x * x - y * y),
    ]
    return 2 * np.stack([item for row in halves for item in row], -1).reshape(*x.shape, 3, 3)


def quaternions_of(rotations: Array) -> Array:
    (a, b, c), (d, e, f), (g, h, i) = np.moveaxis(rotations, (-2, -1), (0, 1))
    # Each row is the quaternion times one of its own components. The longest is the most exact.
    rows = [
        (1 + a - e - i, b + d, c + g, h - f),
        (b + d, 1 - a + e - i, f + h, c - g),
        (c + g, f + h, 1 - a - e + i, d - b),
        (h - f, c - g, d - b, 1 + a + e + i),
    ]
    table = np.stack([item for row in rows for item in row], -1).reshape(*a.shape, 4, 4)
    best = np.diagonal(table, axis1=-2, axis2=-1).argmax(-1)
    return unit(np.take_along_axis(table, best[..., None, None], -2)[..., 0, :], IDENTITY[ROTATION])


def turns_about(axes: Array, angles: Array) -> Array:
    axes = unit(axes, 0.0)
    halves = angles[..., None] / 2 * length(axes)[..., None]
    return np.concatenate([axes * np.sin(halves), np.cos(halves)], -1)


def compose(locals_: Array) -> Array:
    matrices = np.zeros((*locals_.shape[:-1], 4, 4))
    matrices[..., :3, :3] = rotation_matrices(locals_[..., ROTATION]) * locals_[..., None, SCALE]
    matrices[..., :3, 3] = locals_[..., TRANSLATION]
    matrices[..., 3, 3] = 1
    return matrices


def _cross(a: Array, b: Array) -> Array:
    """numpy's own spends longer on its axes than on arrays of this size."""
    after, before = [1, 2, 0], [2, 0, 1]
    return a[..., after] * b[..., before] - a[..., before] * b[..., after]


def decompose(matrices: Array, otherwise: Array) -> Array:
    """Drops shear but keeps Y, along which a bone lies. A mirror is a negative X. `otherwise` turns what is flat."""
    axes = np.moveaxis(matrices[..., :3, :3], -1, 0)
    spare = np.moveaxis(rotation_matrices(otherwise[..., ROTATION]), -1, 0)
    y = unit(axes[1], unit(_cross(axes[2], axes[0]), spare[1]))
    z = unit(_cross(spare[0], y), spare[0])
    z = unit(axes[2] - y * (axes[2] * y).sum(-1, keepdims=True), unit(_cross(axes[0], y), z))
    rotations = np.stack([_cross(y, z), y, z], -1)
    scales = (rotations * matrices[..., :3, :3]).sum(-2)
    return np.concatenate([matrices[..., :3, 3], quaternions_of(rotations), scales], -1)


def mix(first: Array, second: Array, shares: Array) -> Array:
    """Between two lists of poses, with a share for each, as the runtime interpolates."""
    shares = shares[:, None, None]
    mixed = first + (second - first) * shares
    a, b = first[..., ROTATION], second[..., ROTATION]
    cosine = (a * b).sum(-1, keepdims=True)
    angle = np.arccos(np.minimum(np.abs(cosine), 1 - 1e-12))
    turned = a * np.sin((1 - shares) * angle) + np.where(cosine < 0, -b, b) * np.sin(shares * angle)
    mixed[..., ROTATION] = turned / length(turned)[..., None]
    return mixed


class Hierarchy:
    """Poses are arrays by sample and joint. The joints of one depth are worked out together."""

    def __init__(self, parents: list[int], ignores_parent_scale: list[bool]) -> None:
        self.parents = np.array(parents, dtype=int)
        self._ignores = np.array(ignores_parent_scale, dtype=bool)
        depths: list[int] = []
        for parent in parents:
            depths.append(0 if parent < 0 else depths[parent] + 1)
        self.levels = [np.flatnonzero(np.array(depths) == depth) for depth in range(max(depths, default=-1) + 1)]

    def _ignored_scales(self, locals_: Array, level: Array) -> Array:
        scales = locals_[:, self.parents[level], SCALE]
        return np.where(self._ignores[level, None] & (np.abs(scales) > _TINY), scales, 1.0)[..., None]

    def _place(self, world: Array, locals_: Array, level: Array) -> None:
        matrices = compose(locals_[:, level])
        if self.parents[level[0]] >= 0:
            matrices[..., :3, :3] /= self._ignored_scales(locals_, level)
            matrices = world[:, self.parents[level]] @ matrices
        world[:, level] = matrices

    def world(self, locals_: Array) -> Array:
        world = np.empty((*locals_.shape[:2], 4, 4))
        for level in self.levels:
            self._place(world, locals_, level)
        return world

    def localise(self, wanted: Array, rest: Array) -> tuple[Array, Array]:
        """The local transforms that come nearest to these world matrices, and the matrices that they give.

        Each is taken from where its parent really ends up, so the shear that a parent has lost moves no joint.
        """
        locals_, world = np.empty((*wanted.shape[:2], 10)), np.empty(wanted.shape)
        for level in self.levels:
            matrices, is_flat = wanted[:, level], np.zeros((1, 1, 1), dtype=bool)
            if self.parents[level[0]] >= 0:
                above = world[:, self.parents[level]]
                is_flat = ~(np.abs(np.linalg.det(above[..., :3, :3])) > 1e-18)[..., None]
                matrices = np.linalg.inv(np.where(is_flat[..., None], np.eye(4), above)) @ matrices
                matrices[..., :3, :3] *= self._ignored_scales(locals_, level)
            locals_[:, level] = np.where(is_flat, rest[level], decompose(matrices, rest[level]))
            self._place(world, locals_, level)
        return locals_, world
