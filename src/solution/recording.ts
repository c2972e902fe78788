import type { Draw, Luck } from "../referee/program.js";
import { Session } from "../referee/session.js";
import { groupBy } from "../statistics/tally.js";

/** One typed line, and what the solution then drew and printed. */
export interface RecordedTurn {
  /** Absent for the opening. */
  typed?: string | undefined;
  output: string;
  draws: readonly Draw[];
  /** The key of `inputs` that its next question falls under. Absent once it has ended. */
  asks?: string | undefined;
}

/** A game that the solution played. */
export interface RecordedGame {
  turns: readonly RecordedTurn[];
  /** False where it was left waiting. */
  ended: boolean;
  /** True where it shows nothing new, and is kept only as one more example from which a student's words are learned. */
  isSpare?: boolean | undefined;
}

/** The luck with which the solution plays `game` again. */
export function luckOf({ turns }: RecordedGame): Luck {
  const draws = turns.flatMap((turn) => turn.draws);
  return [...groupBy(draws, ({ site }) => site)].map(([site, own]) => ({
    sites: [site],
    fractions: own.map(({ fraction }) => fraction),
    faces: own[0].faces || undefined,
  }));
}

export function typedIn({ turns }: RecordedGame): string[] {
  return turns.flatMap(({ typed }) => typed ?? []);
}

/** `game` up to and including turn `last`. */
export function upTo(game: RecordedGame, last: number): RecordedGame {
  return last >= game.turns.length - 1 ? game : { turns: game.turns.slice(0, last + 1), ended: false };
}

/** The game as a session, so that it can be shown as a student's is. */
export function sessionOf({ turns, ended }: RecordedGame, index: number): Session {
  const replies = turns.map(({ output }, at) => ({
    output,
    state: ended && at === turns.length - 1 ? ("exited" as const) : ("waiting" as const),
  }));
  const session = new Session(index, replies[0] ?? { output: "", state: "exited" });
  for (const [at, reply] of replies.entries()) if (at > 0) session.record(turns[at]?.typed, reply);
  return session;
}

export function textOf({ turns }: { turns: readonly { output: string }[] }): string {
  return turns.map(({ output }) => output).join("\n");
}

/** `luck`, with `changes` in place of the queues of their sites. */
export function changed(luck: Luck, changes: Luck): Luck {
  const taken = new Set(changes.flatMap(({ sites }) => sites));
  const rest = luck.map((queue) => ({ ...queue, sites: queue.sites.filter((site) => !taken.has(site)) }));
  return [...changes, ...rest.filter(({ sites }) => sites.length > 0)];
}
