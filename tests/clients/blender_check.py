"""Imports every .glb, .exr and 16-bit height map of a folder into Blender, and checks what arrives.

blender -b --factory-startup --python-exit-code 1 --python blender_check.py -- FOLDER
"""

import json
import sys
from pathlib import Path

import bpy
import numpy
from mathutils import Vector

numpy.bool = bool  # Blender 3.4's importer uses a name that numpy 1.24 dropped.

BODY_CLIPS = (
    "idle walk run sprint jump fall land swim glide fly gather slash backhand chop punch parry hit death sit wave nod "
    "shrug point v-sign laugh dance eat drink craft sleep hold"
).split()
FACE_CLIPS = "smile joy anger sorrow surprise wink".split()
SHAPE_KEYS = set("blinkLeft blinkRight happyLeft happyRight smile angry sad surprised aa ih ou ee oh".split())


def expect(holds: bool, problem: str) -> None:
    if not holds:
        raise AssertionError(problem)


def extent(thing: bpy.types.Object, axis: int) -> tuple[float, float]:
    corners = [(thing.matrix_world @ Vector(corner))[axis] for corner in thing.bound_box]
    return min(corners), max(corners)


def check_textures() -> None:
    for material in bpy.data.materials:
        if material.name.startswith("glow_"):  # A flame or a lamp is one colour of light.
            emission = material.node_tree.nodes["Principled BSDF"].inputs["Emission"].default_value
            expect(max(emission[:3]) > 0, f"{material.name} gives no light")
        elif material.name != "collision":
            images = [node.image for node in material.node_tree.nodes if node.type == "TEX_IMAGE"]
            expect(any(min(image.size) > 0 for image in images), f"{material.name} has no texture")


def check_model(kind: str) -> None:
    objects = bpy.data.objects
    levels = [objects[f"{kind}_LOD0"], objects[f"{kind}_LOD1-noimp"], objects[f"{kind}_LOD2-noimp"]]
    for finer, coarser in zip(levels, levels[1:]):
        expect(len(finer.data.polygons) > len(coarser.data.polygons) > 0, f"{coarser.name} is no coarser")
        expect(extent(finer, 0)[1] < extent(coarser, 0)[0], f"{coarser.name} overlaps {finer.name}")
    bottom, top = extent(levels[0], 2)
    expect(bottom < 0.25 * top and 0 < top < 150, f"it stands from {bottom} to {top} m")
    if kind == "tree":
        weights = [corner.uv.x for corner in levels[0].data.uv_layers[1].data]
        expect(0 <= min(weights) <= max(weights) <= 1, "the second UV map does not hold wind weights")


def check_region() -> None:
    things = [*bpy.data.objects["trees"].children, *bpy.data.objects["undergrowth"].children]
    expect(len({thing.data for thing in things}) * 2 < len(things), "its plants do not share meshes")
    ground = bpy.data.objects["ground-col"]
    for thing in things:
        x, y, z = thing.location
        hit, point, *_ = ground.ray_cast((x, y, 10_000), (0, 0, -1))
        expect(hit and abs(point.z - z) < 1.5, f"{thing.name} does not stand on the ground")


def check_pieces() -> None:
    expect(len(bpy.data.objects) >= 12, "its pieces are not separate objects")
    for piece in bpy.data.objects:
        corners = numpy.array([[piece.data.vertices[i].co for i in face.vertices] for face in piece.data.polygons])
        volumes = numpy.linalg.det(corners) / 6
        expect(abs(volumes.sum() * 1000 - piece["voxels"]) < 0.1, f"{piece.name} does not enclose its voxels")
        centre = volumes @ corners.sum(axis=1) / 4 / volumes.sum()
        expect(numpy.linalg.norm(centre) < 0.001, f"{piece.name} turns about a point {centre} from its centre of mass")


def check_cannon() -> None:
    objects = bpy.data.objects
    expect(objects["barrel"].parent == objects["cannon"], "its barrel is not a part of its own")
    expect(objects["muzzle_0"].matrix_world.translation.x > 1, "it does not face +X")
    expect(abs(min(extent(thing, 2)[0] for thing in objects if thing.data)) < 0.15, "it does not stand on the ground")


def check_footing(shape: bpy.types.Object, marks: list[bpy.types.Object]) -> None:
    """Each marks where a body stands, so the collision shape is just under it and not over it."""
    expect(bool(marks), "it marks nowhere to stand")
    to_shape = shape.matrix_world.inverted()
    for mark in marks:
        feet = to_shape @ mark.matrix_world.translation
        hit, point, *_ = shape.ray_cast(feet + Vector((0, 0, 1.5)), (0, 0, -1))
        expect(hit and abs(point.z - feet.z) < 0.1, f"{mark.name} has no floor")


def check_houses() -> None:
    houses = [thing for thing in bpy.data.objects if any("_door_" in part.name for part in thing.children)]
    expect(bool(houses), "it has no house with a door")
    for house in houses:
        spots = [part for part in house.children if "_stand_" in part.name or "_bed_" in part.name]
        check_footing(bpy.data.objects[f"{house.name}_body-colonly"], spots)


def check_dungeon() -> None:
    shape, start = bpy.data.objects["dungeon_body-colonly"], bpy.data.objects["start_0"]
    check_footing(shape, [start, bpy.data.objects["exit_0"]])
    for way in ((1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0)):
        expect(shape.ray_cast(start.location + Vector((0, 0, 3.5)), way)[0], f"no wall lies towards {way}")


def play(thing: bpy.types.ID, clip: str) -> bpy.types.Action:
    """The importer leaves each clip as a muted track."""
    thing.animation_data.action = thing.animation_data.nla_tracks[clip].strips[0].action
    return thing.animation_data.action


def places(thing: bpy.types.Object, frame: float) -> numpy.ndarray:
    bpy.context.scene.frame_set(round(frame))
    vertices = thing.evaluated_get(bpy.context.evaluated_depsgraph_get()).data.vertices
    flat = numpy.empty(len(vertices) * 3, numpy.float32)
    vertices.foreach_get("co", flat)
    return flat.reshape(-1, 3)


def furthest(one: numpy.ndarray, other: numpy.ndarray) -> float:
    return float(numpy.linalg.norm(one - other, axis=1).max())


def check_character() -> None:
    armature, body, face = (bpy.data.objects[name] for name in ("armature", "body_mesh", "face_mesh"))
    keys = face.data.shape_keys
    expect(SHAPE_KEYS <= set(keys.key_blocks.keys()), f"its shape keys are {keys.key_blocks.keys()}")
    for thing, clips in ((armature, BODY_CLIPS), (keys, FACE_CLIPS)):
        missing = set(clips) - set(thing.animation_data.nla_tracks.keys())
        expect(not missing, f"it lacks the clips {sorted(missing)}")

    armature.data.pose_position = "REST"
    keys.animation_data.action = None
    for key in keys.key_blocks:
        key.value = 0
    rest, calm = places(body, 0), places(face, 0)
    expect(abs(rest[:, 2].min()) < 0.03 and 1.3 < calm[:, 2].max() < 2.3, "it does not stand on the ground")
    for clip in FACE_CLIPS:
        moved = max(furthest(calm, places(face, at)) for at in numpy.linspace(*play(keys, clip).frame_range, 5))
        expect(0.001 < moved < 0.05, f"{clip} moves the face by {moved} m")

    armature.data.pose_position = "POSE"
    for clip in BODY_CLIPS:
        poses = [places(body, at) for at in numpy.linspace(*play(armature, clip).frame_range, 4)]
        moved = max(furthest(poses[0], pose) for pose in poses)
        expect((0.3 if clip in ("walk", "run") else 0.002) < moved < 3, f"{clip} moves the body by {moved} m")


def check_scene(path: Path) -> None:
    for blocks in (bpy.data.objects, bpy.data.meshes, bpy.data.materials, bpy.data.images):
        bpy.data.batch_remove(blocks)
    bpy.ops.import_scene.gltf(filepath=str(path))
    bpy.context.view_layer.update()
    check_textures()
    kind = path.stem.partition("-")[0]
    if kind == "region":
        check_region()
    elif kind == "character":
        check_character()
    elif kind in ("building", "town"):
        check_houses()
    elif kind == "dungeon":
        check_dungeon()
    elif kind == "pieces":
        check_pieces()
    elif kind == "toy":
        check_cannon()
    elif kind == "terrain":
        ground = bpy.data.objects["ground-col"]
        expect(extent(ground, 0) == (0, ground["size"]), "the ground is not its size in metres")
        expect(all(face.normal.z > 0 for face in ground.data.polygons), "the ground faces down")
    else:
        check_model(kind)


def check_heights(sidecar: Path) -> None:
    facts = json.loads(sidecar.read_text())
    image = bpy.data.images.load(str(sidecar.with_name(facts["heightmap"])))
    image.colorspace_settings.name = "Non-Color"
    heights = numpy.array(image.pixels[:]).reshape(facts["samples"], facts["samples"], 4)[::-1, :, 0]
    step = 0.0
    if facts["encoding"] == "uint16":
        heights = facts["min_height"] + heights * (facts["max_height"] - facts["min_height"])
        step = (facts["max_height"] - facts["min_height"]) / 65535
    truth = numpy.fromfile(sidecar.with_name("heights.r32"), "<f4").reshape(heights.shape)
    expect(numpy.abs(heights - truth).max() <= step, "its heights are not those of the .r32")


def main(folder: Path) -> None:
    scenes = sorted(folder.glob("*.glb"))
    expect(bool(scenes), f"{folder} holds no .glb")
    for path in scenes:
        print(f"checking {path.name}", flush=True)
        check_scene(path)
    for name in ("heights.exr.json", "heights.png.json"):
        print(f"checking {name}", flush=True)
        check_heights(folder / name)
    print(f"Blender {bpy.app.version_string}: {len(scenes)} scenes and 2 height maps import")


main(Path(sys.argv[-1]))
