import { SeededDice, STREAM } from "../engine/dice.js";
import type { Messages } from "../engine/messages.js";
import type { RuleValues } from "../engine/settings.js";
import type { Variant } from "../engine/terminal.js";
import type { Demands } from "./check.js";
import { Conversation } from "./converse/conversation.js";
import type { JavaSource } from "./java/source.js";
import { Coverage } from "./judge/coverage.js";
import { FALSE_FAILURE_BUDGET, Proceedings } from "./proceedings.js";
import type { JavaClasses, JavaResult, JavaStep, Program } from "./program.js";
import { SentenceReader } from "./read/sentences.js";
import { type Exchange, isBroken, type Session } from "./session.js";
import { asked, type Expected } from "./wording/expected-text.js";
import { Wording } from "./wording/wording.js";

interface Brief extends Variant {
  seed: number;
  pinned: ReadonlySet<string>;
  strictWording: boolean;
  names: Readonly<Record<string, string>>;
  starterFiles: readonly string[];
  /** Those who must be named in a team's files. */
  partners?: readonly string[] | undefined;
}

interface JavaProgram {
  classes: JavaClasses;
  /** @internal The parser's types are no part of the public API. */
  source(): Promise<JavaSource>;
}

const GAMES_SEARCHED = 60;
const EXCHANGES_SEARCHED = 400;

/** One grading: starts the games, and takes down what the game's checks find. */
export class Referee<Rules extends RuleValues = RuleValues> extends Proceedings {
  readonly rules: Rules;
  readonly messages: Messages;
  /** A game with words that vary, such as names, puts in a reader that knows them. */
  reader: SentenceReader;
  readonly wording: Wording;
  readonly coverage = new Coverage();
  /** For the grader's own choices. */
  readonly dice: SeededDice;
  /** The false-failure rate that each statistical check may use. */
  readonly alpha: number;
  private callBatches = 0;

  constructor(
    readonly brief: Brief,
    private readonly grader: Demands,
    program?: Program,
    readonly java?: JavaProgram,
  ) {
    super(program);
    this.rules = brief.rules as Rules;
    this.messages = brief.messages;
    this.reader = new SentenceReader(brief.messages);
    this.wording = new Wording(brief, grader.fixedPlaceholders ?? [], this);
    this.dice = new SeededDice(brief.seed, 0, STREAM.grader);
    this.alpha = FALSE_FAILURE_BUDGET / Math.max(1, grader.checks.filter((check) => check.statistical).length);
  }

  /** Starts the next game. When no more can be played, the session that comes back has already stopped. */
  async newGame(): Promise<Session> {
    const isPlayed = this.canPlay && this.program !== undefined;
    const session = await this.start({ seed: this.brief.seed, index: this.sessions.length });
    session.messages = Object.values(this.messages);
    if (isPlayed) this.sessions.push(session);
    return session;
  }

  /** Starts the next game, and plays it up to the first question of the game's own. */
  async converse(): Promise<Conversation> {
    const talk = new Conversation(await this.newGame());
    await talk.answer();
    return talk;
  }

  /** Runs scripts of calls in the student's JVM, under dice that no game uses. */
  async call(scripts: readonly (readonly JavaStep[])[]): Promise<JavaResult[][]> {
    this.callBatches += 1;
    return (await this.java?.classes.run(scripts, { seed: this.brief.seed, index: 1e9 + this.callBatches })) ?? [];
  }

  /** The values of `rule` that a program may follow: all of `readings`, unless the assignment pins one. */
  accepted<Name extends keyof Rules & string>(rule: Name, readings: readonly Rules[Name][]): readonly Rules[Name][] {
    return this.brief.pinned.has(rule) ? [this.rules[rule]] : readings;
  }

  /** This year's name for one of the handout's methods, classes or files. */
  nameOf(handoutName: string): string {
    return this.brief.names[handoutName] ?? handoutName;
  }

  /**
   * True when the output so far has two of the game's words, or several of the handout's messages. A program that
   * ends without asking anything may be a test driver for another assignment, so it needs one such message.
   */
  get soundsLikeTheGame(): boolean {
    const exchanges = this.sessions.slice(0, 10).flatMap((session) => session.exchanges);
    if (exchanges.every(({ state }) => state === "exited")) return this.handoutMessages.size > 0;
    const text = exchanges.map(({ output }) => output.replace(/\s+/g, " ").slice(0, 4000)).join("\n");
    return likeness(this.grader, text) >= 2 || this.handoutMessages.size >= 3;
  }

  get firstExchanges(): Exchange[] {
    return this.sessions.slice(0, GAMES_SEARCHED).flatMap(({ exchanges }) => exchanges.slice(0, EXCHANGES_SEARCHED));
  }

  /** The ids of the handout's messages that the first games printed. */
  get handoutMessages(): Set<string> {
    return new Set(this.reader.of(this.firstExchanges).flatMap(({ sentence }) => sentence.meanings.slice(0, 1)));
  }

  /** Ends the grading of a program that cannot be played as this game. Only its `opening` is held to the handout. */
  giveUp(opening: readonly Expected[] = this.opening()): void {
    const { title } = this.brief.game;
    this.unplayable =
      this.sessions[0]?.opening.state === "exited"
        ? `This program ends without asking for any input, so it cannot be played as ${title}.`
        : this.soundsLikeTheGame
          ? `We found no way to play this program as ${title} with the input that the handout describes.`
          : `This program does not look like a solution to ${title}. Was the right file handed in?`;
    for (const session of this.sessions) session.trial = true;
    const first = this.sessions[0]?.opening;
    if (first !== undefined && !isBroken(first)) this.wording.expect([first], opening);
  }

  private opening(): Expected[] {
    const { game } = this.brief;
    const lines: Expected[] = [];
    const state = game.start(this.rules, new SeededDice(0), (event) => lines.push(...game.render(event, this.rules)));
    const question = game.askMove(game.view(state)).next();
    return question.done ? lines : [...lines, ...asked(question.value)];
  }
}

/** How many of the game's words `text` has. */
export function likeness({ vocabulary }: Pick<Demands, "vocabulary">, text: string): number {
  const lowered = text.toLowerCase();
  return vocabulary.filter((stem) => lowered.includes(stem)).length;
}
