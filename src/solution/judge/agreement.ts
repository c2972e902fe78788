import type { Clause } from "../../referee/read/clauses.js";
import { areOpposed, senseOf } from "../../referee/read/sense.js";
import { isOperator, lacking, type Value } from "../../referee/read/values.js";
import { countBy, groupBy } from "../../statistics/tally.js";
import type { Played } from "../follow.js";
import { hasFacts, type Message } from "../script.js";
import type { Standard } from "../standard.js";
import { amountOf, NAMING_NUMBERS } from "./amounts.js";
import { add, type Heard, type Hearing, inner, type Meeting } from "./hearing.js";
import { hasWordsOf } from "./likeness.js";
import { areOtherSides } from "./sides.js";
import { turnedSumIn } from "./sums.js";

/** The faces of a larger die are told by their labels. */
const FEW_FACES = 4;

/** A turn of the solution's, and the program's if it got that far. */
type Turn = { due: Meeting["due"]; said: Heard | undefined };

/** How often one of the solution's slots or events was due, and how often the program had it. */
type Tally = { due: number; found: number };

/**
 * How well `games` agree with the solution's, from 0 to 1, with no pairing learned: whether the values are there,
 * whether some wording comes with each event, and whether the games last as long. It ranks ways to play a program.
 */
export function agreementOf({ luck }: Standard, hearing: Hearing, games: readonly Played[]): number {
  const turns = games.flatMap((played) =>
    played.game.turns.map(({ output }, at) => ({
      due: hearing.due(output),
      said: hearing.meetingsIn(played)[at]?.said,
    })),
  );
  const tallies = [...valuesFound(turns), ...eventsFound(turns), ...namesFound(turns, luck)];
  const weights = tallies.reduce((sum, { due }) => sum + Math.sqrt(due), 0);
  const content = tallies.reduce((sum, { due, found }) => sum + found / Math.sqrt(due), 0);
  const inStep = games.reduce((sum, played) => sum + stepOf(played), 0);
  return (0.75 * content) / Math.max(1, weights) + (0.25 * inStep) / Math.max(1, games.length);
}

function stepOf({ turns, game }: Played): number {
  const isWhole = turns.length === game.turns.length && turns.at(-1)?.state === (game.ended ? "exited" : "waiting");
  return isWhole ? 1 : (0.5 * (turns.length - 1)) / game.turns.length;
}

function valuesFound(turns: readonly Turn[]): Tally[] {
  const isRefrain = refrainsIn(turns.flatMap(({ said }) => said ?? []));
  const tallies = new Map<unknown, Tally>();
  for (const { due, said } of turns) {
    const telling = said?.clauses.filter((clause) => !isRefrain(clause)) ?? [];
    for (const [message, line] of due.messages) {
      if (message.kind === "optional") continue;
      const turned = turnedSumIn(line, telling);
      const valuesOf = (clause: Clause): readonly Value[] =>
        clause === turned ? clause.values.filter(isOperator) : clause.values;
      const shown = telling.flatMap(valuesOf);
      for (const slot of message.slots.filter(({ kind }) => kind !== "fixed")) {
        const wanted = due.values.get(slot.id) ?? [];
        const onSide = (): Value[] =>
          telling.flatMap((clause) =>
            valuesOf(clause).filter((_, at) => !areOtherSides([due, line, slot.index], [said as Heard, clause, at])),
          );
        const shareIn = (values: readonly Value[]): number => 1 - lacking(wanted, values, 0).length / wanted.length;
        // The other side's value counts for half, as the dice are then right and only their order is wrong.
        const anywhere = shareIn(shown);
        const tally = tallies.get(slot) ?? { due: 0, found: 0 };
        tallies.set(slot, {
          due: tally.due + 1,
          found: tally.found + (anywhere && (anywhere + shareIn(onSide())) / 2),
        });
      }
    }
  }
  return [...tallies.values()];
}

/** A menu would seem to show every small number, and a chant every choice. */
function refrainsIn(saids: readonly Heard[]): (clause: Clause) => boolean {
  const counts = countBy(
    saids.flatMap(({ clauses }) => [...new Set(clauses.map(({ text }) => text))]),
    String,
  );
  const forms = groupBy(new Set(saids.flatMap(({ clauses }) => clauses)), ({ form }) => form);
  return ({ text, form, values }) => {
    const count = counts.get(text) ?? 0;
    const neverVaries = values.length > 2 && count > 8 && forms.get(form)?.every((other) => other.text === text);
    return neverVaries || (count > 0.6 * saids.length && saids.length > 8);
  };
}

function eventsFound(turns: readonly Turn[]): Tally[] {
  const totals = new Map<Message, number>();
  const seen = new Map<string, number>();
  const together = new Map<Message, Map<string, number>>();
  const examples = new Map(turns.flatMap(({ said }) => [...(said?.wordings ?? [])]));
  for (const { due, said } of turns) {
    // Every die shows a 1 or a 2 now and then, and so would seem to tell of some event.
    const wordings = [...(said?.wordings.keys() ?? [])].filter((one) => !NAMING_NUMBERS.includes(amountOf(one) ?? ""));
    for (const wording of wordings) add(seen, wording, 1);
    for (const message of due.messages.keys()) {
      if (message.kind !== "event") continue;
      add(totals, message, 1);
      for (const wording of wordings) add(inner(together, message), wording, 1);
    }
  }
  return [...totals].map(([message, due]) => {
    // With two results, the wrong luck pairs words and events as neatly as the right luck. Only their sense tells.
    const sense = senseOf(message.example.text);
    const overlaps = [...(together.get(message) ?? [])].map(([wording, both]) => {
      if (sense !== undefined && areOpposed(senseOf(examples.get(wording)?.text ?? ""), sense)) return 0;
      return (
        (both / (due + (seen.get(wording) ?? 0) - both)) * (wording === message.id || !seen.has(message.id) ? 1 : 0.5)
      );
    });
    return { due, found: due * Math.max(0, ...overlaps) };
  });
}

/** A coin that is turned over pairs as neatly as one that is not. Only the words "heads" and "tails" tell them apart. */
function namesFound(turns: readonly Turn[], luck: Standard["luck"]): Tally[] {
  const faces = [...new Set(turns.flatMap(({ due }) => [...due.messages.keys()]))].filter(
    (message) => message.kind === "event" && luck.has(message.id) && !hasFacts(message),
  );
  return (faces.length > FEW_FACES ? [] : faces).map((message) => {
    const dues = turns.filter(({ due }) => due.messages.has(message));
    const named = turns.filter(({ said }) => said?.clauses.some(({ literal }) => hasWordsOf(literal, message.id)));
    const both = named.filter(({ due }) => due.messages.has(message)).length;
    return { due: dues.length, found: (dues.length * both) / (dues.length + named.length - both) };
  });
}
