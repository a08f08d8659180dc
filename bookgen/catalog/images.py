"""Pictures that a catalog brings along."""

import warnings
from io import BytesIO
from pathlib import Path

from bookgen import limits
from bookgen.book import Image
from bookgen.catalog.source import read_bytes
from bookgen.errors import InputError


def read_image(path: Path, caption: str = "") -> Image:
    import PIL.Image

    data = read_bytes(path, limits.IMAGE_BYTES)
    try:
        with warnings.catch_warnings(action="ignore"):
            picture = PIL.Image.open(BytesIO(data), formats=["PNG", "JPEG"])
        if picture.width * picture.height > limits.PIXELS:
            raise PIL.Image.DecompressionBombError
        picture.load()
    except PIL.Image.DecompressionBombError:
        what = f"{path.name} passes the limit of {limits.PIXELS // 10**6} million pixels"
        raise InputError(f"{what}; scale it down") from None
    except (OSError, ValueError, SyntaxError):
        raise InputError(f"{path.name} is no sound PNG or JPEG image; save it as one") from None
    return Image(data, caption)
