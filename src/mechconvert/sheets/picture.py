"""A player's own picture, made safe and small. The only module that knows Pillow."""

import base64
import io
import os
import warnings

from attrs import field, frozen

from mechconvert.core.limits import PICTURE_BYTES, PICTURE_PIXELS
from mechconvert.core.problems import InputError, Place, problem
from mechconvert.core.reading.files import AnyPath, read_bytes

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")
# Over 400 dots an inch at the size of a portrait.
_LONGEST_SIDE = 900


@frozen
class Picture:
    """A picture as a `data:` address, and its width over its height."""

    url: str = field(repr=False)
    shape: float


def read_picture(path: AnyPath) -> Picture:
    """Read a picture and draw it afresh, so that nothing else in the file reaches the page."""
    from PIL import Image, ImageOps

    data, place = read_bytes(path, PICTURE_BYTES), Place(os.fspath(path))
    too_large = problem("record.huge-picture", place, megapixels=PICTURE_PIXELS // 10**6)
    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(io.BytesIO(data), formats=_FORMATS)
            if image.width * image.height > PICTURE_PIXELS:
                raise InputError(too_large)
            image.draft("RGB", (_LONGEST_SIDE, _LONGEST_SIDE))
            if image.mode.startswith("I"):  # Sixteen bits of grey would be clipped to white.
                image = image.convert("I").point(lambda grey: grey / 256)
            image = (ImageOps.exif_transpose(image) or image).convert("RGBA")
    except Image.DecompressionBombError:
        raise InputError(too_large) from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise InputError(problem("record.bad-picture", place)) from None
    image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    on_paper = Image.new("RGB", image.size, "white")
    on_paper.paste(image, mask=image)
    jpeg = io.BytesIO()
    on_paper.save(jpeg, "JPEG", quality=90)
    url = f"data:image/jpeg;base64,{base64.b64encode(jpeg.getvalue()).decode()}"
    return Picture(url, image.width / image.height)
