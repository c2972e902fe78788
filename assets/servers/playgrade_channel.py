"""A game's input and output, and the signals that go with them. See src/runners/processes/host-output.ts."""

import builtins
import io
import os
import select
import signal
import struct
import sys

SIGNAL = struct.Struct("=7sc4d")
MARK = b"\0\xffplay\xfe"
STOP = b"\xff"
STANDARD_FILES = {"/dev/stdin": 0, "/dev/stdout": 1, "/dev/stderr": 2, "/dev/fd/0": 0, "/dev/fd/1": 1, "/dev/fd/2": 2}
CAN_SELECT = os.name == "posix"
true_read, true_open = os.read, open


class Channel:
    # The program may close or redirect its own output.
    signals = os.dup(1)
    # Where output is held back until the next read: what has not been sent yet.
    held = None
    is_mid_line = False
    # The processor time that one answer may take, where playgrade cannot watch it. Otherwise 0.
    seconds = 0

    @staticmethod
    def stop():
        os._exit(0)

    @staticmethod
    def start_timer():
        signal.setitimer(signal.ITIMER_PROF, Channel.seconds)


def send(kind, first=0, second=0, third=0, fourth=0):
    record = SIGNAL.pack(MARK, kind, first, second, third, fourth)
    if Channel.held is None:
        os.write(Channel.signals, record)
    else:
        Channel.held += record


def release():
    """Sends what was held back."""
    while Channel.held:
        del Channel.held[: os.write(Channel.signals, Channel.held)]


def has_input():
    return CAN_SELECT and bool(select.select([0], [], [], 0)[0])


def read(descriptor, size):
    """os.read, which says so before it waits for a line."""
    if descriptor != 0 or size == 0:
        return true_read(descriptor, size)
    if not Channel.is_mid_line and not has_input():
        if Channel.held is not None:
            sys.stdout.flush()
        send(b"w")
        release()
    typed = true_read(0, size)
    if typed == STOP:
        Channel.stop()
    Channel.is_mid_line = not typed.endswith(b"\n")
    if Channel.seconds:
        Channel.start_timer()
    return typed


def discard_input():
    Channel.is_mid_line = False
    while has_input() and true_read(0, 65536):
        pass


class Keyboard(io.RawIOBase):
    name, mode = 0, "rb"

    def readable(self):
        return True

    def fileno(self):
        return 0

    def readinto(self, buffer):
        typed = read(0, len(buffer))
        buffer[: len(typed)] = typed
        return len(typed)


def open_keyboard():
    return io.TextIOWrapper(io.BufferedReader(Keyboard()), encoding="utf-8")


def open_file(file, mode="r", *args, **options):
    """Linux cannot open a socket by name, and a game's standard files are sockets."""
    descriptor = STANDARD_FILES.get(file) if isinstance(file, str) else None
    if 0 in (file, descriptor) and "r" in mode:
        return io.BufferedReader(Keyboard()) if "b" in mode else open_keyboard()
    return true_open(file if descriptor is None else os.dup(descriptor), mode, *args, **options)


def connect():
    """For a game that has a process to itself."""
    os.dup2(1, 2)
    sys.stdin = sys.__stdin__ = open_keyboard()
    os.read, builtins.open = read, open_file
