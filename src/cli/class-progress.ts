import { SingleBar } from "cli-progress";
import { counted } from "../engine/words.js";
import { warn } from "./output.js";

/** A bar with the time left on a terminal, and a line now and then in a log. */
export function classProgress(): { update(done: number, total: number): void; stop(): void } {
  const bar = new SingleBar({
    format: "{bar} {value}/{total}{eta_formatted}",
    stream: process.stderr,
    noTTYOutput: true,
    notTTYSchedule: 30_000,
    etaBuffer: 50,
    clearOnComplete: true,
    // Turning wrapping off would outlast a run that is killed.
    linewrap: true,
    formatTime: (seconds) => (seconds > 0 ? `, about ${timeLeft(seconds)} left` : ""),
  });
  return {
    update(done, total) {
      if (total === 0) return;
      if (done > 0) return bar.update(done);
      warn(`Grading ${counted(total, "submission")}. If this is interrupted, run it again: no finished grade is lost.`);
      bar.start(total, 0);
    },
    stop: () => bar.stop(),
  };
}

function timeLeft(seconds: number): string {
  return seconds < 90 ? `${Math.ceil(seconds)} s` : `${Math.round(seconds / 60)} min`;
}
