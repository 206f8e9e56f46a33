"""A tiny NES program that turns the screen white and beeps while up or down is held."""


def nes_program() -> bytes:
    reset = bytes.fromhex(
        "78 2C0220 10FB 2C0220 10FB"  # wait for the PPU
        " A901 8D1540 A908 8D0140 A9FD 8D0240 A908 8D0340"  # set a pulse going, as yet silent
        " A980 8D0020"  # enable NMI
    )
    reset += bytes([0x4C, len(reset), 0xC0])  # spin
    nmi = bytes.fromhex(
        "A901 8D1640 A900 8D1640 AD1640 AD1640 AD1640 AD1640 AD1640 0D1640"  # read the pad's up and down
        " A212 A0B0 4A 9004 A230 A0BF 8C0040"  # blue and silent, or white and loud if either is held
        " A93F 8D0620 A900 8D0620 8E0720"  # write the backdrop colour
        " 8D0620 8D0620 40"  # point away from the palette, or the PPU shows the next entry
    )
    code, vectors = reset.ljust(0x40, b"\0") + nmi, bytes.fromhex("40C0 00C0 00C0")
    return b"NES\x1a\x01\x01".ljust(16, b"\0") + code.ljust(0x4000 - 6, b"\0") + vectors + bytes(0x2000)
