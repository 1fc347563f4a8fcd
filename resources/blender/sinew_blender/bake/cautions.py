"""Names what will not follow Blender."""

import os
from collections.abc import Iterator
from typing import Any

import bpy

from .. import actions
from ..digest import referred_objects
from ..fingerprints import drivers_of, shape_keys_of
from .channel import listed, warning
from .cycles import goes_on, period_of
from .meshes import SUBDIVIDING, TIME_DEPENDENT, modifiers_after
from .skinning import Binding, binding_of
from .stage import Stage, absolute_path, closure, constraints_of
from .takes import AT_REST, Takes, resolves, split_path

# Applied before or after the Armature, these put vertices in the same place.
_HARMLESS = """TRIANGULATE EDGE_SPLIT WEIGHTED_NORMAL NORMAL_EDIT MASK UV_PROJECT UV_WARP COLLISION DATA_TRANSFER
    VERTEX_WEIGHT_EDIT VERTEX_WEIGHT_MIX VERTEX_WEIGHT_PROXIMITY ARMATURE""".split()
_TIME_NODES = ("GeometryNodeInputSceneTime", "GeometryNodeSimulationOutput")


def _depends_on_time(tree: Any) -> bool:
    if tree is None:
        return False
    is_animated = actions.assigned(tree) is not None or bool(drivers_of(tree))
    nested = (_depends_on_time(getattr(node, "node_tree", None)) for node in tree.nodes)
    return is_animated or any(node.bl_idname in _TIME_NODES for node in tree.nodes) or any(nested)


class Cautions:
    def __init__(self, stage: Stage, takes: Takes) -> None:
        self._stage, self._takes = stage, takes
        self._paths: dict[Any, set[str]] = {owner: {c.data_path for c in drivers_of(owner)} for owner in takes.owners}
        for role in [role for take in takes.all for role in take.roles]:
            self._paths[role.owner].update(curve.data_path for curve in role.curves)

    def all(self) -> list[list[str]]:
        found = [warning(obj, message) for obj in self._stage.objects for message in self._of_object(obj)]
        for library in bpy.data.libraries:
            if not library.packed_file and not os.path.exists(absolute_path(library)):
                message = f"{library.filepath} is missing, and so is all that is linked from it. Relocate it in Blender"
                found.append(warning(library, message))
        used = {slot.material for obj in self._stage.drawn for slot in obj.material_slots if slot.material}
        for material in sorted(used, key=lambda material: str(material.name)):
            if actions.assigned(material) or actions.assigned(material.node_tree):
                found.append(warning(material, "its animation is not played: a clip moves joints and shape keys"))
        return found + list(self._of_actions()) + list(self._of_timing())

    def _of_timing(self) -> Iterator[list[str]]:
        for role in self._takes.displaced:
            message = f'the action "{role.action.name}" plays at its own frames here, and not at those of its NLA strip'
            yield warning(role.obj, message + ". Leave tweak mode and assign it, to see the same in Blender")
        scene = self._stage.scene
        for take in self._takes.all:
            is_cut = scene.frame_start < take.first or scene.frame_end > take.last
            if is_cut and not period_of(self._takes, take):
                for role in [role for role in take.roles if role in self._takes.active and goes_on(role)]:
                    yield warning(
                        role.obj,
                        f'the action "{take.name}" goes on beyond its keys without repeating exactly, so here it holds '
                        f"still outside frames {take.first} to {take.last:g}. Give it a Manual Frame Range that covers "
                        "what you need",
                    )

    def _of_actions(self) -> Iterator[list[str]]:
        taken = {take.action for take in self._takes.all}
        for action in bpy.data.actions:
            kinds = {actions.target_type(action, slot) for slot in actions.slots(action)}
            if action not in taken and actions.curves(action) and kinds & {"", "OBJECT", "KEY"}:
                yield warning(action, "nothing in the scene has its channels, so it is left out. Assign or delete it")
        for take in self._takes.all:
            for role in take.roles:
                paths = [curve.data_path for curve in actions.curves(role.action, role.slot)]
                lost = [split_path(path) for path in paths if not resolves(role.owner, path)]
                bones = role.obj.pose.bones if role.obj.pose else ()
                lost_bones = [bone for bone, _, _ in lost if bone and bone not in bones]
                others = [shape or name for bone, shape, name in lost if not bone or bone in bones]
                for noun, names in (("bone", lost_bones), ("property or shape key", others)):
                    if names:
                        message = f'the action "{take.name}" has channels for the {noun} {listed(names)}'
                        yield warning(role.obj, message + ", which it lacks. Rename or delete them")
        for role in self._takes.active:
            own = {curve.data_path for curve in role.curves}
            below = {curve.data_path for strip in self._takes.strips[role.owner] for curve in strip.curves}
            if below - own or self._takes.mixing(role)[1:] != (1.0, "REPLACE"):
                message = f'the action "{role.action.name}" plays alone here, where Blender mixes it in the NLA'
                yield warning(role.obj, message + ". Bake the mix to an action")

    def _of_object(self, obj: Any) -> Iterator[str]:
        curves = [curve for owner in (obj, obj.data, shape_keys_of(obj)) for curve in drivers_of(owner)]
        # Blender marks a driver as invalid once it has refused to run it.
        scripted = [c for c in curves if c.driver.type == "SCRIPTED" and not c.driver.is_simple_expression]
        if blocked := [curve.data_path for curve in scripted if not curve.mute and not curve.driver.is_valid]:
            yield (
                f"the driver of {listed(blocked)} needs Python, and a file's scripts are never run. "
                "Use a simple expression, or bake it to keys"
            )
        if obj.rigid_body and obj.rigid_body.type == "ACTIVE" and not obj.rigid_body.kinematic:
            yield "it is a rigid body, and simulations are not played faithfully. Bake it to keyframes"
        if obj.instance_type != "NONE" and (obj.instance_collection or obj.children):
            yield "its instances are not drawn. Make them real, or make a library override of the collection"
        if obj in self._stage.drawn:
            yield from self._of_surface(obj)
        elif obj.type == "MESH" and binding_of(self._stage, obj):
            yield "it is hidden in Blender's viewport, so it is not drawn. Show it there to see it here"

    def _moves(self, obj: Any) -> bool:
        """By itself, rather than with its parent."""
        paths = self._paths.get(obj, ())
        is_keyed = any(path.removeprefix("delta_") in AT_REST for path in paths)
        return is_keyed or bool(constraints_of(obj)) or (obj.parent is not None and obj.parent_type == "BONE")

    def _moves_against(self, first: Any, second: Any) -> bool:
        lines = [set(closure([obj], lambda each: [each.parent])) for obj in (first, second)]
        return any(map(self._moves, lines[0] ^ lines[1]))

    def _deforms(self, obj: Any) -> bool:
        return any(each.pose or self._paths.get(shape_keys_of(each)) for each in self._stage.with_shapers([obj]))

    def _of_surface(self, obj: Any) -> Iterator[str]:
        for modifier in self._stage.modifiers[obj]:
            name = f'the modifier "{modifier.name}"'
            path = modifier.path_from_id()
            if modifier.type in TIME_DEPENDENT:
                kind = modifier.type.replace("_", " ").lower()
                yield f"{name} ({kind}) depends on time, and is left out. Bake its motion to bones or shape keys"
            elif modifier.type not in _HARMLESS and (
                any(each.startswith(path) for each in self._paths[obj])
                or _depends_on_time(getattr(modifier, "node_group", None))
                or any(self._moves_against(obj, each) or self._deforms(each) for each in referred_objects(modifier))
            ):
                yield f"{name} changes over time, and is held at rest. Move the mesh with bones or shape keys"
        if self._paths[obj] & {"hide_viewport", "hide_render"}:
            yield "its visibility is animated, which is not played. Key its scale to 0 instead"
        if (keys := shape_keys_of(obj)) and not keys.use_relative:
            yield "its shape keys are absolute, and are not played. Make them relative"
        if binding := binding_of(self._stage, obj):
            yield from self._of_skin(obj, binding)
        elif rigged := [modifier for modifier in obj.modifiers if modifier.type == "ARMATURE"]:
            yield f"it is drawn still: {_why_unskinned(obj, rigged[0])}"

    def _of_skin(self, obj: Any, binding: Binding) -> Iterator[str]:
        rigged = [each for each in self._stage.modifiers[obj] if each.type == "ARMATURE" and each.object]
        if others := [each.name for each in rigged if each != binding.modifier]:
            yield f"only one Armature modifier is played, and not {listed(others)}. Join the armatures"
        if binding.modifier and binding.modifier.use_deform_preserve_volume:
            yield "Preserve Volume is not played, so bends are thinner. Turn it off to see the same in Blender"
        if binding.modifier and binding.modifier.use_bone_envelopes:
            yield "bone envelopes are not played, only vertex groups. Parent it with envelope weights"
        if bendy := [name for name in binding.bones if binding.rig.data.bones[name].bbone_segments > 1]:
            yield f"the bendy bones {listed(bendy)} stay straight. Give them one segment to see the same in Blender"
        if self._moves_against(obj, binding.rig):
            yield f'it moves apart from its armature "{binding.rig.name}", and here follows only that. Parent it to it'
        passed = (*_HARMLESS, *SUBDIVIDING, *TIME_DEPENDENT)
        after = [each for each in modifiers_after(self._stage, obj, binding) if each.type not in passed]
        if names := [each.name for each in after if not each.name.startswith(("Smooth by Angle", "Auto Smooth"))]:
            yield (
                f"the modifier {listed(names)} comes after the Armature, and here it is applied before, so poses can "
                "differ. Move it above the Armature to see the same in Blender"
            )


def _why_unskinned(obj: Any, modifier: Any) -> str:
    if modifier.object is None:
        return "its Armature modifier has no armature. Choose one"
    if obj.type != "MESH":
        return "only a mesh can be skinned. Convert it to one"
    if not modifier.use_vertex_groups:
        return "its Armature modifier does not use vertex groups. Parent it with envelope weights"
    if not any(bone.use_deform and bone.name in obj.vertex_groups for bone in modifier.object.data.bones):
        return f'no vertex group is named after a deform bone of "{modifier.object.name}". Parent it with weights'
    return "its Armature modifier is switched off in the viewport. Switch it on"
