"""Encodes the character and its prop as glTF 2.0 binaries."""

import json
import struct
from collections.abc import Sequence

from .ball import HOLD, RADIUS, Panel
from .mesh import Mesh
from .posing import rest_pose
from .skeleton import FPS, JOINTS, Clip

Json = dict[str, object]
Rows = Sequence[Sequence[float]]

_COMPONENT_TYPES = {"B": 5121, "H": 5123, "f": 5126}  # By struct's format character.
_ELEMENT_TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
_VERTEX_DATA, _INDEX_DATA = 34962, 34963
_LINEAR, _TRILINEAR, _CLAMP = 9729, 9987, 33071
_NODES = {name: index for index, name in enumerate(JOINTS)}


def _padded(content: bytes, filler: bytes) -> bytes:
    return content + filler * (-len(content) % 4)


class _Buffer:
    def __init__(self) -> None:
        self.content = bytearray()
        self.views: list[Json] = []
        self.accessors: list[Json] = []

    def view(self, content: bytes, target: int = 0) -> int:
        view: Json = {"buffer": 0, "byteOffset": len(self.content), "byteLength": len(content)}
        self.views.append(view | {"target": target} if target else view)
        self.content += _padded(content, b"\0")
        return len(self.views) - 1

    def accessor(self, rows: Rows, component: str = "f", target: int = 0, bounded: bool = False) -> int:
        layout = struct.Struct(f"<{len(rows[0])}{component}")
        content = b"".join(layout.pack(*row) for row in rows)
        accessor: Json = {
            "bufferView": self.view(content, target),
            "componentType": _COMPONENT_TYPES[component],
            "type": _ELEMENT_TYPES[len(rows[0])],
            "count": len(rows),
        }
        if bounded:
            stored = list(zip(*layout.iter_unpack(content)))
            accessor |= {"min": list(map(min, stored)), "max": list(map(max, stored))}
        self.accessors.append(accessor)
        return len(self.accessors) - 1


def _joint_nodes() -> list[Json]:
    rest = rest_pose()
    nodes = []
    for name in JOINTS:
        local = rest.local(name)
        node: Json = {"name": name, "translation": local.position.values(), "rotation": local.rotation.values()}
        children = [_NODES[child] for child, joint in JOINTS.items() if joint.parent == name]
        nodes.append(node | {"children": children} if children else node)
    return nodes


def _skin(buffer: _Buffer) -> Json:
    rest = rest_pose()
    inverse_binds = buffer.accessor([rest.world(name).inverse().matrix() for name in JOINTS])
    return {"name": "Mannequin", "skeleton": 0, "joints": list(_NODES.values()), "inverseBindMatrices": inverse_binds}


def _primitive(buffer: _Buffer, mesh: Mesh) -> Json:
    vertices = mesh.vertices
    joints = [[*(_NODES[name] for name in vertex.weights), 0, 0, 0][:4] for vertex in vertices]
    weights = [[*vertex.weights.values(), 0, 0, 0][:4] for vertex in vertices]
    attributes = {
        "POSITION": buffer.accessor([vertex.position.values() for vertex in vertices], "f", _VERTEX_DATA, bounded=True),
        "NORMAL": buffer.accessor([vertex.normal.values() for vertex in vertices], "f", _VERTEX_DATA),
        "TEXCOORD_0": buffer.accessor([vertex.uv for vertex in vertices], "f", _VERTEX_DATA),
        "JOINTS_0": buffer.accessor(joints, "B", _VERTEX_DATA),
        "WEIGHTS_0": buffer.accessor(weights, "f", _VERTEX_DATA),
    }
    indices = buffer.accessor([[index] for triangle in mesh.triangles for index in triangle], "H", _INDEX_DATA)
    return {"attributes": attributes, "indices": indices, "material": 0}


def _animation(buffer: _Buffer, clip: Clip) -> Json:
    """Every clip keys every joint but the root, so that none depends on what played before it."""
    tracks = {("hips", "translation"): [pose.hips.values() for pose in clip.poses]}
    for name in list(JOINTS)[1:]:
        tracks[name, "rotation"] = [pose.local(name).rotation.values() for pose in clip.poses]
    times = buffer.accessor([[frame / FPS] for frame in range(len(clip.poses))], bounded=True)
    samplers = [{"input": times, "output": buffer.accessor(keys)} for keys in tracks.values()]
    channels = [
        {"sampler": index, "target": {"node": _NODES[name], "path": path}} for index, (name, path) in enumerate(tracks)
    ]
    animation: Json = {"name": clip.name, "samplers": samplers, "channels": channels}
    return animation | {"extras": {"velocity": clip.velocity.values()}} if clip.velocity else animation


def encode_glb(mesh: Mesh, png: bytes, clips: Sequence[Clip]) -> bytes:
    buffer = _Buffer()
    surface = {"baseColorTexture": {"index": 0}, "metallicFactor": 0, "roughnessFactor": 0.42}
    document: Json = {
        "scenes": [{"nodes": [0, len(JOINTS)]}],
        "nodes": [*_joint_nodes(), {"name": "Mannequin", "mesh": 0, "skin": 0}],
        "skins": [_skin(buffer)],
        "meshes": [{"name": "Mannequin", "primitives": [_primitive(buffer, mesh)]}],
        "materials": [{"name": "Mannequin", "pbrMetallicRoughness": surface}],
        "textures": [{"source": 0, "sampler": 0}],
        "samplers": [{"magFilter": _LINEAR, "minFilter": _TRILINEAR, "wrapS": _CLAMP, "wrapT": _CLAMP}],
        "images": [{"name": "Mannequin", "mimeType": "image/png", "bufferView": buffer.view(png)}],
        "animations": [_animation(buffer, clip) for clip in clips],
    }
    return _binary(document, buffer)


def encode_ball(panels: Sequence[Panel]) -> bytes:
    buffer = _Buffer()
    primitives, materials = [], []
    for index, panel in enumerate(panels):
        positions = [(normal * RADIUS).values() for normal in panel.normals]
        attributes = {
            "POSITION": buffer.accessor(positions, "f", _VERTEX_DATA, bounded=True),
            "NORMAL": buffer.accessor([normal.values() for normal in panel.normals], "f", _VERTEX_DATA),
        }
        indices = buffer.accessor([[corner] for corner in panel.corners], "H", _INDEX_DATA)
        primitives.append({"attributes": attributes, "indices": indices, "material": index})
        surface = {"baseColorFactor": [*panel.color, 1], "metallicFactor": 0, "roughnessFactor": 0.55}
        materials.append({"name": f"Panel {index + 1}", "pbrMetallicRoughness": surface})
    hold = {"name": "Hold", "translation": HOLD.position.values(), "rotation": HOLD.rotation.values()}
    document: Json = {
        "scenes": [{"nodes": [0, 1]}],
        "nodes": [{"name": "Ball", "mesh": 0}, hold],
        "meshes": [{"name": "Ball", "primitives": primitives}],
        "materials": materials,
    }
    return _binary(document, buffer)


def _binary(content: Json, buffer: _Buffer) -> bytes:
    document: Json = {
        "asset": {"version": "2.0", "generator": "Sinew's mannequin generator"},
        "scene": 0,
        **content,
        "accessors": buffer.accessors,
        "bufferViews": buffer.views,
        "buffers": [{"byteLength": len(buffer.content)}],
    }
    text = _padded(json.dumps(document, separators=(",", ":")).encode(), b" ")
    chunks = struct.pack("<I4s", len(text), b"JSON") + text
    chunks += struct.pack("<I4s", len(buffer.content), b"BIN") + buffer.content
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks
