"""Lets a test run Python in a windowed Blender, and count the add-on's requests there. No part of the add-on.

blender -P driver.py -- FOLDER ADD_ONS [NEW]: it runs FOLDER/N.py, for N from 1, and answers in FOLDER/N.json.
"""

import ctypes
import json
import os
import signal
import sys
import tempfile
import traceback
import types
from pathlib import Path

import addon_utils
import bpy

folder, add_ons, *is_new = sys.argv[sys.argv.index("--") + 1 :]
sys.path += [add_ons, os.path.dirname(__file__)]
sys.dont_write_bytecode = True
requests = []
asked = 0
running = None


def link():
    from sinew_blender.link import service

    return service


def count_requests():
    from sinew_blender.link import protocol

    take = protocol.take_request

    def counted(received, is_trusted):
        request = take(received, is_trusted)
        if request:
            requests.append(request["type"])
        return request

    protocol.take_request = counted


def in_window(operator, **properties):
    """Runs an operator as a user would in the 3D view, with its undo step."""
    window = bpy.context.window_manager.windows[0]
    area = next(area for area in window.screen.areas if area.type == "VIEW_3D")
    with bpy.context.temp_override(window=window, area=area, region=area.regions[-1]):
        return sorted(operator("EXEC_DEFAULT", True, **properties))


def undo_history():
    """Blender only prints it."""
    with tempfile.TemporaryFile() as file:
        ctypes.CDLL(None).fflush(None)
        output = os.dup(1)
        os.dup2(file.fileno(), 1)
        bpy.context.window_manager.print_undo_steps()
        ctypes.CDLL(None).fflush(None)
        os.dup2(output, 1)
        os.close(output)
        file.seek(0)
        return file.read().decode()


def settle():
    """Until the add-on has had a few turns with nothing to do."""
    calm = 0
    while calm < 15:
        server = link().server
        calm = calm + 1 if server and not any(session.is_working for session in server.sessions) else 0
        yield 0.02


def serve():
    """A result that is a generator is run to its end, with Blender's events between its steps."""
    global asked, running
    question = Path(folder, f"{asked + 1}.py")
    if not running and not question.exists():
        return 0.01
    try:
        if not running:
            scope["result"] = None
            exec(question.read_text(), scope)
        if hasattr(scope["result"], "send"):
            running = scope["result"]
            return next(running)
        answer = json.dumps({"result": scope["result"]})
    except StopIteration as end:
        answer = json.dumps({"result": end.value})
    except Exception:
        answer = json.dumps({"error": traceback.format_exc()})
    asked, running = asked + 1, None
    Path(folder, "draft").write_text(answer)
    Path(folder, "draft").rename(question.with_suffix(".json"))
    return 0.01


scope = {"bpy": bpy, "driver": types.SimpleNamespace(**globals()), "rigs": __import__("rigs")}
# As Blender 4.3 has it, where a careless write to a closed socket is the end.
signal.signal(signal.SIGPIPE, signal.SIG_DFL)
preferences = bpy.context.preferences
preferences.view.show_splash = False
preferences.use_preferences_save = False
preferences.filepaths.file_preview_type = "NONE"
preferences.system.viewport_aa = "OFF"
if is_new:
    scope["rigs"].make_arm()
addon_utils.enable("sinew_blender", default_set=True, persistent=True)
count_requests()
bpy.app.timers.register(serve, persistent=True)
