"""What Blender itself evaluates, in metres with Y up. It shares no code with the baker."""

import bpy
from building import curves


def owner_of(action, path):
    """The first that has the property, of those that play the action, or else of all that are animated."""
    owners = [owner for owner in [*bpy.data.objects, *bpy.data.shape_keys] if owner.animation_data]
    owners.sort(key=lambda owner: owner.animation_data.action != action)
    return next(owner for owner in owners if resolves(owner, path))


def resolves(owner, path):
    try:
        owner.path_resolve(path)
    except ValueError:
        return False
    return True


def clear_keyed_channels():
    for action in bpy.data.actions:
        for curve in curves(action):
            owner = owner_of(action, curve.data_path)
            holder, _, name = curve.data_path.rpartition(".")
            if holder.startswith("key_blocks"):
                owner.path_resolve(holder).value = 0
            elif holder.startswith("pose.bones") and name.startswith(("location", "rotation", "scale")):
                bone = owner.path_resolve(holder)
                setattr(bone, name, bone.bl_rna.properties[name].default_array)


def snapshot(frame):
    scene = bpy.context.scene
    scene.frame_set(int(frame // 1), subframe=frame % 1)
    graph = bpy.context.evaluated_depsgraph_get()
    widgets = {bone.custom_shape for obj in scene.objects if obj.pose for bone in obj.pose.bones}

    def place(point):
        return [value * scene.unit_settings.scale_length for value in (point.x, point.z, -point.y)]

    joints, meshes = [], {}
    for obj in scene.objects:
        if obj in widgets or obj.name == "metarig" or obj.hide_viewport:
            continue
        evaluated = obj.evaluated_get(graph)
        world = evaluated.matrix_world
        joints.append([obj.name, "", place(world.translation)])
        joints += [[obj.name, bone.name, place(world @ bone.head)] for bone in evaluated.pose.bones] if obj.pose else []
        if obj.type == "MESH" and obj.visible_get():
            vertices = evaluated.data.vertices
            chosen = range(0, len(vertices), len(vertices) // 60 + 1)
            meshes[obj.name] = [place(world @ vertices[index].co) for index in chosen]
    return {"frame": frame, "joints": joints, "meshes": meshes}


def evaluate():
    """For each action, poses on whole frames and between them: every joint, and up to 60 vertices of each mesh."""
    clips = {}
    for action in bpy.data.actions:
        data = owner_of(action, curves(action)[0].data_path).animation_data
        active, data.action = data.action, action
        clear_keyed_channels()
        first, last = action.frame_range
        frames = [first + step for step in (0, 0.3, 0.8, 2.9, 3, 3.1, 7.99, 8.01)]
        frames += [first + (last - first) * share for share in (0.37, 0.5, 0.71, 0.93, 1)]
        clips[action.name] = [snapshot(frame) for frame in frames if frame <= last]
        data.action = active
    return clips
