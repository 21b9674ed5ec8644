"""The time zone option's autocomplete, and the memory that its table of places takes.

    python -m benchmarks.places

Every beginning of each text below is completed, as if it were typed a letter at a time. Times are processor
time. Memory is what Python has allocated at the peak, from before the table is loaded to the end.
"""

import sys
import tracemalloc
from statistics import median
from time import process_time

from benchmarks.figures import at_most
from club.timing.reading import places, zones

TEXTS = (
    *("Birmingham, Alabama", "San Francisco CA", "São Paulo", "Santa Cruz de la Sierra", "Київ", "東京"),
    *("Eastern Standard Time", "America/Argentina/Cordoba", "UTC+5:30", "Amsterdma", "Mordor Keep"),
    "la la la la la la la la la la la la la la la la la la la la la la la la la la la la la la la la",
)


def _type_everything() -> list[float]:
    """Milliseconds for each keystroke."""
    times = []
    for typed in (text[:end] for text in TEXTS for end in range(len(text) + 1)):
        began = process_time()
        zones.suggest_zones(typed)
        times.append((process_time() - began) * 1000)
    return times


def main() -> int:
    times = _type_everything()
    for cached in (places._file, places.well_known, zones._iana):
        cached.cache_clear()
    tracemalloc.start()
    _type_everything()
    held, peak = (size / 1e6 for size in tracemalloc.get_traced_memory())
    print(f"Places: {len(times)} keystrokes, median {median(times):.1f} ms; {held:.1f} MB stay in memory")
    print(f"  The first, which loads the table, took {times[0]:.0f} ms")
    met = [at_most("Slowest, ms", max(times), 100), at_most("Peak memory, MB", peak, 15)]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
