import { fieldOf, figuresIn, type Said, type Shown } from "../../../referee/sentences.js";
import { endOf } from "../../../referee/session.js";
import type { Piece, TargetState } from "../rules.js";
import type { Hearing } from "./judge-context.js";
import { cornersOf, pointText, rectangleText, sorted } from "./round.js";

/** Up to this, a coordinate may be mistaken for a count or a label. */
const SMALL = 100;

/** Holds a status, before any shot is fired, to the pieces that were entered. False when the two have parted. */
export function judgeListing(hearing: Hearing): boolean {
  const { model, turn, field } = hearing;
  if (field.shotsFired > 0) return true;
  const said = model.reader.in(endOf(turn));
  return (
    said.every((one) => judgeHandoutRow(hearing, one)) &&
    judgeRows(hearing, "target", said) &&
    judgeRows(hearing, "cannon", said)
  );
}

function judgeHandoutRow({ field, model, fail, reached }: Hearing, row: Said): boolean {
  const { meanings } = row.sentence;
  const piece = meanings.includes("cannonRow") ? "cannon" : meanings.includes("targetRow") ? "target" : undefined;
  const label = fieldOf(row, "number");
  if (piece === undefined || label === undefined) return true;
  reached.add("listing");
  const number = label - model.first;
  const target = field.targets[number];
  const entered =
    piece === "target" && target
      ? [cornersOf(target), cornersOf(sorted(target))]
      : [coordinatesOf(field, piece)[number]];
  const names = piece === "target" ? ["x1", "y1", "x2", "y2"] : ["x", "y"];
  if (
    entered.some((values) =>
      names.every((name, index) => [values?.[index], undefined].includes(fieldOf(row, name)) && values),
    )
  )
    return true;
  const message =
    entered[0] === undefined
      ? `The program shows a ${piece} ${label}, but the ${piece}s so far are ${numbersText(coordinatesOf(field, piece).length)}. They are numbered from 0.`
      : `${describe(field, piece, number)}, but the program shows it otherwise.`;
  fail("add", {
    kind: entered[0] === undefined ? `${piece}s are misnumbered` : `a ${piece} is not listed as entered`,
    message,
    at: row,
  });
  return false;
}

function judgeRows({ field, turn, model, fail, reached }: Hearing, piece: Piece, said: readonly Said[]): boolean {
  const pieces = coordinatesOf(field, piece);
  const figures = figuresIn(said);
  const shownOf = (values: readonly number[]): number =>
    values.filter((value) => figures.some((shown) => shown.value === value)).length;
  const shown = pieces.map(shownOf);
  const newest = turn.move.type === piece ? pieces.length - 1 : -1;
  // Fields shared by all objects make every row show the newest piece.
  const repeats = figures.filter(({ value }) => value === pieces[newest]?.[0]).length;
  const isListing =
    shown.some((count, number) => count >= 2 && number !== newest) || (pieces.length >= 3 && repeats >= pieces.length);
  // Only values of their own tell whose a number is. Saved games need not have them.
  const all = [...coordinatesOf(field, "target"), ...coordinatesOf(field, "cannon")].flat();
  const distinct = new Set(all).size === all.length && all.every((value) => Math.abs(value) > SMALL);
  if (!isListing || !distinct) return true;
  const missing = shown.findIndex((count) => count < Math.max(...shown));
  if (missing !== -1) {
    fail("add", {
      kind: `a ${piece} is not listed as entered`,
      message: `${describe(field, piece, missing)}, but the status does not list it so.`,
    });
    return false;
  }
  const swapped = pieces.findIndex((values) =>
    showsYFirst(
      values,
      figures.filter(({ sentence }) => sentence.meanings.length === 0),
    ),
  );
  if (swapped !== -1) {
    const at = figures.find(({ value }) => value === pieces[swapped]?.[1]);
    fail("add", {
      kind: `a ${piece} is not listed as entered`,
      message: `${describe(field, piece, swapped)}, but the status has x and y the other way round.`,
      at,
    });
    return false;
  }
  reached.add("listing");
  const labels = pieces.map(([x]) => {
    const line = figures.findLast(({ value }) => value === x)?.line;
    return figures.filter((one) => one.line === line);
  });
  const fromOne =
    labels.length > 2 &&
    labels.every(
      (row, number) => row[0]?.value === number + 1 && (number === 0 || !row.some(({ value }) => value === number)),
    );
  if (fromOne && model.first === 0) {
    fail("add", {
      kind: `${piece}s are misnumbered`,
      message: `The status numbers the ${piece}s from 1. The handout numbers them from 0.`,
      at: labels[0]?.[0],
    });
  }
  return true;
}

function showsYFirst(values: readonly number[], figures: readonly Shown[]): boolean {
  const at = figures.findIndex(({ value }) => values.includes(value));
  const [first, second] = [figures[at], figures[at + 1]];
  if (
    first === undefined ||
    second?.sentence !== first.sentence ||
    /\b(?:y|top|bottom|north|row)\b/.test(first.sentence.template)
  )
    return false;
  return values.indexOf(first.value) % 2 === 1 && values.indexOf(second.value) % 2 === 0;
}

function coordinatesOf({ targets, cannons }: TargetState, piece: Piece): number[][] {
  return piece === "target" ? targets.map(cornersOf) : cannons.map(({ at }) => [at.x, at.y]);
}

function describe({ targets, cannons }: TargetState, piece: Piece, number: number): string {
  const [target, cannon] = [targets[number], cannons[number]];
  if (piece === "target" && target) return `Target ${number} was entered as ${rectangleText(target)}`;
  return `Cannon ${number} was entered at ${cannon && pointText(cannon.at)}`;
}

function numbersText(count: number): string {
  return count === 0 ? "none" : count === 1 ? "only number 0" : `0 to ${count - 1}`;
}
