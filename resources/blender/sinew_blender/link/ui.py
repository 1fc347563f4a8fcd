"""The "Open in Sinew" button: in the File menu, and in the 3D view's sidebar with the link's status."""

import os
import shutil
import subprocess
from pathlib import Path
from typing import Any

import bpy

from . import service


def _program() -> str:
    """Where the installer said that it is, else on PATH. Empty if it is in neither place."""
    note = Path(__file__).parent.parent / "sinew_program.txt"
    noted = os.fsdecode(note.read_bytes()) if note.is_file() else ""
    return shutil.which(noted) or shutil.which("sinew") or ""


class SINEW_OT_open(bpy.types.Operator):  # type: ignore[misc]
    """Show this scene in Sinew, and keep it up to date there"""

    bl_idname = "sinew.open"
    bl_label = "Open in Sinew"

    def execute(self, _context: Any) -> set[str]:
        try:
            if not service.server:
                raise OSError(service.problem or "the link has not started yet")
            if service.server.sessions:
                service.server.sessions[-1].ask_to_show()
                self.report({"INFO"}, "Sinew has this scene open already")
                return {"FINISHED"}
            if not (program := _program()):
                raise OSError("its program was not found. Install the add-on again from Sinew")
            service.server.publish()
            command = [program, "--blender", service.server.record.id]
            subprocess.Popen(command, stdin=subprocess.DEVNULL, start_new_session=True)
        except OSError as error:
            self.report({"ERROR"}, f"Cannot open Sinew: {error}")
            return {"CANCELLED"}
        return {"FINISHED"}


class SINEW_PT_link(bpy.types.Panel):  # type: ignore[misc]
    bl_label = "Sinew"
    bl_category = "Sinew"
    bl_space_type = "VIEW_3D"
    bl_region_type = "UI"

    def draw(self, _context: Any) -> None:
        self.layout.operator(SINEW_OT_open.bl_idname, icon="ARMATURE_DATA")
        if service.problem:
            self.layout.label(text=service.problem, icon="ERROR")
        elif service.server and service.server.sessions:
            self.layout.label(text="Connected", icon="LINKED")
        else:
            self.layout.label(text="Not connected", icon="UNLINKED")


def _draw_menu_entry(menu: Any, _context: Any) -> None:
    menu.layout.operator(SINEW_OT_open.bl_idname, icon="ARMATURE_DATA")
    menu.layout.separator()


def register() -> None:
    bpy.utils.register_class(SINEW_OT_open)
    bpy.utils.register_class(SINEW_PT_link)
    bpy.types.TOPBAR_MT_file.prepend(_draw_menu_entry)


def unregister() -> None:
    bpy.types.TOPBAR_MT_file.remove(_draw_menu_entry)
    bpy.utils.unregister_class(SINEW_PT_link)
    bpy.utils.unregister_class(SINEW_OT_open)
