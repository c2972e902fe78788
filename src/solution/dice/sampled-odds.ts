import { many, percent } from "../../referee/odds/bias.js";
import { chanceOfAtMost } from "../../statistics/binomial.js";
import { chanceOfLonely } from "../../statistics/one-sided.js";
import { countBy, groupBy } from "../../statistics/tally.js";
import { SAMPLE_SIZE } from "../explore/sweeps.js";
import type { Played } from "../follow.js";
import type { Pairing } from "../judge/pairing.js";
import { textOf } from "../recording.js";
import type { Table } from "../table.js";
import { type OddsVerdict, ONE_OF_MANY } from "./face-odds.js";
import { type Event, eventsOf } from "./sampled-events.js";

/** Lets the program use its own luck many times, and holds what it first shows to the solution's sample, at level `alpha`. */
export async function compareSamples(
  table: Table,
  pairing: Pairing,
  alpha: number,
  eventsIn = eventsOf,
): Promise<OddsVerdict> {
  const { sample = [] } = table.standard.exploration;
  const base = sample[0]?.game;
  if (base === undefined) return "untested";
  const last = base.turns.length - 1;
  const dues = sample.map(({ game, count }) => ({ due: pairing.hearing.due(game.turns[last]?.output ?? ""), count }));
  const events = eventsIn(
    pairing,
    dues.map(({ due }) => due),
  );
  if (events.length === 0) return "untested";
  const games: Played[] = [];
  while (games.length < SAMPLE_SIZE && table.canTry) games.push(await table.tryFreely(base));
  const saids = games.map(({ turns }) => turns[last] && pairing.hearing.said(turns[last].output));
  if (!table.canTry) return "untested";
  const read: Event[] = [];
  // One more share of `alpha` goes to the test of all the events together.
  const level = alpha / (events.length + 1);
  for (const event of events) {
    const { name, inSolution, inProgram } = event;
    const answers = saids.map((said) => said && inProgram(said));
    const unread = answers.filter((answer) => answer === undefined).length;
    const known = dues.filter(({ due }) => inSolution(due) === undefined).length === 0;
    if (!known || unread > SAMPLE_SIZE / 20) continue;
    read.push(event);
    const wanted = dues.reduce((sum, { due, count }) => sum + (inSolution(due) ? count : 0), 0);
    const got = answers.filter(Boolean).length;
    // Given their sum, two fair samples of one size split it at least as evenly as a coin would.
    const tail = Math.min(
      chanceOfAtMost(got + unread, got + unread + wanted, 0.5),
      chanceOfAtMost(wanted, got + wanted, 0.5),
    );
    if (tail > level / 2) continue;
    const message = `In ${many(SAMPLE_SIZE)} games with the input below, ${name} in ${percent(got / SAMPLE_SIZE)} of your program's games, and in ${percent(wanted / SAMPLE_SIZE)} of the solution's.`;
    const shown = games[Math.max(0, answers.indexOf(true))] as Played;
    return {
      kind: "a result has the wrong odds",
      message,
      details: [ONE_OF_MANY],
      at: { exchange: shown.session.last },
    };
  }
  if (read.length === 0) return "untested";

  const wanted = dues.flatMap(({ due, count }) =>
    Array(count).fill(read.map(({ inSolution }) => inSolution(due)).join()),
  );
  const got = saids.map((said) => read.map(({ inProgram }) => said && inProgram(said)));
  const possible = new Set<string>(wanted);
  const strange = games.filter((_, at) => !got[at]?.includes(undefined) && !possible.has(String(got[at])));
  const totals = [...countBy([...wanted, ...got.map(String)], (outcome) => outcome).values()];
  if (strange[0] === undefined || chanceOfLonely(totals, strange.length) > level) return "passed";
  const usual = [...groupBy(strange, textOf).values()].sort((a, b) => b.length - a.length)[0]?.[0] ?? strange[0];
  const message = `In ${many(SAMPLE_SIZE)} games with the input below, your program ${many(strange.length)} times gave a result that the solution never gave, such as this one.`;
  return { kind: "its luck gives a result that cannot happen", message, at: { exchange: usual.session.last } };
}
