"""Map files, as the programs that make them write them."""

import json
from base64 import b64encode
from io import BytesIO

from PIL import Image


def a_map(width=480, height=360, kind="PNG"):
    picture = Image.effect_mandelbrot((width, height), (-2, -1.1, 1, 1.1), 30)
    picture.save(content := BytesIO(), kind)
    return content.getvalue()


def points(*pairs):
    return [{"x": x, "y": y} for x, y in pairs]


def a_uvtt(**changed):
    """Two rooms of an 8 by 6 map that was cut out at (10, 20), with a door between them."""
    file = {
        "format": 0.3,
        "resolution": {
            "map_origin": {"x": 10, "y": 20},
            "map_size": {"x": 8, "y": 6},
            "pixels_per_grid": 60,
        },
        "line_of_sight": [
            points((14, 20), (14, 22)),
            points((14, 23), (14, 26), (14, 26)),
            points((1, 1), (2, 2)),
        ],
        "objects_line_of_sight": [points((16.25, 24.25), (16.754, 24.25), (16.5, 24.75))],
        "portals": [{"bounds": points((14, 22), (14, 23)), "closed": True, "rotation": 1.57}],
        "lights": [],
        "image": b64encode(a_map()).decode(),
    }
    return json.dumps(file | changed).encode()
