import { bestBy, groupBy } from "../../statistics/tally.js";
import type { Exchange } from "../session.js";
import { type Mention, mentionsIn } from "./mentions.js";
import type { Said, SentenceReader } from "./sentences.js";

/** Finds whose turn a program says it is: by the sentence whose name goes round, or the last name before the question. */
export class TurnLine {
  private line: { template: string; index: number } | "last name" | undefined;

  /** Each of `prompts` asked a known player to move. `messages` are the handout's own that name that player. */
  constructor(
    prompts: readonly { exchanges: readonly Exchange[]; expected: string | undefined }[],
    private readonly reader: SentenceReader,
    private readonly messages: readonly string[],
  ) {
    const sightings = prompts.flatMap(({ exchanges, expected }) =>
      [...groupBy(mentionsIn(exchanges.slice(-1), reader), ({ template }) => template)].flatMap(
        ([template, same], order) =>
          same[0].names.flatMap((name, index) => {
            const isOne = same.every(({ names }) => names[index] === name) && name !== reader.lexicon.stopWord;
            return isOne ? [{ template, index, order, right: name === expected }] : [];
          }),
      ),
    );
    const lines = [...groupBy(sightings, ({ template, index }) => `${index} ${template}`).values()];
    const everywhere = lines.filter(({ length }) => length === prompts.length);
    const best = bestBy(everywhere, (seen) => seen.filter(({ right }) => right).length + seen[0].order / 1000);
    this.line = "last name";
    const lastNameWorks =
      prompts.length > 2 && prompts.every(({ exchanges, expected }) => this.actorIn(exchanges)?.name === expected);
    if (!lastNameWorks || best?.every(({ right }) => right)) this.line = best?.[0];
  }

  get isKnown(): boolean {
    return this.line !== undefined;
  }

  actorIn(prompt: readonly Exchange[]): { name: string; said: Said } | undefined {
    const mentions = mentionsIn(prompt, this.reader);
    const line = this.line;
    const isPlayer = ({ names }: Mention): boolean => names.length > 0 && names[0] !== this.reader.lexicon.stopWord;
    const isHandout = ({ said }: Mention): boolean => said.sentence.meanings.some((id) => this.messages.includes(id));
    // The line before it may lack its newline, and then only its end is known.
    const endsWith = (end: string) => (one: Mention) =>
      isPlayer(one) && /\p{L}/u.test(end) && one.template.endsWith(end);
    const mention =
      typeof line === "object"
        ? (mentions.findLast(({ template }) => template === line.template) ??
          mentions.findLast(endsWith(line.template)))
        : mentions.findLast(line === "last name" ? isPlayer : isHandout);
    const name = mention?.names.at(typeof line === "object" ? line.index - line.template.split("@").length + 1 : 0);
    return mention === undefined || name === undefined ? undefined : { name, said: mention.said };
  }
}
