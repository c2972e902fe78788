import type { ProcessTree } from "./process-tree.js";

/** Asked again and again during one reply, with the output so far, until it has a verdict. */
export type Judge = (output: readonly Buffer[]) => "waiting" | "hung" | "unsure" | undefined;

const now = (): number => performance.now() / 1000;
/** A longer gap between two looks means that playgrade itself was held up. */
const LONGEST_STEP = 0.05;
/** How long a silent program that reads its input, but also has a timer or a busy thread, is given to say more. */
const LONGEST_DOUBT = 1.5;

const backstop = (seconds: number): number => 10 + 10 * seconds;

/** Watches the game's processes. They are charged their processor time, and the time for which they all sleep. */
export function watchingJudge(tree: ProcessTree, seconds: number): Judge {
  let lookedAt = now();
  let elapsed = 0;
  let asleep = 0;
  let doubtful = 0;
  let pieces = 0;
  let used = 0;
  let lastSeconds = Infinity;
  return (output) => {
    const sample = tree.sample(seconds);
    if (sample.waiting === "yes") return "waiting";
    const step = Math.min(now() - lookedAt, LONGEST_STEP);
    lookedAt = now();
    elapsed += step;
    used += Math.max(0, sample.seconds - lastSeconds);
    lastSeconds = sample.seconds;
    if (!sample.isRunning) asleep += step;
    doubtful = output.length === pieces ? doubtful + (sample.waiting === "probably" ? step : 0) : 0;
    pieces = output.length;
    if (doubtful > Math.min(seconds / 2, LONGEST_DOUBT)) return "waiting";
    if (Math.min(used + asleep, elapsed) > seconds) return doubtful > 0 ? "unsure" : "hung";
    return elapsed > backstop(seconds) ? "unsure" : undefined;
  };
}

/** Without /proc, for a game whose host says when it reads and when it hangs. Only a blocked game says neither. */
export function patientJudge(seconds: number): Judge {
  const startedAt = now();
  return () => (now() - startedAt > backstop(seconds) ? "unsure" : undefined);
}

const PROMPT = /([^\n]|[?:>]\s*|\b(enter|type|choose|select|pick)\b.*\n)$/i;
const QUIET_SECONDS = { knownPrompt: 0.005, newPrompt: 0.25 };

/** Without /proc: output that ends in a prompt, or a read that the host saw, and then quiet. Silence proves nothing. */
export function listeningJudge(knownPrompts: Set<string>, seconds: number, host = { isReading: false }): Judge {
  const startedAt = now();
  let heardAt = startedAt;
  let pieces = 0;
  let prompt = "";
  let isReading = false;
  return (output) => {
    if (output.length > pieces || host.isReading !== isReading) {
      isReading = host.isReading;
      const tail = Buffer.concat(output.slice(-64)).subarray(-200).toString();
      const lastLine = (tail.trimEnd().split("\n").at(-1) ?? "").replace(/\d+/g, "0");
      prompt = isReading ? `${lastLine}\n` : PROMPT.test(tail) ? lastLine : "";
      heardAt = now();
      pieces = output.length;
    } else if (prompt && now() - heardAt > QUIET_SECONDS[knownPrompts.has(prompt) ? "knownPrompt" : "newPrompt"]) {
      knownPrompts.add(prompt);
      return "waiting";
    }
    return now() - startedAt > seconds + QUIET_SECONDS.newPrompt ? "unsure" : undefined;
  };
}
