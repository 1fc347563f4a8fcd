"""The transforms of many joints at many frames, and their hierarchy.

The last two axes of every array are the joint and the sample, so that numpy's inner loops are long. Before them, a
matrix has three rows of four, over column vectors, and a local transform has ten numbers. A quaternion is x, y, z, w.
"""

import numpy as np

from .maths import Array

TRANSLATION, ROTATION, SCALE = slice(0, 3), slice(3, 7), slice(7, 10)
IDENTITY = np.array([0, 0, 0, 0, 0, 0, 1, 1, 1, 1], dtype=float)[:, None, None]
_TINY = 1e-7


def from_squares(squares: Array) -> Array:
    """From 4x4 matrices by sample and joint."""
    return np.ascontiguousarray(squares.transpose(2, 3, 1, 0)[:3])


def to_squares(matrices: Array) -> Array:
    squares = np.tile(np.eye(4), (matrices.shape[3], matrices.shape[2], 1, 1))
    squares[:, :, :3] = matrices.transpose(3, 2, 0, 1)
    return squares


def dot(first: Array, second: Array) -> Array:
    return np.einsum("i...,i...->...", first, second)


def _cross(a: Array, b: Array) -> Array:
    return np.array([a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]])


def _has_direction(vectors: Array) -> bool:
    return bool((dot(vectors, vectors) > _TINY**2).all())


def unit(vectors: Array, otherwise: Array) -> Array:
    size = np.sqrt(dot(vectors, vectors))
    return vectors / size if (size > _TINY).all() else np.where(size > _TINY, vectors / size.clip(_TINY), otherwise)


def product(outer: Array, inner: Array) -> Array:
    matrices = np.einsum("ij...,jk...->ik...", outer[:, :3], inner, order="C")
    matrices[:, 3] += outer[:, 3]
    return matrices


def turns_about(axes: Array, angles: Array) -> Array:
    axes = unit(axes, 0.0)
    halves = angles / 2 * dot(axes, axes)
    return np.array([*(axes * np.sin(halves)), np.cos(halves)])


def turn_after(later: Array, earlier: Array) -> Array:
    axes = later[3] * earlier[:3] + earlier[3] * later[:3] + _cross(later, earlier)
    return np.array([*axes, later[3] * earlier[3] - dot(later[:3], earlier[:3])])


def _rotation_matrices(quaternions: Array) -> Array:
    (xx, xy, xz, xw), (_, yy, yz, yw), (_, _, zz, zw) = 2 * quaternions[:3, None] * quaternions
    rows = [(1 - yy - zz, xy - zw, xz + yw), (xy + zw, 1 - xx - zz, yz - xw), (xz - yw, yz + xw, 1 - xx - yy)]
    return np.array(rows)


def _quaternions_of(x: Array, y: Array, z: Array) -> Array:
    """From the columns of rotation matrices."""
    (a, d, g), (b, e, h), (c, f, i) = x, y, z
    xx, yy, zz, ww = 1 + a - e - i, 1 - a + e - i, 1 - a - e + i, 1 + a + e + i
    xy, xz, yz, xw, yw, zw = b + d, c + g, f + h, h - f, c - g, d - b
    # Each row is the quaternion times one of its own components. The longest is the most exact.
    of_x_or_y = np.where(xx >= yy, (xx, xy, xz, xw), (xy, yy, yz, yw))
    of_z_or_w = np.where(zz >= ww, (xz, yz, zz, zw), (xw, yw, zw, ww))
    return unit(np.where(np.maximum(xx, yy) >= np.maximum(zz, ww), of_x_or_y, of_z_or_w), IDENTITY[ROTATION])


def compose(locals_: Array) -> Array:
    return np.concatenate([_rotation_matrices(locals_[ROTATION]) * locals_[SCALE], locals_[TRANSLATION, None]], 1)


def decompose(matrices: Array, otherwise: Array) -> Array:
    """Drops shear but keeps Y, along which a bone lies. A mirror is a negative X. `otherwise` turns what is flat."""
    along_x, along_y, along_z, place = matrices.swapaxes(0, 1)
    spare = _rotation_matrices(otherwise[ROTATION])
    y = unit(along_y, 0.0 if _has_direction(along_y) else unit(_cross(along_z, along_x), spare[:, 1]))
    z = along_z - y * dot(along_z, y)
    z = unit(z, 0.0 if _has_direction(z) else unit(_cross(along_x, y), unit(_cross(spare[:, 0], y), spare[:, 0])))
    x = _cross(y, z)
    return np.array([*place, *_quaternions_of(x, y, z), dot(x, along_x), dot(y, along_y), dot(z, along_z)])


def mix(first: Array, second: Array, shares: Array) -> Array:
    """Between two lists of poses, with a share for each, as the runtime interpolates."""
    mixed = first + (second - first) * shares
    a, b = first[ROTATION], second[ROTATION]
    cosine = dot(a, b)
    angle = np.arccos(np.minimum(np.abs(cosine), 1 - 1e-12))
    turned = a * np.sin((1 - shares) * angle) + b * np.copysign(np.sin(shares * angle), cosine)
    mixed[ROTATION] = turned / np.sqrt(dot(turned, turned))
    return mixed


def _relative(matrices: Array, above: Array) -> tuple[Array, Array]:
    """The matrices in the spaces of those above, and where such a space is flat and so tells nothing."""
    x, y, z, origin = above.swapaxes(0, 1)
    rows = np.array([_cross(y, z), _cross(z, x), _cross(x, y)])
    volume = dot(rows[0], x)
    is_flat = ~(np.abs(volume) > 1e-18)
    moved = matrices.copy()
    moved[:, 3] -= origin
    return np.einsum("ij...,jk...->ik...", rows / np.where(is_flat, 1.0, volume), moved), is_flat


class Hierarchy:
    """The joints of one depth are worked out together."""

    def __init__(self, parents: list[int], ignores_parent_scale: list[bool]) -> None:
        self._parents = np.array(parents, dtype=int)
        self._ignores = np.array(ignores_parent_scale, dtype=bool)
        depths: list[int] = []
        for parent in parents:
            depths.append(0 if parent < 0 else depths[parent] + 1)
        self._levels = [np.flatnonzero(np.array(depths) == depth) for depth in range(max(depths, default=-1) + 1)]

    def _ignored_scales(self, locals_: Array, level: Array) -> Array:
        scales = locals_[SCALE].take(self._parents[level], -2)
        return np.where(self._ignores[level, None] & (np.abs(scales) > _TINY), scales, 1.0)[:, None]

    def _place(self, world: Array, matrices: Array, level: Array) -> None:
        parents = self._parents[level]
        world[:, :, level] = matrices if parents[0] < 0 else product(world.take(parents, -2), matrices)

    def _place_locals(self, world: Array, locals_: Array, level: Array) -> None:
        matrices = compose(locals_.take(level, -2))
        if self._ignores[level].any():
            matrices[:, :3] /= self._ignored_scales(locals_, level)
        self._place(world, matrices, level)

    def chain(self, matrices: Array) -> Array:
        """From local matrices to those of the world. Every joint takes its parent's scale."""
        world = np.empty(matrices.shape)
        for level in self._levels:
            self._place(world, matrices.take(level, -2), level)
        return world

    def world(self, locals_: Array) -> Array:
        world = np.empty((3, 4, *locals_.shape[1:]))
        for level in self._levels:
            self._place_locals(world, locals_, level)
        return world

    def localise(self, wanted: Array, rest: Array) -> tuple[Array, Array]:
        """The local transforms that come nearest to these world matrices, and the matrices that they give.

        Each is taken from where its parent really ends up, so the shear that a parent has lost moves no joint.
        """
        locals_, world = np.empty((10, *wanted.shape[2:])), np.empty(wanted.shape)
        for level in self._levels:
            matrices, at_rest, is_flat = wanted.take(level, -2), rest.take(level, -2), False
            if self._parents[level[0]] >= 0:
                matrices, is_flat = _relative(matrices, world.take(self._parents[level], -2))
            if self._ignores[level].any():
                matrices[:, :3] *= self._ignored_scales(locals_, level)
            locals_[:, level] = np.where(is_flat, at_rest, decompose(matrices, at_rest))
            self._place_locals(world, locals_, level)
        return locals_, world
