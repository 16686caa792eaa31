"""NSNations decks as text lists, read as people really write them."""

from game.storage.decklist.findings import Reading, Remark
from game.storage.decklist.reading import read_file, read_list
from game.storage.decklist.writing import by_kind, write_list

__all__ = ["Reading", "Remark", "by_kind", "read_file", "read_list", "write_list"]
