import subprocess
import sys
from pathlib import Path

WATCHED_WORKER = """
import runpy, sys, threading

start = threading.Thread.start

def report(thread):
    print("numpy" in sys.modules, file=sys.stderr, flush=True)
    start(thread)

threading.Thread.start = report
runpy.run_module("club.background.worker_main", run_name="__main__")
"""


def test_a_worker_imports_numpy_before_it_starts_a_thread():
    """On Windows, importing numpy hangs while another thread is reading standard input."""
    command = [sys.executable, "-c", WATCHED_WORKER, "0"]
    worker = subprocess.run(command, input="", capture_output=True, text=True, cwd=Path(__file__).parents[3])
    assert set(worker.stderr.splitlines()) == {"True"}
