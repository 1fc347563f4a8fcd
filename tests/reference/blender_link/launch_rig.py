"""Saves the heavy rig in magenta, which nothing else on a screen is, as the file after "--"."""

import sys
from pathlib import Path

import bpy

sys.path.insert(0, str(Path(__file__).parent))
sys.dont_write_bytecode = True
import rigs  # noqa: E402

rigs.make_heavy()
magenta = bpy.data.materials.new("Magenta")
magenta.diffuse_color = (1, 0, 1, 1)
for mesh in bpy.data.meshes:
    mesh.materials.clear()
    mesh.materials.append(magenta)
bpy.ops.wm.save_as_mainfile(filepath=sys.argv[-1])
