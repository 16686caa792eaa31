"""The script that learns two-player Nuked. It needs NumPy, from the `benchmarks` group."""

import msgspec
import pytest

from game.ai.evaluation import Evaluation

fit_duel = pytest.importorskip("benchmarks.fit_duel")


def test_the_weights_that_self_play_writes_give_the_chances_that_it_learned(tmp_path):
    games = fit_duel.self_play(None, whim=0.0, seeds=range(3))
    network = fit_duel.Network(games.outlooks, units=4, decay=0.0, least_scale=0.25)
    before = fit_duel.chances(network, games.outlooks)
    fit_duel.teach(network, [games], trace=1.0, boldest=0.01)
    after = fit_duel.chances(network, games.outlooks)
    assert abs(after - games.results).mean() < abs(before - games.results).mean()

    fit_duel.write_evaluation(network.unscaled(), tmp_path / "duel.json")
    written = msgspec.json.decode((tmp_path / "duel.json").read_bytes(), type=Evaluation)
    for outlook, learned in zip(games.outlooks[::25].tolist(), after[::25], strict=True):
        assert written.chances([outlook], can_stall=True)[0] == pytest.approx(learned, abs=1e-3)
        assert fit_duel.chance_by(network)(outlook) == pytest.approx(learned, abs=1e-3)
