"""Plays a plain program's games one after another in this process, which is many times faster than a fork each.

At anything unusual it leaves, and playgrade plays that game again, and all later ones, in a process each.
"""

import functools
import gc
import importlib.machinery
import io
import os
import sys

import playgrade_channel as channel
import playgrade_dice
from playgrade_channel import Channel

MAX_HELD_BYTES = 1 << 16
# A program that has caught this many is not going to let one through.
MAX_STOPS = 100


class Stop(BaseException):
    """Unwinds a game that playgrade has abandoned."""


class Screen(io.RawIOBase):
    stops = 0
    is_over = False

    def writable(self):
        return True

    def write(self, data):
        if self.is_over:
            return len(data)
        if self.stops:
            self.stop()
        # An object's address depends on the games that came before.
        if b" at 0x" in data or data.endswith(b"MemoryError\n"):
            give_up()
        Channel.held += data
        if len(Channel.held) > MAX_HELD_BYTES:
            channel.release()
        return len(data)

    def stop(self):
        self.stops += 1
        if self.stops == 1:
            # A bare `except` mostly prints a complaint, and so raises the next Stop itself.
            sys.stdout.reconfigure(write_through=True)
            channel.read = lambda *_: self.stop()
        elif self.stops > MAX_STOPS:
            give_up()
        raise Stop


def give_up(*_):
    os._exit(0)


def prepare():
    Channel.held = bytearray()
    playgrade_dice.true_system = give_up
    loader = importlib.machinery.SourceFileLoader
    loader.get_code = functools.lru_cache(None)(loader.get_code)


def play(run, own_modules):
    screen, read = Screen(), channel.read
    printer = io.TextIOWrapper(screen, encoding="utf-8", errors=sys.__stdout__.errors)
    sys.stdin, sys.stdout, sys.stderr = channel.open_keyboard(), printer, printer
    Channel.stop = screen.stop
    try:
        status = run(Stop)
    except Stop:
        status = 0
    screen.is_over, channel.read = True, read
    for name in ("__main__", *own_modules):
        sys.modules.pop(name, None)
    # What the game left half done, such as a generator, must end before the next game begins.
    gc.collect()
    channel.send(b"e", status)
    # After an abandoned game the next order is on its way, and this can go with its first output.
    if not screen.stops:
        channel.release()
