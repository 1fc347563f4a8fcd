"""Each function fills an empty scene. The action that it assigns last is the active one."""

import math

import addon_utils
import bpy
from building import LIMB, action, activate, add, armature, box, constrain, curves, drive, key, material
from building import modifier_first, on_bone, shape_key, skin, turn
from mathutils import Matrix


def plain():
    """The limb "Rig" with the mesh "Body", the prop "Sword" on a socket, and the action "Wave" on frames 1 to 25."""
    rig = armature("Rig", LIMB, [("grip", (0, 0, 1.9), (0, -0.2, 1.9), "hand")])
    skin("Body", rig)
    on_bone(box("Sword"), rig, "grip")
    action(rig, "Wave")
    turn(rig.pose.bones["upper"], {1: 0, 13: 40, 25: 0})
    turn(rig.pose.bones["lower"], {1: 0, 13: 60, 25: 0}, "Z")
    bpy.context.scene.frame_end = 25
    return rig


def actions():
    """Several actions at 23.976 fps, kept in each way that Blender has, with markers and kinds of key."""
    rig, scene = plain(), bpy.context.scene
    bones, wave = rig.pose.bones, rig.animation_data.action
    scene.render.fps, scene.render.fps_base = 24, 1.001
    bones["hand"].rotation_mode = "ZXY"
    action(rig, 'Late "é".001').pose_markers.new("contact").frame = 105
    key(bones["root"], "location", {101: (0, 0, 0), 110.5: (1, 0, 0), 120: (1, 1, 0)}, "LINEAR")
    turn(bones["hand"], {101: 0, 120: 80})
    action(rig, "Early")
    turn(bones["upper"], {-10: -50, -9: 70, -2: 0, 5: 30})
    stepped = action(rig, "Stepped")
    turn(bones["upper"], {1: 0, 4: 50, 7: -50, 10: 0}, interpolation="CONSTANT")
    key(bones["root"], "location", {1: (0, 0, 0), 10: (0, 0, 1)}, "BOUNCE")
    key(bones["hand"], "scale", {1: (1, 1, 1), 4: (0, 0, 0), 7: (1, 1, 1)}, "CONSTANT")
    stepped.use_fake_user = False
    rig.animation_data.nla_tracks.new().strips.new("Stepped", 1, stepped)
    rig.animation_data.nla_tracks[0].mute = True
    cycle = action(rig, "Cycle")
    turn(bones["lower"], {0: 0, 8: 45}, interpolation="LINEAR")
    for curve in curves(cycle):
        curve.modifiers.new("CYCLES")
    cycle.use_frame_range, cycle.frame_start, cycle.frame_end = True, 0, 20
    action(rig, "Pose")
    turn(bones["lower"], {3: 90})
    rig.animation_data.action = wave
    for curve in curves(wave):
        for point in curve.keyframe_points:
            point.type = "BREAKDOWN" if point.co.x == 13 else "KEYFRAME"
            point.select_control_point = point.co.x == 25
    scene.timeline_markers.new("Hit", frame=12)
    scene.frame_start, scene.frame_end, scene.frame_current = 2, 40, 7


def constraints():
    """A stretchy IK limb, constraints, drivers, an animated target and a bone widget."""
    controls = [("target", (0, 0, 1.6), (0, 0.2, 1.6), "root"), ("pole", (0, -1, 0.9), (0, -1, 1.1), "root")]
    rig = armature("Rig", [*LIMB, ("eye", (0.3, 0, 0.2), (0.3, -0.4, 0.2), "root")], controls)
    bones = rig.pose.bones
    skin("Body", rig)
    look = add("Look", location=(1, -1, 1))
    ik = constrain(bones["lower"], "IK", rig, "target", chain_count=2, pole_target=rig, pole_subtarget="pole")
    ik.pole_angle = math.pi / 2
    bones["upper"].ik_stretch = bones["lower"].ik_stretch = 0.1
    constrain(bones["hand"], "COPY_ROTATION", rig, "target", influence=0.5)
    constrain(bones["eye"], "STRETCH_TO", look, rest_length=1.2)
    follower = box("Follower")
    constrain(follower, "COPY_LOCATION", rig, "hand")
    drive(follower, "rotation_euler", "x * 2", rig, "target", "LOC_Z", 2)
    bones["target"].custom_shape = box("Widget", 1)
    action(look, "Glance")
    key(look, "location", {1: (1, -1, 1), 30: (-1, -1, 0.5)})
    action(rig, "Reach")
    key(bones["target"], "location", {1: (0, 0, -0.1), 12: (0.5, -0.3, -0.7), 24: (-0.3, 0, 0.3)})
    key(ik, "influence", {16: 1, 20: 0.6, 24: 1})


def modifiers():
    """Mirror, Subdivision and Array, on meshes with weights and shape keys."""
    arms = [(f"arm.{side}", (0.1 * x, 0, 1), (x, 0, 1.2), "spine") for side, x in (("L", 1), ("R", -1))]
    rig = armature("Rig", [("spine", (0, 0, 0), (0, 0, 1), None), *arms])
    half = skin("Arms", rig, ["arm.L"])
    half.vertex_groups.new(name="arm.R")
    modifier_first(half, "Mirror", "MIRROR")
    modifier_first(half, "Subdivision", "SUBSURF").levels = 2
    bulge = shape_key(half, "Bulge", lambda co: (0, 0, 0.2 * math.sin(co.x * 3)))
    modifier_first(skin("Fence", rig, ["spine"]), "Array", "ARRAY").count = 3
    drive(bulge, "value", "x", rig, "arm.L")
    action(rig, "Flap")
    turn(rig.pose.bones["arm.L"], {1: 0, 10: 50})
    turn(rig.pose.bones["arm.R"], {1: 0, 10: -30}, "Z")


def shapes():
    """Shape keys with actions of their own: one relative to another, one masked by a group, one never keyed."""
    plain()
    body = bpy.data.objects["Body"]
    fat = shape_key(body, "Fat", lambda co: (co.x, co.y, 0))
    lean = shape_key(body, "Lean", lambda co: (0.2 * co.z, 0, 0))
    lean.relative_key, lean.slider_min = fat, -1
    body.vertex_groups.new(name="top").add(range(72, 144), 0.5, "REPLACE")
    shape_key(body, "Lift", lambda co: (0, 0, 0.3)).vertex_group = "top"
    body.data.shape_keys.key_blocks["Lift"].value = 0.7
    action(body.data.shape_keys, "Sway")
    key(lean, "value", {1: -1, 9: 1})
    action(body.data.shape_keys, "Breathe")
    key(fat, "value", {1: 0, 10: 1, 20: 0})


def scaled():
    """Centimetres, a scaled and a mirrored armature, each way to inherit, object actions and hidden objects."""
    rig = plain()
    bpy.context.scene.unit_settings.scale_length = 0.01
    rig.scale, rig.rotation_euler, rig.location = (100, 100, 100), (0.3, 0, 1), (50, 0, 0)
    modes = ["FULL", "FIX_SHEAR", "ALIGNED", "AVERAGE", "NONE", "NONE_LEGACY"]
    fan = [(mode, (0, 0, 1), (math.cos(index), math.sin(index), 1.5), "stem") for index, mode in enumerate(modes)]
    other = armature("Fan", [("stem", (0, 0, 0), (0, 0, 1), None), *fan, ("Crate", (0, 0, 1), (0, 0, 2), "stem")])
    for mode in modes:
        other.data.bones[mode].inherit_scale = mode
    other.data.bones["Crate"].use_inherit_rotation = other.data.bones["Crate"].use_local_location = False
    skin("Leaves", other).location = (0.1, 0, 0)
    other.scale, other.location = (-60, 60, 60), (-150, 0, 0)
    action(other, "Grow")
    key(other.pose.bones["stem"], "scale", {1: (1, 1, 1), 25: (0.7, 1.6, 0.7)})
    key(other.pose.bones["Crate"], "location", {1: (0, 0, 0), 25: (0.2, 0, 0)})
    turn(other.pose.bones["stem"], {1: 0, 25: 30})
    key(other, "location", {1: (-150, 0, 0), 25: (-150, 80, 0)})
    other.hide_set(True)
    crate = box("Crate", 30, location=(0, -100, 0))
    crate.scale = (1, -2, 1)
    lid = box("Lid", 20, parent=crate, location=(0, 0, 30))
    lid.matrix_parent_inverse, lid.rotation_euler = Matrix.Diagonal((1, 0.5, 1.5, 1)), (0.5, 0, 0)
    action(crate, "Spin")
    key(crate, "rotation_euler", {1: (0, 0, 0), 25: (0, 0, 12)})
    box("Hidden").hide_set(True)
    box("Disabled", parent=rig).hide_viewport = True
    add("Label", bpy.data.curves.new("Label", "FONT")).data.body = "a"
    activate(rig)


def textured():
    """A packed, a generated and an external image, `checks.png`, which is written beside the file."""
    for index, name in enumerate(["packed", "generated", "checks"]):
        image = bpy.data.images.new(name, 2, 2)
        image.generated_color = (0, 1, 0, 1)
        if name != "generated":
            image.pixels = [1, 0, 0, 1] * 2 + [0, 0, 1, 1] * 2
        if name == "packed":
            image.pack()
        elif name == "checks":
            image.filepath_raw, image.file_format = "//checks.png", "PNG"
            image.save()
        made = material(name, (1, 1, 1, 1))
        nodes, links = made.node_tree.nodes, made.node_tree.links
        texture = nodes.new("ShaderNodeTexImage")
        texture.image, texture.interpolation = image, "Closest"
        links.new(texture.outputs["Color"], nodes["Principled BSDF"].inputs["Base Color"])
        box(name, 1, location=(1.5 * index, 0, 0.5)).data.materials.append(made)


def rigify():
    """A generated human, "rig", with the mesh "Body" and the action "Crouch". No bone bends, so the mesh can match."""
    addon_utils.enable("rigify", default_set=True)
    bpy.ops.object.armature_basic_human_metarig_add()
    bpy.ops.pose.rigify_generate()
    bpy.ops.object.mode_set(mode="OBJECT")
    rig = bpy.data.objects["rig"]
    for bone in rig.data.bones:
        if bone.use_deform:
            bone.bbone_segments = 1
    skin("Body", rig, radius=0.05)
    on_bone(box("Sword", 0.08), rig, "DEF-hand.R")
    bones = rig.pose.bones
    action(rig, "Crouch")
    key(bones["root"], "location", {1: (0, 0, 0), 20: (0, -0.5, 0)})
    key(bones["torso"], "location", {1: (0, 0, -0.02), 20: (0, 0.1, -0.35)})
    key(bones["hand_ik.L"], "location", {1: (0, 0, 0), 20: (0.1, 0.15, 0.3)})
    key(bones["foot_ik.R"], "location", {1: (0, 0, 0), 20: (-0.1, -0.3, 0.1)})
    key(bones["upper_arm_parent.R"], '["IK_FK"]', {1: 1.0})
    key(bones["forearm_tweak.L"], "location", {1: (0, 0, 0), 20: (0.05, 0.05, 0)})
    turn(bones["forearm_fk.R"], {1: 0, 20: 80})
    turn(bones["chest"], {1: 0, 20: 25})
    turn(bones["head"], {1: 0, 20: 40}, "Y")
    bpy.context.scene.frame_end = 20


def heavy():
    """60 bones, 20,160 vertices, and "Sway" and "Shake" of 100 frames, with six keys on each bone. For benchmarks."""
    chains = []
    for chain in range(6):
        x, y = math.cos(chain), math.sin(chain)
        for link in range(10):
            ends = [(x * (0.2 + at * 0.08), y * (0.2 + at * 0.08), at * 0.2) for at in (link, link + 1)]
            chains.append((f"b{chain}.{link}", *ends, f"b{chain}.{link - 1}" if link else None))
    rig = armature("Rig", chains)
    skin("Body", rig, rings=14, sides=24)
    for name in ("Shake", "Sway"):
        action(rig, name)
        for index, bone in enumerate(rig.pose.bones):
            frames = (1, 20, 40, 60, 80, 100)
            turn(bone, {frame: 8 * math.sin(index + frame * len(name)) for frame in frames})
            key(bone, "location", {frame: (0, 0, 0) for frame in frames})
            key(bone, "scale", {frame: (1, 1, 1) for frame in frames})
    bpy.context.scene.frame_end = 100
    return rig


def heavy_ik():
    """The same with IK on each chain, so that it needs baking."""
    rig = heavy()
    for chain in range(6):
        target = add(f"Target {chain}", location=rig.data.bones[f"b{chain}.7"].tail_local)
        constrain(rig.pose.bones[f"b{chain}.9"], "IK", target, chain_count=4)
