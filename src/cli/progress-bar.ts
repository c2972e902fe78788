import { warn } from "./output.js";

export interface ProgressBar {
  /** `done` runs from 0 to 1. */
  update(done: number): void;
  /** A warning that does not run into the bar. */
  warn(text: string): void;
  stop(): void;
}

const DELAY_MS = 1000;
const STEPS = 100_000;

/** A bar on standard error, if that is a terminal. A short run never shows it. */
export async function delayedProgressBar(): Promise<ProgressBar> {
  if (!process.stderr.isTTY) return { update() {}, warn, stop() {} };
  const { SingleBar } = await import("cli-progress");
  const format = "{bar} {percentage}%, about {eta_formatted} left";
  // With linewrap on, the bar changes no terminal setting that Ctrl-C could leave behind.
  const bar = new SingleBar({ format, clearOnComplete: true, linewrap: true, etaBuffer: 500 });
  const started = performance.now();
  return {
    update(done) {
      if (bar.isActive) bar.update(done * STEPS);
      else if (performance.now() - started > DELAY_MS) bar.start(STEPS, done * STEPS);
    },
    warn(text) {
      bar.stop();
      warn(text);
    },
    stop: () => bar.stop(),
  };
}
