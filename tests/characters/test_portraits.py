import subprocess
import sys
from io import BytesIO

import pytest
from django.conf import settings
from PIL import Image, ImageOps
from pillow_heif import register_heif_opener

from rulesets.core.errors import Refusal
from tabletop.formats import thumbnail
from tabletop.formats.pictures import LONGEST_SIDE, MAX_BYTES, Crop, cropped, reencoded
from tabletop.services import portraits
from tests.campaigning import accepted, do, refusal
from tests.factories import viewer
from tests.server import environment
from tests.transfer.archives import import_campaign
from tests.transfer.helpers import download

register_heif_opener()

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


def to_jpeg(picture):
    return cropped(reencoded(picture), Crop())


def square(picture):
    """The same, without starting a process."""
    return cropped(thumbnail.small(picture, LONGEST_SIDE), Crop())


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


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "AVIF", "HEIF"])
@pytest.mark.parametrize("orientation", STORED)
def test_it_is_turned_upright_and_keeps_nothing_else(kind, orientation):
    exif = Image.Exif()
    exif.update({0x0112: orientation, 0x010E: "At home"})
    picture = saved(
        flag().transpose(STORED[orientation]), kind, exif=exif.tobytes(), comment="At home"
    )
    jpeg = thumbnail.small(picture + b"At home" * (kind in ("JPEG", "PNG", "WEBP")), LONGEST_SIDE)
    assert corners(cropped(jpeg, Crop())) == near(RED, BLUE, BLUE)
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
    assert corners(square(saved(image, kind, **options))) == near(*[colour] * 3)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "GIF", "TIFF", "HEIF"])
def test_half_a_picture_is_refused(kind):
    whole = saved(flag(), kind)
    with pytest.raises(Refusal, match="not a whole JPEG"):
        to_jpeg(whole[: len(whole) // 2])


def test_the_limit_on_bytes():
    full = saved(flag(), "JPEG").ljust(MAX_BYTES)
    assert corners(to_jpeg(full)) == near(RED, BLUE, BLUE)
    with pytest.raises(Refusal, match="at most 50 MB"):
        to_jpeg(full + b" ")


@pytest.mark.parametrize(
    ("kind", "pixels"),
    [
        ("JPEG", thumbnail.MAX_JPEG_PIXELS),
        ("PNG", thumbnail.MAX_OTHER_PIXELS),
        ("PNG", 430_000_000),
    ],
)
def test_a_row_too_many_is_refused(kind, pixels):
    with pytest.raises(Refusal, match="megapixels"):
        to_jpeg(saved(Image.new("1", (8000, pixels // 8000 + 1)), kind))


MEASURE = """
import django, re, sys
from pathlib import Path
django.setup()
from tabletop.formats.pictures import reencoded
peak = lambda: int(re.search(r"VmHWM:\\s*(\\d+)", Path("/proc/self/status").read_text())[1])
before = peak()
for name in sys.argv[1:]:
    with open(name, "rb") as picture:
        reencoded(picture.read())
print((peak() - before) // 1000)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc")
def test_the_largest_pictures_cost_the_server_little_memory(tmp_path):
    jpeg, png = tmp_path / "large.jpg", tmp_path / "large.png"
    Image.new("L", (8000, thumbnail.MAX_JPEG_PIXELS // 8000)).save(jpeg)
    Image.new("1", (8000, thumbnail.MAX_OTHER_PIXELS // 8000)).save(png, compress_level=1)
    megabytes = subprocess.check_output(
        [sys.executable, "-c", MEASURE, jpeg, png],
        env=environment(tmp_path, DJANGO_SETTINGS_MODULE="tabletop.settings"),
        cwd=settings.ASSETS,
    )
    assert int(megabytes) < 20


@pytest.mark.parametrize("kind", ["HEIF", "AVIF"])
def test_a_phones_own_formats_are_taken(kind):
    assert corners(to_jpeg(saved(flag(), kind))) == near(RED, BLUE, BLUE)


def figure():
    """Four times as tall as it is wide, with a red head and white feet."""
    image = Image.new("RGB", (100, 400), BLUE)
    image.paste(RED, (0, 0, 100, 50))
    image.paste(WHITE, (50, 350, 100, 400))
    return saved(image, "JPEG")


def test_a_tall_one_keeps_its_head_until_the_crop_is_placed_and_can_be_placed_again(table, player):
    def shown(hero=table.hero, client=table.ann):
        return corners(download(client, "portrait", hero))

    portraits.choose(viewer(table.anns_seat.user), "key", table.hero.public_id, figure())
    assert shown() == near(RED, RED, BLUE)
    accepted(do(table.ann, "crop", table.hero, across=100, down=100, zoom=250))
    assert shown() == near(WHITE, WHITE, WHITE)
    accepted(do(table.ann, "crop", table.hero, zoom=100))
    assert shown() == near(BLUE, BLUE, BLUE)

    copy = import_campaign(player, download(table.gm, "export_campaign", table.campaign))
    moved = copy.characters.get(document__name="Hero")
    assert moved.portrait.crop == [100, 100, 100]
    accepted(do(player, "crop", moved, down=0))
    assert shown(moved, player) == near(RED, RED, BLUE)


def test_a_crop_is_not_applied_to_a_picture_that_came_meanwhile(table):
    ann, hero = viewer(table.anns_seat.user), table.hero.public_id
    portraits.choose(ann, "one", hero, figure())
    seen = portraits.ask_to_crop(ann, hero).seen
    portraits.choose(ann, "two", hero, saved(flag(), "JPEG"))
    assert "has changed" in refusal(do(table.ann, "crop", table.hero, seen=seen, zoom=400))
