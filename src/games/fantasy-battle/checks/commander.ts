import type { Conversation } from "../../../referee/converse/conversation.js";
import { bestTrial, chokedOnInput, type Trial } from "../../../referee/converse/dialect.js";
import {
  CHOICE_STYLES,
  type ChoiceStyle,
  choose,
  numberBeside,
  otherCase,
  tailOf,
} from "../../../referee/converse/menus.js";
import { isYesOrNo, questionText, yesOrNo } from "../../../referee/converse/side-questions.js";
import { ASKS, TELLS } from "../../../referee/english.js";
import { isBroken } from "../../../referee/session.js";
import { SPECIES, type Species } from "../damage.js";
import {
  type Action,
  type Battle,
  type BattleReferee,
  type Entrant,
  hasActionMenu,
  MOST_IN_A_BRAWL,
  NAMES,
  type Turn,
} from "./battle.js";
import { recruit } from "./recruiter.js";

/** How a program wants its input. */
interface Dialect extends Record<"species" | "action", ChoiceStyle> {
  opponent: "name" | "listed" | "from one" | "from zero";
  /** A line-up that it takes. */
  lineUp: readonly Species[];
}
export type Order = { action: Action; target?: string | undefined; flipCase?: boolean };
type LiveBattle = Battle & { talk: Conversation };

/** How far a trial game got. Each stage depends on one part of the dialect. */
const STAGE = { nowhere: 0, recruited: 1, askedForTarget: 2, brokeInAttack: 3, attacked: 4 } as const;

/** One species, or one player too many, may be all that a program cannot take. */
const LINE_UPS: Species[][] = [SPECIES.toReversed(), ...[4, 3, 2].map((size) => Array<Species>(size).fill("Human"))];

/** Finds the dialect by trial. Undefined when players cannot even be signed up. */
export async function findCommander(referee: BattleReferee): Promise<Commander | undefined> {
  const attempt = (dialect: Dialect) => new Commander(referee, dialect).attempt();
  const openings = LINE_UPS.flatMap((lineUp) => CHOICE_STYLES.map((species) => ({ lineUp, species })));
  let best = await bestTrial(openings, STAGE.recruited, (way) => attempt({ ...way, action: "menu", opponent: "name" }));
  const improve = (change: Partial<Dialect>) => attempt({ ...best.commander.dialect, ...change });
  if (best.stage === STAGE.recruited)
    best = await bestTrial(CHOICE_STYLES.slice(1), STAGE.askedForTarget, (action) => improve({ action }), best);
  // A program that wants a number may pass over a name in silence.
  const numbered = best.wantsNumber && (await bestTrial(["listed"] as const, 0, (opponent) => improve({ opponent })));
  if (numbered && numbered.stage >= best.stage) best = numbered;
  if (best.stage >= STAGE.askedForTarget)
    best = await bestTrial(
      ["listed", "from one", "from zero"] as const,
      STAGE.attacked,
      (opponent) => improve({ opponent }),
      best,
    );
  const { opening } = best.session;
  return best.stage > 0 || referee.reader.finds("namePrompt", opening) || opening.state !== "waiting"
    ? best.commander
    : undefined;
}

/** Types moves into a program, by the prompts that it sees. */
export class Commander {
  private readonly actionPrompts = new Set<string>();
  private opponentPrompt: string | undefined;
  /** How many players the program has room for. Only a crowd, which is there to test that, gets more. */
  seats: number;

  constructor(
    readonly referee: BattleReferee,
    readonly dialect: Dialect,
  ) {
    this.seats = dialect.lineUp.length < SPECIES.length ? dialect.lineUp.length : MOST_IN_A_BRAWL;
  }

  async begin(lineUp: readonly Species[], flipCase?: boolean): Promise<LiveBattle> {
    const talk = await this.referee.converse();
    const players = lineUp.length > MOST_IN_A_BRAWL ? lineUp : lineUp.slice(0, this.seats);
    const battle = await recruit(this.referee, talk, this.dialect.species, players, flipCase);
    const { length } = battle.entrants;
    if (battle.isFull) this.seats = Math.min(this.seats, length);
    if (battle.start === undefined && length > SPECIES.length) this.seats = Math.min(this.seats, length - 1);
    const isRecruiting =
      this.promptOf(talk) === this.referee.reader.promptOf(battle.opening.end) && !hasActionMenu(talk.last);
    if (battle.start && talk.isOpen && !isRecruiting) this.actionPrompts.add(this.promptOf(talk));
    return { ...battle, talk };
  }

  canMove({ talk, start, turns }: LiveBattle): boolean {
    return start !== undefined && talk.isOpen && turns.at(-1)?.refused === undefined && this.wantsAction(talk);
  }

  /** `alive` are the players still in the game, in order, and `actor` is the one whose turn it is. */
  async move(
    battle: LiveBattle,
    { action, target, flipCase = false }: Order,
    alive: readonly string[],
    actor?: string,
  ): Promise<Turn> {
    const { talk } = battle;
    const menu = [talk.last, ...(battle.start?.exchanges ?? []), talk.session.opening].find(hasActionMenu) ?? talk.last;
    const label = choose(action, "attack", tailOf(menu, 7), this.dialect.action);
    const letter = flipCase ? otherCase(label) : label;
    await talk.type(letter);
    const asksIfSure = action === "quit" && talk.isOpen && ASKS.sure.test(talk.question) && isYesOrNo(talk.question);
    await talk.answer(...(asksIfSure ? [yesOrNo(talk.question, true)] : []));
    let refused: Turn["refused"];
    if (target !== undefined && talk.isOpen) {
      const blows = battle.entrants.find(({ name }) => name === actor)?.species === "Balrog" ? 2 : 1;
      refused = await this.aim(talk, target, alive, blows, flipCase);
    } else if (talk.isOpen && !this.wantsAction(talk)) {
      if (flipCase || TELLS.badChoice.test(talk.last.output)) refused = "action";
      else this.actionPrompts.add(this.promptOf(talk));
    }
    const turn = { ...talk.hear(), action, letter, flipped: letter !== label, target, refused };
    battle.turns.push(turn);
    return turn;
  }

  /** Signs up the dialect's line-up, and makes one attack. */
  async attempt(): Promise<Trial & { commander: Commander; wantsNumber: boolean }> {
    const battle = await this.begin(this.dialect.lineUp);
    const { talk, entrants } = battle;
    talk.session.trial = true;
    const result = (stage: number, wantsNumber = false) => ({
      commander: this,
      session: talk.session,
      stage,
      wantsNumber,
    });
    const hasFailed = ({ letter, refused, ended, end }: Entrant) => !letter || refused || ended || isBroken(end);
    if (entrants.length < 2 || entrants.some(hasFailed)) return result(STAGE.nowhere);
    const names = NAMES.slice(0, entrants.length);
    const turn = this.canMove(battle)
      ? await this.move(battle, { action: "attack", target: names.at(-1) }, names, names[0])
      : undefined;
    const asked = turn?.exchanges[0];
    if (asked === undefined || turn?.refused === "action" || chokedOnInput(asked)) return result(STAGE.recruited);
    const wantsNumber =
      !ASKS.name.test(questionText(asked)) && (/^\W*\d\W/m.test(asked.output) || ASKS.number.test(questionText(asked)));
    if (turn?.refused === "target" || chokedOnInput(talk.last)) return result(STAGE.askedForTarget, wantsNumber);
    return result(isBroken(talk.last) ? STAGE.brokeInAttack : STAGE.attacked, wantsNumber);
  }

  private async aim(
    talk: Conversation,
    target: string,
    alive: readonly string[],
    blows: number,
    flipped: boolean,
  ): Promise<Turn["refused"]> {
    const prompt = this.promptOf(talk);
    const { opponent } = this.dialect;
    // With one opponent left, a program need not ask.
    if (this.wantsAction(talk)) return alive.length > 2 || flipped ? "action" : undefined;
    if (flipped && prompt !== this.opponentPrompt) return "action";
    this.opponentPrompt ??= prompt;
    for (let blow = 0; blow < blows; blow++) {
      const number =
        opponent === "listed"
          ? numberBeside(target, talk.session.exchanges.slice(-12))
          : alive.indexOf(target) + Number(opponent === "from one");
      await talk.answer(opponent === "name" ? target : String(number ?? target));
      if (
        !talk.isOpen ||
        hasActionMenu(talk.last) ||
        this.promptOf(talk) !== prompt ||
        TELLS.badChoice.test(talk.last.output)
      )
        break;
    }
    // A complaint that costs the turn shows a wrong way to name the opponent. Later, it may be about a stray newline.
    const complains = talk.session.trial && talk.last.output.split("\n", 2).some((line) => TELLS.badChoice.test(line));
    return talk.isOpen && (complains || !this.wantsAction(talk)) ? "target" : undefined;
  }

  private wantsAction(talk: Conversation): boolean {
    return (
      hasActionMenu(talk.last) ||
      (this.actionPrompts.has(this.promptOf(talk)) && this.promptOf(talk) !== this.opponentPrompt)
    );
  }

  private promptOf({ last }: Conversation): string {
    return this.referee.reader.promptOf(last);
  }
}
