import type { SentenceReader } from "../../../referee/sentences.js";
import { type Exchange, endOf } from "../../../referee/session.js";
import { answerSideQuestions, isYesOrNo, questionText, yesOrNo } from "../../../referee/side-questions.js";
import type { Action, Battle, BattleReferee, Turn } from "./battle.js";
import { type ChoiceStyle, choose, hasActionMenu, otherCase, tailOf } from "./menus.js";
import { isOpen, type LineUp, recruit } from "./recruiter.js";

export const OPPONENT_STYLES = ["name", "listed", "from one", "from zero"] as const;

/** How a program wants its input. */
export interface Dialect {
  species: ChoiceStyle;
  action: ChoiceStyle;
  opponent: (typeof OPPONENT_STYLES)[number];
}

export interface Order {
  action: Action;
  target?: string | undefined;
  flipCase?: boolean;
}

const REFUSAL =
  /invalid|not (?:a valid|found|one of|on the|in the|a player)|no such|unknown|n['’]?t (?:exist|find)|try again|no (?:player|one|body)\b.*\b(?:name|called)/i;

/** Types moves into a program, by the prompts that it sees. */
export class Commander {
  private readonly actionPrompts = new Set<string>();
  private opponentPrompt: string | undefined;

  constructor(
    private readonly referee: BattleReferee,
    readonly reader: SentenceReader,
    readonly dialect: Dialect,
  ) {}

  async begin(lineUp: LineUp): Promise<Battle> {
    const battle = await recruit(this.referee, this.reader, this.dialect.species, lineUp);
    const { session, start, opening } = battle;
    const prompt = this.reader.promptOf(session.last);
    const stillRecruiting = prompt === this.reader.promptOf(endOf(opening)) && !hasActionMenu(session.last);
    if (start.length > 0 && isOpen(session) && !stillRecruiting) this.actionPrompts.add(prompt);
    return battle;
  }

  canMove({ session, start, turns }: Battle): boolean {
    return start.length > 0 && isOpen(session) && turns.at(-1)?.refused === undefined && this.wantsAction(session.last);
  }

  /** `alive` are the players still in the game, in order, and `actor` is the one whose turn it is. */
  async move(
    battle: Battle,
    { action, target, flipCase }: Order,
    alive: readonly string[],
    actor: string,
  ): Promise<Turn> {
    const { session } = battle;
    const prompt = battle.turns.at(-1)?.exchanges ?? battle.start;
    const from = session.exchanges.length;
    const menu = tailOf([session.last, ...battle.start, session.opening].find(hasActionMenu) ?? session.last, 7);
    const label = choose(action, menu, this.dialect.action);
    const letter = flipCase && label.length === 1 ? otherCase(label) : label;
    await session.type(letter);
    let refused: Turn["refused"];
    if (
      action === "quit" &&
      isOpen(session) &&
      /\bsure\b|really/i.test(questionText(session.last)) &&
      isYesOrNo(questionText(session.last))
    ) {
      await session.type(yesOrNo(questionText(session.last), true));
    }
    await answerSideQuestions(session);
    if (action === "attack" && target !== undefined && isOpen(session)) {
      const twice = battle.entrants.find(({ name }) => name === actor)?.species === "Balrog";
      refused = await this.aim(battle, target, alive, twice, flipCase === true);
    } else if (isOpen(session) && !this.wantsAction(session.last)) {
      if (flipCase || REFUSAL.test(session.last.output)) refused = "action";
      else this.actionPrompts.add(this.reader.promptOf(session.last));
    }
    const turn = {
      prompt,
      action,
      letter,
      flipped: letter !== label,
      target,
      exchanges: session.exchanges.slice(from),
      refused,
    };
    battle.turns.push(turn);
    return turn;
  }

  private async aim(
    battle: Battle,
    target: string,
    alive: readonly string[],
    twice: boolean,
    flipped: boolean,
  ): Promise<Turn["refused"]> {
    const { session } = battle;
    const asked = session.last;
    const prompt = this.reader.promptOf(asked);
    // With one opponent left, a program need not ask.
    if (prompt !== this.opponentPrompt ? this.wantsAction(asked) : hasActionMenu(asked))
      return alive.length > 2 || flipped ? "action" : undefined;
    if (flipped && prompt !== this.opponentPrompt) return "action";
    this.opponentPrompt ??= prompt;
    for (let blow = 0; blow < (twice ? 2 : 1); blow++) {
      await session.type(this.labelOf(battle, target, alive));
      await answerSideQuestions(session);
      if (!isOpen(session) || hasActionMenu(session.last) || this.reader.promptOf(session.last) !== prompt) break;
      if (REFUSAL.test(session.last.output)) break;
    }
    if (!isOpen(session)) return undefined;
    // A complaint that costs the turn shows a wrong way to name the opponent. Later, it may be about a stray newline.
    const complains = session.trial && session.last.output.split("\n", 2).some((line) => REFUSAL.test(line));
    return complains || !this.wantsAction(session.last) ? "target" : undefined;
  }

  private wantsAction(exchange: Exchange): boolean {
    const prompt = this.reader.promptOf(exchange);
    return hasActionMenu(exchange) || (this.actionPrompts.has(prompt) && prompt !== this.opponentPrompt);
  }

  private labelOf({ session }: Battle, target: string, alive: readonly string[]): string {
    const { opponent } = this.dialect;
    if (opponent === "name") return target;
    if (opponent !== "listed") return String(alive.indexOf(target) + Number(opponent === "from one"));
    const label = new RegExp(
      `(?<![\\d.])(\\d{1,2})[^\\w\\n]{1,6}(?:for |to attack )?${target}|${target}[^\\w\\n]{0,3}[(\\[#](\\d{1,2})[)\\]]`,
      "i",
    );
    for (const { output } of session.exchanges.slice(-12).reverse()) {
      const match = output
        .split("\n")
        .map((line) => label.exec(line))
        .findLast(Boolean);
      if (match) return match[1] ?? match[2] ?? target;
    }
    return target;
  }
}
