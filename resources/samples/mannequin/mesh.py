"""Joins the sheets into one skinned triangle mesh in the rest pose."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from .maths import IDENTITY, Frame, Vec
from .posing import rest_pose
from .sheets import Sheet
from .skeleton import JOINTS, opposite
from .texture import Atlas
from .weights import Weights, strongest

Triangle = tuple[int, int, int]


@dataclass(frozen=True)
class Vertex:
    position: Vec
    normal: Vec
    uv: tuple[float, float]
    weights: Weights

    def mirrored(self) -> "Vertex":
        weights = {opposite(joint): weight for joint, weight in self.weights.items()}
        return Vertex(self.position.mirrored(), self.normal.mirrored(), self.uv, weights)


@dataclass
class Mesh:
    vertices: list[Vertex] = field(default_factory=list)
    triangles: list[Triangle] = field(default_factory=list)

    def add(self, vertices: list[Vertex], triangles: list[Triangle]) -> None:
        first = len(self.vertices)
        self.vertices += vertices
        self.triangles += [(first + a, first + b, first + c) for a, b, c in triangles]


def _vertices(sheet: Sheet, atlas: Atlas, to_rest: dict[str, Frame]) -> Iterator[Vertex]:
    for row, points in enumerate(sheet.rows):
        for column, point in enumerate(points):
            weights = strongest(sheet.skinning(point.position))
            position, normal = Vec(), Vec()
            for joint, weight in weights.items():
                position += to_rest[joint].apply(point.position) * weight
                normal += to_rest[joint].rotation.rotate(point.normal) * weight
            yield Vertex(position, normal.unit(), atlas.uv(sheet, row, column), weights)


def _triangles(sheet: Sheet) -> Iterator[Triangle]:
    """Splits each quad along its shorter diagonal, and leaves out what collapses at a pole."""
    points = [point.position for row in sheet.rows for point in row]
    stride = len(sheet.rows[0])

    def distance(start: int, end: int) -> float:
        return (points[end] - points[start]).length()

    for a in range(len(points) - stride):
        if (a + 1) % stride:
            b, c, d = a + 1, a + stride + 1, a + stride
            halves = ((a, b, c), (a, c, d)) if distance(a, c) < distance(b, d) + 1e-9 else ((a, b, d), (b, c, d))
            yield from (half for half in halves if min(map(distance, half, half[1:] + half[:1])) > 1e-6)


def assemble(sheets: list[Sheet], atlas: Atlas) -> Mesh:
    rest = rest_pose()
    to_rest = {name: rest.world(name) * Frame(joint.position * -1, IDENTITY) for name, joint in JOINTS.items()}
    mesh = Mesh()
    for sheet in sheets:
        vertices, triangles = list(_vertices(sheet, atlas, to_rest)), list(_triangles(sheet))
        mesh.add(vertices, triangles)
        if sheet.paired:
            mesh.add([vertex.mirrored() for vertex in vertices], [(a, c, b) for a, b, c in triangles])
    return mesh
