import { counted } from "../../engine/words.js";
import { DRAWING_FORM, type Row, rowsIn } from "../../referee/read/drawings.js";
import { BOARD_FORM } from "../../referee/read/output-reader.js";
import { bestBy } from "../../statistics/tally.js";
import { isOfMarks } from "../drawings.js";
import { isJudged } from "../rubric-lines.js";
import type { Message } from "../script.js";
import type { Break } from "./breaks.js";
import { drawnRows, isAsLong } from "./drawn-rows.js";
import type { Heard, Meeting } from "./hearing.js";
import type { Pairing } from "./pairing.js";
import { type Flaw, flawOfFigures, flawOfMarks, misplacedFigures } from "./shapes.js";

/** The messages that are rows of the solution's drawing in this turn, and the first difference in the program's. */
export function judgeDrawing(pairing: Pairing, meeting: Meeting): { rows: Message[]; found?: Break | undefined } {
  const { at, due, said, asks } = meeting;
  const blocks = pairing.standard.script.drawings.in({ output: due.output, asks });
  const lines = new Set(blocks.flat().map(({ line }) => line));
  const rows = [...due.messages].flatMap(([message, { line }]) => (lines.has(line) ? message : []));
  const flaw = rows.length > 0 ? flawIn(blocks, pairing, meeting) : misplacedIn(pairing, meeting);
  if (flaw === undefined) return { rows };
  const clauseOf = ({ clauses }: Heard, row: Row | undefined) => clauses.find(({ line }) => line === row?.line);
  const clause = clauseOf(due, flaw.due);
  const owners = rows.length > 0 ? rows : [...due.messages.keys()].filter(({ form }) => form === clause?.form);
  const message = owners.findLast(isJudged) ?? pairing.standard.script.messages.get(DRAWING_FORM);
  if (message === undefined || message.kind === "optional") return { rows };
  const rank = due.clauses.findIndex(({ line }) => line === flaw.due.line);
  const { text, isSure } = flaw;
  const repeatsOf = ({ output }: Heard, row: Row | undefined) =>
    output.split("\n", row?.at).filter((line) => line.trim() === row?.line.trim()).length;
  const repeats = { due: repeatsOf(due, flaw.due), said: repeatsOf(said, flaw.own) };
  return {
    rows,
    found: { at, rank, kind: "drawing", text, isSure, message, due: clause, said: clauseOf(said, flaw.own), repeats },
  };
}

/** True where the program draws something in most of the turns in which the solution does, right or not. */
export function triesDrawings(pairing: Pairing, meetings: readonly Meeting[]): boolean {
  const dues = meetings.flatMap((meeting) => {
    const blocks = pairing.standard.script.drawings.in({ output: meeting.due.output, asks: meeting.asks });
    return blocks.flat().length > 2
      ? Math.max(...drawnRows(blocks.flat(), pairing, meeting).map(({ length }) => length))
      : [];
  });
  return (
    (new Set(dues).size > 1 || pairing.standard.script.drawings.areFixed) &&
    2 * dues.filter((height) => height > 1).length > dues.length
  );
}

/** Outside a drawing, only a row of numbers that is set far in has a place to keep, as a calendar's first week has. */
function misplacedIn({ standard }: Pairing, { due, said }: Meeting): Flaw | undefined {
  return standard.hasLuck || due.wordings.has(BOARD_FORM)
    ? undefined
    : misplacedFigures(rowsIn(due.output), rowsIn(said.output), false);
}

function flawIn(blocks: readonly Row[][], pairing: Pairing, meeting: Meeting): Flaw | undefined {
  const wanted = blocks.flat();
  const readings = drawnRows(wanted, pairing, meeting).filter(({ length }) => length > 0);
  const flaws = readings.map((own) => flawOf(blocks, own, meeting.typed));
  // A picture that is typed out row by row may stand anywhere on its lines.
  const { areFixed } = pairing.standard.script.drawings;
  if (flaws.some((flaw) => flaw === undefined || (areFixed && !flaw.isSure))) return undefined;
  // One labelled line is more likely a result than a drawing.
  const likely = [...readings.entries()].filter(([, [first, next]]) => next !== undefined || !first?.isLabelled);
  const [nearest] = bestBy(likely, ([, { length }]) => -Math.abs(length - wanted.length)) ?? [];
  if (nearest !== undefined) return flaws[nearest];
  const isSure = pairing.isSilent(meeting) || pairing.keepsToWords;
  return {
    due: wanted[0] as Row,
    isSure,
    text: "the solution prints a drawing, and we found none in what the program prints",
  };
}

function flawOf(blocks: readonly Row[][], own: readonly Row[], typed: string | undefined): Flaw | undefined {
  const wanted = blocks.flat();
  if (own.length !== wanted.length) {
    const odd = own.findIndex((row, n) => !isAsLong(row, wanted[n]));
    const text = `the program's drawing has ${counted(own.length, "row")}, but the solution's has ${wanted.length}`;
    return { due: (wanted[odd] ?? wanted.at(-1)) as Row, own: own.at(odd), isSure: true, text };
  }
  const flaws = blocks.flatMap((block) => {
    const start = wanted.indexOf(block[0] as Row);
    const drawn = own.slice(start, start + block.length);
    const flaw = isOfMarks(block) ? flawOfMarks(block, drawn, typed, start) : flawOfFigures(block, drawn, start);
    return flaw ?? [];
  });
  return flaws.find(({ isSure }) => isSure) ?? flaws[0];
}
