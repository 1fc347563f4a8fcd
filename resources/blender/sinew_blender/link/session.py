"""One Sinew that has shown the token: its requests, and the news that it is sent unasked."""

import time
from collections.abc import Generator, Iterator
from pathlib import Path
from typing import Any

import bpy

from . import new_action, scene_state
from .peer import Peer
from .protocol import Failure, Message, Refusal
from .watcher import Watcher

_BEAT_SECONDS = 0.5
_SLICE_SECONDS = 0.02
_REQUEST_SECONDS = 0.05  # Sinew asks for a copy this soon after it hears of new content.
_STATE_SHARE = 0.05  # Of the time, in a scene so large that describing it is slow.
_MAX_JOBS = 64

# It yields wherever Blender may have its turn, and so keeps nothing of Blender's across a yield: an undo frees it all.
Job = Generator[None, None, Message]


class Session:
    def __init__(self, peer: Peer, scene_name: str, copies: Iterator[Path]) -> None:
        self.watcher = Watcher()
        self._peer = peer
        self._scene_name = scene_name
        self._copies = copies
        self._jobs: list[tuple[int, Job]] = []
        self._told: Message = {}
        self._state_due_at = self._request_due_until = 0.0

    @property
    def is_working(self) -> bool:
        return bool(self._jobs) or not self.watcher.is_settled or time.monotonic() < self._request_due_until

    def accept(self, request: Message) -> None:
        if request["type"] == "hello" or len(self._jobs) >= _MAX_JOBS:
            raise Refusal("malformed")
        self._jobs.append((request["id"], self._do(request)))

    def ask_to_show(self) -> None:
        self._peer.send("show")

    def work(self) -> None:
        self.watcher.look(self._scene(), _SLICE_SECONDS)
        self._jobs = [(number, job) for number, job in self._jobs if not self._advance(number, job)]
        if self._peer.is_listening:
            if time.monotonic() > self._state_due_at:
                self._tell_state()
            if time.monotonic() - self._peer.spoken_to_at > _BEAT_SECONDS:
                self._peer.send("beat")

    def _scene(self) -> Any:
        """The one that Sinew attached to. If that was renamed or deleted, the one in the window."""
        scene = next((scene for scene in bpy.data.scenes if scene.name == self._scene_name), bpy.context.scene)
        self._scene_name = scene.name
        return scene

    def _do(self, request: Message) -> Job:
        if request["type"] == "frame":
            scene_state.set_frame(self._scene(), request["frame"])
        elif request["type"] == "markers":
            scene_state.set_markers(self._scene(), request["markers"])
        elif request["type"] == "action":
            return (yield from new_action.create(self._scene, request))
        else:
            while not self.watcher.is_settled:
                yield
            path = next(self._copies)
            scene_state.write_copy(self._scene(), path)
            return {"copy": path.name, "content": self.watcher.content, "objects": self.watcher.objects}
        return {}

    def _advance(self, number: int, job: Job) -> bool:
        """True if the job has ended."""
        try:
            next(job)
            return False
        except StopIteration as end:
            answer = end.value
        except (Failure, OSError, RuntimeError, ValueError, LookupError) as error:
            answer = {"error": str(error) or type(error).__name__}
        # The state first, so that Sinew never takes the effect of its own write for the user's doing.
        self._tell_state()
        self._peer.send("answer", id=number, **answer)
        return True

    def _tell_state(self) -> None:
        start = time.thread_time()
        state = {**scene_state.describe(self._scene()), "content": self.watcher.content}
        self._state_due_at = time.monotonic() + (time.thread_time() - start) / _STATE_SHARE
        changes = {key: value for key, value in state.items() if self._told.get(key) != value}
        if "content" in changes:
            self._request_due_until = time.monotonic() + _REQUEST_SECONDS
        if changes:
            self._told = state
            self._peer.send("state", **changes)
