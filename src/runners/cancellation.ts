import { AsyncLocalStorage } from "node:async_hooks";
import type { Program } from "../referee/program.js";

// Programs are opened deep inside exploring, grading and simulating, none of which has any other use for a signal.
const signals = new AsyncLocalStorage<AbortSignal>();

/** Once `signal` aborts, every program that `work` has opened throws in place of answering, and so `work` unwinds. */
export function withSignal<Result>(signal: AbortSignal | undefined, work: () => Promise<Result>): Promise<Result> {
  return signal === undefined ? work() : signals.run(signal, work);
}

export function currentSignal(): AbortSignal | undefined {
  return signals.getStore();
}

/** `program`, under the signal of the work that is opening it. */
export function cancellable(program: Program): Program {
  const signal = currentSignal();
  if (signal === undefined) return program;
  const { classes } = program;
  const guarded: Partial<Program> = {
    start: (...args) => unlessAborted(signal, () => program.start(...args)),
    type: (...args) => unlessAborted(signal, () => program.type(...args)),
    ...(classes && {
      classes: {
        describe: () => unlessAborted(signal, () => classes.describe()),
        run: (...args) => unlessAborted(signal, () => classes.run(...args)),
      },
    }),
  };
  return new Proxy(program, { get: (target, key) => Reflect.get(key in guarded ? guarded : target, key) });
}

/** The step itself is left running, for its owner to end. */
export function unlessAborted<Result>(signal: AbortSignal | undefined, step: () => Promise<Result>): Promise<Result> {
  if (signal === undefined) return step();
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const abort = (): void => reject(signal.reason);
    signal.addEventListener("abort", abort);
    step()
      .then(resolve, reject)
      .finally(() => signal.removeEventListener("abort", abort));
  });
}
