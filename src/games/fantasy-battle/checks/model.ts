import { means, type Said, type SentenceReader } from "../../../referee/sentences.js";
import { endOf } from "../../../referee/session.js";
import { hasEnded } from "../../../referee/side-questions.js";
import { countBy } from "../../../statistics/tally.js";
import { END_OF_ROSTER } from "../rules.js";
import { type Battle, resultOf, type Turn } from "./battle.js";
import { type Mention, mentionsIn } from "./mentions.js";
import { learnStats, type StatModel } from "./read-stats.js";
import { actorIn, learnTurnLine, type TurnLine } from "./read-turns.js";

/** What the sentences of one program mean. */
export interface Model {
  reader: SentenceReader;
  turnLine: TurnLine;
  stats: StatModel;
  /** Sentences after which the player who was attacked never acts. */
  deathLines: ReadonlySet<string>;
  /** Sentences that are printed while a battle goes on. */
  midGame: ReadonlySet<string>;
}

/** A larger game is all passes, so one round shows everybody who is in it. */
const MOST_IN_A_BRAWL = 8;
const DAMAGE_CUE =
  /damag|\bdmg|\b(?:hit(?! ?point)|strike|struck|attack|smash|deal|doe|did|los[et]|take|took|inflict|roll).*#/;

export function learnModel(battles: readonly Battle[], reader: SentenceReader): Model {
  const turnLine = learnTurnLine(battles, reader);
  const ongoing = battles
    .flatMap(({ start, turns }) => [start, ...turns.map(({ exchanges }) => exchanges)])
    .filter((exchanges) => exchanges.length > 0 && !hasEnded(endOf(exchanges)));
  const midGame = new Set(ongoing.flatMap((exchanges) => mentionsIn(exchanges, reader).map(({ words }) => words)));
  const partial = { reader, turnLine, stats: learnStats(battles, reader), midGame };
  return { ...partial, deathLines: learnDeathLines(battles, partial) };
}

/** Whether the target of turn `index` is seen to act again, or to be passed over for two rounds. */
export function fateOf(
  { turns, entrants }: Battle,
  index: number,
  { reader, turnLine }: Pick<Model, "reader" | "turnLine">,
): "stays" | "out" | undefined {
  const target = turns[index]?.target;
  const turnsOf = new Map<string, number>();
  for (const turn of turns.slice(index, index + 3 * entrants.length + 1)) {
    if (turn !== turns[index] && turn.target === target) return turn.refused === undefined ? undefined : "out";
    const next = hasEnded(endOf(turn)) ? undefined : actorIn(turn.exchanges, turnLine, reader)?.name;
    if (next === undefined) return undefined;
    if (next === target) return "stays";
    turnsOf.set(next, (turnsOf.get(next) ?? 0) + 1);
    if (turnsOf.get(next) === 3) return turnsOf.size > 1 ? "out" : undefined;
  }
  return undefined;
}

/** The sentence that tells of the target's death. */
export function deathLineIn(turn: Turn, { reader, deathLines }: Model): Said | undefined {
  const isDeath = (one: Mention): boolean => means(one.said, "death") || deathLines.has(one.template);
  return mentionsIn(resultOf(turn), reader).find(
    (one) => isDeath(one) && (one.names.length === 0 || one.names.includes(turn.target ?? "")),
  )?.said;
}

/** The players of the last table in a move's result, if it has one. */
export function tableIn(turn: Turn, { reader, stats }: Model): Set<string> | undefined {
  const mentions = mentionsIn(resultOf(turn), reader);
  const rows = mentions.filter(({ template }) => stats.rows.has(template));
  if (new Set(rows.flatMap((row) => row.names)).size < 2) return undefined;
  // A player's row may be in words of its own, but it stands next to the others.
  const besideRow = (at: number): boolean =>
    [at - 1, at, at + 1].some((near) => stats.rows.has(mentions[near]?.template ?? ""));
  const listed = mentions.filter(
    ({ figures, names }, at) =>
      names.length === 1 &&
      figures.length === rows[0]?.figures.length &&
      besideRow(at) &&
      (figures.length > 1 || rows.includes(mentions[at] as Mention)),
  );
  return new Set(listed.flatMap(({ names }) => names));
}

/** The numbers in an attack's result that may be its damage. */
export function announcedIn(turn: Turn, { reader, stats }: Model): number[] {
  const isStat = (template: string, index: number): boolean =>
    [...stats.slots.keys()].some((key) => key.endsWith(` ${index} ${template}`));
  return mentionsIn(resultOf(turn), reader)
    .filter(({ template }) => !stats.rows.has(template) && DAMAGE_CUE.test(template))
    .flatMap(({ template, figures }) =>
      figures.flatMap(({ value }, index) => (isStat(template, index) ? [] : [value])),
    );
}

/** Who takes part: those who were signed up, less any that the program dropped, and "quit" if it let that in. */
export function playersOf({ entrants, start, turns }: Battle, { reader, stats, turnLine }: Model): string[] {
  const shown = [...start, ...turns.slice(0, 1).flatMap(({ exchanges }) => exchanges)];
  const listed = new Set(mentionsIn(shown, reader).flatMap((row) => (stats.rows.has(row.template) ? row.names : [])));
  const actors = new Set(turns.map(({ exchanges }) => actorIn(exchanges, turnLine, reader)?.name));
  const named = new Set(mentionsIn(shown, reader).flatMap(({ names }) => names));
  const fullRound = entrants.length > MOST_IN_A_BRAWL && turnLine !== undefined && turns.length > entrants.length;
  const isLeftOut = (name: string): boolean => !actors.has(name) && (fullRound || listed.size > 1) && !named.has(name);
  const joined = entrants.map(({ name }) => name).filter((name) => !isLeftOut(name));
  return listed.has(END_OF_ROSTER) || actors.has(END_OF_ROSTER) ? [...joined, END_OF_ROSTER] : joined;
}

function learnDeathLines(battles: readonly Battle[], model: Omit<Model, "deathLines">): Set<string> {
  const attacks = battles.flatMap((battle) =>
    battle.turns.flatMap((turn, index) => {
      const about = mentionsIn(resultOf(turn), model.reader).filter(
        ({ names }) => names.length === 0 || names.includes(turn.target ?? ""),
      );
      return turn.action === "attack" && turn.refused === undefined
        ? [{ fate: fateOf(battle, index, model), templates: new Set(about.map(({ template }) => template)) }]
        : [];
    }),
  );
  const templatesWhen = (fate: string): string[] =>
    attacks.filter((attack) => attack.fate === fate).flatMap(({ templates }) => [...templates]);
  const survived = new Set(templatesWhen("stays"));
  const deaths = attacks.filter(({ fate }) => fate === "out").length;
  const counts = [...countBy(templatesWhen("out"), (template) => template)];
  // Big blows kill more often, so a line such as "Demonic attack!" must not pass for a death line.
  return new Set(
    counts
      .filter(
        ([template, count]) => survived.size > 0 && !survived.has(template) && count >= 3 && count >= 0.8 * deaths,
      )
      .map(([template]) => template),
  );
}
