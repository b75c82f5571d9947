"""How much of a list we accept. Each limit is far above real use; docs/lists.md has them."""

from mechconvert.core.limits import MEGABYTE

MOST_CAP = 100_000
MOST_BUILD_CAP = 10_000
MOST_MODELS = 1_000
MOST_LISTS = 5_000
MOST_LINES = 50_000
LINE_LENGTH = 500
PARAGRAPH_LENGTH = 5_000
MOST_COLUMNS = 100
WORKBOOK_BYTES = 32 * MEGABYTE
MOST_SHEETS = 500
MOST_CELLS = 300_000
MOST_ATTACHMENTS = 100
# A message may carry photographs beside its list.
MAIL_BYTES = 25 * MEGABYTE
DESIGN_BYTES = MEGABYTE // 8
# Looking for close names is slow, so a file of prose stops getting suggestions.
MOST_UNKNOWN_NAMES = 200
MOST_ENTRY_FILES = 10_000
MOST_PLAYERS = 2_000
