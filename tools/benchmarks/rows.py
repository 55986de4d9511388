"""One line of the benchmarks' report."""

from typing import NamedTuple


class Row(NamedTuple):
    name: str
    ours: float
    baseline: float
    unit: str
    target: float
    at_least: bool = False

    @property
    def met(self):
        ratio = self.ours / self.baseline
        return ratio >= self.target if self.at_least else ratio <= self.target

    def __str__(self):
        figures = (f"{x:,.0f}" if x >= 100 else f"{x:.2f}" for x in (self.ours, self.baseline))
        return (
            f"{self.name}: {' against '.join(figures)} {self.unit}"
            f" = {self.ours / self.baseline:.2f}x"
            f" (target {'at least' if self.at_least else 'at most'} {self.target}x:"
            f" {'met' if self.met else 'MISSED'})"
        )
