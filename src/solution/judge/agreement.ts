import { areOpposed, senseOf } from "../../referee/read/sense.js";
import { groupBy } from "../../statistics/tally.js";
import type { Played } from "../follow.js";
import type { Message } from "../script.js";
import { add, type Hearing, inner } from "./hearing.js";
import { lacking } from "./partners.js";

/**
 * How well `games` agree with the solution's, from 0 to 1, with no pairing learned: whether the values are there,
 * whether some wording comes with each event, and whether the games last as long. It ranks ways to play a program.
 */
export function agreementOf(hearing: Hearing, games: readonly Played[]): number {
  const due = new Map<unknown, number>();
  const found = new Map<unknown, number>();
  const seen = new Map<string, number>();
  const lines = new Map<string, number>();
  const together = new Map<Message, Map<string, number>>();
  const all = games.flatMap((played) => hearing.meetingsIn(played));
  for (const { said } of all)
    for (const text of new Set(said.clauses.map((clause) => clause.text))) add(lines, text, 1);
  const examples = new Map(all.flatMap(({ said }) => [...said.wordings]));
  const texts = groupBy(new Set(all.flatMap(({ said }) => said.clauses)), ({ form }) => form);
  // A menu would seem to show every small number, and a chant every choice.
  const isRefrain = (text: string, form: string, values: number): boolean => {
    const count = lines.get(text) ?? 0;
    const neverVaries = values > 2 && count > 8 && texts.get(form)?.every((clause) => clause.text === text);
    return neverVaries || (count > 0.6 * all.length && all.length > 8);
  };
  let inStep = 0;
  for (const played of games) {
    const meetings = hearing.meetingsIn(played);
    for (const [at, { output }] of played.game.turns.entries()) {
      const { messages, values } = hearing.due(output);
      const said = meetings[at]?.said;
      const shown = (said?.clauses ?? []).flatMap(({ text, form, values: own }) =>
        isRefrain(text, form, own.length) ? [] : own,
      );
      for (const wording of said?.wordings.keys() ?? []) add(seen, wording, 1);
      for (const message of messages.keys()) {
        if (message.kind === "optional") continue;
        for (const slot of message.slots.filter(({ kind }) => kind !== "fixed")) {
          const wanted = values.get(slot.id) ?? [];
          add(due, slot, 1);
          add(found, slot, 1 - lacking(wanted, shown, 0).length / wanted.length);
        }
        if (message.kind !== "event") continue;
        add(due, message, 1);
        for (const wording of said?.wordings.keys() ?? []) add(inner(together, message), wording, 1);
      }
    }
    const last = played.turns.at(-1)?.state;
    const isWhole =
      played.turns.length === played.game.turns.length && last === (played.game.ended ? "exited" : "waiting");
    inStep += isWhole ? 1 : (0.5 * (played.turns.length - 1)) / played.game.turns.length;
  }
  for (const [message, row] of together) {
    const total = due.get(message) ?? 0;
    // With two results, the wrong luck pairs words and events as neatly as the right luck. Only their sense tells.
    const sense = senseOf(message.example.text);
    const weightOf = (wording: string): number => {
      if (sense !== undefined && areOpposed(senseOf(examples.get(wording)?.text ?? ""), sense)) return 0;
      return wording === message.id || !seen.has(message.id) ? 1 : 0.5;
    };
    const overlaps = [...row].map(
      ([wording, both]) => (weightOf(wording) * both) / (total + (seen.get(wording) ?? 0) - both),
    );
    found.set(message, total * Math.max(0, ...overlaps));
  }
  const weight = (count: number): number => Math.sqrt(count);
  const weights = [...due.values()].reduce((sum, count) => sum + weight(count), 0);
  const content = [...due].reduce((sum, [item, count]) => sum + (weight(count) * (found.get(item) ?? 0)) / count, 0);
  return (0.75 * content) / Math.max(1, weights) + (0.25 * inStep) / Math.max(1, games.length);
}
