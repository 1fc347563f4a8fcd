"""The two requests. Each is answered with the parts that Sinew lacks, and then with the scene that lists them."""

import bpy
import numpy as np

from .cautions import Cautions
from .channel import Channel, Data, Json, Parts, Refusal
from .clips import Clips
from .cycles import period_of
from .images import Images
from .materials import Materials
from .maths import read, transform_points
from .meshes import Surface
from .original_keys import offer_keys
from .skeleton import Skeleton, set_pose_position
from .stage import Stage, absolute_path
from .takes import Take, Takes


class Reading:
    def __init__(self, channel: Channel, request: Json) -> None:
        self._channel = channel
        self.parts = Parts(channel, request["have"])
        self._stage = stage = Stage(request)
        self._takes = Takes(stage)
        self._facts = {
            "start": stage.scene.frame_start,
            "end": stage.scene.frame_end,
            "fps": stage.fps,
            "frame": stage.scene.frame_current,
            "activeClip": self._takes.current.name if self._takes.current else "",
            "selected": stage.selected,
            "periods": {take.name: period for take in self._takes.all if (period := period_of(self._takes, take))},
            "markers": [{"name": marker.name, "frame": marker.frame} for marker in stage.scene.timeline_markers],
        }
        if not stage.objects:
            raise Refusal(f'its scene "{stage.scene.name}" has no objects, so there is nothing to show')
        stage.prepare()
        self._skeleton = Skeleton(stage, self._takes)
        self._images = Images(self.parts)
        self._materials = Materials(self._images)

    def _meshes(self) -> list[Json]:
        # All are described before any is baked, which changes the scene.
        meshes: list[Json] = []
        surfaces = []
        for obj in self._stage.drawn:
            self._channel.report(0.1, "Reading meshes")
            materials, layers = self._materials.of_object(obj)
            surfaces.append(Surface(self._stage, self._skeleton, obj, layers))
            meshes.append({**surfaces[-1].describe(), "materials": materials, "part": surfaces[-1].key()})
        for index, (obj, surface, mesh) in enumerate(zip(self._stage.drawn, surfaces, meshes)):

            def report() -> None:
                self._channel.report(0.1 + 0.3 * index / len(meshes), f"Reading {obj.name}")

            self.parts.offer(mesh["part"], f"mesh {obj.name}", lambda data: surface.bake(data, report))
        return meshes

    def _clip(self, clips: Clips, take: Take) -> Json:
        takes, fps = self._takes, self._stage.fps

        def report(share: float) -> None:
            self._channel.report(0.4 + 0.5 * (takes.all.index(take) + share) / len(takes.all), f"Baking {take.name}")

        report(0.0)
        markers = sorted((marker.frame, marker.name) for marker in take.action.pose_markers)
        shown = take.roles + [role for role in takes.beside(take) if role in takes.active]
        return {
            "name": take.name,
            "part": self.parts.offer(clips.key(take), f"clip {take.name}", lambda data: clips.bake(take, data, report)),
            "keys": [offer_keys(self.parts, takes, role) for role in shown],
            "firstFrame": take.first,
            "duration": (take.last - take.first) / fps,
            "bookmarks": [[name, (at - take.first) / fps] for at, name in markers if take.first <= at <= take.last],
        }

    def scene(self) -> Json:
        warnings = Cautions(self._stage, self._takes).all()
        clips = Clips(self._stage, self._takes, self._skeleton)
        libraries = [absolute_path(library) for library in bpy.data.libraries if not library.packed_file]
        return {
            "joints": self._skeleton.describe(),
            "meshes": self._meshes(),
            "materials": self._materials.all,
            "images": self._images.all,
            "clips": [self._clip(clips, take) for take in self._takes.all],
            "movers": clips.rows,
            "facts": self._facts,
            "warnings": warnings + self._materials.warnings + self._images.warnings,
            "dependencies": libraries + self._images.files,
        }

    def evaluated_meshes(self, clip: str, frame: float, data: Data) -> Json:
        """What Blender itself draws, with every modifier."""
        stage, meshes = self._stage, self._meshes()
        take = next((take for take in self._takes.all if take.name == clip), None)
        if clip and take is None:
            raise Refusal(f'Blender has no action "{clip}" to compare with. Send the clip to Blender first')
        stage.enable_modifiers(stage.with_shapers([*stage.drawn, *stage.followed]))
        if take:
            set_pose_position(stage, "POSE")
            self._takes.play(take, keeps_mix=True)
        # A simulation knows a frame only from the one before.
        caches = [getattr(each, "point_cache", None) for obj in stage.drawn for each in stage.modifiers[obj]]
        for earlier in range(min((each.frame_start for each in caches if each), default=int(frame)), int(frame)):
            self._channel.report(0.5, "Simulating")
            stage.go_to(earlier)
        stage.go_to(frame)
        for obj, mesh in zip(stage.drawn, meshes):
            evaluated = stage.evaluated(obj)
            shape = evaluated.to_mesh()
            matrix = self._skeleton.joints.from_blender @ np.array(evaluated.matrix_world)
            points = data.floats(transform_points(matrix, read(shape.vertices, "co", 3))) if shape else [0, 0]
            mesh.update(object=obj.name, points=points)
            evaluated.to_mesh_clear()
        return {"meshes": meshes}


def serve(channel: Channel, request: Json) -> None:
    reading, data = Reading(channel, request), Data()
    if request["kind"] == "compare":
        scene = reading.evaluated_meshes(request["clip"], request["frame"], data)
    else:
        scene = reading.scene()
    channel.send({"kind": "scene", **scene, "parts": reading.parts.used}, data)
