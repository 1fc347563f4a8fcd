"""blender -b --factory-startup --python-exit-code 1 -P generate.py -- FILE.blend PYTHON [--truth]

Builds FILE.blend by running PYTHON, such as "plain()", with the names of scenes.py. --truth also writes FILE.json.
"""

import json
import sys
from pathlib import Path

import bpy


def main(file, script, *options):
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(Path(__file__).parent))
    import odd_scenes
    import scenes
    import truth

    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.context.preferences.filepaths.save_version = 0
    # Saved first, so that paths can be relative to it.
    bpy.ops.wm.save_as_mainfile(filepath=file)
    names = {**vars(scenes), **vars(odd_scenes), "compress": False}
    exec(script, names)
    bpy.ops.wm.save_as_mainfile(filepath=file, compress=names["compress"])
    if "--truth" in options:
        Path(file).with_suffix(".json").write_text(json.dumps(truth.evaluate()))


main(*sys.argv[sys.argv.index("--") + 1 :])
