import numpy as np

from bot.games.roundtable.opponents import champion
from bot.games.roundtable.opponents.network import Network
from tools.training.__main__ import train
from tools.training.learning import Choice, Learner, new_network


def load(path):
    with path.open("rb") as file:
        return Network.load(file)


def test_training_makes_weights_of_the_shipped_shape_and_can_go_on_from_them(tmp_path):
    first, second = tmp_path / "first.npz", tmp_path / "second.npz"
    train(first, rounds=1, games=1)
    train(second, resume=first, rounds=1, games=1)
    assert [part.shape for part in load(second)] == [part.shape for part in load(champion.WEIGHTS)]
    assert 0 < np.abs(load(second).first - load(first).first).max() < 0.02


def test_a_move_that_did_well_becomes_the_favourite():
    rng, rows = np.random.default_rng(1), np.eye(3, dtype=np.float32)
    pupil = Learner(new_network(3, rng), rng)
    choices = [Choice(rows, taken, 1 / 3, rows[0]) for taken in range(3)]
    for best in (2, 0):
        pupil.improve(choices, np.eye(3)[best] - 1 / 3, 1e-2, epochs=40, curiosity=0)
        assert pupil.network.scores(rows).argmax() == best
