"""Sinew's add-on, and the code of the background Blender that reads files for it."""
