"""The longest stall during a review: `python -m tests.bench.window_during_review`."""

import os
from itertools import pairwise
from time import perf_counter, sleep

from tests.ui.family import Family
from tests.ui.scenes import crowd, lucky_box_until
from ui.application import application
from ui.flows.app import kind_named

if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    qt, family = application(), Family()
    match = lucky_box_until(crowd(4), lambda state: False)
    times = [perf_counter()]
    family.app.coaching.review(kind_named("lucky-box"), match)
    while family.app.services.worker.busy:
        times.append(perf_counter())
        sleep(0.001)
        qt.processEvents()
    times.append(perf_counter())
    longest = max(later - earlier for earlier, later in pairwise(times))
    print(f"Review, cold: {times[-1] - times[0]:.2f} s. Longest stall: {1000 * longest:.0f} ms")
    family.go_away()
