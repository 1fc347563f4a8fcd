"""Sinew's add-on for Blender (link/), and the code of the background Blender that reads scenes for it (bake/)."""

bl_info = {
    "name": "Sinew",
    "description": "Shows this scene in Sinew, and keeps the frame, the markers and the edits in step",
    "author": "The Sinew project",
    "version": (1, 0, 0),
    "blender": (3, 4, 0),
    "location": "File > Open in Sinew, and the 3D view's sidebar",
    "category": "Animation",
}


def register() -> None:
    # Not at the top: the background Blender imports this package too, and needs none of it.
    from .link import service, ui

    ui.register()
    service.start()


def unregister() -> None:
    from .link import service, ui

    service.stop()
    ui.unregister()
