"""Made-up fonts, so that no test depends on those of the machine. Every letter is a plain block."""

from struct import pack

from war.scenes import languages
from war.ui.lettering import shaping, system_fonts, text

EM = 1000
KANA = "".join(map(chr, [*range(0x3041, 0x3097), *range(0x30A1, 0x30FD)]))
JAPANESE = KANA + "゛゜、。「」（）！？：〜小分日本語"  # all that the game's own words may use


def write_font(path, blocks, style="Bold"):
    """`blocks` gives each letter's width and height, in thousandths of the font's size."""
    letters = sorted(blocks)
    shapes = [(EM, 0), *(blocks[letter] for letter in letters)]  # the first is for a missing letter
    glyphs = [_block(width, height) for width, height in shapes]
    count = len(glyphs)
    groups = b"".join(pack(">3I", ord(letter), ord(letter), n + 1) for n, letter in enumerate(letters))
    name = style.encode("utf-16-be")
    tables = {
        b"cmap": pack(">4HI2H3I", 0, 1, 3, 10, 12, 12, 0, 16 + len(groups), 0, len(letters)) + groups,
        b"glyf": b"".join(glyphs),
        b"head": pack(">4I2H16x4h2H3h", 1 << 16, 0, 0, 0x5F0F3CF5, 0, EM, 0, 0, EM, EM, 0, 8, 2, 1, 0),
        b"hhea": pack(">I3hH22xH", 1 << 16, 880, -120, 0, EM, count),
        b"hmtx": b"".join(pack(">Hh", width, width // 10) for width, _ in shapes),
        b"loca": b"".join(pack(">I", n * len(glyphs[0])) for n in range(count + 1)),
        b"maxp": pack(">I3H22x", 1 << 16, count, 4, 1),
        b"name": pack(">9H", 0, 1, 18, 3, 1, 0x409, 2, len(name), 0) + name,
    }
    directory = pack(">IH6x", 1 << 16, len(tables))
    body = b""
    for tag, table in tables.items():
        directory += pack(">4s3I", tag, 0, 12 + 16 * len(tables) + len(body), len(table))
        body += table + bytes(-len(table) % 4)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(directory + body)


def _block(width, height):
    left, right = width // 10, width - width // 10
    outline = pack(">4B8h", 1, 1, 1, 1, left, 0, right - left, 0, 0, height, 0, -height)
    return pack(">5h2H", 1, left, 0, right, height, 3, 0) + outline + bytes(2)


def squares(letters):
    return dict.fromkeys(letters, (EM, 800))


def forget_fonts():
    for module in languages, shaping, system_fonts, text:
        for function in vars(module).values():
            if hasattr(function, "cache_clear"):
                function.cache_clear()
