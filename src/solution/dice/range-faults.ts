import type { Fault } from "../../referee/ledger.js";
import { bestBy, countBy, groupBy, range, shareOf } from "../../statistics/tally.js";
import type { Played } from "../follow.js";
import { upTo } from "../recording.js";
import { slotId } from "../slots.js";
import type { Standard } from "../standard.js";
import type { Table } from "../table.js";
import { facesOf, fractionFor, type Link, type Source } from "./coupling.js";
import { faceOf, isShuffledWhole, middleOf, timedDraws } from "./decks.js";
import { isMask, lowestOf, revealingTurn } from "./labels.js";
import type { LabelledSweep, Pick } from "./streams.js";

const MOST_NAMED = 4;

export function everyPick({ stream: { faces, sweep } }: Link): Pick[] {
  const size = faces || sweep?.faces || 0;
  return range(0, size - 1).map((item) => ({
    site: "",
    item,
    faces: size,
    fraction: middleOf(item, size),
    label: sweep?.faces === size ? sweep.labels[item] : undefined,
  }));
}

/** The solution's faces for which `source` has none. */
export function unreachedPicks(source: Source, link: Link): Pick[] {
  return everyPick(link).filter((pick) => fractionFor(source, link, pick, 0.5) === undefined);
}

/** Where a source goes with the solution's face for face, but lacks some faces or has more, says so. */
export async function rangeFault(table: Table, source: Source, link: Link): Promise<Fault | undefined> {
  const { stream, map } = link;
  const { sweep } = stream;
  const size = stream.faces || sweep?.faces || 0;
  const own = facesOf(source, link, { faces: size });
  if (size === 0 || own === 0 || (map.by !== "shift" && map.by !== "label")) return undefined;
  if (
    own === size
      ? map.by !== "shift" || map.shift === 0
      : own >= 2 * size || (map.by === "label" && size % own === 0 && size > 2 * own)
  )
    return undefined;
  const isSwept = sweep?.faces === size;
  const images = everyPick(link).map((pick) => fractionFor(source, link, pick, 0.5));
  const isShown = ({ label: [name] = [] }: Pick): boolean =>
    !source.deck &&
    !isMask(name) &&
    Number.isNaN(Number(name ?? 0)) &&
    source.labels?.some(([first]) => first === name) === true;
  const lacked = unreachedPicks(source, link).filter(
    (pick) => !(isSwept && isRedrawn(sweep, pick.item)) && !isShown(pick),
  );
  const reached = new Set(images.map((fraction) => Math.floor((fraction ?? -1) * own)));
  const spare = source.deck ? [] : range(0, own - 1).filter((face) => !reached.has(face));
  const kept = await keptFaces(table, source, sweep, spare.slice(0, MOST_NAMED), own);
  if (lacked.length === 0 && kept.length === 0) return undefined;
  // A shuffle that never leaves a card in its place looks like a deck with one card fewer.
  if (isShuffledWhole(source.deck) && own === size - 1) return undefined;

  const [dueLow, ownLow] = [isSwept ? sweep.labels : undefined, source.labels].map(lowestOf);
  const low = isSwept ? lowestValue(table.standard, sweep) : undefined;
  // The die has been seen to show other numbers, so the shift did well only by chance.
  if (map.by === "shift" && dueLow !== undefined && ownLow !== undefined && ownLow !== dueLow - map.shift)
    return undefined;
  const from = map.by === "shift" && low !== undefined ? low - map.shift : ownLow;
  if (low !== undefined && from !== undefined)
    return wrongRange([from, from + own - 1], [low, low + size - 1], stream.faces === 0);
  const counts = countsOf(own, size, source.deck !== undefined);
  const names = isSwept
    ? namesOf(
        table.standard,
        sweep,
        lacked.map(({ item }) => item),
      )
    : [];
  if (names.length > 0)
    return {
      kind: "a random choice misses a value",
      message: `Your program never picks ${names.join(" or ")}.${own === size ? "" : ` ${counts}`}`,
    };
  return wrongCount(own, size, source.deck !== undefined);
}

export function wrongCount(own: number, due: number, isDeck = false): Fault {
  const message =
    own === due
      ? "Your program's random choice is one place off: it never gives one end of the solution's range, and goes past the other."
      : `Your program's random choice has the wrong number of outcomes. ${countsOf(own, due, isDeck)}`;
  return { kind: "a random choice has the wrong number of values", message };
}

function countsOf(own: number, due: number, isDeck: boolean): string {
  return isDeck
    ? `It shuffles ${own} items, and the solution shuffles ${due}.`
    : `It chooses among ${own} values, and the solution among ${due}.`;
}

export type Ends = readonly [low: number, high: number];

export function wrongRange(own: Ends, due: Ends, variesByGame = false): Fault {
  const message = variesByGame
    ? `In a game where the solution's random number runs from ${due.join(" to ")}, yours runs from ${own.join(" to ")}.`
    : `Your random number runs from ${own.join(" to ")}, not ${due.join(" to ")}.`;
  return { kind: "a random number has the wrong range", message };
}

/** True where the solution throws this face away and draws again. */
export function isRedrawn({ games, turn, site, labels }: LabelledSweep, face: number): boolean {
  // A face that shows as itself was kept, though it may have led to more draws.
  const [name] = labels[face] ?? [];
  if (name !== undefined && labels.filter(([first]) => first === name).length === 1) return false;
  const counts = games.map(({ turns }) => turns[turn]?.draws.filter((draw) => draw.site === site).length ?? 0);
  return (counts[face] ?? 0) > Math.min(...counts);
}

/** Those of `faces` that the program plays on with, rather than drawing again. */
async function keptFaces(
  table: Table,
  source: Source,
  sweep: LabelledSweep | undefined,
  faces: readonly number[],
  size: number,
): Promise<number[]> {
  const base = sweep?.games[0];
  if (sweep === undefined || base === undefined) return [];
  const game = upTo(base, revealingTurn(sweep) ?? sweep.turn);
  const drawsIn = ({ turns }: Played) => groupBy(timedDraws(turns), ({ place }) => place).get(source.place) ?? [];
  const usual = drawsIn(await table.try(game)).length;
  const kept: number[] = [];
  for (const face of faces) {
    const fraction = middleOf(face, size);
    const draws = drawsIn(await table.try(game, {}, { first: { site: sweep.site, fraction } }));
    if (draws.length <= usual && draws.some((draw) => Math.floor(draw.fraction * size) === face)) kept.push(face);
  }
  return kept;
}

/** The number that the first face stands for: as it is shown, or from what is typed or told as a round ends. */
function lowestValue(standard: Standard, sweep: LabelledSweep): number | undefined {
  const { exploration, script } = standard;
  const shown = lowestOf(sweep.labels);
  if (shown !== undefined) return isShownAlone(standard, sweep, shown) ? shown : undefined;
  const offsets = exploration.games.flatMap(({ turns }) => {
    const draw = timedDraws(turns).find(({ site }) => site === sweep.site);
    const end = turns.find(({ asks }, at) => draw !== undefined && at > draw.turn && asks !== turns[draw.turn]?.asks);
    if (draw === undefined || end === undefined) return [];
    const told = script.reader.read(end.output).flatMap(({ values }) => values.flatMap(({ number }) => number ?? []));
    return [...new Set([Number(end.typed), ...told])].map((number) => ({
      offset: number - faceOf(draw),
      face: faceOf(draw),
    }));
  });
  const [best, second] = [
    ...groupBy(
      offsets.filter(({ offset }) => Number.isInteger(offset)),
      ({ offset }) => offset,
    ),
  ]
    .map(([offset, own]) => ({ offset, faces: new Set(own.map(({ face }) => face)).size }))
    .sort((a, b) => b.faces - a.faces);
  return best !== undefined && best.faces >= Math.max(5, 2 * (second?.faces ?? 0)) ? best.offset : undefined;
}

/** False for a die that is only shown as a part of a total, whose numbers are then not the die's own. */
function isShownAlone({ exploration, script }: Standard, sweep: LabelledSweep, low: number): boolean {
  if (revealingTurn(sweep) !== sweep.turn) return true;
  const firsts = exploration.games.flatMap(({ turns }) => {
    const draw = timedDraws(turns).find(({ site }) => site === sweep.site);
    return draw ? [{ number: low + faceOf(draw), clauses: script.reader.read(turns[draw.turn]?.output ?? "") }] : [];
  });
  const isShown = ({ number, clauses }: (typeof firsts)[number]): boolean =>
    clauses.some(({ values }) => values.some((value) => value.number === number));
  return shareOf(firsts, isShown) > 0.5;
}

/** The words that only `items` show, as the solution prints them. */
function namesOf(
  { script, exploration }: Standard,
  { labels, games }: LabelledSweep,
  items: readonly number[],
): string[] {
  const others = labels.filter((_, item) => !items.includes(item));
  // A number names a face only where every face has its own. Otherwise it may be a count of tries.
  const areNumbered =
    new Set(labels.map(([first]) => first)).size > labels.length / 5 && labels.every(({ length }) => length > 0);
  const isName = (key: string): boolean => !/[_[]/.test(key) && (areNumbered || Number.isNaN(Number(key)));
  const values = [...games, ...exploration.games].flatMap(({ turns }) =>
    turns.flatMap(({ output }) =>
      script.reader
        .read(output)
        .flatMap(({ form, values: own }) => own.map((value, index) => ({ ...value, slot: slotId(form, index) }))),
    ),
  );
  const counts = countBy(values, ({ key }) => key);
  // A place with more values than there are faces shows something that is only worked out from them.
  const slots = [...groupBy(values, ({ slot }) => slot).values()].map((own) => new Set(own.map(({ key }) => key)));
  const direct = new Set(slots.flatMap((keys) => (keys.size <= labels.length ? [...keys] : [])));
  const keys = items.flatMap((item) => {
    const own = (labels[item] ?? []).filter((key, at) =>
      at === 0
        ? !others.some(([first]) => first === key)
        : Number.isNaN(Number(key)) && !others.some((label) => label.includes(key)),
    );
    // A word is shown more often than any one way of hiding it.
    return (
      bestBy(
        own.filter((key) => isName(key) && direct.has(key)),
        (key) => (Number.isNaN(Number(key)) ? (counts.get(key) ?? 0) : 0),
      ) ?? []
    );
  });
  return [...new Set(keys)]
    .slice(0, MOST_NAMED)
    .map((key) => `"${values.find((value) => value.key === key)?.text ?? key}"`);
}
