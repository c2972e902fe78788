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
  const isPlayer = (one: Mention): boolean => one.names.length > 0 && one.names[0] !== END_OF_ROSTER;
  const mention =
    typeof line === "object"
      ? // The line before it may lack its newline, and then only its end is known.
        (mentions.findLast(({ template }) => template === line.template) ??
        mentions.findLast(
          (one) => isPlayer(one) && /\p{L}/u.test(line.template) && one.template.endsWith(line.template),
        ))
      : mentions.findLast(line === "last name" ? isPlayer : isHandout);
  const name = mention?.names.at(typeof line === "object" ? line.index - line.template.split("@").length + 1 : 0);
  return mention === undefined || name === undefined ? undefined : { name, said: mention.said };
}
