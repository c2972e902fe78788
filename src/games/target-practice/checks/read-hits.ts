import { fieldOf, means, type Said, type SentenceReader } from "../../../referee/sentences.js";
import { groupBy, range } from "../../../statistics/tally.js";
import type { Rectangle } from "../physics.js";
import { cornersOf, type Turn } from "./round.js";

/** A turn whose hits we know from the printed impact. */
export interface Lesson {
  turn: Turn;
  targets: readonly Rectangle[];
  /** The targets hit so far, and those that this turn's shot landed in. */
  hit: readonly number[];
  inside: readonly number[];
  fired: boolean;
}

/** A sentence that appears only once a target has been hit. */
interface Marker {
  /** True when it is printed again on later turns, as a status row is. */
  lasting: boolean;
  /** How it says which target: by a number, by following that target's corners, or not at all. */
  names: { figure: number; offset: number } | "corners" | undefined;
}

export interface HitModel {
  markers: ReadonlyMap<string, Marker>;
  /** Sentences that list a target before any is hit. */
  rows: ReadonlySet<string>;
  /** Every sentence of the turns that were learnt from. */
  familiar: ReadonlySet<string>;
  firstTarget: number;
}

/** What one turn says about hits. */
export interface HitReport {
  /** Each target that the turn announced, with the sentence. */
  announced: Map<number, Said>;
  /** Each target that the status marks as hit. Undefined when no status was shown, or it has no marks. */
  marked: Map<number, Said> | undefined;
  /** A sentence that tells of a hit without naming the target. */
  cheer: Said | undefined;
  /** True when a sentence about targets or hits is new to us. */
  unfamiliar: boolean;
}

const HIT_CUE = /\bhit\b|destroy|struck/;
const NEGATION = /\b(?:not?|nothing|none|miss\w*|ground|false|from|all|every)\b/;

export function learnHits(lessons: readonly Lesson[], reader: SentenceReader, firstTarget: number): HitModel {
  const templatesOf = (some: readonly Lesson[]): Set<string> =>
    new Set(some.flatMap(({ turn }) => reader.of(turn.exchanges).map(({ sentence }) => sentence.template)));
  const unhit = lessons.filter(({ hit }) => hit.length === 0);
  const single = lessons.filter(({ hit, targets }) => hit.length === 1 && targets.length > 1);
  const sightings = single.flatMap((lesson) => {
    const said = reader.of(lesson.turn.exchanges);
    return said.map((one) => ({ lesson, one, said }));
  });
  const byTemplate = [...groupBy(sightings, ({ one }) => one.sentence.template)];
  const ordinary = templatesOf(unhit);
  let signs = byTemplate.filter(([template]) => !ordinary.has(template));
  if (signs.length === 0) {
    // Perhaps every shot is called a hit.
    const untouched = templatesOf(unhit.filter(({ fired, targets }) => !fired || targets.length === 0));
    signs = byTemplate.filter(
      ([template]) => !untouched.has(template) && HIT_CUE.test(template) && !NEGATION.test(template),
    );
  }
  const markers = signs.flatMap(([template, seen]): [string, Marker][] => {
    const lasting = seen.some(({ lesson }) => lesson.inside.length === 0);
    const owners = seen.map(({ lesson, one, said }) => ownerByCorners(one, said, lesson.targets) === lesson.hit[0]);
    const figures = range(0, (seen[0]?.one.sentence.figures.length ?? 0) - 1);
    const numbered = [0, 1]
      .flatMap((offset) => figures.map((figure) => ({ figure, offset })))
      .find(({ figure, offset }) =>
        seen.every(({ lesson, one }) => one.sentence.figures[figure]?.value === (lesson.hit[0] ?? 0) + offset),
      );
    const varied = new Set(seen.map(({ lesson }) => lesson.hit[0])).size > 1;
    if (seen.some(({ lesson, one }) => lesson.targets.filter((target) => cornersOwner(one, [target]) === 0).length > 1))
      return [];
    const showsCorners = seen.every(({ lesson, one }) => cornersOwner(one, lesson.targets) !== undefined);
    const byNumber = numbered !== undefined && (varied || /target/.test(template)) ? numbered : undefined;
    const names = showsCorners || (byNumber === undefined && varied && owners.every(Boolean)) ? "corners" : byNumber;
    // A remark drawn at random may by chance have followed hits alone.
    return seen.length < 3 || (names === undefined && !lasting && seen.length < 5)
      ? []
      : [[template, { lasting, names }]];
  });
  const rows = unhit.flatMap(({ turn, targets }) => {
    const groups = groupBy(reader.of(turn.exchanges.slice(-1)), ({ sentence }) => sentence.template);
    return [...groups].flatMap(([template, group]) =>
      targets.length >= 4 &&
      group.length >= targets.length - 1 &&
      template.includes("#") &&
      turn.move.type === "target" &&
      !/cannon/.test(template)
        ? [template]
        : [],
    );
  });
  return {
    markers: new Map(markers),
    rows: new Set(rows),
    familiar: new Set([...ordinary, ...markers.map(([template]) => template)]),
    firstTarget,
  };
}

export function readHits(
  turn: Turn,
  targets: readonly Rectangle[],
  model: HitModel,
  reader: SentenceReader,
): HitReport {
  const said = reader.of(turn.exchanges.slice(-1));
  const report = {
    announced: new Map<number, Said>(),
    marked: new Map<number, Said>(),
    cheer: undefined as Said | undefined,
  };
  // With a pause after the shot, its result and the status come in different replies.
  const all = turn.move.type === "fire" ? reader.of(turn.exchanges.slice(2)) : said;
  let listed = false;
  for (const one of all) {
    const marker = model.markers.get(one.sentence.template);
    const handout = means(one, "targetHit") || means(one, "hitTargetRow");
    const lasting = handout ? means(one, "hitTargetRow") : marker?.lasting;
    const owner = handout
      ? (fieldOf(one, "number") ?? Number.NaN) - model.firstTarget
      : ownerOf(one, all, targets, marker);
    listed ||= model.rows.has(one.sentence.template) || one.sentence.meanings.includes("targetRow");
    if (owner !== undefined && !Number.isNaN(owner)) (lasting ? report.marked : report.announced).set(owner, one);
    else if (marker !== undefined && !lasting) report.cheer ??= one;
  }
  const hasMarks = [...model.markers.values()].some(({ lasting, names }) => lasting && names !== undefined);
  const unfamiliar = all.some(
    ({ sentence: { template, meanings, figures } }) =>
      !model.familiar.has(template) && meanings.length === 0 && figures.length > 1,
  );
  return { ...report, unfamiliar, marked: report.marked.size > 0 || (listed && hasMarks) ? report.marked : undefined };
}

function ownerOf(
  one: Said,
  said: readonly Said[],
  targets: readonly Rectangle[],
  marker: Marker | undefined,
): number | undefined {
  if (marker?.names === undefined) return undefined;
  if (marker.names === "corners") return ownerByCorners(one, said, targets);
  return (one.sentence.figures[marker.names.figure]?.value ?? Number.NaN) - marker.names.offset;
}

function ownerByCorners(one: Said, said: readonly Said[], targets: readonly Rectangle[]): number | undefined {
  const at = said.indexOf(one);
  const nearby = said.slice(Math.max(0, at - 4), at + 1).reverse();
  return nearby.map((earlier) => cornersOwner(earlier, targets)).find((owner) => owner !== undefined);
}

function cornersOwner({ sentence }: Said, targets: readonly Rectangle[]): number | undefined {
  const shown = targets.map(
    (target) => cornersOf(target).filter((corner) => sentence.figures.some(({ value }) => value === corner)).length,
  );
  const most = Math.max(...shown);
  return most >= 2 ? shown.indexOf(most) : undefined;
}
