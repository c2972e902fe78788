"""Forks a game for each order. Arguments: the workspace and the main file. See src/runners/processes/driver.ts."""

import atexit
import gc
import os
import shutil
import sys
import traceback
import types
import warnings

import playgrade_dice

BOX, MAIN = sys.argv[1:]
# Imported once here, so that no game pays for them.
COMMON_MODULES = ("collections", "dataclasses", "enum", "math", "re", "string", "typing")


def serve():
    orders = open(f"{BOX}/pipes/orders")
    status = os.open(f"{BOX}/pipes/status", os.O_WRONLY)
    warnings.simplefilter("ignore")
    with open(MAIN, encoding="utf-8") as file:
        code = compile(file.read(), MAIN, "exec", dont_inherit=True)
    for name in COMMON_MODULES:
        if not os.path.exists(os.path.join(os.path.dirname(MAIN), name + ".py")):
            __import__(name)
    playgrade_dice.install(BOX)
    sys.argv = [MAIN]
    sys.path[0] = os.path.dirname(MAIN)
    gc.freeze()
    os.write(status, b"ready\n")
    for order in orders:
        reset_folder()
        seed, *fractions = order.split()
        playgrade_dice.start(int(seed), [float(fraction) for fraction in fractions])
        os.environ["PLAYGRADE_SEED"] = seed
        game = os.fork()
        if game == 0:
            try:
                os.close(orders.fileno())
                os.close(status)
                os._exit(play(code))
            finally:
                os._exit(1)
        ending = os.waitpid(game, 0)[1]
        os.write(status, b"%d\n" % (128 + os.WTERMSIG(ending) if os.WIFSIGNALED(ending) else os.WEXITSTATUS(ending)))


def reset_folder():
    """Each game starts with the submission's data files and nothing else."""
    try:
        for entry in os.scandir(f"{BOX}/work"):
            (shutil.rmtree if entry.is_dir(follow_symlinks=False) else os.unlink)(entry.path)
        for entry in os.scandir(f"{BOX}/data") if os.path.isdir(f"{BOX}/data") else ():
            (shutil.copytree if entry.is_dir() else shutil.copyfile)(entry.path, f"{BOX}/work/{entry.name}")
    except OSError:
        pass  # The program has locked its folder, and meets the result itself.


def play(code):
    """Runs the program as the interpreter would, and returns its exit status."""
    os.dup2(os.open(f"{BOX}/pipes/input", os.O_RDONLY), 0)
    os.dup2(os.open(f"{BOX}/pipes/output", os.O_WRONLY), 1)
    os.dup2(1, 2)
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", closefd=False)
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = MAIN
    status = 0
    try:
        exec(code, module.__dict__)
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
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    if not sys.stdout.closed:
        sys.stdout.flush()
    return status & 255


serve()
