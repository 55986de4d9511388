"""A small neural network, which turns a row of figures into one score."""

from typing import IO, NamedTuple

import numpy as np
from numpy.typing import NDArray

Matrix = NDArray[np.floating]


class Network(NamedTuple):
    first: Matrix
    first_bias: Matrix
    second: Matrix
    second_bias: Matrix
    last: Matrix
    direct: Matrix  # straight from the figures to the score

    @classmethod
    def load(cls, file: IO[bytes]) -> "Network":
        with np.load(file) as saved:
            return cls(*(saved[name].astype(np.float64) for name in cls._fields))

    def layers(self, rows: Matrix) -> tuple[Matrix, Matrix, Matrix]:
        """Both hidden layers, which training needs, and then the scores."""
        first = np.maximum(rows @ self.first + self.first_bias, 0)
        second = np.maximum(first @ self.second + self.second_bias, 0)
        return first, second, second @ self.last + rows @ self.direct

    def scores(self, rows: Matrix) -> Matrix:
        return self.layers(rows)[-1]
