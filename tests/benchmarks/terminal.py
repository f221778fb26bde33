"""A program in a real pseudo-terminal, timed from outside."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import termios
from pathlib import Path
from time import perf_counter

import pyte

KEYS = {"enter": "\r", "tab": "\t", "space": " ", "escape": "\x1b[27u"}
KEYS |= {"up": "\x1b[A", "shift+tab": "\x1b[Z"}
_FRAME_GAP = 0.002


class Terminal:
    def __init__(self, command, env, size=(80, 24)):
        self._fd, child = pty.openpty()
        fcntl.ioctl(child, termios.TIOCSWINSZ, struct.pack("HHHH", size[1], size[0], 0, 0))
        self._screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self._screen)
        self._unread = bytearray()
        self._started = perf_counter()
        self._process = subprocess.Popen(command, env=env, stdin=child, stdout=child, stderr=child)
        os.close(child)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._process.kill()
        self._process.wait()
        os.close(self._fd)

    def _read(self, timeout):
        if not select.select([self._fd], [], [], timeout)[0]:
            return False
        self._unread += os.read(self._fd, 1 << 16)
        return True

    def first_frame(self, marker):
        """Milliseconds from launch until the marker has been written."""
        while marker.encode() not in self._unread:
            if not self._read(30):
                raise TimeoutError(f"{marker!r} never appeared:\n{self.text}")
        return (perf_counter() - self._started) * 1000

    def settle(self, quiet=0.06):
        for _ in range(200):
            if not self._read(quiet):
                return

    def press(self, key, pause=0):
        """Milliseconds from the key to the last byte of the frame that answers it, if one does.

        It is pressed once the screen has been still for the pause, and at least 25 ms. Text is
        typed a letter at a time, and its slowest letter counts.
        """
        if key not in KEYS and len(key) > 1:
            return max(map(self.press, key))
        self.settle(max(pause, 0.025))
        pressed = perf_counter()
        os.write(self._fd, KEYS.get(key, key).encode())
        if not self._read(0.25):
            return 0
        painted = perf_counter()
        while self._read(_FRAME_GAP):
            painted = perf_counter()
        return (painted - pressed) * 1000

    @property
    def text(self):
        self._stream.feed(bytes(self._unread))
        self._unread = bytearray()
        return "\n".join(self._screen.display)

    def peak_memory(self):
        """Megabytes. Linux only, as is `cpu_seconds`."""
        status = Path(f"/proc/{self._process.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) / 1024

    def cpu_seconds(self):
        tasks = Path(f"/proc/{self._process.pid}/task").iterdir()
        return sum(int((task / "schedstat").read_text().split()[0]) for task in tasks) / 1e9
