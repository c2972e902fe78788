"""Plays a game for each order. Arguments: the workspace and the main file. See src/runners/processes/host-driver.ts."""

import atexit
import gc
import os
import shutil
import signal
import sys
import traceback
import types
import warnings

import playgrade_channel as channel
import playgrade_dice
import playgrade_plain
import playgrade_shared
from playgrade_channel import Channel

BOX, MAIN = sys.argv[1:]
# Imported once here, so that no game pays for them.
COMMON_MODULES = ("collections", "dataclasses", "enum", "math", "re", "string", "typing")
# The host needs these, but a program's own file of the same name comes first.
YIELDED_MODULES = ("ast", "select", "signal")
FORKS, SHARES, PLAYS_ONE = range(3)


def serve():
    orders = open(3, "rb")
    warnings.simplefilter("ignore")
    with open(MAIN, encoding="utf-8") as file:
        code = compile(file.read(), MAIN, "exec", dont_inherit=True)
    playgrade_dice.install(BOX)
    own_modules = import_libraries()
    manner = SHARES if own_modules is not None else FORKS if hasattr(os, "fork") else PLAYS_ONE
    sys.argv = [MAIN]
    sys.path[0] = os.path.dirname(MAIN)
    gc.freeze()
    channel.send(b"r", manner)
    if manner == SHARES:
        playgrade_shared.prepare()
    for order in orders:
        seed, seconds, *fractions = order.split()
        channel.discard_input()
        playgrade_dice.start(int(seed), [float(fraction) for fraction in fractions])
        if manner == SHARES:
            playgrade_shared.play(lambda stop: run(code, stop), own_modules)
            continue
        reset_folder()
        os.environ["PLAYGRADE_SEED"] = seed.decode()
        Channel.seconds = float(seconds)
        if manner == PLAYS_ONE:
            watch_processor_time()
            play_and_exit(code, orders)
        game = os.fork()
        if game == 0:
            play_and_exit(code, orders)
        report(os.waitpid(game, 0)[1])


def import_libraries():
    """Returns the program's own modules if its games can share this process, and otherwise None."""

    def is_own(name):
        return os.path.exists(os.path.join(os.path.dirname(MAIN), name + ".py"))

    for name in COMMON_MODULES:
        if not is_own(name):
            __import__(name)
    for name in filter(is_own, YIELDED_MODULES):
        del sys.modules[name]
    try:
        return playgrade_plain.own_modules_if_plain(MAIN) if os.environ.pop("PLAYGRADE_SHARE", "") else None
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def reset_folder():
    """Each game starts with the submission's data files and nothing else."""
    try:
        for entry in os.scandir(f"{BOX}/work"):
            (shutil.rmtree if entry.is_dir(follow_symlinks=False) else os.unlink)(entry.path)
        for entry in os.scandir(f"{BOX}/data") if os.path.isdir(f"{BOX}/data") else ():
            (shutil.copytree if entry.is_dir() else shutil.copyfile)(entry.path, f"{BOX}/work/{entry.name}")
    except OSError:
        pass  # The program has locked its folder, and meets the result itself.


def report(ending):
    # The program may have made the input that all games share non-blocking.
    os.set_blocking(0, True)
    if not os.WIFSIGNALED(ending):
        channel.send(b"e", os.WEXITSTATUS(ending))
    else:
        channel.send(b"h" if os.WTERMSIG(ending) == signal.SIGPROF else b"e", 128 + os.WTERMSIG(ending))


def watch_processor_time():
    """Windows has neither fork nor a timer of processor time, so a thread keeps the time."""
    import threading
    import time

    started = [time.process_time()]
    Channel.start_timer = lambda: started.append(time.process_time())

    def watch():
        while not Channel.seconds or time.process_time() - started[-1] < Channel.seconds:
            threading.Event().wait(0.05)
        channel.send(b"h")
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def play_and_exit(code, orders):
    try:
        orders.close()
        channel.connect()
        if Channel.seconds:
            Channel.start_timer()
        os._exit(run(code))
    finally:
        os._exit(1)


def run(code, stop=()):
    """Runs the program as the interpreter would, and returns its exit status. The exception `stop` passes through."""
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = MAIN
    status = 0
    try:
        exec(code, module.__dict__)
    except stop:
        raise
    except SystemExit as leaving:
        status = leaving.code or 0
        if not isinstance(status, int):
            print(status, file=sys.stderr)
            status = 1
    except BaseException as error:
        # The frames may hold all the memory there is.
        traceback.clear_frames(error.__traceback__)
        if isinstance(error, MemoryError):
            module.__dict__.clear()
        traceback.print_exc()
        status = 1
    if not stop:
        if "threading" in sys.modules:
            sys.modules["threading"]._shutdown()
        atexit._run_exitfuncs()
    if not sys.stdout.closed:
        sys.stdout.flush()
    return status & 255


serve()
