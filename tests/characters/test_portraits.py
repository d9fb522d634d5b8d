import subprocess
import sys
from io import BytesIO

import pytest
from django.conf import settings
from PIL import Image, ImageOps

from rulesets.core.errors import Refusal
from tabletop.formats import thumbnail
from tabletop.formats.pictures import MAX_BYTES, to_jpeg
from tests.server import environment

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
# What a camera stores, for each orientation that it then names.
STORED = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_90,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_270,
}


def saved(image, kind, **options):
    content = BytesIO()
    image.save(content, kind, **options)
    return content.getvalue()


def flag():
    """Red at the top left."""
    image = Image.new("RGB", (60, 80), BLUE)
    image.paste(RED, (0, 0, 30, 30))
    return image


def corners(jpeg):
    image = Image.open(BytesIO(jpeg))
    assert (image.format, image.size) == ("JPEG", (512, 512))
    return [image.getpixel(each) for each in ((20, 20), (490, 20), (20, 490))]


def near(*colours):
    return [pytest.approx(each, abs=25) for each in colours]


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize("orientation", STORED)
def test_it_is_turned_upright_and_keeps_nothing_else(kind, orientation):
    exif = Image.Exif()
    exif.update({0x0112: orientation, 0x010E: "At home"})
    picture = saved(flag().transpose(STORED[orientation]), kind, exif=exif, comment="At home")
    jpeg = thumbnail.square(picture + b"At home")
    assert corners(jpeg) == near(RED, BLUE, BLUE)
    assert b"At home" not in jpeg


@pytest.mark.parametrize(
    ("image", "kind", "options", "colour"),
    [
        (ImageOps.invert(Image.new("L", (9, 9))), "JPEG", {}, WHITE),
        (Image.new("RGB", (9, 9), RED).convert("CMYK"), "JPEG", {}, RED),
        (Image.new("I;16", (9, 9), 0x4000), "PNG", {}, (64, 64, 64)),
        (Image.new("RGBA", (9, 9)), "WEBP", {}, WHITE),
        (Image.new("LA", (9, 9)), "PNG", {}, WHITE),
        (Image.new("RGB", (9, 9), RED), "PNG", {"transparency": RED}, WHITE),
        (Image.new("P", (9, 9)), "GIF", {"transparency": 0}, WHITE),
        (Image.new("RGB", (1, 3000), RED), "PNG", {}, RED),
    ],
)
def test_colours_survive_and_what_is_clear_turns_white(image, kind, options, colour):
    assert corners(thumbnail.square(saved(image, kind, **options))) == near(*[colour] * 3)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "GIF", "TIFF"])
def test_half_a_picture_is_refused(kind):
    whole = saved(flag(), kind)
    with pytest.raises(Refusal, match="not a whole JPEG"):
        to_jpeg(whole[: len(whole) // 2])


def test_the_limit_on_bytes():
    full = saved(flag(), "JPEG").ljust(MAX_BYTES)
    assert corners(to_jpeg(full)) == near(RED, BLUE, BLUE)
    with pytest.raises(Refusal, match="at most 15 MB"):
        to_jpeg(full + b" ")


@pytest.mark.parametrize(
    ("kind", "pixels"),
    [
        ("JPEG", thumbnail.MAX_JPEG_PIXELS),
        ("PNG", thumbnail.MAX_OTHER_PIXELS),
        ("PNG", 200_000_000),
    ],
)
def test_a_row_too_many_is_refused(kind, pixels):
    with pytest.raises(Refusal, match="megapixels"):
        to_jpeg(saved(Image.new("1", (8000, pixels // 8000 + 1)), kind))


MEASURE = """
import django, re, sys
from pathlib import Path
django.setup()
from tabletop.formats.pictures import to_jpeg
peak = lambda: int(re.search(r"VmHWM:\\s*(\\d+)", Path("/proc/self/status").read_text())[1])
before = peak()
for name in sys.argv[1:]:
    with open(name, "rb") as picture:
        to_jpeg(picture.read())
print((peak() - before) // 1000)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc")
def test_the_largest_pictures_cost_the_server_little_memory(tmp_path):
    jpeg, png = tmp_path / "large.jpg", tmp_path / "large.png"
    Image.new("L", (8000, thumbnail.MAX_JPEG_PIXELS // 8000)).save(jpeg, progressive=True)
    Image.new("RGBA", (8000, thumbnail.MAX_OTHER_PIXELS // 8000)).save(png, compress_level=1)
    megabytes = subprocess.check_output(
        [sys.executable, "-c", MEASURE, jpeg, png],
        env=environment(tmp_path, DJANGO_SETTINGS_MODULE="tabletop.settings"),
        cwd=settings.ASSETS,
    )
    assert int(megabytes) < 20
