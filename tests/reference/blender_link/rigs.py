"""Scenes for the tests and the benchmark of the live link, and Blender's own answers about them."""

import math

import bpy
from mathutils import Matrix


def _armature(name, bones):
    """Each bone is (name, head, tail, parent)."""
    rig = bpy.data.objects.new(name, bpy.data.armatures.new(name))
    bpy.context.scene.collection.objects.link(rig)
    bpy.context.view_layer.objects.active = rig
    rig.select_set(True)
    window = bpy.context.window_manager.windows[0]
    with bpy.context.temp_override(window=window, screen=window.screen):
        bpy.ops.object.mode_set(mode="EDIT")
        for index, (bone_name, head, tail, parent) in enumerate(bones):
            bone = rig.data.edit_bones.new(bone_name)
            bone.head, bone.tail, bone.roll = head, tail, 0.4 * index
            bone.parent = rig.data.edit_bones.get(parent)
        bpy.ops.object.mode_set(mode="OBJECT")
    return rig


def _tubes(rig, chains, rings, sides, radius):
    """A tube along each chain of bones, with `rings` to a bone."""
    points, faces, weights = [], [], []
    for chain in chains:
        for ring in range(len(chain) * rings + 1):
            place = min(ring // rings, len(chain) - 1)
            bone, along = rig.data.bones[chain[place]], ring / rings - place
            centre = bone.head_local.lerp(bone.tail_local, along)
            for side in range(sides):
                angle, here, beside = 2 * math.pi * side / sides, len(points), len(points) - side + (side + 1) % sides
                points.append((centre.x + radius * math.cos(angle), centre.y + radius * math.sin(angle), centre.z))
                weights.append(((chain[place], 0.5 + along / 2), (chain[max(place - 1, 0)], 0.5 - along / 2)))
                if ring:
                    faces.append((here - sides, beside - sides, beside, here))
    body = bpy.data.objects.new("Body", bpy.data.meshes.new("Body"))
    body.data.from_pydata(points, [], faces)
    body.data.polygons.foreach_set("use_smooth", [True] * len(faces))
    bpy.context.scene.collection.objects.link(body)
    groups = {name: body.vertex_groups.new(name=name) for chain in chains for name in chain}
    for vertex, pairs in enumerate(weights):
        for name, weight in pairs:
            groups[name].add([vertex], weight, "ADD")
    body.parent = rig
    body.modifiers.new("Armature", "ARMATURE").object = rig
    return body


def _act(rig, name, keys):
    """Each key is (bone, frame, angle)."""
    rig.animation_data_create().action = bpy.data.actions.new(name)
    rig.animation_data.action.use_fake_user = True
    for bone_name, frame, angle in keys:
        bone = rig.pose.bones[bone_name]
        bone.rotation_quaternion = (math.cos(angle / 2), math.sin(angle / 2), 0, 0)
        bone.keyframe_insert("rotation_quaternion", frame=frame)


def make_arm():
    bpy.data.batch_remove([*bpy.data.objects, *bpy.data.actions])
    rig = _armature(
        "Rig",
        [
            ("Root", (0, 0, 0), (0, 0, 0.5), ""),
            ("Arm", (0, 0, 0.5), (0.2, 0, 1), "Root"),
            ("Hand", (0.2, 0, 1), (0.2, 0.1, 1.5), "Arm"),
        ],
    )
    body = _tubes(rig, [["Root", "Arm", "Hand"]], 2, 6, 0.1)
    body.shape_key_add(name="Basis")
    body.shape_key_add(name="Bulge").data[12].co.x += 0.2
    _act(rig, "Late", [("Arm", 101, 0.0), ("Arm", 111, -0.8)])
    _act(rig, "Wave", [("Arm", 1, 0.0), ("Arm", 13, 1.0), ("Arm", 25, 0.2)])
    bpy.context.scene.timeline_markers.new("Hit", frame=12)
    bpy.context.scene.frame_set(5)


def make_heavy():
    """60 bones and 20,300 vertices, with an action of 100 frames."""
    bpy.data.batch_remove([*bpy.data.objects, *bpy.data.actions])
    chains = [[f"Bone {limb}.{link}" for link in range(12)] for limb in range(5)]
    bones = [
        (name, (0.3 * limb, 0, 0.15 * link), (0.3 * limb, 0, 0.15 * link + 0.15), chain[link - 1] if link else "")
        for limb, chain in enumerate(chains)
        for link, name in enumerate(chain)
    ]
    rig = _armature("Rig", bones)
    _tubes(rig, chains, 12, 28, 0.08)
    frames = range(1, 101, 11)
    _act(rig, "Sway", [(bone[0], at, 0.2 * math.sin(at + n)) for n, bone in enumerate(bones) for at in frames])
    bpy.context.scene.frame_end = 100
    bpy.context.scene.frame_set(45)


def reach(bone_name, length):
    """An IK chain, which makes every action need baking."""
    target = bpy.data.objects.new("Target", None)
    target.location = (0.3, 0.5, 1.2)
    bpy.context.scene.collection.objects.link(target)
    constraint = bpy.data.objects["Rig"].pose.bones[bone_name].constraints.new("IK")
    constraint.target, constraint.chain_count = target, length


def curves(action):
    from sinew_blender import actions

    return actions.curves(bpy.data.actions[action])


def curve(action, index):
    return curves(action)[index]


def move_key(action, by, curve_index=1, key=1):
    point = curve(action, curve_index).keyframe_points[key]
    point.co.y += by
    point.handle_left.y += by
    point.handle_right.y += by


def play(owner, action):
    from sinew_blender import actions

    slots = [slot for slot in actions.slots(bpy.data.actions[action]) if slot and slot.name_display == owner.name]
    actions.assign(owner, bpy.data.actions[action], slots[0] if slots else None)


def points_at(frame):
    """For each bone and object, its origin in Sinew's space."""
    scene = bpy.context.scene
    scene.frame_set(frame)
    to_model = Matrix(((1, 0, 0, 0), (0, 0, 1, 0), (0, -1, 0, 0), (0, 0, 0, 1))) * scene.unit_settings.scale_length
    matrices = {obj.name: obj.matrix_world for obj in scene.objects}
    for rig in (obj for obj in scene.objects if obj.pose):
        matrices.update({bone.name: rig.matrix_world @ bone.matrix for bone in rig.pose.bones})
    return {name: list((to_model @ matrix).translation) for name, matrix in matrices.items()}


def user_state():
    """All that a read must leave alone."""
    scene, layer = bpy.context.scene, bpy.context.view_layer
    rig = bpy.data.objects["Rig"]
    return {
        "frame": scene.frame_current,
        "selected": layer.objects.selected.keys(),
        "active": layer.objects.active.name,
        "modes": [obj.mode for obj in scene.objects],
        "action": rig.animation_data.action.name,
        "pose": [list(row) for bone in rig.pose.bones for row in (*bone.matrix_basis, *bone.matrix)],
        "dirty": bpy.data.is_dirty,
        "file": bpy.data.filepath,
        "users": [(block.name, block.users, block.use_fake_user) for block in [scene, *bpy.data.actions]],
    }
