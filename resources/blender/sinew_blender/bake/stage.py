"""Opens a file, and decides which of its objects take part."""

import os
from collections.abc import Callable, Iterable
from typing import Any

import bpy

from .. import fingerprints
from ..digest import referred_objects
from .channel import Json, Refusal

_DRAWN_TYPES = ("MESH", "CURVE", "SURFACE", "FONT", "META")

# The shapes' fingerprints by object, for the last request's "objects". Hashing weights is slow.
_known_shapes: dict[str, dict[str, str]] = {}


def closure(objects: Iterable[Any], neighbours: Callable[[Any], Iterable[Any]]) -> list[Any]:
    """The objects and all that they lead to, in order of name."""
    found, pending = set(), list(objects)
    while pending:
        if (obj := pending.pop()) is not None and obj not in found:
            found.add(obj)
            pending.extend(neighbours(obj))
    return sorted(found, key=lambda obj: str(obj.name_full))


def constraints_of(holder: Any) -> list[Any]:
    """Those of an object or a bone that are switched on."""
    return [constraint for constraint in holder.constraints if not constraint.mute]


def all_constraints(obj: Any) -> list[Any]:
    return [each for holder in [obj, *(obj.pose.bones if obj.pose else ())] for each in constraints_of(holder)]


def absolute_path(data: Any) -> str:
    """The file of an image or a library."""
    return str(os.path.normpath(bpy.path.abspath(data.filepath, library=data.library)))


def _open(file: str, original: str) -> list[Any]:
    """Returns the modifiers that it has switched off, so that opening does not wait for every subdivision."""
    names = set()

    def switch_off(*_: Any) -> None:
        for obj in bpy.data.objects:
            for modifier in [each for each in obj.modifiers if each.show_viewport]:
                names.add((obj.name_full, modifier.name))
                modifier.show_viewport = False

    bpy.app.handlers.load_post.append(bpy.app.handlers.persistent(switch_off))
    try:
        bpy.ops.wm.open_mainfile(filepath=file, load_ui=False, use_scripts=False)
    except RuntimeError as error:
        cause = str(error).strip().rpartition(": ")[2]
        raise Refusal(f"Blender cannot open it ({cause}). The file is damaged or cut off: copy it again") from error
    finally:
        bpy.app.handlers.load_post.remove(switch_off)
    for data in [*bpy.data.libraries, *bpy.data.images] if original else ():
        is_library = isinstance(data, bpy.types.Library)
        is_own = (data.parent if is_library else data.library) is None
        if is_own and data.filepath.startswith("//") and not os.path.exists(absolute_path(data)):
            data.filepath = bpy.path.abspath(data.filepath, start=os.path.dirname(original))
            if is_library and os.path.exists(data.filepath):
                data.reload()
    switch_off()
    return [each for obj in bpy.data.objects for each in obj.modifiers if (obj.name_full, each.name) in names]


class Stage:
    """A scene whose objects are all evaluated, hidden or not, with modifiers off unless they are asked for."""

    def __init__(self, request: Json) -> None:
        switched_off = _open(*(os.fsdecode(bytes(request[name])) for name in ("file", "original")))
        self.scene = bpy.data.scenes.get(request["scene"]) if request["scene"] else bpy.context.scene
        if self.scene is None:
            raise Refusal(f'it has no scene "{request["scene"]}"')
        self._shapes = _known_shapes.get(request["objects"], {}) if request["objects"] else {}
        _known_shapes.clear()
        _known_shapes[request["objects"]] = self._shapes
        self.layer = bpy.context.view_layer if self.scene == bpy.context.scene else self.scene.view_layers[0]
        if bpy.context.mode.startswith("EDIT"):
            bpy.ops.object.mode_set(mode="OBJECT")
        units = self.scene.unit_settings
        self.metres: float = 1.0 if units.system == "NONE" else units.scale_length
        self.fps: float = self.scene.render.fps / self.scene.render.fps_base
        self.layer.update()
        self.active = self.layer.objects.active
        self.selected = sorted(obj.name for obj in self.layer.objects if obj.select_get(view_layer=self.layer))
        self.objects = self._cast()
        shown = [obj for obj in self.objects if obj.type in _DRAWN_TYPES and self._is_shown(obj)]
        self.drawn = dict.fromkeys(shown).keys()
        self.modifiers: dict[Any, list[Any]] = {obj: [] for obj in self.objects}
        for modifier in switched_off:
            self.modifiers.setdefault(modifier.id_data, []).append(modifier)
        self._enabled: set[Any] = set()

    def _is_shown(self, obj: Any) -> bool:
        is_helper = obj.display_type in ("WIRE", "BOUNDS") and obj.hide_render
        return obj.visible_get(view_layer=self.layer) and not is_helper and obj not in self._widgets

    def shape_of(self, obj: Any) -> str:
        if obj.name_full not in self._shapes:
            self._shapes[obj.name_full] = fingerprints.of_shape(obj)
        return self._shapes[obj.name_full]

    def _cast(self) -> list[Any]:
        """All but bone widgets and Rigify's metarigs, unless something else hangs on them."""
        everything = list(self.scene.objects)
        self._widgets = {bone.custom_shape for obj in everything if obj.pose for bone in obj.pose.bones}
        metarigs = {obj for obj in everything if obj.type == "ARMATURE" and _is_spent_metarig(obj)}
        wanted = [obj for obj in everything if obj not in self._widgets and obj not in metarigs]
        return closure(wanted, lambda obj: [obj.parent, *(each.object for each in _armature_modifiers(obj))])

    def prepare(self) -> None:
        self.scene.render.frame_map_old = self.scene.render.frame_map_new = 100
        for layer in [layer for layer in self.scene.view_layers if layer != self.layer]:
            self.scene.view_layers.remove(layer)
        hidden = [obj for obj in self.objects if not obj.visible_get(view_layer=self.layer)]
        at_top = set(self.scene.collection.objects)
        for obj in hidden:
            obj.hide_viewport = False
            if obj not in at_top:
                self.scene.collection.objects.link(obj)
        # Where a constraint or a parent follows a surface, that surface has to deform.
        followed = [obj.parent for obj in self.objects if obj.parent_type.startswith("VERTEX")]
        for constraint in [each for obj in self.objects for each in all_constraints(obj)]:
            target = getattr(constraint, "target", None)
            if target and target.type != "ARMATURE" and (target.type != "MESH" or _needs_surface(constraint)):
                followed.append(target)
        self.followed = self.with_shapers(followed)
        self.enable_modifiers(self.followed)

    def with_shapers(self, objects: list[Any]) -> list[Any]:
        """The objects, and those that their modifiers use."""
        return closure(objects, lambda obj: [o for each in self.modifiers.get(obj, ()) for o in referred_objects(each)])

    def enable_modifiers(self, objects: list[Any], but: Iterable[str] = ()) -> None:
        """Those of the other objects go off, as do those of the types in `but`."""
        before, self._enabled = self._enabled, set(objects)
        for obj in before | self._enabled:
            for modifier in self.modifiers.get(obj, ()):
                is_on = obj in self._enabled and modifier.type not in but
                if modifier.show_viewport != is_on:
                    modifier.show_viewport = is_on

    def go_to(self, frame: float) -> None:
        self.scene.frame_set(int(frame // 1), subframe=frame % 1)

    def evaluated(self, data: Any) -> Any:
        return data.evaluated_get(self.layer.depsgraph)


def _armature_modifiers(obj: Any) -> list[Any]:
    return [modifier for modifier in obj.modifiers if modifier.type == "ARMATURE"]


def _is_spent_metarig(obj: Any) -> bool:
    # From Blender 5, what add-ons store is kept apart from the user's own properties.
    stored = (obj.data.bl_system_properties_get() or {}) if bpy.app.version >= (5, 0, 0) else obj.data
    return stored.get("rigify_target_rig") is not None and not (obj.animation_data and obj.animation_data.action)


def _needs_surface(constraint: Any) -> bool:
    return constraint.type in ("SHRINKWRAP", "GEOMETRY_ATTRIBUTE") or getattr(constraint, "subtarget", "") != ""
