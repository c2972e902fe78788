import type { Clause } from "../../referee/read/clauses.js";
import { areOpposed, senseOf } from "../../referee/read/sense.js";
import { groupBy } from "../../statistics/tally.js";
import type { Exploration } from "../exploration.js";
import { placesOfSum } from "../judge/sums.js";
import type { RecordedGame } from "../recording.js";
import { textOf } from "../recording.js";
import type { Message, Script } from "../script.js";
import { slotId } from "../slots.js";
import { faceOf, timedDraws } from "./decks.js";
import { type Label, revealingTurn } from "./labels.js";
import { type LabelledSweep, MOST_HIDDEN } from "./streams.js";

const MOST_REELS = 6;
const LEAST_ROW = 3;
const LEAST_SAYINGS = 3;
/** A slot that shows a large deck has not always shown every card. */
const MOST_FACES = 0.85;
const LEAST_SIGHTINGS = 12;

/** Where luck shows as it is: the site that it comes from, and how many turns later. A deck's may show at any time. */
export interface Showing {
  site: string;
  delay: number | undefined;
  /** True where values that show alike may play differently, as two words of one length do. */
  isPartial?: boolean;
  /** True where it only picks one of several ways to say a thing, such as a word of praise. */
  isSaying?: boolean;
}

/** The slots and messages in which the solution shows its luck, by their ids. A hidden number has none. */
export function shownLuck(
  script: Script,
  { decks, games }: Exploration,
  sweeps: readonly LabelledSweep[],
): Map<string, Showing[]> {
  const shown = new Map<string, Showing[]>();
  const note = (id: string | undefined, showing: Showing): unknown =>
    id === undefined || shown.set(id, [...(shown.get(id) ?? []), showing]);
  for (const sweep of sweeps) {
    const { site, labels } = sweep;
    const isDeck = decks.some(({ sites }) => sites[0] === site);
    const turn = revealingTurn(sweep);
    if (turn === undefined) continue;
    const rows = sweep.games.map(({ turns }) => script.reader.read(turns[turn]?.output ?? ""));
    const keyOf = (clause: Clause | undefined): string => `${clause?.form} ${clause?.values.map(({ key }) => key)}`;
    const longest = rows.reduce((one, other) => (other.length > one.length ? other : one));
    const at = longest.findIndex((_, n) => new Set(rows.map((row) => keyOf(row[n]))).size > 1);
    const clauses = rows.flatMap((row) => row[at] ?? []);
    const isWhole = new Set(clauses.map(keyOf)).size === rows.length;
    // A hint may tell the faces apart for one guess, and is still no showing of the secret.
    const isAlways = (): boolean =>
      games.every((game) => {
        const draw = timedDraws(game.turns).find((one) => one.site === site && one.faces === sweep.faces);
        const later = script.reader.read(game.turns[(draw?.turn ?? Number.NaN) + turn - sweep.turn]?.output ?? "");
        const alike = later.filter(({ form }) => clauses.some((clause) => clause.form === form));
        const due = draw && rows[faceOf(draw)]?.[at];
        return (
          alike.length === 0 ||
          alike.some((one) => one.form === due?.form && firstVarying(one, clauses) === firstVarying(due, clauses))
        );
      });
    if (turn > sweep.turn && !isDeck && !(isWhole && isAlways())) continue;
    const isCount = (clause: Clause): boolean =>
      clause.values.length > 0 && clause.values.every(({ number }) => number !== undefined);
    // Bulls and cows are worked out from a dealt code, and do not show it.
    if (turn > sweep.turn && sweep.faces <= MOST_HIDDEN && !isWhole && clauses.every(isCount)) continue;
    if (turn === sweep.turn && !isDeck)
      for (const id of slotsOfLaterDraws(script, games, sweep)) note(id, { site, delay: 0 });
    const alike = groupBy(sweep.games, ({ turns }) => turns[turn]?.output);
    const isPartial = !isDeck && [...alike.values()].some((own) => new Set(own.map(textOf)).size > 1);
    const isSaying = !isDeck && picksSaying(sweep, turn, rows);
    const showing = { site, delay: isDeck ? undefined : turn - sweep.turn, isPartial, isSaying };
    const isOneForm = new Set(clauses.map(({ form }) => form)).size === 1 && clauses.length === rows.length;
    for (const clause of clauses) {
      const message = script.messageOf(clause);
      if (!isOneForm || message?.id !== clause.form) note(message?.id, showing);
      const varying = clause.values.flatMap((value, index) =>
        clauses.some((other) => other.form === clause.form && other.values[index]?.key !== value.key) ? [index] : [],
      );
      // A sum may be put with its larger number first, so that either draw shows on either side.
      const [left = -1, , right = -1] = placesOfSum(clause);
      if (varying[0] === left || varying[0] === right)
        for (const index of [left, right]) note(slotId(clause.form, index), showing);
      // What follows the first value may be worked out from it, but a card's suit is luck, and so is a row's column.
      const isFree = (index: number): boolean =>
        clause.values[index]?.number === undefined ||
        (isWhole && index === varying[1] && !followsFrom(clauses, varying[0] ?? 0, index));
      for (const index of varying.filter((one, n) => n === 0 || isFree(one))) note(slotId(clause.form, index), showing);
    }
    if (isDeck && isWhole && turn === sweep.turn && !clauses.some((clause) => script.messageOf(clause)))
      note(messageInPlace(script, games, sweep, at)?.id, showing);
    if (isOneForm) for (const id of otherDiceIn(script, games, clauses, labels)) note(id, showing);
    if (isDeck)
      for (const id of slotsShowing(script, games, new Set(labels.flatMap((label) => label.slice(0, 2)))))
        note(id, showing);
  }
  return shown;
}

/** True where each face has other words in `turn`, whose clauses are `rows`, and nothing else follows from it. */
function picksSaying({ games }: LabelledSweep, turn: number, rows: readonly Clause[][]): boolean {
  const restOf = ({ turns }: RecordedGame, face: number): string =>
    `${rows[face]?.flatMap(({ values }) => values.flatMap(({ number }) => number ?? []))} ${textOf({ turns: turns.slice(turn + 1) })}`;
  const senses = rows.map((row) => row.map(({ text }) => senseOf(text)));
  const areAtOdds = senses.some((row) =>
    row.some((one) => senses.some((others) => !others.includes(one) && others.some((other) => areOpposed(one, other)))),
  );
  return (
    games.length >= LEAST_SAYINGS &&
    !areAtOdds &&
    new Set(games.map(textOf)).size === games.length &&
    new Set(games.map(restOf)).size === 1
  );
}

/** A scrambled word may be new in every game of a sweep. Its line is then known from its `row` in an explored game. */
function messageInPlace(
  script: Script,
  games: Exploration["games"],
  { site, turn }: LabelledSweep,
  row: number,
): Message | undefined {
  const game = games.find(({ turns }) => turns[turn]?.draws.some((draw) => draw.site === site));
  const clause = script.reader.read(game?.turns[turn]?.output ?? "")[row];
  return clause && script.messageOf(clause);
}

/** True where the value at `first` always settles the one at `later`. */
function followsFrom(clauses: readonly Clause[], first: number, later: number): boolean {
  const alike = groupBy(clauses, ({ form, values }) => `${form} ${values[first]?.key}`);
  return [...alike.values()].every((own) =>
    own.every(({ values }) => values[later]?.key === own[0].values[later]?.key),
  );
}

function firstVarying({ form, values }: Clause, among: readonly Clause[]): string | undefined {
  return values.find(({ key }, index) => among.some((other) => other.form === form && other.values[index]?.key !== key))
    ?.key;
}

/** A sweep varies a site's first draw alone. These slots always show its second, third and so on, as further reels do. */
function slotsOfLaterDraws(
  script: Script,
  games: Exploration["games"],
  { site, faces, labels }: LabelledSweep,
): string[] {
  const sightings = games.flatMap(({ turns }) =>
    turns.flatMap(({ draws, output }) => {
      const later = draws.filter((draw) => draw.site === site && draw.faces === faces).slice(1, MOST_REELS);
      return later.flatMap((draw, n) =>
        script.reader.read(output).flatMap(({ form, values }) =>
          values.map(({ key }, index) => ({
            id: slotId(form, index),
            n,
            key,
            isShown: key === labels[faceOf(draw)]?.[0],
          })),
        ),
      );
    }),
  );
  return [...groupBy(sightings, ({ id, n }) => `${n} ${id}`).values()]
    .filter(
      (own) =>
        own.length >= LEAST_SIGHTINGS &&
        own.every(({ isShown }) => isShown) &&
        own.some(({ key }) => key !== own[0].key),
    )
    .map(([{ id }]) => id);
}

/** The slots of a row of dice or cards, of which a sweep varies only one. */
function otherDiceIn(
  script: Script,
  games: Exploration["games"],
  [clause]: readonly Clause[],
  labels: readonly Label[],
): string[] {
  if (clause === undefined || clause.values.length < LEAST_ROW) return [];
  const faces = new Set(labels.map(([first]) => first));
  const values = valuesBySlot(script, games);
  const slots = clause.values.map((_, index) => slotId(clause.form, index));
  const isDie = (keys = new Set<string>()): boolean =>
    keys.size > MOST_FACES * faces.size && [...keys].every((key) => faces.has(key));
  return slots.every((id) => isDie(values.get(id))) ? slots : [];
}

/** The slots that hold nothing but `names`, words among them. */
function slotsShowing(script: Script, games: Exploration["games"], names: ReadonlySet<string>): string[] {
  const isCards = (keys: string[]): boolean =>
    keys.length > 1 && keys.every((key) => names.has(key)) && keys.some((key) => Number.isNaN(Number(key)));
  return [...valuesBySlot(script, games)].filter(([, keys]) => isCards([...keys])).map(([id]) => id);
}

function valuesBySlot(script: Script, games: Exploration["games"]): Map<string, Set<string>> {
  const values = new Map<string, Set<string>>();
  const outputs = new Set(games.flatMap(({ turns }) => turns.map(({ output }) => output)));
  for (const { form, values: own } of [...outputs].flatMap((output) => script.reader.read(output))) {
    own.forEach(({ key }, index) => {
      values.set(slotId(form, index), (values.get(slotId(form, index)) ?? new Set()).add(key));
    });
  }
  return values;
}
