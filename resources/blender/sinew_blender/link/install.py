"""Installs the add-on for the Blender that runs this: blender -b -P install.py -- PATH_OF_SINEW

Never with --factory-startup, because it saves the preferences.
"""

import json
import os
import shutil
import sys
from pathlib import Path

import addon_utils
import bpy

_PACKAGE = "sinew_blender"


def _raise(error: Exception) -> None:
    raise error


def _install(program: str) -> None:
    if bpy.app.version < (3, 4, 0):
        raise RuntimeError("the add-on needs Blender 3.4 or later")
    folder = bpy.utils.user_resource("SCRIPTS", path="addons", create=True)
    if not folder:
        raise OSError("its folder of add-ons cannot be made")
    source, target = Path(__file__).resolve().parent.parent, Path(folder) / _PACKAGE
    if target.resolve() != source:
        # Beside the old version, which stays if the copy fails. Blender passes over a name with a dot.
        draft = target.with_name(f".{_PACKAGE}")
        shutil.rmtree(draft, ignore_errors=True)
        shutil.copytree(source, draft, ignore=shutil.ignore_patterns("__pycache__"))
        if target.is_symlink():
            target.unlink()
        elif target.exists():
            shutil.rmtree(target)
        draft.rename(target)
    (target / "sinew_program.txt").write_bytes(os.fsencode(program))
    bpy.utils.refresh_script_paths()
    if not addon_utils.enable(_PACKAGE, default_set=True, handle_error=_raise):
        raise RuntimeError("Blender did not enable it")
    if bpy.ops.wm.save_userpref() != {"FINISHED"}:
        raise OSError("Blender's preferences cannot be saved")


def main() -> None:
    outcome = {"blender": ".".join(map(str, bpy.app.version)), "error": ""}
    try:
        _install(sys.argv[-1])
    except Exception as error:
        outcome["error"] = str(error).strip() or type(error).__name__
    print("\nSINEW-INSTALL", json.dumps(outcome), flush=True)


if __name__ == "__main__":
    main()
