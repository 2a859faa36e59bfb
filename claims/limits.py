"""The sizes past which input is refused. docs/commands.md and docs/importing.md state them."""

MAX_CHECKED_CHARACTERS = 200_000
MAX_EVIDENCE_CHARACTERS = 2_000_000
MAX_CLAIM_CHARACTERS = 2_000
MAX_REPORT_CHARACTERS = 5_000
MAX_LINE_CHARACTERS = 8_000_000
MAX_UPLOAD_BYTES = 500 * 2**20
MAX_SCREENSHOT_BYTES = 10 * 2**20
MAX_SCREENSHOTS = 10

MAX_FILES = 20_000
MAX_ROWS = 5_000_000
MAX_CHECKED_ROWS = 20_000
MAX_COLUMNS = 1_000
MAX_PAGES = 5_000
# A page, a Word file or an HWPX file is parsed whole, so its markup has to fit in memory.
MAX_MARKUP_BYTES = 50 * 2**20
MAX_UNPACKED_BYTES = 10 * 2**30
# Text packs about five to one. What packs far tighter is built to fill a disk.
MAX_PACKING_RATIO = 100
MAX_ZIP_DEPTH = 3
