import type { Conversation } from "../../../referee/converse/conversation.js";
import { bestTrial, chokedOnInput } from "../../../referee/converse/dialect.js";
import { isYesOrNo, yesOrNo } from "../../../referee/converse/side-questions.js";
import { dialogue } from "../dialogue.js";
import type { Piece, TargetMove, TargetState } from "../rules.js";
import { answerFor, GROUPINGS, type Grouping, numbersOf } from "./numbers.js";
import { cannon, decoy, fire, openingWith } from "./plans.js";
import { type RangeReferee, Round } from "./round.js";

/** How a program wants its input. */
interface Dialect {
  grouping: Grouping;
  /** The number that fires the first cannon. */
  firstCannon: number;
  /** The piece that a game can start with. */
  opener: Piece;
}

const TRIAL = [decoy(0), cannon(0), fire(0, 0)];
const MAX_QUESTIONS = 12;

/** Finds the dialect by trial. Undefined when the program does not take the handout's commands. */
export async function findGunner(referee: RangeReferee): Promise<Gunner | undefined> {
  const attempt = async (dialect: Dialect) => {
    const gunner = new Gunner(referee, dialect);
    const { opening, turns } = await gunner.play(openingWith(dialect.opener, TRIAL));
    const done = turns.filter(({ tookNumbers, end }) => tookNumbers && !chokedOnInput(end)).length;
    return { gunner, session: opening.end.session, stage: done - Number(gunner.isLost), ended: turns.at(-1)?.ended };
  };
  const { gunner, stage, session } = await bestTrial(GROUPINGS, TRIAL.length, async (grouping) => {
    let best = await bestTrial([{ grouping, firstCannon: 0, opener: "target" }] as const, 0, attempt);
    const { dialect } = best.gunner;
    if (best.stage === 1 && best.ended)
      best = await bestTrial([{ ...dialect, opener: "cannon" }] as const, 2, attempt, best);
    return best.stage === 2 ? bestTrial([{ ...best.gunner.dialect, firstCannon: 1 }], 3, attempt, best) : best;
  });
  const { output, state } = session.opening;
  const isUnderstood = stage >= 2 || (stage === 1 && lists(output, "add", "fire")) || state !== "waiting";
  return isUnderstood || referee.reader.finds("commandPrompt", session.opening) ? gunner : undefined;
}

/** Types moves into a program, by the prompts that it sees. */
export class Gunner {
  /** True when the last game stopped at a question that we could not answer. */
  isLost = false;
  private readonly commandPrompts = new Set<string>();
  private readonly numberPrompts = new Set<string>();

  constructor(
    private readonly referee: RangeReferee,
    readonly dialect: Dialect,
  ) {}

  async play(moves: readonly TargetMove[]): Promise<Round> {
    const talk = await this.referee.converse();
    const round = new Round(this.referee, talk.hear());
    this.commandPrompts.add(this.promptOf(talk));
    this.isLost = false;
    for (const move of moves) {
      if (!talk.isOpen || this.isLost) break;
      const isLegal = round.isLegal(move);
      const tookNumbers = await this.type(talk, move, isLegal, round.field);
      await talk.answer();
      round.add(move, talk.hear(), tookNumbers);
      if (!talk.isOpen || this.wantsCommand(talk)) continue;
      this.isLost = !isLegal || !tookNumbers || this.numberPrompts.has(this.promptOf(talk));
      if (!this.isLost) this.commandPrompts.add(this.promptOf(talk));
    }
    return round;
  }

  private async type(talk: Conversation, move: TargetMove, isLegal: boolean, field: TargetState): Promise<boolean> {
    const shift = move.type === "fire" && move.cannon >= 0 && { cannon: move.cannon + this.dialect.firstCannon };
    const [command = "", detail] = dialogue.typeMove({ ...move, ...shift }, field);
    await talk.type(command);
    if (move.type === "exit" && isYesOrNo(talk.question)) await talk.type(yesOrNo(talk.question, true));
    if (detail === undefined || !talk.session.waiting || this.wantsCommand(talk)) return false;
    const choicePrompt = this.promptOf(talk);
    await talk.type(detail);
    const pending = numbersOf(move);
    for (let count = 0; count < MAX_QUESTIONS && talk.isOpen && !this.wantsCommand(talk); count++) {
      const prompt = this.promptOf(talk);
      // After bad input, go on only where legal play has shown what is being asked.
      if (!isLegal && (!this.numberPrompts.has(prompt) || (count === 0 && prompt === choicePrompt && prompt))) break;
      const answer = answerFor(talk.question, pending, this.dialect.grouping, field.rules.velocity);
      if (answer === undefined) break;
      if (isLegal) this.numberPrompts.add(prompt);
      await talk.type(answer);
    }
    return pending.length === 0;
  }

  private wantsCommand(talk: Conversation): boolean {
    const isKnown = lists(talk.question, "add", "fire", "exit") || this.commandPrompts.has(this.promptOf(talk));
    return isKnown && talk.last.output.trim() !== "";
  }

  private promptOf({ last }: Conversation): string {
    return this.referee.reader.promptOf(last);
  }
}

function lists(text: string, ...commands: string[]): boolean {
  return commands.every((command) => text.toLowerCase().split(/\W/).includes(command));
}
