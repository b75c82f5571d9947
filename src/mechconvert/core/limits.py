"""How much input we accept. Each limit is far above real use; docs/limits.md lists them."""

MEGABYTE = 1024 * 1024

TEXT_FILE_BYTES = 4 * MEGABYTE
PICTURE_BYTES = 25 * MEGABYTE
PICTURE_PIXELS = 60_000_000
ZIP_ENTRIES = 100_000
ZIP_EXPANDED_BYTES = 512 * MEGABYTE
NESTING = 32
NAME_LENGTH = 120
