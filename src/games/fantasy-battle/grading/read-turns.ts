import type { Said, SentenceReader } from "../../../referee/sentences.js";
import type { Exchange } from "../../../referee/session.js";
import { bestBy, groupBy } from "../../../statistics/tally.js";
import { END_OF_ROSTER } from "../rules.js";
import type { Battle } from "./battle.js";
import { type Mention, mentionsIn } from "./mentions.js";

/** The sentence that says whose turn it is, and which of its names does; or the last name before the question. */
export type TurnLine = { template: string; index: number } | "last name" | undefined;

/** From games of passes, in which the turn line is the one whose name goes round. */
export function learnTurnLine(battles: readonly Battle[], reader: SentenceReader): TurnLine {
  const prompts = battles.flatMap(({ entrants, turns }) => {
    const moved = turns.findIndex(({ action, flipped }) => action !== "pass" || flipped);
    const passes = turns.slice(0, moved === -1 ? entrants.length : Math.min(entrants.length, moved + 1));
    return passes.map(({ prompt }, seat) => ({ prompt, expected: entrants[seat]?.name }));
  });
  const sightings = prompts.flatMap(({ prompt, expected }) =>
    [...groupBy(mentionsIn(prompt.slice(-1), reader), ({ template }) => template)].flatMap(([template, same], order) =>
      (same[0]?.names ?? []).flatMap((name, index) =>
        same.every(({ names }) => names[index] === name) && name !== END_OF_ROSTER
          ? [{ template, index, order, right: name === expected }]
          : [],
      ),
    ),
  );
  const everywhere = [...groupBy(sightings, ({ template, index }) => `${index} ${template}`).values()].filter(
    ({ length }) => length === prompts.length,
  );
  const [best] =
    bestBy(everywhere, (seen) => seen.filter(({ right }) => right).length + (seen[0]?.order ?? 0) / 1000) ?? [];
  const lastNameWorks =
    prompts.length > 2 &&
    prompts.every(({ prompt, expected }) => actorIn(prompt, "last name", reader)?.name === expected);
  const bestWorks = sightings.every(
    ({ template, index, right }) => template !== best?.template || index !== best.index || right,
  );
  if (best === undefined || (!bestWorks && lastNameWorks)) return lastNameWorks ? "last name" : undefined;
  return { template: best.template, index: best.index };
}

/** Whose turn the program says it is. */
export function actorIn(
  prompt: readonly Exchange[],
  line: TurnLine,
  reader: SentenceReader,
): { name: string; said: Said } | undefined {
  const mentions = mentionsIn(prompt, reader);
  const isHandout = ({ said }: Mention): boolean =>
    said.sentence.meanings.some((id) => id === "turn" || id === "actionPrompt");
  const mention = mentions.findLast((one) => {
    if (line === "last name") return one.names.length > 0 && one.names[0] !== END_OF_ROSTER;
    return line === undefined ? isHandout(one) : one.template === line.template;
  });
  const name = mention?.names[typeof line === "object" ? line.index : 0];
  return mention === undefined || name === undefined ? undefined : { name, said: mention.said };
}
