"""Puts a game's seed behind `random`, `os.urandom` and the clocks."""

import datetime
import os
import random
import re
import time
import types

import playgrade_luck as luck
from playgrade_luck import Luck

TrueRandom = random.Random
true_system = os.system
SCREEN_COMMAND = re.compile(r"\s*(cls|clear|reset|tput|color|title|chcp|mode|pause)\b", re.IGNORECASE)
MULTIPLIER, MASK = 0x5DEECE66D, (1 << 48) - 1


class Game:
    clock_file = dice = None
    scripted = []
    state = 0
    # Apart from the dice, so that reading a clock shifts no draw.
    spare = TrueRandom(0)
    drift = 0


def start(seed, fractions):
    Game.scripted = fractions[::-1]
    Game.state = (seed ^ MULTIPLIER) & MASK
    Game.spare.seed(seed)
    Game.drift = 0
    if not Game.dice._shared or Game.dice.gauss_next is not None:
        Game.dice.seed()
    luck.start()


def fraction():
    """The next of the given fractions, and then java.util.Random's nextDouble."""
    if Game.scripted:
        return Game.scripted.pop()
    first = (Game.state * MULTIPLIER + 11) & MASK
    Game.state = (first * MULTIPLIER + 11) & MASK
    return (((first >> 22) << 27) + (Game.state >> 21)) / (1 << 53)


class Random(TrueRandom):
    """Draws from the game's dice, one fraction a draw, unless the program gives it a seed of its own."""

    _shared = True
    # By how many the library is about to multiply random().
    _faces = 0

    def seed(self, a=None, version=2):
        self._shared = a is None
        super().seed(0 if a is None else a, version)

    def random(self):
        natural = fraction() if self._shared else super().random()
        return luck.fraction(natural, self._faces) if Luck.is_on else natural

    def getrandbits(self, k):
        natural = Game.spare.getrandbits(k) if self._shared else super().getrandbits(k)
        return luck.face(natural, 1 << k) if Luck.is_on else natural

    def choices(self, population, weights=None, *, cum_weights=None, k=1):
        self._faces = len(population) if weights is None and cum_weights is None else 0
        try:
            return super().choices(population, weights, cum_weights=cum_weights, k=k)
        finally:
            self._faces = 0

    def _randbelow(self, n):
        if self._shared and n < 1 << 32:
            return int((luck.fraction(fraction(), n) if Luck.is_on else fraction()) * n)
        if not Luck.is_on or n == 0:
            return self._randbelow_with_getrandbits(n)
        # It may take several tries, and they are one draw.
        unlisted = types.SimpleNamespace(getrandbits=Game.spare.getrandbits if self._shared else super().getrandbits)
        return luck.face(TrueRandom._randbelow_with_getrandbits(unlisted, n), n)


class SystemRandom(Random):
    def seed(self, a=None, version=2):
        super().seed()


def nanoseconds():
    """playgrade moves the clock at each input. Between inputs it only creeps, as a real one would."""
    Game.drift += 1 + Game.spare.getrandbits(19)
    return int(luck.read_at(Game.clock_file, 32, 0)) * 1_000_000 + Game.drift


def seconds():
    return nanoseconds() / 1e9


def sleep(duration):
    if duration < 0:
        raise ValueError("sleep length must be non-negative")
    Game.drift += int(duration * 1e9)


class Datetime(datetime.datetime):
    @classmethod
    def now(cls, tz=None):
        return cls.fromtimestamp(seconds(), tz)

    @classmethod
    def utcnow(cls):
        return cls.now()


def install(box):
    Game.clock_file = open(f"{box}/clock", "rb", buffering=0)
    luck.install(box)
    shared = Game.dice = Random()
    for name in random.__all__:
        if hasattr(shared, name):
            setattr(random, name, getattr(shared, name))
    random.Random, random.SystemRandom = Random, SystemRandom
    os.urandom = lambda size: bytes(Game.spare.getrandbits(8) for _ in range(size))
    # `cls` is right on the student's machine.
    os.system = lambda command: 0 if SCREEN_COMMAND.match(command) else true_system(command)
    for name in ("time", "monotonic", "perf_counter"):
        setattr(time, name, seconds)
        setattr(time, name + "_ns", nanoseconds)
    time.sleep = sleep
    datetime.datetime = Datetime
