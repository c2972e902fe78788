import { many, percent } from "../../referee/odds/bias.js";
import { chanceOfAtMost } from "../../statistics/binomial.js";
import { chanceOfLonely } from "../../statistics/one-sided.js";
import { countBy, groupBy } from "../../statistics/tally.js";
import { SAMPLE_SIZE } from "../explore/sweeps.js";
import type { Played } from "../follow.js";
import type { Heard, Meeting } from "../judge/hearing.js";
import type { Pairing } from "../judge/pairing.js";
import { textOf } from "../recording.js";
import { quoteOf } from "../rubric-lines.js";
import type { Table } from "../table.js";
import { type OddsVerdict, ONE_OF_MANY } from "./face-odds.js";

/** Lets the program use its own luck many times, and holds what it first shows to the solution's sample, at level `alpha`. */
export async function compareSamples(table: Table, pairing: Pairing, alpha: number): Promise<OddsVerdict> {
  const { sample = [] } = table.standard.exploration;
  const base = sample[0]?.game;
  if (base === undefined) return "untested";
  const last = base.turns.length - 1;
  const dues = sample.map(({ game, count }) => ({ due: pairing.hearing.due(game.turns[last]?.output ?? ""), count }));
  const events = eventsOf(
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

/** Something that a turn may show. Undefined means that it cannot be told. */
interface Event {
  name: string;
  inSolution(due: Meeting["due"]): boolean | undefined;
  inProgram(said: Heard): boolean | undefined;
}

const MOST_VALUES = 30;

function eventsOf({ signs, partners, luck }: Pairing, dues: readonly Meeting["due"][]): Event[] {
  return [...new Set(dues.flatMap(({ messages }) => [...messages.keys()]))].flatMap((message): Event[] => {
    const sign = signs.mainOf(message);
    // What comes with any luck says nothing of the odds, and may go unread beside luck that no explored game had.
    const isOfLuck = message.kind === "event" && dues.some(({ messages }) => !messages.has(message));
    const isClear = isOfLuck && sign?.precision === 1 && sign.reach === 1;
    const ofMessage = isClear
      ? [
          {
            name: `"${message.id === message.form ? quoteOf(message) : message.example.text}" came up`,
            inSolution: (due: Meeting["due"]) => due.messages.has(message),
            inProgram: (said: Heard) => said.wordings.has(sign.wording),
          },
        ]
      : [];
    const ofValues = message.slots.flatMap((slot): Event[] => {
      const { main, sure } = partners.of(slot);
      const only = (heard: Heard, id: string) =>
        heard.values.get(id)?.length === 1 ? heard.values.get(id)?.[0] : undefined;
      const first = (heard: Heard, id: string) =>
        main?.alike === main?.both ? heard.values.get(id)?.[0] : only(heard, id);
      const values = [
        ...groupBy(
          dues.flatMap((due) => first(due, slot.id) ?? []),
          ({ key }) => key,
        ).values(),
      ].map(([value]) => value);
      if (slot.kind !== "fact" || main === undefined || values.length > 10 * MOST_VALUES) return [];
      // A list in another order starts with other values.
      if (!sure.includes(main) || main.inOrder < main.lists) return [];
      // Two dice may be shown in either order, which matters only where their odds differ.
      if (luck.has(slot.id) && sure.length > 1) return [];
      const holds = (name: string, test: (value: { key: string; number?: number | undefined }) => boolean): Event => {
        const answer = (value: ReturnType<typeof only>) => value && test(value);
        return {
          name: `${name} in "${quoteOf(message)}"`,
          inSolution: (due) => answer(first(due, slot.id)),
          inProgram: (said) => answer(first(said, main.slot)),
        };
      };
      const numbers = values.flatMap(({ number }) => number ?? []).sort((a, b) => a - b);
      const isWhole = values.every(({ decimals }) => decimals === 0);
      const [low = 0, high = 0] = [
        numbers[Math.floor(numbers.length / 4)],
        numbers.at(-1 - Math.floor(numbers.length / 4)),
      ];
      return [
        ...(values.length > MOST_VALUES || !isWhole
          ? []
          : values.map(({ key, text }) => holds(`${text} came up`, (value) => value.key === key))),
        ...(numbers.length < values.length || numbers.length < 4 || !isWhole
          ? []
          : [
              holds(
                `a number from ${low} to ${high} came up`,
                ({ number = Number.NaN }) => number >= low && number <= high,
              ),
              holds(`a number above ${high} came up`, ({ number = Number.NaN }) => number > high),
              holds(`a number below ${low} came up`, ({ number = Number.NaN }) => number < low),
            ]),
        ...(values.length > MOST_VALUES || !isWhole
          ? []
          : [
              holds(
                "a value that the solution never shows came up",
                (value) => !values.some(({ key }) => key === value.key),
              ),
            ]),
      ];
    });
    return [...ofMessage, ...ofValues];
  });
}
