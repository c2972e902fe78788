import type { Turn as Heard } from "../../../referee/converse/conversation.js";
import { TELLS } from "../../../referee/english.js";
import { type Mention, mentionsIn, type Reading, readingsIn } from "../../../referee/read/mentions.js";
import { means, type Said, type SentenceReader } from "../../../referee/read/sentences.js";
import { TurnLine } from "../../../referee/read/turn-line.js";
import type { Exchange } from "../../../referee/session.js";
import { countBy, groupBy } from "../../../statistics/tally.js";
import { END_OF_ROSTER } from "../rules.js";
import { type Battle, MOST_IN_A_BRAWL, partsOf, type Turn } from "./battle.js";
import { learnStats, type StatModel } from "./read-stats.js";
import { type Stat, studySlots } from "./stat-slots.js";

export type StatReading = Reading & { stat: Stat; early: boolean };

/** What the sentences of one program mean. */
export class Model {
  readonly turnLine: TurnLine;
  readonly stats: StatModel;
  /** The templates of a table that lists every player. */
  readonly rows: ReadonlySet<string>;
  /** Sentences after which the player who was attacked never acts. */
  readonly deathLines: ReadonlySet<string>;
  /** True when an attack, chosen in the usual way, waits for an opponent. */
  readonly asksForTarget: boolean;
  /** Sentences that are printed while a battle goes on. */
  readonly midGame: ReadonlySet<string>;

  constructor(
    battles: readonly Battle[],
    readonly reader: SentenceReader,
  ) {
    // While everybody passes, whose turn it is must be known.
    const prompts = battles.flatMap(({ entrants, start, turns }) => {
      const moved = turns.findIndex(({ action, flipped }) => action !== "pass" || flipped) + 1 || turns.length;
      const asked = [start, ...turns].slice(0, Math.min(entrants.length, moved));
      return asked.map((prompt, seat) => ({ exchanges: prompt?.exchanges ?? [], expected: entrants[seat]?.name }));
    });
    this.turnLine = new TurnLine(prompts, reader, ["turn", "actionPrompt"]);
    const { slots, rows } = studySlots(battles, reader);
    this.stats = learnStats(slots);
    this.rows = rows;
    const ongoing = battles.flatMap(({ start, turns }) => [start, ...turns]).filter((turn) => !turn?.ended);
    this.midGame = new Set(ongoing.flatMap((turn) => this.mentionsIn(turn).map(({ words }) => words)));
    this.asksForTarget = battles.some(({ turns }) =>
      turns.some((turn) => !turn.flipped && partsOf(turn)[0].length > 0),
    );
    this.deathLines = this.learnDeathLines(battles);
  }

  readonly isRow = (mention: Mention | undefined): boolean => mention !== undefined && this.rows.has(mention.template);

  mentionsIn(turn: Heard | undefined): Mention[] {
    return mentionsIn(turn?.exchanges ?? [], this.reader);
  }

  /** What was said once a move was complete. */
  resultOf(turn: Turn): Mention[] {
    return mentionsIn(partsOf(turn)[1], this.reader);
  }

  actorIn(turn: Heard | undefined): { name: string; said: Said } | undefined {
    return this.turnLine.actorIn(turn?.exchanges ?? []);
  }

  /** `role` is the player whom a sentence with no name is about, such as the one just attacked. */
  statsIn(exchanges: readonly Exchange[], role?: string): StatReading[] {
    const readings = readingsIn(exchanges, this.reader, role).filter(({ slot }) => this.stats.slots.has(slot));
    return readings.map((reading) => Object.assign(reading, this.stats.slots.get(reading.slot)));
  }

  /** Whether the target of turn `index` is seen to act again, or to be passed over for two rounds. */
  fateOf({ turns, entrants }: Battle, index: number): "stays" | "out" | undefined {
    const target = turns[index]?.target;
    const turnsOf = new Map<string, number>();
    for (const turn of turns.slice(index, index + 3 * entrants.length + 1)) {
      if (turn !== turns[index] && turn.target === target) return turn.refused && "out";
      const next = turn.ended ? undefined : this.actorIn(turn)?.name;
      if (next === undefined || next === target) return next === undefined ? undefined : "stays";
      turnsOf.set(next, (turnsOf.get(next) ?? 0) + 1);
      if (turnsOf.get(next) === 3) return turnsOf.size > 1 ? "out" : undefined;
    }
    return undefined;
  }

  /** The sentence that tells of the target's death. */
  deathLineIn(turn: Turn): Said | undefined {
    return this.aboutTarget(turn).find(({ said, template }) => means(said, "death") || this.deathLines.has(template))
      ?.said;
  }

  /** Whether the table in a move's result has `name`. Undefined where there is no table. */
  lists(turn: Turn, name: string): boolean | undefined {
    const mentions = this.resultOf(turn);
    const rows = mentions.filter(this.isRow);
    if (new Set(rows.flatMap(({ names }) => names)).size < 2) return undefined;
    // A player's row may be in words of its own, but it stands next to the others.
    return mentions.some(({ names, figures }, at) => {
      const near = figures.length > 1 ? [at - 1, at, at + 1] : [at];
      return (
        `${names}` === name &&
        figures.length === rows[0]?.figures.length &&
        near.some((row) => this.isRow(mentions[row]))
      );
    });
  }

  /** The numbers in an attack's result that may be its damage. It `isRetold` if one sentence gives two of them in turn. */
  announcedIn(turn: Turn): { announced: number[]; isRetold: boolean } {
    const isStat = (place: string): boolean => [...this.stats.slots.keys()].some((slot) => slot.endsWith(place));
    const told = this.resultOf(turn).filter((one) => !this.isRow(one) && TELLS.damage.test(one.template));
    const amountsOf = ({ template, figures }: Mention): number[] =>
      figures.flatMap(({ value }, index) => (isStat(` ${index} ${template}`) ? [] : value));
    const alike = [...groupBy(told, ({ words, names }) => `${words} ${names}`).values()];
    const isRetold = alike.some((own) => new Set(own.map((one) => `${amountsOf(one)}`)).size > 1);
    return { announced: told.flatMap(amountsOf), isRetold };
  }

  /** Who takes part: those who were signed up, less any that the program dropped, and "quit" if it let that in. */
  playersOf({ entrants, start, turns }: Battle): string[] {
    const shown = [...this.mentionsIn(start), ...this.mentionsIn(turns[0])];
    const listed = shown.filter(this.isRow).flatMap(({ names }) => names);
    const actors = turns.map((turn) => this.actorIn(turn)?.name);
    const isWhole =
      new Set(listed).size > 1 ||
      (entrants.length > MOST_IN_A_BRAWL && this.turnLine.isKnown && turns.length > entrants.length);
    const isIn = (name: string): boolean =>
      !isWhole || actors.includes(name) || shown.some(({ names }) => names.includes(name));
    const joined = entrants.map(({ name }) => name).filter(isIn);
    return [...listed, ...actors].includes(END_OF_ROSTER) ? [...joined, END_OF_ROSTER] : joined;
  }

  private aboutTarget(turn: Turn): Mention[] {
    return this.resultOf(turn).filter(({ names }) => names.length === 0 || names.includes(turn.target ?? ""));
  }

  private learnDeathLines(battles: readonly Battle[]): Set<string> {
    const [stays = [], out = []] = ["stays", "out"].map((fate) => {
      const attacks = battles.flatMap((battle) =>
        battle.turns.filter(({ target, refused }, at) => target && !refused && this.fateOf(battle, at) === fate),
      );
      return attacks.map((turn) => [...new Set(this.aboutTarget(turn).map(({ template }) => template))]);
    });
    const survived = new Set(stays.flat());
    // Big blows kill more often, so a line such as "Demonic attack!" must not pass for a death line.
    const usual = [...countBy(out.flat(), String)].filter(([, count]) => count >= Math.max(3, 0.8 * out.length));
    return new Set(
      usual.map(([template]) => template).filter((template) => survived.size > 0 && !survived.has(template)),
    );
  }
}
