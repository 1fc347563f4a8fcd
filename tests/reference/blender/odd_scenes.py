"""Scenes with what real files hold less often."""

import math

import bpy
from building import LIMB, action, add, armature, box, constrain, curves, key, material, on_bone, shape_key
from building import shifting_nodes, skin, turn
from scenes import plain


def channels():
    """Each rotation mode, a connected bone, an unkeyed pose, a masked skin, a second rig below the first, and noise."""
    rig = plain()
    bones = rig.pose.bones
    bpy.ops.object.mode_set(mode="EDIT")
    rig.data.edit_bones["lower"].use_connect = True
    bpy.ops.object.mode_set(mode="OBJECT")
    key(bones["lower"], "location", {1: (0, 0, 0), 25: (1, 0, 0)})
    bones["root"].rotation_mode, bones["hand"].rotation_mode = "AXIS_ANGLE", "YZX"
    key(bones["root"], "rotation_axis_angle", {1: (0, 0, 0, 2), 25: (2, 1, 0, 1)})
    key(bones["hand"], "rotation_euler", {1: (0, 0, 0), 25: (1, 2, 0.5)}, "ELASTIC")
    key(bones["upper"], "scale", {1: (1, 1, 1), 25: (1.5, 0.8, 1)})
    curves(rig.animation_data.action)[1].modifiers.new("NOISE").scale = 3
    bones["grip"].location = (0.1, 0.2, 0)
    body = bpy.data.objects["Body"]
    body.modifiers[0].vertex_group = body.vertex_groups.new(name="mask").name
    body.vertex_groups["mask"].add(range(20, 144), 0.7, "REPLACE")
    rider = on_bone(armature("Rider", LIMB), rig, "upper")
    skin("Coat", rider).modifiers.clear()
    bpy.data.objects["Coat"].parent_type = "ARMATURE"
    action(rider, "Ride")
    turn(rider.pose.bones["upper"], {1: 0, 20: -70})


def followers():
    """Objects that follow a path, a vertex of a skinned mesh, a rig by Child Of, and an action by a constraint."""
    rig = plain()
    path = add("Path", bpy.data.curves.new("Path", "CURVE"))
    points = path.data.splines.new("NURBS").points
    points.add(4)
    for index, point in enumerate(points):
        point.co = (index, math.sin(index), 0, 1)
    follow = constrain(box("Cart"), "FOLLOW_PATH", path, use_fixed_location=True)
    action(follow.id_data, "Roll")
    key(follow, "offset_factor", {1: 0, 25: 1})
    box("Badge", parent=bpy.data.objects["Body"]).parent_type = "VERTEX"
    bpy.data.objects["Badge"].parent_vertices[0] = 140
    constrain(box("Hat"), "CHILD_OF", rig, "hand")
    action(box("Hopper"), "Hop")
    key(bpy.data.objects["Hopper"], "delta_location", {1: (0, 0, 0), 25: (0, 0, 1)})


def layered():
    """A second character whose NLA plays while the first one's action does."""
    plain()
    other = armature("Other", [(name + "2", head, tail, parent and parent + "2") for name, head, tail, parent in LIMB])
    other.location.x = 1
    skin("Twin", other)
    nod = action(other, "Nod")
    turn(other.pose.bones["lower2"], {1: 0, 6: 40, 11: 0})
    other.animation_data.action = None
    other.animation_data.nla_tracks.new().strips.new("Nod", 4, nod).repeat = 2


def slotted():
    """A rig, a box and its shape key move at once: from Blender 4.4 by slots of one action, before by one each."""
    wave = plain().animation_data.action
    crate = box("Crate")
    bulge = shape_key(crate, "Bulge", lambda point: point)
    for owner in (crate, crate.data.shape_keys) if bpy.app.version >= (4, 4, 0) else ():
        owner.animation_data_create().action = wave
        owner.animation_data.action_slot = wave.slots.new(owner.id_type, owner.name)
    key(crate, "location", {1: (1, 0, 0), 25: (1, 1, 0)})
    key(bulge, "value", {1: 0, 25: 1})
    shifting_nodes(box("Shifted"), 0.5)


def sheared():
    rig = plain()
    key(rig.pose.bones["upper"], "scale", {1: (1, 1, 1), 13: (0.5, 2, 0.5)})
    constrain(rig.pose.bones["hand"], "DAMPED_TRACK", add("Look", location=(2, 0, 0)))


def shaded():
    """One face of a box has a material with a tinted TIFF on a second UV map, colours, and roughness from an image."""
    obj, made = box("Box"), material("Shaded", (1, 1, 1, 1))
    obj.data.materials.append(None)
    obj.data.materials.append(made)
    obj.data.polygons[0].material_index = 1
    obj.data.uv_layers.new(name="Second")
    obj.data.color_attributes.new("Paint", "FLOAT_COLOR", "POINT").data.foreach_set("color", [1, 0, 0, 1] * 8)
    image = bpy.data.images.new("tiff", 1, 2)
    image.pixels, image.filepath_raw, image.file_format = [1, 0, 0, 1, 0, 0, 1, 1], "//a.tif", "TIFF"
    image.save()
    nodes, link = made.node_tree.nodes, made.node_tree.links.new
    kinds = ["UVMap", "Mapping", "TexImage", "MixRGB", "MixRGB", "VertexColor", "SeparateColor"]
    uvs, mapping, texture, tint, paint, colors, split = (nodes.new("ShaderNode" + kind) for kind in kinds)
    shader = nodes["Principled BSDF"]
    uvs.uv_map, texture.image, colors.layer_name, made.blend_method = "Second", image, "Paint", "BLEND"
    tint.blend_type = paint.blend_type = "MULTIPLY"
    tint.inputs[2].default_value, shader.inputs["Alpha"].default_value = (0.5, 0.25, 1, 1), 0.5
    for socket, value in zip(mapping.inputs[1:], [(0.5, 0, 0), (0, 0, math.pi / 2), (2, 3, 1)]):
        socket.default_value = value
    for source, target, socket in [(uvs, mapping, 0), (mapping, texture, 0), (texture, tint, 1), (tint, paint, 1)]:
        link(source.outputs[0], target.inputs[socket])
    for source, target, socket in [(colors, paint, 2), (paint, shader, "Base Color"), (texture, split, 0)]:
        link(source.outputs[0], target.inputs[socket])
    link(split.outputs["Red"], shader.inputs["Roughness"])
    link(split.outputs["Blue"], shader.inputs["Metallic"])


def linked(library):
    """All the objects of another file, and one of its own."""
    add("Own")
    with bpy.data.libraries.load(library, link=True, relative=True) as (source, target):
        target.objects = source.objects
    for obj in target.objects:
        bpy.context.scene.collection.objects.link(obj)


def unshowable():
    """An object for each thing that Sinew warns of. "Body" has none."""
    rig = plain()
    skin("Cape", rig).modifiers.new("Cloth", "CLOTH")
    box("Sea").modifiers.new("Wave", "WAVE")
    box("Hooked").modifiers.new("Hook", "HOOK").object = bpy.data.objects["Sword"]
    bendy = armature("Snake", LIMB)
    bendy.data.bones["hand"].bbone_segments = 4
    skin("Bendy", bendy)
    stray = skin("Stray", rig, ["upper", "hand"])
    stray.vertex_groups["upper"].name = "tail"
    box("Bare").modifiers.new("Armature", "ARMATURE").object = rig
    box("Orphan").modifiers.new("Armature", "ARMATURE")
    skin("Plump", rig).modifiers[0].use_deform_preserve_volume = True
    late = skin("Late", rig)
    late.modifiers.new("Mirror", "MIRROR")
    late.modifiers.new("Subdivision", "SUBSURF")
    shape_key(late, "Smile", lambda co: (0.1, 0, 0))
    skin("Hidden", rig).hide_set(True)
    drifter = skin("Drifter", rig)
    key(drifter, "location", {1: (0, 0, 0), 9: (1, 0, 0)})
    key(drifter, "hide_viewport", {1: False, 9: True})
    crowd = add("Crowd")
    crowd.instance_type, crowd.instance_collection = "COLLECTION", bpy.data.collections.new("People")
    tree = material("Marble", (1, 1, 1, 1)).node_tree
    tree.links.new(tree.nodes.new("ShaderNodeTexNoise").outputs[1], tree.nodes["Principled BSDF"].inputs[0])
    box("Statue").data.materials.append(bpy.data.materials["Marble"])
    curves(rig.animation_data.action)[0].data_path = 'pose.bones["wing"].location'
    key(bendy.pose.bones["hand"], "location", {1: (0, 0, 0)})
    alien = bendy.animation_data.action
    alien.name, alien.use_fake_user, bendy.animation_data.action = "Alien", True, None
    for curve in curves(alien):
        curve.data_path = 'pose.bones["antenna"].location'
