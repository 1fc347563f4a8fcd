"""What the link reads from the user's scene, and the little that it writes there."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import bpy

from .. import actions
from .protocol import MAX_FRAME, Message


def _view_layer(scene: Any) -> Any:
    shown = (window.view_layer for window in bpy.context.window_manager.windows if window.scene == scene)
    return next(shown, scene.view_layers[0])


def metres_a_unit(scene: Any) -> float:
    return 1.0 if scene.unit_settings.system == "NONE" else float(scene.unit_settings.scale_length)


def assignments(objects: Iterable[Any]) -> Iterator[tuple[str, str]]:
    """The name of each object, or of its shape keys or data, that has an active action, and that action's."""
    for obj in objects:
        for owner in (obj, getattr(obj.data, "shape_keys", None), obj.data):
            if pair := actions.assigned(owner):
                yield owner.name, pair[0].name


def _likeliest_objects(scene: Any, active: Any) -> Iterator[Any]:
    """In the order in which their action counts as the active one."""
    if active:
        yield from filter(None, [active.find_armature(), active, active.parent])
    yield from (obj for obj in scene.objects if obj.pose)
    yield from scene.objects


def describe(scene: Any) -> Message:
    objects = _view_layer(scene).objects
    return {
        "file": bpy.data.filepath,
        "scene": scene.name,
        "frame": scene.frame_current,
        "start": scene.frame_start,
        "end": scene.frame_end,
        "fps": scene.render.fps / scene.render.fps_base,
        "activeClip": next((action for _, action in assignments(_likeliest_objects(scene, objects.active))), ""),
        "selected": objects.selected.keys(),
        "markers": [{"name": marker.name, "frame": marker.frame} for marker in scene.timeline_markers],
    }


def write_copy(scene: Any, path: Path) -> None:
    """Unlike saving a copy, this runs no handlers, draws no preview and leaves the file marked as unsaved."""
    # Newer versions copy the scene first, and need its view layers up to date for that. Looking at one does it.
    for layer in scene.view_layers:
        len(layer.objects)
    bpy.data.libraries.write(str(path), {scene, *bpy.data.actions}, path_remap="ABSOLUTE", fake_user=True)


def push_undo(title: str) -> None:
    window = bpy.context.window_manager.windows[0]
    with bpy.context.temp_override(window=window, screen=window.screen):
        bpy.ops.ed.undo_push(message=title)


def set_frame(scene: Any, frame: int) -> None:
    frame = max(-MAX_FRAME, min(frame, MAX_FRAME))
    # Even the same frame again would throw an unkeyed pose away.
    if frame == scene.frame_current:
        return
    if frame >= 0:
        scene.frame_current = frame
    else:
        # The property stops at 0, unless the preferences allow negative frames.
        scene.frame_set(frame)


def set_markers(scene: Any, markers: list[Message]) -> None:
    """A marker that is only moved or renamed stays the same marker, with its camera and selection."""
    wanted = [(marker["name"], marker["frame"]) for marker in markers]
    spare = list(scene.timeline_markers)
    if sorted(wanted) == sorted((marker.name, marker.frame) for marker in spare):
        return
    for same_name, same_frame in ((True, True), (True, False), (False, True)):
        by_key: dict[tuple[Any, Any], list[Any]] = {}
        for marker in spare:
            by_key.setdefault((same_name and marker.name, same_frame and marker.frame), []).append(marker)
        unmatched = []
        for name, frame in wanted:
            if matches := by_key.get((same_name and name, same_frame and frame)):
                marker = matches.pop(0)
                marker.name, marker.frame = name, frame
            else:
                unmatched.append((name, frame))
        wanted, spare = unmatched, [marker for matches in by_key.values() for marker in matches]
    for marker in spare:
        scene.timeline_markers.remove(marker)
    for name, frame in wanted:
        scene.timeline_markers.new(name, frame=frame)
    push_undo("Markers from Sinew")
