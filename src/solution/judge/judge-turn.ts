import type { Clause } from "../../referee/read/clauses.js";
import { DRAWING_FORM } from "../../referee/read/drawings.js";
import { BOARD_FORM } from "../../referee/read/output-reader.js";
import { isRefusal } from "../../referee/read/sense.js";
import type { Message } from "../script.js";
import { type Break, LAST_RANK } from "./breaks.js";
import type { Meeting } from "./hearing.js";
import { judgeDrawing } from "./judge-drawings.js";
import { judgeEvent } from "./judge-events.js";
import { lastRowElsewhere, partingsIn } from "./judge-rows.js";
import { judgeRun } from "./judge-runs.js";
import { type Earlier, judgeSlot } from "./judge-values.js";
import { atFirstOtherList } from "./numbered-lists.js";
import type { Pairing } from "./pairing.js";
import { otherLuckIn } from "./runs-of-luck.js";
import { judgeSurplus, type Surplus, spareRollIn, surplusIn } from "./surplus.js";

/** Every place where the program parts from the solution in one turn. */
export function judgeTurn(pairing: Pairing, meeting: Meeting, hasExited: boolean, earlier: Earlier): Break[] {
  const { at, due, said, asks } = meeting;
  const breaks = meeting.isVerbatim ? [] : judgeOutput(pairing, meeting, earlier);
  const ending = { at, rank: LAST_RANK, isSure: true };
  if (hasExited !== (asks === undefined)) breaks.push({ ...ending, kind: hasExited ? "early" : "late" });
  else if (pairing.asksAmiss(meeting))
    breaks.push({ ...ending, kind: "question", due: due.clauses.at(-1), said: said.clauses.at(-1) });
  // A program that asks on where the solution refuses, or announces a win, has a fault in that message.
  const unsaid = breaks.filter(({ kind }) => kind === "unsaid");
  const last = breaks.at(-1);
  const refusal = unsaid.find(({ due: line }) => isRefusal(line?.text ?? ""));
  if (last?.rank === LAST_RANK) last.owner = (refusal ?? (last.kind === "late" ? unsaid[0] : undefined))?.message;
  return breaks;
}

function judgeOutput(pairing: Pairing, meeting: Meeting, earlier: Earlier): Break[] {
  const { rows, found } = judgeDrawing(pairing, meeting);
  const isDrawn = (message: Message): boolean =>
    message.form === DRAWING_FORM || rows.includes(message) || mayBeUncovered(pairing, meeting, message);
  const messages = [...meeting.due.messages.keys()].filter((one) => one.kind !== "optional" && !isDrawn(one));
  // The same text needs no reading.
  const breaks = isSameText(meeting) ? [] : judgeMessages(pairing, meeting, messages, earlier);
  const told = pairing.standard.hasLuck ? breaks : breaks.map((one) => atFirstOtherList(one, meeting));
  return found === undefined ? told : [...told, found];
}

function judgeMessages(pairing: Pairing, meeting: Meeting, messages: readonly Message[], earlier: Earlier): Break[] {
  const surplus = surplusIn(pairing, meeting);
  const breaks = messages.flatMap((message) => judgeMessage(pairing, meeting, message, surplus, earlier));
  const run = judgeRun(pairing.standard, pairing.runWords, meeting);
  if (run !== undefined) breaks.push(run);
  for (const found of breaks) if (found.kind === "extra") blameEarlier(found, surplus, meeting);
  const otherLuck = breaks.some(({ isSure }) => isSure) ? otherLuckIn(pairing, meeting) : undefined;
  if (otherLuck !== undefined) breaks.push(otherLuck);
  else if (breaks.some(({ isSure, kind }) => isSure && kind === "value")) breaks.push(...partingsIn(pairing, meeting));
  if (breaks.length === 0) breaks.push(...surplus.flatMap((one) => judgeSurplus(meeting, one) ?? []));
  const roll = breaks.length === 0 ? spareRollIn(pairing, meeting, surplus) : undefined;
  if (roll !== undefined) breaks.push(roll);
  return breaks;
}

function judgeMessage(
  pairing: Pairing,
  meeting: Meeting,
  message: Message,
  surplus: readonly Surplus[],
  earlier: Earlier,
): Break[] {
  const ofValues = message.slots.flatMap(
    (slot) =>
      judgeSlot(pairing, meeting, message, slot, earlier) ?? lastRowElsewhere(pairing, meeting, message, slot) ?? [],
  );
  const ofEvent =
    message.kind === "event" || ofValues.some(({ kind }) => kind === "unshown")
      ? judgeEvent(pairing, meeting, message, surplus, ofValues.length > 0)
      : undefined;
  // A wrong word among few is best told as a wrong value.
  if (ofEvent?.kind === "instead" && ofEvent.isSure) return [ofEvent];
  return ofEvent === undefined || ofValues.some(({ isSure }) => isSure) ? ofValues : [...ofValues, ofEvent];
}

/** A field of digits that has been played on may be uncovered in full when the game is over. */
function mayBeUncovered({ hearing, standard }: Pairing, { asks }: Meeting, { form, count }: Message): boolean {
  const isPlayedOn = count > standard.exploration.games.length;
  return form === BOARD_FORM && asks === undefined && hearing.reader.hasDigitBoards && isPlayedOn;
}

/** Rows too many often follow from a message that should not have come, which then is the thing to tell. */
function blameEarlier(found: Break, surplus: readonly Surplus[], { said: { clauses } }: Meeting): void {
  const before = clauses[clauses.indexOf(found.said as Clause) - 1];
  const stray = surplus.find(({ clause, sign }) => clause === before && (sign.isSameWording || sign.precision > 0.8));
  if (stray !== undefined) Object.assign(found, { owner: stray.message, said: stray.clause });
}

function isSameText({ due, said }: Meeting): boolean {
  return (
    due.clauses.length === said.clauses.length &&
    due.clauses.every(
      ({ text, literal }, at) => said.clauses[at]?.text === text && said.clauses[at]?.literal === literal,
    )
  );
}
