"""How much a request may hold. The library's own limits apply to each file in it."""

from mechconvert.core.limits import MEGABYTE

REQUEST_BYTES = 200 * MEGABYTE
UPLOAD_BYTES = 100 * MEGABYTE
FIELD_BYTES = 8 * MEGABYTE
FIELDS = 20_000
LINK_BYTES = 256 * 1024
REMEMBERED_BYTES = 128 * MEGABYTE
DELETED_THINGS = 50
