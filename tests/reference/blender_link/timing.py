"""Blender's side of the benchmark."""

import time

import bpy


def _view():
    return next(area for area in bpy.context.window_manager.windows[0].screen.areas if area.type == "VIEW_3D")


def view_size():
    return [_view().regions[-1].width, _view().regions[-1].height]


def show_overlays(shows):
    _view().spaces[0].overlay.show_overlays = shows
    bpy.context.preferences.system.viewport_aa = "8" if shows else "OFF"


def scrub(count):
    """Milliseconds from each change of frame until Blender has drawn it, swapped, and come back to its timers."""
    scene, drawn, times = bpy.context.scene, [], []
    handler = bpy.types.SpaceView3D.draw_handler_add(
        lambda: drawn.append(scene.frame_current), (), "WINDOW", "POST_PIXEL"
    )
    for step in range(count):
        frame, start = 2 + step * 7 % 97, time.monotonic()
        scene.frame_current = frame
        while drawn[-1:] != [frame]:
            yield 0.0
        times.append((time.monotonic() - start) * 1e3)
    bpy.types.SpaceView3D.draw_handler_remove(handler, "WINDOW")
    return times
