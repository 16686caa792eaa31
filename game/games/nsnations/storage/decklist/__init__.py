"""NSNations decks as text lists, read as people really write them."""

from game.games.nsnations.storage.decklist.findings import Reading, Remark
from game.games.nsnations.storage.decklist.reading import read_file, read_list
from game.games.nsnations.storage.decklist.writing import by_kind, write_list

__all__ = ["Reading", "Remark", "by_kind", "read_file", "read_list", "write_list"]
