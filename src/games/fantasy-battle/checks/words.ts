import type { Turn as Heard } from "../../../referee/converse/conversation.js";
import type { Due } from "../../../referee/judge/hearing.js";
import { ANY_LINE, asked, type Expected, withPairings } from "../../../referee/wording/expected-text.js";
import { render, speciesMenu } from "../dialogue.js";
import { type BattleEvent, END_OF_ROSTER } from "../rules.js";
import type { Turn } from "./battle.js";
import { type BattleHearing, namesIn } from "./hearing.js";
import { strengthNow } from "./standings.js";

/** A Balrog's two attacks may each be announced, with a bonus. */
const DAMAGE_LINES = [ANY_LINE, ANY_LINE, ANY_LINE, ANY_LINE, ANY_LINE];

/** What the engine prints for a turn or, without one, for the start of the battle. */
export function wordsOf(
  hearing: BattleHearing,
  due: Due<BattleEvent>,
  heard: Heard,
  turn?: Turn,
): Expected[] | undefined {
  const { state, model, findings, standingOf } = hearing;
  const hasImpostor = [...namesIn(hearing), turn?.target].includes(END_OF_ROSTER);
  // A player who plays on at 0 is the business of `death`.
  const isSpared =
    turn?.target !== undefined &&
    standingOf(turn.target).left &&
    !model.deathLineIn(turn) &&
    model.lists(turn, turn.target);
  if (
    isSpared ||
    heard.ended !== (state.phase === "over") ||
    (turn && hasImpostor) ||
    (turn?.action === "quit" && !findings.quitReadings.has("leave"))
  )
    return undefined;
  const shown = state.fighters
    .filter(({ name }) => name !== END_OF_ROSTER)
    .map((one) => ({ ...one, ...standingOf(one.name), strength: strengthNow(standingOf(one.name)) }));
  const unknown = (["strength", "hitPoints"] as const).filter(
    (stat) =>
      state.fighters.some(({ name }) => standingOf(name)[stat] === undefined) ||
      shown.some((one) => one[stat] === undefined),
  );
  const fighters = shown.map((one) => ({ ...one, strength: one.strength ?? 0, hitPoints: one.hitPoints ?? 0 }));
  const rows = model.mentionsIn(heard).filter(model.isRow);
  const table = render({ type: "table", fighters }, state.rules).map((line) => ({
    ...line,
    said: rows.find(({ subject }) => subject === line.values?.name)?.said,
  }));
  const lines = due.events.flatMap((event): Expected[] =>
    event.type === "table" ? table : event.type === "attack" ? DAMAGE_LINES : render(event, state.rules),
  );
  const room = turn
    ? turn.target
      ? []
      : [ANY_LINE, { optional: table }]
    : [{ optional: asked(speciesMenu(END_OF_ROSTER)) }];
  const pairings = { death: turn && model.deathLineIn(turn) };
  return withPairings([...due.questions, ...room, ...lines, ...due.next], pairings, unknown);
}
