"""The add-on's side of the live link. docs/blender-link.md describes the protocol."""
