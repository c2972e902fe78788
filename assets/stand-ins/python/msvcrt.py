"""Stands in for msvcrt. A key is typed as a line, unless the program only waits for any key."""

import dis
import itertools
import sys

_turns = itertools.cycle((False, True))


def _key():
    caller = sys._getframe(2)
    following = next(step for step in dis.get_instructions(caller.f_code) if step.offset > caller.f_lasti and step.opname != "CALL")
    return "\r" if following.opname == "POP_TOP" else input()[:1] or "\r"


def getwch():
    return _key()


def getch():
    return _key().encode()


getche, getwche = getch, getwch


def kbhit():
    """Yes and no by turns, which ends a loop that waits for a key, and one that drains the keys."""
    return next(_turns)
