"""A player's own picture, made safe and small. The only module that knows Pillow."""

import base64
import io
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec

from attrs import field, frozen

from mechconvert.core.limits import PICTURE_BYTES, PICTURE_PIXELS
from mechconvert.core.problems import InputError, Place, problem
from mechconvert.core.reading.files import AnyPath
from mechconvert.core.reading.inputs import Upload
from mechconvert.sheets.turns import ONE_AT_A_TIME

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")
# Over 400 dots an inch at the size of a portrait.
_LONGEST_SIDE = 900
# The markers of the segments that give the size of a plain or a progressive JPEG.
_FRAMES = (0xFFC0, 0xFFC1, 0xFFC2)


@frozen
class Picture:
    """A picture as a `data:` address, and its width over its height."""

    url: str = field(repr=False)
    shape: float


def read_picture(path: AnyPath | Upload) -> Picture:
    """Read a picture and draw it afresh, so that nothing else in the file reaches the page.

    A browser has no Pillow. There it must be a small JPEG, as the app's canvas redraws it.
    """
    upload = path if isinstance(path, Upload) else Upload.of(path, PICTURE_BYTES)
    if find_spec("PIL") is None:
        return _as_it_is(upload.read(PICTURE_BYTES), Place(upload.name))
    with ONE_AT_A_TIME:
        return _redrawn(upload.read(PICTURE_BYTES), Place(upload.name))


@contextmanager
def keeping_pillows_settings() -> Iterator[None]:
    """Importing WeasyPrint makes Pillow accept half a picture, in the whole process: undo that."""
    from PIL import ImageFile

    before = ImageFile.LOAD_TRUNCATED_IMAGES
    try:
        yield
    finally:
        ImageFile.LOAD_TRUNCATED_IMAGES = before


def _redrawn(data: bytes, place: Place) -> Picture:
    from PIL import Image, ImageOps

    too_large = problem("record.huge-picture", place, megapixels=PICTURE_PIXELS // 10**6)
    try:
        image: Image.Image = Image.open(io.BytesIO(data), formats=_FORMATS)
        if image.width * image.height > PICTURE_PIXELS:
            raise InputError(too_large)
        image.draft("RGB", (_LONGEST_SIDE, _LONGEST_SIDE))
        if image.mode.startswith("I"):  # Sixteen bits of grey would be clipped to white.
            image = image.convert("I").point(lambda grey: grey / 256)
        image = (ImageOps.exif_transpose(image) or image).convert("RGBA")
    # Pillow's warnings are raised where the host has made warnings into errors.
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise InputError(too_large) from None
    except (OSError, ValueError, SyntaxError, EOFError, UserWarning):
        raise InputError(problem("record.bad-picture", place)) from None
    image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    on_paper = Image.new("RGB", image.size, "white")
    on_paper.paste(image, mask=image)
    jpeg = io.BytesIO()
    on_paper.save(jpeg, "JPEG", quality=90)
    return _picture(jpeg.getvalue(), image.width, image.height)


def _as_it_is(jpeg: bytes, place: Place) -> Picture:
    at = 2
    while jpeg.startswith(b"\xff\xd8") and jpeg.endswith(b"\xff\xd9") and at + 9 < len(jpeg):
        marker, length, _, height, width = struct.unpack_from(">HHBHH", jpeg, at)
        if marker in _FRAMES and 0 < width <= _LONGEST_SIDE and 0 < height <= _LONGEST_SIDE:
            return _picture(jpeg, width, height)
        if marker in _FRAMES or marker < min(_FRAMES):
            break
        at += 2 + length
    raise InputError(problem("record.bad-picture", place))


def _picture(jpeg: bytes, width: int, height: int) -> Picture:
    return Picture(f"data:image/jpeg;base64,{base64.b64encode(jpeg).decode()}", width / height)
