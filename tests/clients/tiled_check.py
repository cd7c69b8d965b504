"""Has Tiled draw each map in a folder, and compares the pixels with the JSON of the same floor."""

import json
import os
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

TILE_PIXELS = 32


def draw(tmx, layer):
    """Returns a function from pixel to colour. tmxrasterizer succeeds even without the tileset's picture."""
    picture = tmx.with_suffix(".ppm")
    subprocess.run(
        ["tmxrasterizer", "--show-layer", layer, tmx, picture],
        env={**os.environ, "QT_QPA_PLATFORM": "offscreen"},
        capture_output=True,
        check=True,
    )
    _, size, _, pixels = picture.read_bytes().split(b"\n", 3)
    width = int(size.split()[0])
    return lambda x, y: pixels[3 * (y * width + x) : 3 * (y * width + x + 1)]


def check(tmx):
    floor = json.loads(tmx.with_suffix(".json").read_text())
    colour_at = draw(tmx, "tiles")
    colours = {True: set(), False: set()}
    for z, row in enumerate(floor["tiles"]):
        for x, letter in enumerate(row):
            colours[letter == "#"].add(colour_at(x * TILE_PIXELS + 11, z * TILE_PIXELS + 11))
    themes = {room["theme"] for room in floor["rooms"]}
    assert len(colours[True]) == 2, f"{tmx}: expected rock and wall"
    assert len(colours[False]) == len(themes) + 1, f"{tmx}: expected a floor for each theme, and the hallways'"
    assert not colours[True] & colours[False], f"{tmx}: a wall looks like floor"
    groups = {group.get("name"): len(group) for group in ElementTree.parse(tmx).iter("objectgroup")}
    for name in ("rooms", "props", "doors", "spawns"):
        assert groups[name] == len(floor[name]), f"{tmx}: {name} differ"


maps = sorted(Path(sys.argv[1]).glob("*.tmx"))
assert maps
for path in maps:
    check(path)
print(f"Tiled draws all {len(maps)} maps")
