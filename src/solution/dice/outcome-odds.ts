import type { Fault } from "../../referee/ledger.js";
import { many, percent } from "../../referee/odds/bias.js";
import { chanceOfAtMost } from "../../statistics/binomial.js";
import { chanceOfLonely } from "../../statistics/one-sided.js";
import { countBy, groupBy, range } from "../../statistics/tally.js";
import { MAX_SWEPT_FACES, SAMPLE_SIZE } from "../explore/sweeps.js";
import type { Played } from "../follow.js";
import type { Heard, Meeting } from "../judge/hearing.js";
import { judge } from "../judge/judge.js";
import type { Pairing } from "../judge/pairing.js";
import { type RecordedGame, textOf, upTo } from "../recording.js";
import { quoteOf } from "../rubric-lines.js";
import type { Table } from "../table.js";
import { facesOf, type Link, type Source } from "./coupling.js";
import { middleOf, timedDraws } from "./decks.js";
import { revealingTurn } from "./labels.js";
import { isRedrawn } from "./range-faults.js";

/** Odds this close count as equal: 30 in 101 passes for 30 in 100, and 31 in 100 does not. */
const CLOSE_ENOUGH = 0.008;
const MOST_COUNTED_FACES = 1001;

/** A fault, or else whether the test could be made. */
export type OddsVerdict = Fault | "passed" | "untested";

/** Plays one moment with every face of the student's draw, and compares each outcome's exact share with the solution's. */
export async function compareFaces(
  table: Table,
  pairing: Pairing,
  [source, link]: [Source, Link],
): Promise<OddsVerdict> {
  const { sweep } = link.stream;
  const turn = sweep && revealingTurn(sweep);
  if (sweep === undefined || turn === undefined || source.deck || link.stream.deck) return "untested";
  const kept = sweep.games.filter((_, face) => !isRedrawn(sweep, face)).map((game) => upTo(game, turn));
  const outcomes = [...groupBy(kept, textOf).values()];
  const base = kept[0] as RecordedGame;
  const count = (played: Pick<Played, "turns"> | RecordedGame): number => timedDraws(played.turns).length;
  // Where one face leads to a further draw, the faces' outcomes are not equally likely.
  if (new Set(kept.map(count)).size > 1) return "untested";
  // The outcomes of one draw may depend on the others, which must then be the solution's.
  if (count(base) > 1 && !(await agreesMidFace(table, pairing, outcomes))) return "untested";
  const usual = await table.try(base, {}, { isMidFace: true, first: { site: sweep.site, fraction: 0.5 } });
  const forced = timedDraws(usual.turns).filter(
    ({ fraction, site }) => source.sites.includes(site) && Math.abs(fraction - 0.5) < 0.3,
  );
  // A draw that is not made at this moment, as one for a word of praise, has no part in its odds.
  if (!timedDraws(usual.turns).some(({ site }) => source.sites.includes(site))) return "untested";
  const size = forced[0]?.faces || (source.isBlind ? 0 : facesOf(source, link, sweep));
  // Evenly spaced faces of a larger die could all leave the same remainder.
  if (size > MOST_COUNTED_FACES) return "untested";
  const faces = size || MAX_SWEPT_FACES;
  const games: Played[] = [];
  for (const face of range(0, faces - 1))
    games.push(
      await table.try(base, {}, { isMidFace: true, first: { site: sweep.site, fraction: middleOf(face, faces) } }),
    );
  const least = Math.min(...games.map(count));
  // With more draws than the solution's, one draw alone need not give the same odds.
  if (least !== count(base) || !table.canTry) return "untested";
  // A face that is rolled again counts for nothing, but one that leads to another die does.
  const placesIn = ({ turns }: Played): number => new Set(timedDraws(turns).map(({ place }) => place)).size;
  if (new Set(games.map(placesIn)).size > 1) return "untested";
  const own = [
    ...groupBy(
      games.filter((played) => count(played) === least),
      textOf,
    ).values(),
  ];
  const total = own.reduce((sum, alike) => sum + alike.length, 0);
  const shares = outcomes.map(() => 0);
  let strange: Played[] = [];
  for (const alike of own) {
    const fits = outcomes.flatMap(([game], at) =>
      judge(pairing, { ...alike[0], game, outOfReach: Number.POSITIVE_INFINITY }).fault ? [] : [at],
    );
    if (fits.length > 1) return "untested";
    if (fits[0] === undefined) strange = [...strange, ...alike];
    else shares[fits[0]] = (shares[fits[0]] ?? 0) + alike.length / total;
  }
  const placeOf = ({ turns }: Played) => ({ exchange: turns.at(-1)?.exchanges.at(-1) as Played["session"]["last"] });
  const when = "With the input below";
  if (strange.length > total / 2) return "untested";
  if (strange[0] !== undefined && strange.length / total > CLOSE_ENOUGH) {
    const message = `${when}, ${percent(strange.length / total)} of your program's random values give a result that the solution never gives.`;
    return { kind: "its luck gives a result that cannot happen", message, at: placeOf(strange[0]) };
  }
  const gaps = outcomes.map((alike, at) => (shares[at] ?? 0) - alike.length / kept.length);
  const worst = gaps.findIndex(
    (gap) =>
      Math.abs(gap) > CLOSE_ENOUGH &&
      Math.abs(gap) >= Math.max(...gaps.map(Math.abs)) - 1e-9 &&
      (gap > 0 || outcomes.length > 2),
  );
  const alike = outcomes[worst];
  if (alike === undefined) return "passed";
  const lines = (game: RecordedGame): string[] => (game.turns.at(-1)?.output ?? "").split("\n");
  const line = lines(alike[0]).find((text) => outcomes.some(([other]) => !lines(other).includes(text)));
  const what = line === undefined ? "one of the results" : `"${line.trim().slice(0, 80)}"`;
  const message = `${when}, the solution gives ${what} ${percent(alike.length / kept.length)} of the time, and your program ${percent(shares[worst] ?? 0)} of the time.`;
  return { kind: "a result has the wrong odds", message, details: [ONE_OF_MANY], at: placeOf(usual) };
}

/** True where the program gives each of the solution's `outcomes` when all its draws land in the middle of their faces. */
async function agreesMidFace(
  table: Table,
  pairing: Pairing,
  outcomes: readonly [RecordedGame, ...RecordedGame[]][],
): Promise<boolean> {
  for (const [game] of outcomes) {
    const { fault, doubts } = judge(pairing, await table.try(game, {}, { isMidFace: true }));
    if (fault !== undefined || doubts.length > 0) return false;
  }
  return true;
}

const ONE_OF_MANY = "The game below is one of those counted. No one game shows this fault.";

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
