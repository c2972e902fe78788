"""Lists a game's draws, and puts supplied values in their place. See src/runners/processes/luck-file.ts."""

import opcode
import os
import struct
import sys

import playgrade_channel as channel

MAX_DRAWS, MAX_FRAMES, MAX_DEPTH = 4000, 8, 200
# A double cannot tell more faces apart.
MAX_FACES = 1 << 50
KEY_MASK = (1 << 40) - 1
HEADER = struct.Struct("3d")
CACHE, PRECALL = opcode.opmap.get("CACHE"), opcode.opmap.get("PRECALL")


class Luck:
    is_on = False
    file = root = None
    turn = changed = listed = 0
    # By key, each queue's fractions, last first.
    queues = {}
    frame_hashes = {}


def install(box):
    Luck.file = open(f"{box}/luck", "rb", buffering=0)
    Luck.root = os.path.join(box, "program", "")


def start():
    Luck.turn, Luck.changed, Luck.listed, Luck.queues = 0, 0, 0, {}
    Luck.is_on = read_header()[0] > 0


def face(natural, faces):
    """One of `faces` values: the natural one, unless another is supplied."""
    middle = min((2 * natural + 1) / (2 * faces), 1 - 2**-53)
    drawn = fraction(middle, faces if faces <= MAX_FACES else 0)
    if drawn is middle:
        return natural
    return int(drawn * faces) if faces <= MAX_FACES else int(drawn * (1 << 53)) * faces >> 53


def fraction(natural, faces=0):
    """Makes one draw, and returns `natural` itself unless another fraction is supplied."""
    turn, changed, length = read_header()
    if turn != Luck.turn:
        Luck.turn, Luck.listed = turn, 0
    if changed != Luck.changed:
        Luck.changed, Luck.queues = changed, read_queues(int(length))
    queues = Luck.queues
    if Luck.listed >= MAX_DRAWS and not any(queues.values()):
        return natural
    site, place = caller_keys()
    queue = queues.get(site, queues.get(place, queues.get(0)))
    drawn = queue.pop() if queue else natural
    if Luck.listed < MAX_DRAWS:
        Luck.listed += 1
        channel.send(b"d", site, place, faces, drawn)
    return drawn


def read_at(file, size, offset):
    # Only pread is safe among threads and forks, but Windows has none.
    if hasattr(os, "pread"):
        return os.pread(file.fileno(), size, offset)
    file.seek(offset)
    return file.read(size)


def read_header():
    return HEADER.unpack(read_at(Luck.file, HEADER.size, 0))


def read_queues(length):
    numbers = memoryview(read_at(Luck.file, 8 * length, HEADER.size)).cast("d")
    queues, at = {}, 0
    while at < length:
        keys_end = at + 3 + int(numbers[at + 1])
        end = keys_end + int(numbers[at + 2])
        fractions = numbers[keys_end:end].tolist()[::-1]
        for key in numbers[at + 3 : keys_end]:
            queues.setdefault(key, fractions)
        at = end
    return queues


def caller_keys():
    own, frame = [], sys._getframe(2)
    for _ in range(MAX_DEPTH):
        if frame is None or len(own) == MAX_FRAMES:
            break
        code = frame.f_code
        if code.co_filename.startswith(Luck.root):
            name = (code.co_filename, code.co_firstlineno, code.co_name, frame.f_lasti)
            hashed = Luck.frame_hashes.get(name)
            if hashed is None:
                # PYTHONHASHSEED is fixed.
                hashed = hash((name[0][len(Luck.root) :], name[1], name[2], call_offset(code.co_code, name[3])))
                Luck.frame_hashes[name] = hashed
            if hashed not in own:
                own.append(hashed)
        frame = frame.f_back
    return 1 + (hash(frozenset(own)) & KEY_MASK), -1 - (own[0] & KEY_MASK if own else 0)


def call_offset(instructions, offset):
    """From 3.11 on, f_lasti moves about within one call as the interpreter specialises it."""
    while offset > 0 and instructions[offset] == CACHE:
        offset -= 2
    if instructions[offset] == PRECALL:
        offset += 2
        while instructions[offset] == CACHE:
            offset += 2
    return offset
