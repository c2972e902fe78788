import type { SeededDice } from "../../engine/dice.js";
import type { Luck } from "../../referee/program.js";
import { middleOf } from "../dice/decks.js";
import { luckOf, type RecordedGame } from "../recording.js";
import { type Recorder, sameLines } from "./recorder.js";
import { explorer } from "./typist.js";

const FURTHER_TURNS = 16;

/** Plays `parent` again with one thing changed: a line, a draw, or all that follows some turn. */
export function mutate(
  recorder: Recorder,
  parent: RecordedGame,
  knowledge: { dice: SeededDice; literals: readonly string[] },
): Promise<RecordedGame> {
  const { dice } = knowledge;
  const luck = luckOf(parent);
  const { length } = parent.turns;
  const kind = luck.length > 0 && dice.chance("luck", 30) ? "draw" : dice.chance("one line", 45) ? "line" : "rest";
  const from =
    kind === "draw" ? Number.POSITIVE_INFINITY : Math.ceil(length * dice.fraction() ** (kind === "rest" ? 2 : 1));
  const asBefore = sameLines(parent);
  const typist = explorer({ ...knowledge, foreseen: parent.turns }, dice.chance("zeal", 70) ? 0.9 : 0.4);
  const last = length + FURTHER_TURNS;
  return recorder.play(
    (prompt, turns) => {
      if (turns.length > last) return undefined;
      const isKept = turns.length < from || (kind === "line" && turns.length > from);
      return (isKept ? asBefore(prompt, turns) : undefined) ?? typist(prompt, turns);
    },
    kind === "draw" ? withOneChanged(luck, dice) : luck,
  );
}

/** An end of its range, the value of the draw before it, or any value. */
function withOneChanged(luck: Luck, dice: SeededDice): Luck {
  const chosen = luck[dice.roll("site", 0, luck.length - 1)] as Luck[number];
  const { fractions, faces = 1000 } = chosen;
  const at = Math.floor(fractions.length * dice.fraction() ** 2);
  const other = luck[dice.roll("site", 0, luck.length - 1)]?.fractions ?? [];
  const choices = [middleOf(0, 4 * faces), 1 - middleOf(0, 4 * faces), other[at] ?? fractions[at - 1], dice.fraction()];
  const fraction = choices[dice.roll("change", 0, choices.length - 1)] ?? dice.fraction();
  return luck.map((queue) => (queue === chosen ? { ...queue, fractions: fractions.with(at, fraction) } : queue));
}
