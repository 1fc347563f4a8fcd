"""Blender's properties as arrays. A vector is the last axis, and a matrix the last two, over column vectors."""

from typing import Any

import numpy as np

Array = Any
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
