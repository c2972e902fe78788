import { SeededDice, STREAM } from "../../engine/dice.js";
import { explorer } from "../../solution/explore/typist.js";
import { allows, type Prompt, parseTypedLine, promptIn, randomLine } from "../../solution/inputs.js";
import { describeInput } from "../../solution/play-solution.js";
import { typedIn } from "../../solution/recording.js";
import { DEFAULT_MAX_TURNS } from "../../solution/solution.js";
import { bestBy, groupBy, neighbours } from "../../statistics/tally.js";
import { guessAt } from "./guess.js";
import { outputAt, type PlayedGame, type Prober, type Sighting } from "./prober.js";
import { type Guess, Question, quoted } from "./question.js";

/** A question of the solution's, in every wording that was seen, and what may be typed there. */
export interface Found extends Guess {
  prompts: string[];
}

const SCOUTING = { games: 40, turns: 700, breaks: 1 };
const PROVING = { games: 400, turns: 7000, breaks: 6 };
const MAX_ROUNDS = 60;
const MAX_QUESTIONS = 60;
const MAX_MENDS = 8;
const MOMENTS = 4;
const MAX_MOMENTS = 6;
/** A digit passes for a number, a letter and a name. */
const ANY_ANSWER = "{1..9}";

/** Plays on from each question that it has learned to answer, until no new one comes and nothing listed breaks a game. */
export class Survey {
  games: PlayedGame[] = [];
  private readonly sightings = new Map<string, Sighting[]>();
  private readonly guesses = new Map<string, Guess>();
  private readonly parsed = new WeakMap<readonly string[], Prompt>();
  private readonly dice = new SeededDice(0, 0, STREAM.strategy);
  private played = 0;

  constructor(private readonly prober: Prober) {}

  async run(): Promise<Found[]> {
    await this.discover(SCOUTING);
    // An answer may show only at a game's end, which the first guesses could not reach.
    for (const id of [...this.guesses.keys()]) await this.guess(id);
    for (let mends = 0; mends < MAX_MENDS; mends++) {
      await this.discover(PROVING);
      if (!this.dropWhatBreaks()) break;
    }
    return [...this.guesses].map(([id, guess]) => ({ ...guess, prompts: this.promptsOf(id) }));
  }

  private async discover(effort: typeof SCOUTING): Promise<void> {
    for (let round = 0; round < MAX_ROUNDS; round++) {
      await this.playGames(effort);
      const fresh = [...this.sightings.keys()].slice(0, MAX_QUESTIONS).filter((id) => !this.guesses.has(id));
      if (fresh.length === 0) return;
      for (const id of fresh) await this.guess(id);
    }
  }

  private async playGames(effort: typeof SCOUTING): Promise<void> {
    const literals = this.prober.facts.numbers.map(String);
    this.games = [];
    let turns = 0;
    let breaks = 0;
    let strays = 0;
    while (this.games.length < effort.games && turns < effort.turns && breaks < effort.breaks && strays < 12) {
      // Every other game has the dice of the one before it, and so can know its hidden number.
      const earlier = this.games.length % 2 === 1 ? this.games.at(-1) : undefined;
      const typist = explorer({ dice: this.dice, literals, foreseen: earlier?.turns }, earlier ? 0.8 : 0.3);
      const game = await this.prober.play(earlier?.index ?? this.played++, (id, own) => {
        const prompt = this.promptFor(id);
        return prompt === undefined || own.length > DEFAULT_MAX_TURNS ? undefined : typist(prompt, own);
      });
      this.note(game);
      const waitsAt = game.turns.at(-1)?.asks;
      turns += game.turns.length;
      breaks += Number(game.problem !== undefined && (effort === PROVING || game.turns.length === 1));
      strays += Number(waitsAt !== undefined && !this.guesses.has(waitsAt));
    }
  }

  private note(game: PlayedGame): void {
    this.games.push(game);
    for (const [at, { asks }] of game.turns.entries()) {
      if (asks === undefined) continue;
      const seen = this.sightings.get(asks) ?? [];
      this.sightings.set(asks, seen);
      if (at < 30 || seen.length < 200) seen.push({ index: game.index, turns: game.turns.slice(0, at + 1) });
    }
  }

  private async guess(id: string): Promise<void> {
    const filler = (question: string, dice: SeededDice): string => {
      const prompt = this.promptFor(question);
      return prompt === undefined ? "2" : randomLine(prompt, dice);
    };
    const moments = momentsAmong(this.sightings.get(id) ?? [], (sighting) => this.choicesBefore(sighting, id));
    this.guesses.set(id, await guessAt(new Question(id, moments, this.promptsOf(id), this.prober, filler)));
  }

  /** The set answers that other questions were given just before, such as a calculator's operator. */
  private choicesBefore({ turns }: Sighting, id: string): string[] {
    return neighbours(turns.slice(-4)).flatMap(([{ asks = id }, { typed = "" }]) =>
      asks !== id && this.guesses.get(asks)?.lines.includes(typed) ? [typed.toLowerCase()] : [],
    );
  }

  /** Takes out the line that is most to blame for the games that broke. False if there is none. */
  private dropWhatBreaks(): boolean {
    const uses = this.games.flatMap((game) =>
      game.turns.slice(1).flatMap(({ typed = "" }, at) => {
        const id = game.turns[at]?.asks ?? "";
        const lines = this.promptFor(id)?.lines.filter((line) => allows(line, typed)) ?? [];
        return lines.map(({ written }) => ({ id, written, game, isLast: at === game.turns.length - 2 }));
      }),
    );
    const suspects = [...groupBy(uses, ({ id, written }) => `${id}\0${written}`).values()].flatMap((own) => {
      const broken = own.filter(({ game }) => game.problem !== undefined);
      const games = (some: typeof broken): number => new Set(some.map(({ game }) => game)).size;
      const blame = (games(broken) + games(broken.filter(({ isLast }) => isLast)) / 2) / (games(own) + 1);
      const shortest = bestBy(broken, ({ game }) => -game.turns.length);
      return shortest === undefined || shortest.written === ANY_ANSWER ? [] : [{ ...shortest, blame }];
    });
    const worst = bestBy(suspects, ({ blame }) => blame);
    const guess = worst && this.guesses.get(worst.id);
    if (worst === undefined || guess === undefined) return false;
    const rest = guess.lines.filter((line) => line !== worst.written);
    guess.lines = rest.length > 0 ? rest : [ANY_ANSWER];
    const input = describeInput(typedIn({ ...worst.game, ended: true }));
    guess.doubts.push(
      `${quoted([worst.written])} is left out, as the solution broke ${input}: ${worst.game.problem}. If the handout allows that input, mend the solution and add the line.`,
    );
    return true;
  }

  private promptFor(id: string): Prompt | undefined {
    const lines = this.guesses.get(id)?.lines;
    if (lines === undefined) return undefined;
    const prompt = this.parsed.get(lines) ?? { key: id, lines: lines.map(parseTypedLine) };
    this.parsed.set(lines, prompt);
    return prompt;
  }

  private promptsOf(id: string): string[] {
    return [...new Set(this.sightings.get(id)?.map((sighting) => promptIn(outputAt(sighting))))];
  }
}

/** The earliest moment, and a few early ones that differ from it in their dice and in what came before. */
function momentsAmong(
  sightings: readonly Sighting[],
  choicesBefore: (sighting: Sighting) => string[],
): [Sighting, ...Sighting[]] {
  const sorted = sightings.toSorted((a, b) => a.turns.length - b.turns.length);
  const chosen: [Sighting, ...Sighting[]] = [sorted[0] as Sighting];
  const historyOf = ({ turns }: Sighting): string => JSON.stringify(turns);
  const near = sorted.filter(({ turns }) => turns.length <= chosen[0].turns.length + 8);
  const distinct = [...groupBy(near, historyOf).values()].map(([first]) => first).slice(1);
  for (let n = 0; n < MOMENTS - 1; n++) {
    const moment = distinct[Math.floor((n * distinct.length) / (MOMENTS - 1))];
    if (moment !== undefined && !chosen.includes(moment)) chosen.push(moment);
  }
  // A value may matter after one choice alone, as 0 does after "/".
  for (const moment of distinct) {
    const isNew = choicesBefore(moment).some((choice) => !chosen.flatMap(choicesBefore).includes(choice));
    if (isNew && chosen.length < MAX_MOMENTS) chosen.push(moment);
  }
  return chosen;
}
