import type { Source } from "./dice/coupling.js";
import { timedDraws } from "./dice/decks.js";
import { withoutFalseWraps } from "./dice/false-wraps.js";
import { isLuckUnproven, mayBeLuck } from "./dice/luck-breaks.js";
import { diceAmong, findSources, firstLink, linksInOrder } from "./dice/sources.js";
import { isWordForWord, type Manner, type Played } from "./follow.js";
import { attemptOf } from "./judge/attempt.js";
import { Hearing } from "./judge/hearing.js";
import { type Finding, type Judged, learnPairing } from "./judge/judge.js";
import { type RecordedGame, textOf, upTo } from "./recording.js";
import type { Standard } from "./standard.js";
import type { Table } from "./table.js";
import { Tuner } from "./tuning.js";

const FREE_GAMES = 40;
const FREE_TURNS = 6;
const SAMPLE = 24;
const FIRST_TURNS = 4;

/** What playing a program taught, and the solution's games as it played them in the end. */
export interface Learned {
  /** Games that it played with luck of its own. */
  free: Played[];
  /** What the solution's games showed. */
  judged: Judged;
}

/** Finds how a program takes its input and draws its dice, and plays the solution's games in that manner. */
export function learnManner(table: Table): Promise<Learned> {
  return new Learner(table).learn();
}

class Learner {
  private readonly standard: Standard;
  private readonly lucky: readonly RecordedGame[];
  private readonly sample: readonly RecordedGame[];
  private free: Played[] = [];
  private games: Played[] = [];
  private judged: Judged | undefined;
  /** The manner in which `games` were played. */
  private playedIn: Manner | undefined;

  constructor(private readonly table: Table) {
    this.standard = table.standard;
    const { exploration, hasLuck } = table.standard;
    const lucky = exploration.games.filter(({ turns }) => !hasLuck || turns.some(({ draws }) => draws.length > 0));
    const longer = lucky.filter(({ turns }, at) => turns.length > 2 || at >= lucky.length / 2);
    this.lucky = lucky;
    this.sample = spread(longer.slice(0, Math.max(SAMPLE, 0.8 * lucky.length)), SAMPLE);
  }

  async learn(): Promise<Learned> {
    const { table, standard } = this;
    const all = standard.exploration.games;
    await this.findDice();
    if (this.troubled().length > 0 && (await this.tunerFor(this.troubled()).tuneDialect())) await this.findDice();
    const trouble = this.unlucky();
    if (trouble.length > 0) {
      noteNewDice(table, this.games);
      await this.tunerFor(trouble).tuneCoupling();
    }
    await this.playEnough();
    const hasNewDice = noteNewDice(table, this.games);
    const left = hasNewDice || trouble.length <= SAMPLE / 4 ? this.unlucky() : [];
    if (left.length > 0 && ((await this.tunerFor(left).tuneCoupling()) || hasNewDice)) await this.play(all);
    await this.undoFalseWraps();
    if (standard.hasLuck) table.hasOwnLuck = await drawsUnseen(table, this.games);
    // Trials that hung the program may have left no allowance for the games themselves.
    if (this.games.some(({ turns }) => turns.at(-1)?.state === "unsure"))
      this.adopt((await each(all, (game) => table.play(game))).filter(wasStarted));
    return { free: this.free, judged: this.judge() };
  }

  /** Couples the dice afresh by their sizes, and plays the sample with them. */
  private async findDice(): Promise<void> {
    const { table } = this;
    const openings = (this.standard.hasLuck ? spread(this.lucky, FREE_GAMES, true) : []).map((game) =>
      upTo(game, game.turns.findIndex(({ draws }) => draws.length > 0) + FREE_TURNS),
    );
    this.free = await each(openings, (game) => table.tryFreely(game));
    table.manner = { ...table.manner, coupling: new Map() };
    couple(table, await findSources(table, this.free));
    await this.play(this.sample);
  }

  private async undoFalseWraps(): Promise<void> {
    const { table } = this;
    const coupling = this.troubled().length > 0 && withoutFalseWraps(table.manner.coupling, this.judge().findings);
    if (!coupling) return;
    table.manner = { ...table.manner, coupling };
    await this.play(this.standard.exploration.games);
  }

  /** A program that has printed just what the solution did has no words to learn, so it is not put to the spare games. */
  private async playEnough(): Promise<void> {
    const all = this.standard.exploration.games;
    await this.play(all.filter((game) => !game.isSpare || this.sample.includes(game)));
    if (!this.games.every(isWordForWord)) await this.play(all);
  }

  /** A game that was last played in the same manner is not played again. */
  private async play(games: readonly RecordedGame[]): Promise<void> {
    const { table } = this;
    const known = new Map(table.manner === this.playedIn ? this.games.map((played) => [played.game, played]) : []);
    this.playedIn = table.manner;
    this.adopt(await each(games, async (game) => known.get(game) ?? table.try(game)));
  }

  private adopt(games: Played[]): void {
    this.games = games;
    this.judged = undefined;
  }

  private judge(): Judged {
    if (this.judged !== undefined) return this.judged;
    const { script } = this.standard;
    const outputs = [...this.free, ...this.games].flatMap(({ turns }) => turns.map(({ output }) => output));
    const hearing = new Hearing(script, script.readerFor(outputs));
    const isAttempt = (judged: Judged): boolean => attemptOf(judged) === "attempt";
    const whole = learnPairing(this.standard, hearing, this.games);
    // A mistake that puts most games out of step leaves only their first turns to learn from.
    const early = isAttempt(whole) ? whole : learnPairing(this.standard, hearing, this.games, FIRST_TURNS);
    this.judged = early === whole || isAttempt(early) ? early : whole;
    return this.judged;
  }

  private troubled(): Finding[] {
    if (this.games.every(isWordForWord)) return [];
    return this.judge().findings.filter(({ fault, doubts }) => fault !== undefined || doubts.length > 0);
  }

  private unlucky(): Finding[] {
    const { standard } = this;
    const troubled = standard.hasLuck ? this.troubled() : [];
    const isUnproven = troubled.length > 0 && isLuckUnproven(this.judge().pairing);
    return troubled.filter((finding) => isUnproven || mayBeLuck(standard, finding));
  }

  private tunerFor(findings: readonly Finding[]): Tuner {
    const worst = findings.toSorted((a, b) => (a.fault?.at ?? 9) - (b.fault?.at ?? 9)).map(({ played }) => played.game);
    const hard = spread(worst.slice(0, 3 * SAMPLE), SAMPLE / 2);
    // The games that break soonest may all have luck that the program lacks, so plain ones come between them.
    const mixed = this.sample.flatMap((game, at) => [...hard.slice(at, at + 1), game]);
    return new Tuner(this.table, this.judge().pairing.hearing, [...new Set(mixed)].slice(0, SAMPLE), this.free);
  }
}

function wasStarted({ session: { exchanges, last } }: Played): boolean {
  return exchanges.length > 1 || last.state !== "unsure" || last.problem !== undefined;
}

/** True where the same input and the same supplied luck do not give the same game. */
async function drawsUnseen(table: Table, games: readonly Played[]): Promise<boolean> {
  if (games.some(({ turns }) => timedDraws(turns).length > 0)) return false;
  for (const played of games.slice(-FREE_GAMES))
    if (textOf(await table.tryFreely(played.game)) !== textOf(played)) return true;
  return false;
}

function couple(table: Table, sources: readonly Source[]): void {
  if (sources.length === 0) return;
  const coupling = new Map(table.manner.coupling);
  const inOrder = coupling.size === 0 ? linksInOrder(sources, table.standard) : undefined;
  for (const source of sources)
    coupling.set(source, inOrder?.get(source) ?? firstLink(source, table.standard.streams, coupling));
  table.manner = { ...table.manner, coupling };
}

/** Adds the sites that only rarer games reach. */
function noteNewDice(table: Table, games: readonly Played[]): boolean {
  const fresh = diceAmong(
    games.flatMap(({ turns }) => timedDraws(turns)),
    [...table.manner.coupling.keys()],
  );
  couple(table, fresh);
  return fresh.length > 0;
}

/** `count` of `games`, evenly spaced. With `repeat`, some come twice if there are too few. */
function spread(games: readonly RecordedGame[], count: number, repeat = false): RecordedGame[] {
  const size = repeat && games.length > 0 ? count : Math.min(count, games.length);
  return Array.from({ length: size }, (_, at) => games[Math.floor((at * games.length) / size)] as RecordedGame);
}

async function each(games: readonly RecordedGame[], play: (game: RecordedGame) => Promise<Played>): Promise<Played[]> {
  const played: Played[] = [];
  for (const game of games) played.push(await play(game));
  return played;
}
