"""What hints call the players."""

NAMES = [
    "Ada",
    "Ben",
    "Cleo",
    "Dot",
    "Eve",
    "Flo",
    "Gus",
    "Hal",
    "Ida",
    "Jo",
    "Kit",
    "Lu",
    "Max",
    "Ned",
]
