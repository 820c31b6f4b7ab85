"""A line of the benchmark's table."""

import time
from statistics import quantiles
from typing import NamedTuple


class Row(NamedTuple):
    what: str
    measured: str
    baseline: str = ""
    target: str = ""
    met: bool | None = None


def high(times):
    return quantiles(times, n=20)[-1]


def timed(job, *arguments):
    start = time.perf_counter()
    job(*arguments)
    return 1000 * (time.perf_counter() - start)
