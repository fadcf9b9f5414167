"""Checks uploaded pictures and keeps them, upright and without metadata, in web sizes.

A stored picture is named after its content and never changes or goes away, so any revision can
refer to it and any browser can cache it.
"""

import hashlib
import re
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

import pillow_heif
from django.core.exceptions import ValidationError
from django.core.files.base import ContentFile, File
from django.core.files.images import get_image_dimensions
from django.core.files.storage import default_storage
from django.utils.text import slugify
from django.utils.translation import gettext as _
from PIL import Image, ImageCms, ImageOps

MAX_MEGABYTES, MAX_MEGAPIXELS = 20, 60
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF", "HEIF")
LARGE, SMALL = 1600, 800
NAME = re.compile(r"[a-z0-9_-]+\.webp")

# Phones save HEIC.
pillow_heif.register_heif_opener()


class Picture(NamedTuple):
    url: str
    srcset: str
    width: int
    height: int


def find(name: str) -> Picture | None:
    if not (NAME.fullmatch(name) and default_storage.exists(name)):
        return None
    widths = {}
    for each in filter(default_storage.exists, (_small(name), name)):
        width, height = get_image_dimensions(default_storage.path(each))
        widths[width] = default_storage.url(each)
    srcset = ", ".join(f"{url} {width}w" for width, url in widths.items())
    return Picture(default_storage.url(name), srcset, width or 0, height or 0)


def store(upload: "File[Any]") -> str:
    """Keep the picture and return its name, or raise `ValidationError` with the reason."""
    image = _read(upload)
    large, small = _webp(image, LARGE), _webp(image, SMALL)
    stem = slugify(Path(upload.name or "").stem)[:40] or "picture"
    name = f"{stem}-{hashlib.sha256(large).hexdigest()[:12]}.webp"
    for each, content in ((_small(name), small), (name, large)):
        # Under another name first, so that a full disk leaves no half of a picture.
        partial = default_storage.save(f"{each}.part", ContentFile(content))
        Path(default_storage.path(partial)).replace(default_storage.path(each))
    return name


def _small(name: str) -> str:
    return name.replace(".webp", ".small.webp")


def _read(upload: "File[Any]") -> Image.Image:
    if upload.size > MAX_MEGABYTES * 2**20:
        raise ValidationError(
            _("A picture can be at most %(limit)s MB.") % {"limit": MAX_MEGABYTES}
        )
    too_large = _("A picture can have at most %(limit)s megapixels.") % {"limit": MAX_MEGAPIXELS}
    try:
        image: Image.Image = Image.open(upload, formats=FORMATS)
        if image.width * image.height > MAX_MEGAPIXELS * 10**6:
            raise ValidationError(too_large)
        image.draft("RGB", (LARGE, LARGE))
        image.load()
        return _in_srgb(ImageOps.exif_transpose(image))
    except Image.DecompressionBombError as error:
        raise ValidationError(too_large) from error
    except (OSError, SyntaxError, ValueError, EOFError, RuntimeError) as error:
        upload.seek(0)
        if b"<svg" in upload.read(2000).lower():
            raise ValidationError(
                _("An SVG file can hold scripts, so it is not accepted. Save it as PNG first.")
            ) from error
        raise ValidationError(
            _("That file is no picture, or it is damaged. Use JPEG, PNG, HEIC, WebP, AVIF or GIF.")
        ) from error


def _in_srgb(image: Image.Image) -> Image.Image:
    """The color profile goes with the metadata, so apply it first."""
    if image.mode.startswith("I"):
        image = image.point(lambda level: level / 256)
    if (profile := image.info.get("icc_profile")) and image.mode in ("RGB", "CMYK"):
        try:
            srgb = ImageCms.createProfile("sRGB")
            return (
                ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode="RGB") or image
            )
        except ImageCms.PyCMSError:
            pass
    return image.convert("RGBA" if image.has_transparency_data else "RGB")


def _webp(image: Image.Image, side: int) -> bytes:
    """Shrink the image to this side, and encode its pixels alone."""
    image.thumbnail((side, side))
    image.info = {}
    output = BytesIO()
    image.save(output, "WEBP", quality=82)
    return output.getvalue()
