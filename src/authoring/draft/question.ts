import { SeededDice, STREAM } from "../../engine/dice.js";
import { promptIn } from "../../solution/inputs.js";
import { textOf } from "../../solution/recording.js";
import { plain, type SourceFacts } from "../source/literals.js";
import { outputAt, type PlayedGame, type Prober, type Sighting } from "./prober.js";

/** What may be typed at one question. */
export interface Guess {
  /** As in `inputs`. A line that is listed twice is typed twice as often. */
  lines: string[];
  /** What the instructor should look at, as whole sentences. */
  doubts: string[];
  /** Lines that the solution survives, perhaps by accident. */
  offers: string[];
}

/** What came of typing one line at one moment. */
export interface Outcome {
  typed: string;
  reply: string;
  /** The reply and what followed it. */
  story: string;
  /** The pieces of the source in the reply, but for those of the question that was answered. */
  news: string[];
  /** The next question, if the game goes on. */
  next: string | undefined;
  /** The questions of the story, in order. */
  asked: string[];
  isBroken: boolean;
  /** It read on without a word. */
  isSilent: boolean;
  /** The reply has the words of a refusal. */
  complains: boolean;
}

/** A usual answer to a question, with which a game is taken further. */
export type Filler = (question: string, dice: SeededDice) => string;

const LOOK_AHEAD = 14;
const NEXT_ANSWERS = 8;
const COMPLAINT =
  /invalid|illegal|error|must|cannot|can't|out of (?:range|bounds)|off the|insufficient|unknown|unrecogni|no such|(?:not|n't) (?:an? )?(?:valid|allowed|legal|enough|understand|recogni|option|number)|please (?:enter|type|choose|pick)|should be|has to be/;

/** One of the solution's questions, at a few moments at which lines can be tried. */
export class Question {
  readonly facts: SourceFacts;
  /** As it was first asked. */
  readonly prompt: string;
  private readonly tried = new Map<string, Outcome>();

  constructor(
    readonly id: string,
    readonly moments: readonly [Sighting, ...Sighting[]],
    /** Every wording of it that was seen. */
    readonly prompts: readonly string[],
    private readonly prober: Prober,
    private readonly filler: Filler,
  ) {
    this.facts = prober.facts;
    this.prompt = promptIn(outputAt(moments[0]));
  }

  /** Types `line` at each moment. With `far`, each game is then played on, as an answer may show only later. */
  async tryAll(line: string, far = false): Promise<Outcome[]> {
    const outcomes: Outcome[] = [];
    for (const at of this.moments.keys()) {
      // A hang takes seconds, and would come again.
      const last = outcomes.at(-1);
      outcomes.push(
        last?.isBroken && outcomes.length > 1 && outcomes[0]?.isBroken ? last : await this.try(line, at, far),
      );
    }
    return outcomes;
  }

  async try(line: string, at = 0, far = false): Promise<Outcome> {
    const key = `${at} ${far} ${line}`;
    const outcome = this.tried.get(key) ?? (await this.play(line, this.moments[at] as Sighting, far ? LOOK_AHEAD : 0));
    this.tried.set(key, outcome);
    return outcome;
  }

  /** True where `line` is refused only after the next answer, whatever that is, as a row may be after its column. */
  async isRefusedLater(line: string): Promise<boolean> {
    const [moment] = this.moments;
    const dice = new SeededDice(0, moment.index, STREAM.strategy);
    for (let count = 0; count < NEXT_ANSWERS; count++) {
      const { turns } = await this.playOn(line, moment, 1, dice);
      const [asking, reply] = turns.slice(moment.turns.length);
      const complains = this.prober.piecesIn(reply?.output ?? "").some((piece) => COMPLAINT.test(piece));
      if (asking?.asks === this.id || !complains) return false;
    }
    return true;
  }

  /** The game up to `moment`, then `typed`, and then up to `further` usual answers. */
  private playOn(typed: string, moment: Sighting, further: number, dice: SeededDice): Promise<PlayedGame> {
    const at = moment.turns.length;
    return this.prober.play(moment.index, (question, { length }) => {
      if (length <= at) return moment.turns[length]?.typed ?? typed;
      return length > at + further ? undefined : this.filler(question, dice);
    });
  }

  private async play(typed: string, moment: Sighting, further: number): Promise<Outcome> {
    const game = await this.playOn(typed, moment, further, new SeededDice(0, moment.index, STREAM.strategy));
    const turns = game.turns.slice(moment.turns.length);
    const { output: reply = "", asks: next } = turns[0] ?? {};
    const isBroken = game.problem !== undefined && turns.length <= 1;
    const asking = this.prober.piecesIn(promptIn(outputAt(moment)));
    const news = this.prober.piecesIn(reply).filter((piece) => !asking.includes(piece));
    const isRetry = COMPLAINT.test(this.id);
    return {
      typed,
      reply,
      // An error's text may quote the line that was typed.
      story: textOf({ turns: game.problem === undefined ? turns : turns.slice(0, -1) }),
      news,
      next,
      asked: turns.flatMap(({ asks }) => asks ?? []),
      isBroken,
      isSilent: next !== undefined && reply.trim() === "",
      complains:
        !isBroken &&
        (news.some((piece) => COMPLAINT.test(piece)) || (isRetry && next === this.id && news.length === 0)),
    };
  }
}

/** Whether two lines drew other messages or led to other questions. An echo of either does not count. */
export function leadsElsewhere(one: Outcome, other: Outcome): boolean {
  const own = ({ news }: Outcome): string =>
    news
      .filter((piece) => ![one, other].some(({ typed }) => plain(typed).includes(piece)))
      .sort()
      .join("\n");
  return one.isBroken !== other.isBroken || one.next !== other.next || own(one) !== own(other);
}

/** Whether `test` holds for the two lines' outcomes at some moment. */
export function atSome(
  ones: readonly Outcome[],
  others: readonly Outcome[],
  test: (one: Outcome, other: Outcome) => boolean,
): boolean {
  return ones.some((one, at) => test(one, others[at] as Outcome));
}

export function isTaken({ isBroken, complains }: Outcome): boolean {
  return !isBroken && !complains;
}

export function repeated(line: string, times: number): string[] {
  return Array.from({ length: times }, () => line);
}

export function quoted(lines: readonly string[]): string {
  return [...new Set(lines)].map((line) => JSON.stringify(line)).join(", ");
}
