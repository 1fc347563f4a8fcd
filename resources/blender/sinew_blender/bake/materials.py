"""What a node tree says in the terms of glTF's metallic-roughness model."""

import math
from dataclasses import dataclass, field
from typing import Any

from .channel import Json, listed, warning
from .images import Images
from .meshes import Layers

_SHADERS = ("BSDF_PRINCIPLED", "BSDF_DIFFUSE", "EMISSION", "BSDF_GLOSSY", "BSDF_TOON")
_CHANNELS = {"R": 0, "Red": 0, "G": 1, "Green": 1, "B": 2, "Blue": 2, "Alpha": 3}


def _source(socket: Any) -> Any:
    """The output that feeds an input, or None."""
    while socket is not None and socket.is_linked and not socket.links[0].is_muted:
        output = socket.links[0].from_socket
        if output.node.type != "REROUTE" and not output.node.mute:
            return output
        passed = [link.from_socket for link in output.node.internal_links if link.to_socket == output]
        socket = output.node.inputs[0] if output.node.type == "REROUTE" else next(iter(passed), None)
    return None


def _input(node: Any, *names: str) -> Any:
    return next((each for name in names for each in node.inputs if each.name == name and each.enabled), None)


def _shader_at(socket: Any) -> Any:
    """The first one that is found through any mixing of shaders."""
    output = _source(socket)
    if output is None or output.node.type in (*_SHADERS, "TEX_IMAGE"):
        return output and output.node
    found = [node for each in output.node.inputs if each.type == "SHADER" and (node := _shader_at(each))]
    return min(found, key=lambda node: (*_SHADERS, "TEX_IMAGE").index(node.type), default=None)


@dataclass
class Term:
    """An input as a product: a factor, an image and a colour attribute."""

    factor: list[float] = field(default_factory=lambda: [1.0] * 4)
    image: Any = None  # Its node.
    channel: int = 0
    colors: str | None = None
    unknown: list[str] = field(default_factory=list)  # The nodes that cannot be followed.

    def take(self, socket: Any) -> "Term":
        output = _source(socket)
        if output is None:
            value = socket.default_value if socket else 1.0
            values = [*value, 1.0] if hasattr(value, "__len__") else [value] * 4
            self.factor = [a * b for a, b in zip(self.factor, values)]
        else:
            self._follow(output)
        return self

    def _follow(self, output: Any) -> None:
        node = output.node
        inputs = [each for each in node.inputs if each.enabled]
        if node.type == "TEX_IMAGE" and node.image:
            if self.image is None:
                self.image, self.channel = node, _CHANNELS.get(output.name, self.channel)
        elif node.type in ("RGB", "VALUE"):
            self.take(_Constant(output.default_value))
        elif node.type in ("VERTEX_COLOR", "ATTRIBUTE"):
            self.colors = node.layer_name if node.type == "VERTEX_COLOR" else node.attribute_name
        elif node.type in ("SEPRGB", "SEPARATE_COLOR"):
            self.channel = _CHANNELS.get(output.name, 0)
            self.take(inputs[0])
        elif node.type == "MATH" and node.operation == "MULTIPLY":
            self.take(inputs[0]).take(inputs[1])
        elif node.type in ("MIX", "MIX_RGB") and node.blend_type == "MULTIPLY":
            self.take(inputs[1]).take(inputs[2])
        else:
            self.unknown.append(node.name)
            # An image behind it is nearer to the truth than a flat colour.
            for each in inputs:
                if self.image is None and each.type == "RGBA" and _source(each):
                    self.image = Term().take(each).image


@dataclass
class _Constant:
    default_value: Any
    is_linked = False


class Materials:
    def __init__(self, images: Images) -> None:
        self._images = images
        self._known: dict[tuple[Any, str], tuple[int, str | None, list[str]]] = {}
        self.all: list[Json] = []
        self.warnings: list[list[str]] = []

    def of_object(self, obj: Any) -> tuple[list[int], Layers]:
        """The material of each slot, or -1."""
        main = next((each.name for each in getattr(obj.data, "uv_layers", ()) if each.active_render), "UVMap")
        found = [self._entry(slot.material, main) for slot in obj.material_slots] or [self._entry(None, main)]
        others = [name for _, _, names in found for name in names]
        return [index for index, _, _ in found], Layers([main, *others[:1]], [colors for _, colors, _ in found])

    def _entry(self, material: Any, main_uvs: str) -> tuple[int, str | None, list[str]]:
        if material is None:
            return -1, None, []
        if (material, main_uvs) not in self._known:
            described, terms = self._describe(material)
            other_uvs = []
            for name, term in terms.items():
                if term.image:
                    described[name], uvs = self._texture(term)
                    described[name]["uvSet"] = int(uvs not in ("", main_uvs))
                    other_uvs += [uvs] * described[name]["uvSet"]
            if unknown := [name for term in terms.values() for name in term.unknown]:
                message = f"the node {listed(unknown)} is not evaluated. Bake the material to images"
                self.warnings.append(warning(material, message))
            colors = terms["baseColorTexture"].colors if terms else None
            self._known[material, main_uvs] = (len(self.all), colors, other_uvs)
            self.all.append(described)
        return self._known[material, main_uvs]

    def _describe(self, material: Any) -> tuple[Json, dict[str, Term]]:
        described = {
            "name": material.name,
            "baseColor": list(material.diffuse_color),
            "metallic": material.metallic,
            "roughness": material.roughness,
            "doubleSided": not material.use_backface_culling,
        }
        tree = material.node_tree if getattr(material, "use_nodes", True) else None
        output = tree and (tree.get_output_node("EEVEE") or tree.get_output_node("CYCLES"))
        surface = output and output.inputs["Surface"]
        shader = surface and _shader_at(surface)
        if not shader:
            has_other = surface and _source(surface)
            return described, {"baseColorTexture": Term(unknown=[has_other.node.name])} if has_other else {}
        base = Term().take(surface if shader.type == "TEX_IMAGE" else _input(shader, "Base Color", "Color"))
        metallic = Term().take(_input(shader, "Metallic") or _Constant(0.0))
        roughness, alpha = (Term().take(_input(shader, name)) for name in ("Roughness", "Alpha"))
        emissive = Term().take(_input(shader, "Emission Color", "Emission") or _Constant(0.0))
        emissive.take(_input(shader, "Emission Strength"))
        if base.image or not base.unknown:
            described["baseColor"] = [*base.factor[:3], alpha.factor[0]]
        for name, term in (("metallic", metallic), ("roughness", roughness)):
            described[name] = term.factor[0] if term.image or not term.unknown else described[name]
        described["emissive"] = emissive.factor[:3] if emissive.image or not emissive.unknown else [0, 0, 0]
        described["unlit"] = shader.type in ("EMISSION", "TEX_IMAGE")
        # From Blender 4.2 every material heeds its alpha.
        method = "HASHED" if hasattr(material, "surface_render_method") else material.blend_method
        if method != "OPAQUE" and (alpha.image or alpha.factor[0] < 1):
            described["alphaCutoff"] = material.alpha_threshold if method == "CLIP" else -1
        normal = Term()
        if (bump := _source(_input(shader, "Normal"))) and bump.node.type == "NORMAL_MAP":
            normal.take(bump.node.inputs["Color"])
            described["normalScale"] = bump.node.inputs["Strength"].default_value
        terms = dict(baseColor=base, metallic=metallic, roughness=roughness, emissive=emissive, normal=normal)
        return described, {name + "Texture": term for name, term in terms.items()}

    def _texture(self, term: Term) -> tuple[Json, str]:
        """And the name of its UV map, if it asks for one."""
        node, transform = term.image, [1.0, 0.0, 0.0, 1.0, 0.0, 0.0]
        output = _source(node.inputs["Vector"])
        if output and output.node.type == "MAPPING":
            place, turn, scale = (output.node.inputs[name].default_value for name in ("Location", "Rotation", "Scale"))
            cosine, sine = math.cos(turn[2]), math.sin(turn[2])
            # Two columns and the offset, for a V axis that points down.
            transform = [cosine * scale[0], -sine * scale[0], sine * scale[1], cosine * scale[1]]
            transform += [place[0] - sine * scale[1], 1 - place[1] - cosine * scale[1]]
            term.unknown += [] if output.node.vector_type == "POINT" else [output.node.name]
            output = _source(output.node.inputs["Vector"])
        if output and output.name != "UV":
            term.unknown.append(output.node.name)
        texture = {
            "image": self._images.index_of(node.image),
            "channel": term.channel,
            "transform": transform,
            "wrap": {"REPEAT": 0, "MIRROR": 2}.get(node.extension, 1),
            "nearest": node.interpolation == "Closest",
        }
        return texture, getattr(output.node, "uv_map", "") if output else ""
