"""The shape of the code. `lint-imports` holds the direction of its layers."""

import subprocess
import sys
from graphlib import TopologicalSorter

import grimp


def test_there_is_no_circle_of_imports_even_counting_late_and_type_only_ones():
    graph = grimp.build_graph("game", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(imports) > 400
    # Its CycleError names the circle.
    TopologicalSorter(imports).prepare()


def test_the_public_interface_loads_no_pygame_and_no_game():
    code = "import game, sys; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "game.core.match" in loaded
    assert not [name for name in loaded if name.startswith(("pygame", "game.games", "game.ui"))]
