"""Runs the server from one of Blender's timers, so that all happens on its main thread, between its events."""

import atexit
import time
from typing import Any, Optional

import bpy

from .server import Server

_IDLE_SECONDS = 0.1
_CONNECTED_SECONDS = 0.02
_WORKING_SECONDS = 0.004
_PUBLISH_SECONDS = 0.5
_RETRY_SECONDS = 5.0

server: Optional[Server] = None
problem = ""  # Why there is no server, for people.
_published_at = 0.0


def start() -> None:
    bpy.app.timers.register(_tick, persistent=True)
    for name, handler in _HANDLERS.items():
        # Loading a file removes those that are not persistent.
        getattr(bpy.app.handlers, name).append(bpy.app.handlers.persistent(handler))
    atexit.register(_close, "quit")


def stop() -> None:
    atexit.unregister(_close)
    for name, handler in _HANDLERS.items():
        getattr(bpy.app.handlers, name).remove(handler)
    if bpy.app.timers.is_registered(_tick):
        bpy.app.timers.unregister(_tick)
    _close("quit")


def _close(reason: str) -> None:
    global server
    if server:
        server.close(reason)
    server = None


def _tick() -> float:
    global server, problem, _published_at
    # A render reads the scene on another thread, and steps its frame.
    if bpy.app.is_job_running("RENDER"):
        return _IDLE_SECONDS
    try:
        if not server or time.monotonic() - _published_at > _PUBLISH_SECONDS:
            server = server or Server()
            server.publish()
            problem, _published_at = "", time.monotonic()
    except OSError as error:
        problem = str(error)
        _close("error")
        return _RETRY_SECONDS
    count = len(server.sessions)
    server.serve()
    sessions = server.sessions
    if len(sessions) != count:
        for window in bpy.context.window_manager.windows:
            for area in window.screen.areas:
                area.tag_redraw()
    if any(session.is_working for session in sessions):
        return _WORKING_SECONDS
    return _CONNECTED_SECONDS if sessions else _IDLE_SECONDS


def _on_load(*_: Any) -> None:
    """The next server has a new port and token, so nothing that was meant for the old file can reach the new one."""
    _close("load")


def _on_evaluation(_scene: Any, depsgraph: Any) -> None:
    for session in server.sessions if server else ():
        session.watcher.notice(depsgraph.updates)


def _on_undo(*_: Any) -> None:
    for session in server.sessions if server else ():
        session.watcher.notice_undo()


_HANDLERS = {
    "load_post": _on_load,
    "depsgraph_update_post": _on_evaluation,
    "undo_post": _on_undo,
    "redo_post": _on_undo,
}
