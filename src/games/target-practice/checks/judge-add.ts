import { pointText } from "../../../engine/words.js";
import { TELLS } from "../../../referee/english.js";
import { fieldOf, type Said } from "../../../referee/read/sentences.js";
import { figuresIn, type Shown } from "../../../referee/read/slots.js";
import { isBroken } from "../../../referee/session.js";
import { type Cannon, isFull, type Piece, type Target, type TargetState } from "../rules.js";
import { handoutErrorIn } from "./judge-errors.js";
import type { RangeHearing } from "./model.js";
import { cornersOf, edgesOf, rectangleText, type Turn } from "./round.js";

/** Up to this, a coordinate may be mistaken for a count or a label. */
const SMALL = 100;
/** A piece that is listed wrongly may be kept wrongly too, which these checks would then show. */
const CLOUDED = { target: ["hits", "ending", "errors"], cannon: ["impact", "shots", "ending", "errors"] };

/** False when the piece was not added. */
export function judgeAdd(
  { state, model, clouded, step, fail, doubt, reach }: RangeHearing,
  turn: Turn,
  piece: Piece,
): boolean {
  const { end, tookNumbers } = turn;
  const { length } = state[`${piece}s`];
  const attempt = `Adding a ${piece} when there ${length === 1 ? "was" : "were"} ${length}`;
  if (isBroken(end))
    return (
      length > 0 &&
      fail("add", `adding a ${piece} breaks it`, `${attempt} ${end.state} the program.`, { causedBy: "runs" })
    );
  const { move } = turn;
  const isPlaced = move.type === "cannon" && figuresIn(turn.status).some(({ value }) => value === move.at.x);
  if (!tookNumbers && isPlaced && turn.exchanges.every(({ typed }) => !typed?.split(/\W/).includes(`${move.shots}`))) {
    fail(
      "add",
      "the number of shots is not asked for",
      "The cannon was added without a question about its number of shots.",
    );
    if (model.counts.size === 0) clouded.add("shots").add("ending");
    return step(move).length > 0;
  }
  if (!tookNumbers && end.state === "waiting" && turn.exchanges.length > 2)
    return doubt("add", `The program did not take the numbers of a new ${piece} in a way that we could follow.`);
  const error = handoutErrorIn(turn);
  if (!tookNumbers || error?.refusal.startsWith("tooMany")) {
    const message = `${attempt} was not carried out. There should be room for ${state.rules[piece === "target" ? "maxTargets" : "maxCannons"]}.`;
    return fail("add", `a ${piece} is refused too soon`, message, { at: error, blocks: true });
  }
  step(turn.move);
  if (isFull(state, piece)) reach("add", `${piece}s full`);
  return true;
}

/** Holds a status, before any shot is fired, to the pieces that were entered. */
export function judgeListing(hearing: RangeHearing, turn: Turn, piece: Piece): void {
  const fail = (kind: string, message: string, at?: Said): false => {
    for (const check of CLOUDED[piece]) hearing.clouded.add(check);
    hearing.isWorded = false;
    return hearing.fail("add", kind, message, { at, blocks: true });
  };
  const { state, model } = hearing;
  const pieces = coordinatesOf(state, piece);
  const kind = `a ${piece} is not listed as entered`;
  const misplaced = (number: number, how: string, at?: Said): false =>
    fail(kind, `${enteredText(state, piece, number)}, but ${how}.`, at);
  // A piece that is only turned round is still kept, so less is in doubt.
  const turned = (number: number, at?: Said): false => {
    hearing.turned.add(piece);
    if (piece === "target") hearing.clouded.add("hits").add("ending");
    const message = `${enteredText(state, piece, number)}, but the status has x and y the other way round.`;
    return hearing.fail("add", kind, message, { at, blocks: true, wordsHold: true });
  };
  const misnumbered = (how: string, at?: Said): boolean => {
    if (model.labels[piece] === 0) hearing.clouded.add(piece === "target" ? "hits" : "shots");
    return !hearing.fail("add", `${piece}s are misnumbered`, `${how} The handout numbers them from 0.`, {
      at,
      wordsHold: true,
      blocks: true,
    });
  };
  const isRight = (row: Said): boolean => {
    const label = fieldOf(row, "number");
    if (label === undefined || !row.sentence.meanings.includes(`${piece}Row`)) return true;
    hearing.reach("add", "listing");
    const shown = (piece === "target" ? ["x1", "y1", "x2", "y2"] : ["x", "y"]).map((name) => fieldOf(row, name));
    const shows = (number: number): boolean =>
      [pieces[number], piece === "target" && state.targets[number] && edgesOf(state.targets[number])].some(
        (values) => values && shown.every((value, at) => value === undefined || value === values[at]),
      );
    const number = [label, label - 1].find(shows);
    if (number === label) return true;
    if (number !== undefined) return misnumbered(`The program calls ${piece} ${number} "${piece} ${label}".`, row);
    const meant = label - model.labels[piece];
    if (pieces[meant]?.every((_, at, values) => shown[at] === values[at ^ 1])) return turned(meant, row);
    if (pieces[meant]) return misplaced(meant, "the program shows it otherwise", row);
    return fail(
      `a ${piece} is listed that was not added`,
      `The program shows a ${piece} ${label}, which was never added.`,
      row,
    );
  };
  if (state.shotsFired > 0 || !turn.status.every(isRight)) return;

  const figures = figuresIn(turn.status);
  const shown = pieces.map((values) => values.filter((value) => figures.some((one) => one.value === value)).length);
  const newest = turn.move.type === piece ? pieces.length - 1 : -1;
  // Fields shared by all objects make every row show the newest piece.
  const repeats = figures.filter(({ value }) => value === pieces[newest]?.[0]).length;
  const isListing =
    shown.some((count, number) => count >= 2 && number !== newest) || (pieces.length >= 3 && repeats >= pieces.length);
  // Only values of their own tell whose a number is. Saved games need not have them.
  const all = [...coordinatesOf(state, "target"), ...coordinatesOf(state, "cannon")].flat();
  if (!isListing || new Set(all).size < all.length || all.some((value) => Math.abs(value) <= SMALL)) return;
  const missing = shown.findIndex((count) => count < Math.max(...shown));
  const swapped = pieces.findIndex((values) =>
    showsYFirst(
      values,
      figures.filter(({ sentence }) => !sentence.meanings[0]),
    ),
  );
  const rows = pieces.map(([x]) =>
    figures.filter(({ line }) => line === figures.findLast(({ value }) => value === x)?.line),
  );
  const isFromOne = (row: Shown[], at: number): boolean =>
    row[0]?.value === at + 1 && (at === 0 || !row.some(({ value }) => value === at));
  if (missing !== -1) misplaced(missing, "the status does not list it so");
  else if (swapped !== -1) turned(swapped, rows[swapped]?.[0]);
  else if (rows.length > 2 && rows.every(isFromOne) && model.firstCannon === 0)
    misnumbered(`The status numbers the ${piece}s from 1.`, rows[0]?.[0]);
  else hearing.reach("add", "listing");
}

function enteredText({ targets, cannons }: TargetState, piece: Piece, number: number): string {
  return piece === "target"
    ? `Target ${number} was entered as ${rectangleText(targets[number] as Target)}`
    : `Cannon ${number} was entered at ${pointText((cannons[number] as Cannon).at)}`;
}

function showsYFirst(values: readonly number[], figures: readonly Shown[]): boolean {
  const at = figures.findIndex(({ value }) => values.includes(value));
  const first = figures[at];
  const second = figures[at + 1];
  if (first === undefined || second?.sentence !== first.sentence || TELLS.yFirst.test(first.sentence.template))
    return false;
  return values.indexOf(first.value) % 2 === 1 && values.indexOf(second.value) % 2 === 0;
}

function coordinatesOf({ targets, cannons }: TargetState, piece: Piece): number[][] {
  return piece === "target" ? targets.map(cornersOf) : cannons.map(({ at }) => [at.x, at.y]);
}
