"""Meshes at rest, with their modifiers applied."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import bpy
import numpy as np

from .. import fingerprints
from ..digest import Digest
from .channel import Data, Json, Refusal, listed, warning
from .maths import Array, length, read, transform_points, unit
from .samplers import evaluated_weights, shape_blocks
from .skeleton import Skeleton
from .skinning import Binding, Weights, binding_of
from .stage import Stage

TIME_DEPENDENT = """CLOTH SOFT_BODY FLUID DYNAMIC_PAINT OCEAN WAVE BUILD EXPLODE PARTICLE_SYSTEM PARTICLE_INSTANCE
    MESH_CACHE MESH_SEQUENCE_CACHE""".split()
SUBDIVIDING = ("SUBSURF", "MULTIRES")
MOST_VERTICES = 10_000_000


@dataclass
class Layers:
    """Those of a mesh that its materials use."""

    uvs: list[str]
    colors: list[str | None]  # For each material slot; empty for the mesh's default one.


def modifiers_after(stage: Stage, obj: Any, binding: Binding) -> list[Any]:
    """Those that Blender applies to the posed mesh."""
    modifiers = stage.modifiers[obj]
    return modifiers[modifiers.index(binding.modifier) + 1 :] if binding.modifier else modifiers


def _corner_normals(mesh: Any) -> Array:
    if bpy.app.version >= (4, 1, 0):
        return read(mesh.corner_normals, "vector", 3)
    mesh.calc_normals_split()
    return read(mesh.loops, "normal", 3)


def _corner_colors(mesh: Any, name: str, vertices: Array) -> Array:
    colors = mesh.color_attributes
    layer = colors.get(name) if name else colors[max(colors.render_color_index, 0)] if colors else None
    if layer is None:
        return np.empty((len(vertices), 0), dtype=np.float32)
    values = read(layer.data, "color", 4)
    return values[vertices] if layer.domain == "POINT" else values


@contextmanager
def _neutral_shapes(objects: list[Any]) -> Iterator[None]:
    """Every shape key is at 0, and free to go to 1."""
    all_keys = {keys for obj in objects if (keys := fingerprints.shape_keys_of(obj))}
    drivers = [curve for keys in all_keys for curve in fingerprints.drivers_of(keys) if not curve.mute]
    blocks = [(each, each.slider_min, each.slider_max, each.value) for keys in all_keys for each in keys.key_blocks]
    for curve in drivers:
        curve.mute = True
    for block, *_ in blocks:
        block.slider_min, block.slider_max, block.value = -10, 10, 0
    yield
    for block, *saved in blocks:
        block.slider_min, block.slider_max, block.value = saved
    for curve in drivers:
        curve.mute = False


class Surface:
    """A drawn object. A skinned one's vertices are in the world at rest, and any other's in its joint's space."""

    def __init__(self, stage: Stage, skeleton: Skeleton, obj: Any, layers: Layers) -> None:
        self._stage, self._skeleton, self._obj, self._layers = stage, skeleton, obj, layers
        self._binding = binding_of(stage, obj)
        self._joint = skeleton.joints.index[obj, ""]
        self._matrix = skeleton.joints.from_blender @ skeleton.blenders[self._joint]
        if self._binding is None:
            # This is the change of axes, and any shear that the joint has lost.
            self._matrix = (np.linalg.pinv(skeleton.world[self._joint]) @ self._matrix / stage.metres).round(5)
            self._matrix = self._matrix * stage.metres + 0.0
        self._normal_matrix = np.linalg.pinv(self._matrix[:3, :3])
        self._normal_matrix /= np.abs(self._normal_matrix).max() or 1.0

    def describe(self) -> Json:
        skin = []
        if self._binding:
            skin = [self._skeleton.joints.index[self._binding.rig, bone] for bone in [*self._binding.bones, ""]]
        return {
            "joint": self._joint,
            "name": self._obj.data.name,
            "skin": skin,
            "inverseBinds": np.linalg.pinv(self._skeleton.world[skin])[:, :3].reshape(-1, 12).tolist(),
            "weights": evaluated_weights(self._stage, self._obj).tolist(),
            "targets": [block.name for block in shape_blocks(self._obj)],
        }

    def key(self) -> str:
        obj, index, render = self._obj, self._skeleton.joints.index, self._stage.scene.render
        digest = Digest().add("mesh", obj.name, self._matrix[:3].tolist(), self._layers)
        digest.add(render.use_simplify and render.simplify_subdivision)
        if self._binding:
            digest.add(self._binding.bones, self._binding.rig.data.bones.keys())
        rig = self._binding.rig if self._binding else None
        shapers = [each for each in self._stage.with_shapers([obj]) if each != rig]
        for each in shapers:
            digest.add(self._stage.shape_of(each), [modifier.name for modifier in self._stage.modifiers.get(each, ())])
            if len(shapers) > 1 and (each, "") in index:
                digest.add(self._skeleton.blenders[index[each, ""]].tolist())
        # Metaballs melt into one another.
        for ball in [each for each in self._stage.objects if each.type == "META"] if obj.type == "META" else ():
            digest.add(self._skeleton.blenders[index[ball, ""]].tolist(), ball.data.resolution, ball.data.threshold)
            for element in ball.data.elements:
                digest.add_settings(element)
        return digest.text()

    @contextmanager
    def _evaluated(self, is_whole: bool = False) -> Iterator[Any]:
        self._stage.layer.update()
        evaluated = self._stage.evaluated(self._obj)
        yield evaluated.to_mesh(preserve_all_data_layers=is_whole, depsgraph=self._stage.layer.depsgraph)
        evaluated.to_mesh_clear()

    def _shape(self, mesh: Any) -> tuple[Array, Array]:
        """Positions by vertex, and normals by corner."""
        positions = transform_points(self._matrix, read(mesh.vertices, "co", 3))
        return positions, unit(_corner_normals(mesh) @ self._normal_matrix, 0.0)

    def _check_subdivision(self) -> None:
        """Before Blender is asked for the memory."""
        levels = sum(each.levels for each in self._stage.modifiers[self._obj] if each.type == "SUBSURF")
        if self._obj.type == "MESH" and not self._stage.scene.render.use_simplify:
            self._check_count(max(len(self._obj.data.loops) * 4 ** (levels - 1), len(self._obj.data.vertices)))

    def _check_count(self, vertices: float) -> None:
        if vertices > MOST_VERTICES:
            raise Refusal(
                f'object "{self._obj.name}" has more than {MOST_VERTICES} vertices, which is the limit. Subdivide less'
            )

    def _bend_warnings(self) -> list[list[str]]:
        """Blender subdivides the bent cage, and we bend the subdivided mesh. That shows where the cage is coarse."""
        after = modifiers_after(self._stage, self._obj, self._binding) if self._binding else []
        names = [each.name for each in after if each.type in SUBDIVIDING and each.levels > 0]
        if not names or not self._binding:
            return []
        cage = self._obj.data
        positions = transform_points(self._matrix, read(cage.vertices, "co", 3))
        error = Weights(self._obj, cage, self._binding).coarseness(cage, positions) / 4
        message = (
            f"the modifier {listed(names)} comes after the Armature, and here it is applied before, so sharp bends "
            "differ. Move it above the Armature to see the same in Blender"
        )
        return [warning(self._obj, message)] if error > 1e-3 * length(np.ptp(positions, axis=0)) else []

    def bake(self, data: Data, report: Callable[[], None]) -> Json:
        self._check_subdivision()
        shapers = self._stage.with_shapers([self._obj])
        self._stage.enable_modifiers(shapers, but=["ARMATURE", *TIME_DEPENDENT])
        with _neutral_shapes(shapers):
            self._obj.show_only_shape_key = False
            part = self._bake(data, report)
        self._stage.enable_modifiers(self._stage.followed)
        return part

    def _bake(self, data: Data, report: Callable[[], None]) -> Json:
        with self._evaluated(is_whole=True) as mesh:
            if mesh is None or not mesh.polygons:
                return {"primitives": [], "vertices": 0, "warnings": []}
            self._check_count(len(mesh.vertices))
            positions, normals = self._shape(mesh)
            vertices = read(mesh.loops, "vertex_index", 1, np.int32)
            weights = Weights(self._obj, mesh, self._binding) if self._binding else None
            report()
            primitives, corners = self._primitives(mesh, vertices, normals, data)
        for primitive, used in zip(primitives, corners):
            rows = vertices[used]
            primitive.update(positions=data.floats(positions[rows]), sources=data.indices(rows), targets=[])
            if weights:
                primitive.update(joints=data.indices(weights.joints[rows]), shares=data.floats(weights.shares[rows]))
        lost = []
        noise = 1e-6 * length(np.ptp(positions, axis=0))
        for block in shape_blocks(self._obj):
            report()
            offsets = self._offsets(block, positions, normals)
            lost += [] if offsets else [block.name]
            for primitive, used in zip(primitives, corners):
                is_moved = offsets is not None and np.abs(offsets[0][vertices[used]]).max() > noise
                pair = [offsets[0][vertices[used]], offsets[1][used]] if offsets and is_moved else [np.empty(0)] * 2
                primitive["targets"].append([data.floats(each) for each in pair])
        warnings = weights.warnings(self._obj, vertices) + self._bend_warnings() if weights else []
        if lost:
            message = "changes how many vertices the modifiers make, so it is not played. Apply the modifiers"
            warnings.append(warning(self._obj, f"the shape key {listed(lost)} {message}"))
        return {"primitives": primitives, "vertices": len(positions), "warnings": warnings}

    def _offsets(self, block: Any, positions: Array, normals: Array) -> tuple[Array, Array] | None:
        # At full weight a key can pull apart what a modifier merges, so then a small step is scaled up.
        for value in (1.0, 0.01):
            block.value = value
            with self._evaluated() as mesh:
                is_alike = (len(mesh.vertices), len(mesh.loops)) == (len(positions), len(normals))
                shape = self._shape(mesh) if is_alike else None
            block.value = 0
            if shape:
                return (shape[0] - positions) / value, (shape[1] - normals) / value
        return None

    def _primitives(self, mesh: Any, vertices: Array, normals: Array, data: Data) -> tuple[list[Json], list[Array]]:
        """One for each material slot; and for each, a corner for each of its vertices."""
        mesh.calc_loop_triangles()
        triangles = read(mesh.loop_triangles, "loops", 3, np.int32)
        triangles = triangles[:, ::-1] if np.linalg.det(self._matrix[:3, :3]) < 0 else triangles
        slots = read(mesh.polygons, "material_index", 1, np.int32).clip(0, len(self._layers.colors) - 1)
        slots = slots[read(mesh.loop_triangles, "polygon_index", 1, np.int32)]
        lists = {"normals": normals}
        for name, layer in zip(("uvs", "secondUvs"), self._layers.uvs):
            if layer in mesh.uv_layers:
                lists[name] = read(mesh.uv_layers[layer].data, "uv", 2) * (1, -1) + (0, 1)
        primitives, corners = [], []
        for slot in np.unique(slots).tolist():
            color = self._layers.colors[slot]
            own = lists if color is None else {**lists, "colors": _corner_colors(mesh, color, vertices)}
            used = triangles[slots == slot].ravel()
            columns = [np.nan_to_num(each[used] * 1e5).clip(-2e9, 2e9).round() for each in own.values()]
            table = np.ascontiguousarray(np.column_stack([vertices[used], *columns]), dtype=">i4")
            rows = table.view(f"V{table.shape[1] * 4}").ravel()
            _, firsts, indices = np.unique(rows, return_index=True, return_inverse=True)
            corners.append(used[firsts])
            places = {name: data.floats(each[corners[-1]]) for name, each in own.items()}
            primitives.append({"slot": slot, "indices": data.indices(indices), **places})
        return primitives, corners
