"""Content hashes that do not change with the frame, the selection or the unkeyed pose."""

import marshal
from typing import Any

import bmesh
import bpy

from . import actions
from .digest import Digest, node_inputs, numbers, plain

_PLACEMENT = """location rotation_euler rotation_quaternion rotation_axis_angle scale rotation_mode delta_location
    delta_rotation_euler delta_rotation_quaternion delta_scale parent parent_type parent_bone parent_vertices
    matrix_parent_inverse track_axis up_axis""".split()
_BONE = """name parent use_deform use_connect inherit_scale use_inherit_rotation use_local_location
    use_relative_parent bbone_segments""".split()
_POSE_BONE = """rotation_mode custom_shape ik_stretch lock_ik_x lock_ik_y lock_ik_z use_ik_limit_x use_ik_limit_y
    use_ik_limit_z""".split()
_IK_NUMBERS = [f"ik_{name}_{axis}" for name in ("min", "max", "stiffness") for axis in "xyz"]
_BENDS = [f"bbone_{name}" for name in "curveinx curveinz curveoutx curveoutz easein easeout rollin rollout".split()]
_MATERIAL = """name_full diffuse_color metallic roughness use_backface_culling blend_method alpha_threshold""".split()
_NODE_LOOKS = frozenset(bpy.types.Node.bl_rna.properties.keys()) - {"name", "mute"}
_STRIP = """action mute frame_start frame_end action_frame_start action_frame_end scale repeat blend_type extrapolation
    blend_in blend_out use_reverse""".split()
_ATTRIBUTES = {"FLOAT": ("value", 1), "FLOAT_COLOR": ("color", 4), "BYTE_COLOR": ("color", 4)}


def drivers_of(owner: Any) -> list[Any]:
    data = getattr(owner, "animation_data", None)
    return list(data.drivers) if data else []


def shape_keys_of(obj: Any) -> Any:
    return getattr(obj.data, "shape_keys", None)


def _moving_paths(owner: Any) -> set[str]:
    played = [(strip.action, actions.slot_of(strip)) for _, strip in actions.strips(owner)]
    played += filter(None, [actions.assigned(owner)])
    curves = drivers_of(owner) + [curve for action, slot in played for curve in actions.curves(action, slot)]
    return {curve.data_path for curve in curves}


def _add_curve(digest: Digest, curve: Any) -> None:
    keys = curve.keyframe_points
    is_muted = curve.mute or (curve.group is not None and curve.group.mute)
    digest.add(curve.data_path, curve.array_index, is_muted, curve.extrapolation)
    for name in ("co", "handle_left", "handle_right"):
        digest.add_bytes(numbers(keys, name, "f", 2))
    interpolations = numbers(keys, "interpolation", "i")
    digest.add_bytes(interpolations).add_bytes(numbers(keys, "type", "i"))
    # Beyond constant, linear and Bézier come the easings, which have settings of their own.
    if max(interpolations, default=0) > 2:
        digest.add([(key.easing, key.back, key.amplitude, key.period) for key in keys])
    if curve.sampled_points:
        digest.add_bytes(numbers(curve.sampled_points, "co", "f", 2))
    for modifier in curve.modifiers:
        digest.add_settings(modifier)
        digest.add([(point.frame, point.min, point.max) for point in getattr(modifier, "control_points", ())])


def _add_animation(digest: Digest, owner: Any) -> None:
    """Drivers and the NLA. Which action is active is no part of the content."""
    for curve in drivers_of(owner):
        _add_curve(digest, curve)
        digest.add(curve.driver.type, curve.driver.expression)
        for variable in curve.driver.variables:
            digest.add(variable.name, variable.type)
            for target in variable.targets:
                digest.add_settings(target)
    for track, strip in actions.strips(owner):
        digest.add(track.mute, track.is_solo, owner.animation_data.use_nla)
        digest.add_properties(strip, _STRIP)
        for curve in strip.fcurves:
            _add_curve(digest, curve)


def _add_constraints(digest: Digest, holder: Any, path: str) -> None:
    for constraint in holder.constraints:
        digest.add_settings(constraint, f'{path}constraints["{bpy.utils.escape_identifier(constraint.name)}"].')
        for target in getattr(constraint, "targets", ()):
            digest.add(plain(target.target), target.subtarget)
            digest.add_properties(target, ["weight"], target.path_from_id() + ".")


def _add_bones(digest: Digest, obj: Any) -> None:
    bones = obj.data.bones
    digest.add_bytes(numbers(bones, "matrix_local", "f", 16)).add_bytes(numbers(bones, "tail_local", "f", 3))
    for bone in obj.pose.bones if obj.pose else ():
        path = f'pose.bones["{bpy.utils.escape_identifier(bone.name)}"]'
        digest.add_properties(bone.bone, _BONE + (_BENDS if bone.bone.bbone_segments > 1 else []))
        digest.add_properties(bone, _POSE_BONE + (_IK_NUMBERS if bone.is_in_ik_chain else []), path + ".")
        digest.add_custom(bone, path)
        _add_constraints(digest, bone, path + ".")


def weights_of(mesh: Any) -> list[list[tuple[int, float]]]:
    """Each vertex's groups and weights, or nothing. Through BMesh it takes half the time."""
    copy = bmesh.new()
    try:
        copy.from_mesh(mesh, face_normals=False, vertex_normals=False)
        layer = copy.verts.layers.deform.active
        return [] if layer is None else [vertex[layer].items() for vertex in copy.verts]
    finally:
        copy.free()


def _add_mesh(digest: Digest, obj: Any) -> None:
    mesh = obj.data
    digest.add_bytes(numbers(mesh.vertices, "co", "f", 3)).add_bytes(numbers(mesh.loops, "vertex_index", "i"))
    for name in ("loop_start", "material_index", "use_smooth"):
        digest.add_bytes(numbers(mesh.polygons, name, "i"))
    digest.add_bytes(numbers(mesh.edges, "use_edge_sharp", "i"))
    if bpy.app.version < (4, 0, 0) and obj.modifiers:
        digest.add_bytes(numbers(mesh.edges, "crease")).add_bytes(numbers(mesh.edges, "bevel_weight"))
    digest.add_properties(mesh, ["use_auto_smooth", "auto_smooth_angle", "has_custom_normals"])
    if mesh.has_custom_normals:
        digest.add_bytes(_custom_normals(mesh))
    for layer in mesh.uv_layers:
        digest.add(layer.name, layer.active_render).add_bytes(numbers(layer.data, "uv", "f", 2))
    for attribute in mesh.attributes:
        if attribute.data_type in _ATTRIBUTES and not attribute.name.startswith("."):
            name, width = _ATTRIBUTES[attribute.data_type]
            digest.add(attribute.name).add_bytes(numbers(attribute.data, name, "f", width))
    if obj.vertex_groups:
        # Later versions of marshal write equal values differently, by what else refers to them.
        digest.add(obj.vertex_groups.keys()).add_bytes(marshal.dumps(weights_of(mesh), 2))


def _custom_normals(mesh: Any) -> Any:
    if bpy.app.version >= (4, 1, 0):
        return numbers(mesh.corner_normals, "vector", "f", 3)
    # This fills a layer that is never saved and is no part of undo.
    mesh.calc_normals_split()
    return numbers(mesh.loops, "normal", "f", 3)


def _add_other_shape(digest: Digest, data: Any) -> None:
    """A curve, a text or a lattice."""
    digest.moving = _moving_paths(data)
    digest.add_settings(data)
    digest.add_bytes(numbers(data.points, "co_deform", "f", 3) if hasattr(data, "points") else b"")
    for spline in getattr(data, "splines", ()):
        digest.add_settings(spline)
        for point in [*spline.points, *spline.bezier_points]:
            digest.add_properties(point, ["co", "handle_left", "handle_right", "tilt", "radius"])


def _of_nodes(tree: Any) -> str:
    moving = _moving_paths(tree)
    digest = Digest(moving)
    for node in tree.nodes:
        digest.add_settings(node, node.path_from_id() + "." if moving else "", but=_NODE_LOOKS)
        for socket in [*node.inputs, *node.outputs]:
            if not moving or socket.path_from_id() + ".default_value" not in moving:
                digest.add(plain(getattr(socket, "default_value", None)))
        if image := getattr(node, "image", None):
            digest.add(image.filepath, image.source, image.packed_file.size if image.packed_file else 0)
            digest.add(image.generated_type, image.generated_width, plain(image.generated_color))
        if group := getattr(node, "node_tree", None):
            digest.add(_of_nodes(group))
    for link in tree.links:
        digest.add(link.from_node.name, link.from_socket.identifier, link.to_node.name, link.to_socket.identifier)
        digest.add(link.is_muted)
    return digest.text()


def of_action(action: Any) -> str:
    digest = Digest().add(action.name_full, action.use_frame_range and tuple(action.frame_range), action.use_cyclic)
    digest.add([(marker.name, marker.frame) for marker in action.pose_markers])
    for slot in actions.slots(action):
        digest.add(slot and slot.identifier)
        for curve in actions.curves(action, slot):
            _add_curve(digest, curve)
    return digest.text()


def of_key_selection(action: Any) -> str:
    digest = Digest()
    for curve in actions.curves(action):
        digest.add_bytes(numbers(curve.keyframe_points, "select_control_point", "i"))
    return digest.text()


def of_motion(obj: Any) -> str:
    """All but actions that decides where the object and its bones are, and what weights its shape keys have."""
    digest = Digest().add(obj.name_full, obj.type)
    for owner in [each for each in (obj.data, shape_keys_of(obj), obj) if each]:
        digest.moving = _moving_paths(owner)
        digest.add_custom(owner)
        _add_animation(digest, owner)
        for block in getattr(owner, "key_blocks", ()):
            digest.add_properties(block, ["name", "value", "slider_min", "slider_max"], block.path_from_id() + ".")
    digest.add_properties(obj, _PLACEMENT)
    _add_constraints(digest, obj, "")
    if obj.type == "ARMATURE":
        _add_bones(digest, obj)
    return digest.text()


def of_shape(obj: Any) -> str:
    """Geometry, weights, shape keys and modifiers."""
    digest = Digest(_moving_paths(obj)).add(obj.type)
    for modifier in obj.modifiers:
        path = f'modifiers["{bpy.utils.escape_identifier(modifier.name)}"]'
        digest.add_settings(modifier, path + ".")
        digest.add_custom(modifier, path)
        for socket in node_inputs(modifier):
            digest.add_properties(socket, ["type", "value", "attribute_name"], socket.path_from_id() + ".")
        if group := getattr(modifier, "node_group", None):
            digest.add(_of_nodes(group))
    if obj.type == "MESH":
        _add_mesh(digest, obj)
    elif obj.type in ("CURVE", "SURFACE", "FONT", "LATTICE"):
        _add_other_shape(digest, obj.data)
    if keys := shape_keys_of(obj):
        for block in keys.key_blocks:
            digest.add(keys.use_relative, block.name, block.mute, block.vertex_group, block.relative_key.name)
            digest.add_bytes(numbers(block.data, "co", "f", 3))
    return digest.text()


def of_material(material: Any) -> str:
    digest = Digest(_moving_paths(material))
    digest.add_properties(material, _MATERIAL)
    if material.node_tree is not None:
        digest.add(_of_nodes(material.node_tree))
    return digest.text()


def of_object(obj: Any) -> str:
    digest = Digest(_moving_paths(obj)).add(of_motion(obj), of_shape(obj))
    digest.add_properties(obj, ["hide_render", "display_type", "instance_type", "instance_collection"])
    digest.add("hide_viewport" in digest.moving or obj.visible_get())
    return digest.add([slot.material and of_material(slot.material) for slot in obj.material_slots]).text()
