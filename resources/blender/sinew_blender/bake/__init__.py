"""Reads a .blend for Sinew. It changes the scene freely, so it runs only in a background Blender, and never saves."""
