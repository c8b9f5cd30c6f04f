"""Times the full screen of `starlane play` from a key to the last byte that it draws, on a terminal of 80 by 24."""

import fcntl
import os
import pty
import select
import statistics
import struct
import subprocess
import termios
import time

UP, DOWN, RIGHT, LEFT = b"\x1bOA", b"\x1bOB", b"\x1bOC", b"\x1bOD"
# Ctrl-L lays the whole screen out again, and sends every cell.
REDRAW = [b"\x0c"] * 100
# A spiral, so that each hex is new and its journey has to be worked out.
ARROWS = [RIGHT, DOWN] + [LEFT] * 2 + [UP] * 2 + [RIGHT] * 3 + [DOWN] * 3 + [LEFT] * 4 + [UP] * 4 + [RIGHT] * 5


def time_of_last_byte(terminal: int, patience: float) -> float | None:
    """Reads until the terminal has been quiet for a while."""
    last = None
    while select.select([terminal], [], [], patience if last is None else 0.03)[0]:
        os.read(terminal, 65536)
        last = time.perf_counter()
    return last


def seconds_for_a_key(save: str, keys: list[bytes]) -> float:
    """The median over the keys that changed the screen."""
    terminal, far_end = pty.openpty()
    fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
    environment = {**os.environ, "TERM": "xterm-256color", "LC_ALL": "C.UTF-8"}
    command = ["starlane", "play", "--save", save]
    with subprocess.Popen(command, stdin=far_end, stdout=far_end, env=environment, start_new_session=True) as game:
        try:
            shown = b""
            while b"undo" not in shown:
                if not select.select([terminal], [], [], 60)[0]:
                    raise SystemExit("the full screen did not open")
                shown += os.read(terminal, 65536)
            time_of_last_byte(terminal, 0.1)
            times: list[float] = []
            for key in keys:
                start = time.perf_counter()
                os.write(terminal, key)
                if end := time_of_last_byte(terminal, 1):
                    times.append(end - start)
        finally:
            game.terminate()
    os.close(far_end)
    os.close(terminal)
    return statistics.median(times)
