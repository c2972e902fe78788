import { constants } from "node:os";
import { thrownIn } from "../java/stack-traces.js";
import { type Crash, MEMORY_CRASH } from "../verdicts.js";

const { signals } = constants;
const SIGNAL_PROBLEMS = new Map([
  [signals.SIGSEGV, "it had a segmentation fault"],
  [signals.SIGBUS, "it had a bus error"],
  [signals.SIGFPE, "it had an arithmetic error, such as a division by zero"],
  [signals.SIGILL, "it ran an illegal instruction"],
  [signals.SIGTRAP, "it ran an illegal instruction"],
  [signals.SIGABRT, "it aborted"],
  [signals.SIGKILL, "it was killed"],
  [signals.SIGXFSZ, "it wrote more than the limit to a file"],
]);

export function signalProblem(status: number): string | undefined {
  return SIGNAL_PROBLEMS.get(status - 128);
}

/** The crash that a game's last output shows, in the ways that Python, C++, Java and Node report one. */
export function crashIn(output: string): Crash | undefined {
  const crash = pythonCrash(output) ?? cppCrash(output) ?? thrownIn(output) ?? nodeCrash(output);
  return crash && /\b(MemoryError|OutOfMemoryError|bad_alloc)\b/.test(crash.thrown ?? "") ? MEMORY_CRASH : crash;
}

function pythonCrash(output: string): Crash | undefined {
  const start = output.lastIndexOf("Traceback (most recent call last):\n");
  if (start < 0) return undefined;
  const trace = output.slice(start);
  const frames = [...trace.matchAll(/^ {2}File "(.*)", line (\d+)/gm)];
  const [, file, line] = frames.findLast(([, name = ""]) => !/^<|lib\/python|^Lib\\/.test(name)) ?? [];
  const raised = /\n([A-Za-z_][\w.]*)(?::|\n|$)/.exec(trace)?.[1] ?? "an exception";
  return { thrown: raised, problem: `it raised ${raised}${file ? ` at ${file.split(/[\\/]/).at(-1)}:${line}` : ""}` };
}

function cppCrash(output: string): Crash | undefined {
  const inGnu = /terminate called after throwing an instance of '(.{1,200})'/;
  const inLlvm = /terminating (?:with|due to) uncaught exception of type (.{1,200}?)(?:: |$)/m;
  const thrown = (inGnu.exec(output) ?? inLlvm.exec(output))?.[1];
  return thrown === undefined ? undefined : { thrown, problem: `it threw ${thrown}` };
}

function nodeCrash(output: string): Crash | undefined {
  const [, thrown, place] = /^(\w*Error)\b.*\n {4}at .*?([^/(\s]{1,200}:\d+):\d+\)?$/m.exec(output) ?? [];
  return thrown === undefined ? undefined : { thrown, problem: `it threw ${thrown} at ${place}` };
}
