"""Small steps that the scenes are built from."""

import math

import bmesh
import bpy
from mathutils import Matrix, Vector

LIMB = [
    ("root", (0, 0, 0), (0, 0.3, 0), None),
    ("upper", (0, 0, 0.2), (0, -0.05, 0.9), "root"),
    ("lower", (0, -0.05, 0.9), (0, 0, 1.6), "upper"),
    ("hand", (0, 0, 1.6), (0, 0, 2), "lower"),
]


def add(name, data=None, parent=None, location=(0, 0, 0)):
    obj = bpy.data.objects.new(name, data)
    bpy.context.scene.collection.objects.link(obj)
    obj.parent, obj.location = parent, location
    return obj


def activate(obj):
    bpy.context.view_layer.objects.active = obj
    obj.select_set(True)


def armature(name, bones, controls=()):
    """Each bone is a name, a head, a tail and a parent. "root" and the controls do not deform."""
    obj = add(name, bpy.data.armatures.new(name))
    activate(obj)
    bpy.ops.object.mode_set(mode="EDIT")
    for bone_name, head, tail, parent in [*bones, *controls]:
        bone = obj.data.edit_bones.new(bone_name)
        bone.head, bone.tail, bone.parent = head, tail, obj.data.edit_bones.get(parent or "")
        bone.use_deform = bone_name != "root" and all(bone_name != control[0] for control in controls)
    bpy.ops.object.mode_set(mode="OBJECT")
    return obj


def material(name, color):
    made = bpy.data.materials.new(name)
    made.use_nodes = True
    made.node_tree.nodes["Principled BSDF"].inputs["Base Color"].default_value = color
    return made


def box(name, size=0.2, **placement):
    mesh, shape = bpy.data.meshes.new(name), bmesh.new()
    shape.loops.layers.uv.new("UVMap")
    bmesh.ops.create_cube(shape, size=size, calc_uvs=True)
    shape.to_mesh(mesh)
    return add(name, mesh, **placement)


def skin(name, rig, bones=None, rings=6, sides=8, radius=0.1):
    """A tube around each deform bone, whose start is shared with the bone's parent."""
    points, faces, weights = [], [], []
    for bone in [bone for bone in rig.data.bones if (bone.name in bones if bones else bone.use_deform)]:
        width, first = min(radius, bone.length / 3), len(points)
        for ring in range(rings):
            along = ring / (rings - 1)
            share = max(0.5 - along * 1.5, 0) if bone.parent and bone.parent.use_deform else 0
            for side in range(sides):
                angle = 2 * math.pi * side / sides
                points.append(
                    bone.matrix_local @ Vector((width * math.sin(angle), along * bone.length, width * math.cos(angle)))
                )
                weights.append([(bone, 1 - share), (bone.parent, share)])
                if ring:
                    here, beside = first + ring * sides + side, first + ring * sides + (side + 1) % sides
                    faces.append((here - sides, beside - sides, beside, here))
    obj = add(name, bpy.data.meshes.new(name), rig)
    obj.data.from_pydata(points, [], faces)
    obj.data.polygons.foreach_set("use_smooth", [True] * len(faces))
    for vertex, pairs in enumerate(weights):
        for bone, weight in pairs:
            if weight:
                group = obj.vertex_groups.get(bone.name) or obj.vertex_groups.new(name=bone.name)
                group.add([vertex], weight, "REPLACE")
    obj.modifiers.new("Armature", "ARMATURE").object = rig
    obj.data.materials.append(bpy.data.materials.get("Skin") or material("Skin", (0.8, 0.3, 0.1, 1)))
    return obj


def modifier_first(obj, name, kind):
    """Adds a modifier above the Armature."""
    rig = obj.modifiers["Armature"].object
    obj.modifiers.remove(obj.modifiers["Armature"])
    made = obj.modifiers.new(name, kind)
    obj.modifiers.new("Armature", "ARMATURE").object = rig
    return made


def shifting_nodes(obj, by):
    """A geometry nodes modifier that moves the mesh. Returns the node that holds the direction."""
    tree = bpy.data.node_groups.new("Shift", "GeometryNodeTree")
    sockets = [("Geometry", "INPUT", "Geometry"), ("By", "INPUT", "Float"), ("Geometry", "OUTPUT", "Geometry")]
    for name, side, kind in sockets:
        if hasattr(tree, "interface"):
            tree.interface.new_socket(name, in_out=side, socket_type="NodeSocket" + kind)
        else:
            (tree.inputs if side == "INPUT" else tree.outputs).new("NodeSocket" + kind, name)
    kinds = "NodeGroupInput FunctionNodeInputVector ShaderNodeVectorMath GeometryNodeSetPosition NodeGroupOutput"
    start, direction, scale, shift, end = map(tree.nodes.new, kinds.split())
    direction.vector, scale.operation = (0, 0, 1), "SCALE"
    tree.links.new(start.outputs["Geometry"], shift.inputs["Geometry"])
    tree.links.new(direction.outputs[0], scale.inputs[0])
    tree.links.new(start.outputs["By"], scale.inputs["Scale"])
    tree.links.new(scale.outputs[0], shift.inputs["Offset"])
    tree.links.new(shift.outputs[0], end.inputs[0])
    modifier = obj.modifiers.new("Shift", "NODES")
    modifier.node_group = tree
    if hasattr(modifier, "properties"):
        getattr(modifier.properties.inputs, start.outputs["By"].identifier).value = by
    else:
        modifier[start.outputs["By"].identifier] = by
    return direction


def shape_key(obj, name, move):
    """`move` gives each vertex's offset from its position."""
    if obj.data.shape_keys is None:
        obj.shape_key_add(name="Basis")
    block = obj.shape_key_add(name=name, from_mix=False)
    for point in block.data:
        point.co += Vector(move(point.co))
    return block


def on_bone(obj, rig, bone):
    obj.parent, obj.parent_type, obj.parent_bone = rig, "BONE", bone
    return obj


def constrain(holder, kind, target, subtarget="", **settings):
    made = holder.constraints.new(kind)
    made.target = target
    for name, value in {**settings, **({"subtarget": subtarget} if subtarget else {})}.items():
        setattr(made, name, value)
    return made


def drive(holder, path, expression, rig, bone, channel="ROT_X", index=-1):
    """The expression's `x` is a local channel of the bone."""
    driver = holder.driver_add(path, index).driver
    variable = driver.variables.new()
    variable.name, variable.type = "x", "TRANSFORMS"
    target = variable.targets[0]
    target.id, target.bone_target, target.transform_type, target.transform_space = rig, bone, channel, "LOCAL_SPACE"
    driver.expression = expression


def action(owner, name):
    """Starts an action, which is kept when another follows it."""
    owner.animation_data_create().action = bpy.data.actions.new(name)
    owner.animation_data.action.use_fake_user = True
    return owner.animation_data.action


def key(holder, path, values, interpolation="BEZIER"):
    """`values` is by frame. The property is left as it was."""
    is_custom = path.startswith("[")
    before = holder.path_resolve(path)
    before = tuple(before) if hasattr(before, "__len__") else before

    def put(value):
        holder.__setitem__(path[2:-2], value) if is_custom else setattr(holder, path, value)

    for frame, value in values.items():
        put(value)
        holder.keyframe_insert(path, frame=frame)
    put(before)
    prefix = "" if holder == holder.id_data else holder.path_from_id() + ("" if is_custom else ".")
    for curve in curves(holder.id_data.animation_data.action):
        if curve.data_path == prefix + path:
            for point in curve.keyframe_points:
                point.interpolation = interpolation


def curves(of_action):
    if hasattr(of_action, "layers"):
        return [curve for bag in of_action.layers[0].strips[0].channelbags for curve in bag.fcurves]
    return list(of_action.fcurves)


def turn(bone, angles, axis="X", interpolation="BEZIER"):
    """Keys rotations, in degrees by frame, in the bone's own rotation mode."""
    turns = {frame: Matrix.Rotation(math.radians(angle), 3, axis) for frame, angle in angles.items()}
    if bone.rotation_mode == "QUATERNION":
        key(bone, "rotation_quaternion", {frame: turn.to_quaternion() for frame, turn in turns.items()}, interpolation)
    else:
        eulers = {frame: turn.to_euler(bone.rotation_mode) for frame, turn in turns.items()}
        key(bone, "rotation_euler", eulers, interpolation)
