import numpy as np

from bot.games.roundtable.search import value
from tests.games.roundtable.opponents.test_training import load
from tools.training import imagined_games
from tools.training.value import train


def test_training_makes_weights_of_the_shipped_shape(tmp_path, monkeypatch):
    monkeypatch.setattr(imagined_games, "MOST_TURNS", 2)
    train(tmp_path / "value.npz", rules="full", rounds=1, games=20)
    made, shipped = load(tmp_path / "value.npz"), load(value.FOLDER / "value-full.npz")
    assert [part.shape for part in made] == [part.shape for part in shipped]
    assert all(np.isfinite(part).all() for part in made)
