"""Keeps one fingerprint of all that Sinew reads from a scene, a few milliseconds at a time.

Blender says which data it has evaluated again, and those pieces are hashed once it goes quiet. It says nothing of an
action that no object uses, so a slow sweep goes round the pieces that are quick to hash.
"""

import hashlib
import time
from typing import Any, Optional

import bpy

from .. import fingerprints
from . import scene_state

_QUIET_SECONDS = 0.03
_LONGEST_QUIET_SECONDS = 1.5
_OUTLINE_SECONDS = 0.2
_SWEEP_LIMIT_SECONDS = 0.015
_SWEEP_SHARE = 0.02

# "object" or "action", and the name with its library's.
Piece = tuple[str, str]


def _pieces_of(scene: Any) -> dict[Piece, Any]:
    pieces = {("object", obj.name_full): obj for obj in scene.objects}
    return {**pieces, **{("action", action.name_full): action for action in bpy.data.actions}}


def _data_of(obj: Any) -> set[str]:
    data = [obj.data, getattr(obj.data, "shape_keys", None), *(slot.material for slot in obj.material_slots)]
    return {block.name_full for block in data if block}


class Watcher:
    def __init__(self) -> None:
        self.content = ""  # Empty until all has been hashed once.
        self._hashes: dict[Piece, str] = {}
        self._seconds: dict[Piece, float] = {}
        self._suspects: set[Piece] = set()
        self._suspect_data: set[str] = set()
        self._sweep: list[Piece] = []
        self._settings: Optional[tuple[Any, ...]] = None
        self._is_alerted = True
        self._is_flushing = False
        self._noticed_at = self._outlined_at = self._sweep_at = 0.0

    @property
    def is_settled(self) -> bool:
        return not self._is_alerted and not self._suspects

    @property
    def objects(self) -> str:
        """The fingerprint of all but the actions."""
        hashes = sorted(item for item in self._hashes.items() if item[0][0] == "object")
        return hashlib.sha1(ascii(hashes).encode()).hexdigest()

    def notice(self, updates: Any) -> None:
        """For each of Blender's evaluations, so it only takes notes."""
        if self._is_flushing:
            return
        blocks = [update.id.original for update in updates]
        objects = [block for block in blocks if isinstance(block, bpy.types.Object)]
        edited = [block for block in blocks if isinstance(block, bpy.types.Action)]
        # A mesh is evaluated again whenever its rig moves, and is far slower to hash than the rig.
        is_posed = bool(edited) or any(obj.type == "ARMATURE" for obj in objects)
        self._suspects.update(("action", action.name_full) for action in edited)
        for obj in objects:
            if not (is_posed and obj.type == "MESH" and obj.find_armature()):
                self._suspects.add(("object", obj.name_full))
        others = (bpy.types.Object, bpy.types.Action, bpy.types.Scene, bpy.types.Collection)
        self._suspect_data.update(block.name_full for block in blocks if not isinstance(block, others))
        self._is_alerted = True
        self._noticed_at = time.monotonic()

    def notice_undo(self) -> None:
        self._suspects.update(piece for piece in self._hashes if self._seconds[piece] < _SWEEP_LIMIT_SECONDS)

    def look(self, scene: Any, seconds: float) -> None:
        now = time.monotonic()
        is_due = not self.is_settled or now - self._outlined_at > _OUTLINE_SECONDS
        if not is_due or self._is_user_busy(now):
            return
        pieces = _pieces_of(scene)
        has_changed = self._outline(scene, pieces) or not self.is_settled
        self._is_alerted = False
        while self._suspects:
            piece = self._suspects.pop()
            self._flush_edit_mode(pieces[piece])
            self._hash(piece, pieces[piece])
            if self._suspects and time.monotonic() - now > seconds:
                return
        if has_changed or self._sweep_on(pieces):
            self.content = hashlib.sha1(ascii((self._settings, sorted(self._hashes.items()))).encode()).hexdigest()

    def _is_user_busy(self, now: float) -> bool:
        """The longer the hashing will hold Blender up, the surer we must be that the stroke or drag is over."""
        cost = sum(self._seconds.get(piece, 0.0) for piece in self._suspects)
        return bool(self.content) and now - self._noticed_at < min(_QUIET_SECONDS + 3 * cost, _LONGEST_QUIET_SECONDS)

    def _outline(self, scene: Any, pieces: dict[Piece, Any]) -> bool:
        """Finds what was added, removed or renamed. True if the fingerprint is out of date."""
        self._outlined_at = time.monotonic()
        if data := self._suspect_data:
            self._suspects.update(key for key, obj in pieces.items() if key[0] == "object" and _data_of(obj) & data)
            self._suspect_data = set()
        # A clip shows the other objects playing their own actions, so those matter unless there is only one.
        playing = sorted(scene_state.assignments(scene.objects))
        cast = playing if len(playing) > 1 else [(owner, "") for owner, _ in playing]
        settings = (scene.render.fps, scene.render.fps_base, scene_state.metres_a_unit(scene), cast)
        has_changed = settings != self._settings or pieces.keys() != self._hashes.keys()
        self._settings = settings
        self._hashes = {piece: value for piece, value in self._hashes.items() if piece in pieces}
        self._suspects = (self._suspects | (pieces.keys() - self._hashes.keys())) & pieces.keys()
        return has_changed

    def _flush_edit_mode(self, block: Any) -> None:
        # Not an armature's: that deletes bones of no length, even the one that the user is extruding.
        if isinstance(block, bpy.types.Object) and block.type == "MESH" and block.mode == "EDIT":
            self._is_flushing = True
            try:
                block.update_from_editmode()
                bpy.context.view_layer.update()
            finally:
                self._is_flushing = False

    def _hash(self, piece: Piece, block: Any) -> bool:
        """True if it has changed."""
        start, before = time.thread_time(), self._hashes.get(piece)
        self._hashes[piece] = fingerprints.of_action(block) if piece[0] == "action" else fingerprints.of_object(block)
        self._seconds[piece] = time.thread_time() - start
        return self._hashes[piece] != before

    def _sweep_on(self, pieces: dict[Piece, Any]) -> bool:
        start = time.monotonic()
        if start < self._sweep_at:
            return False
        self._sweep = self._sweep or [piece for piece in pieces if self._seconds[piece] < _SWEEP_LIMIT_SECONDS]
        has_changed = False
        while self._sweep and time.monotonic() - start < _SWEEP_SHARE * _OUTLINE_SECONDS:
            piece = self._sweep.pop()
            has_changed |= piece in pieces and self._hash(piece, pieces[piece])
        self._sweep_at = start + (time.monotonic() - start) / _SWEEP_SHARE
        return has_changed
