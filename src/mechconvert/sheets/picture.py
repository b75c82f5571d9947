"""A player's own picture, made safe and small. The only module that knows Pillow."""

import base64
import io
from collections.abc import Iterator
from contextlib import contextmanager

from attrs import field, frozen

from mechconvert.core.limits import PICTURE_BYTES, PICTURE_PIXELS
from mechconvert.core.problems import InputError, Place, problem
from mechconvert.core.reading.files import AnyPath
from mechconvert.core.reading.inputs import Upload
from mechconvert.sheets.turns import ONE_AT_A_TIME

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")
# Over 400 dots an inch at the size of a portrait.
_LONGEST_SIDE = 900


@frozen
class Picture:
    """A picture as a `data:` address, and its width over its height."""

    url: str = field(repr=False)
    shape: float


def read_picture(path: AnyPath | Upload) -> Picture:
    """Read a picture and draw it afresh, so that nothing else in the file reaches the page."""
    upload = path if isinstance(path, Upload) else Upload.of(path, PICTURE_BYTES)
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
    url = f"data:image/jpeg;base64,{base64.b64encode(jpeg.getvalue()).decode()}"
    return Picture(url, image.width / image.height)
