import { type Dice, SeededDice } from "../../engine/dice.js";
import type { Player } from "../../engine/game.js";
import type { Line } from "../../engine/messages.js";
import { asked, type Expected, questionsFor } from "../expected-text.js";
import type { Referee } from "../referee.js";
import type { Exchange, Place } from "../session.js";
import { answerSideQuestions, hasEnded } from "../side-questions.js";
import type { ReplayPlan } from "./index.js";
import type { MessageMatcher, Reported, Statement } from "./message-matcher.js";

export interface Draw {
  label: string;
  low: number;
  high: number;
  value: number;
}

interface Replay {
  referee: Referee;
  plan: ReplayPlan;
  matcher: MessageMatcher;
  /** Every draw that was shown, in all games. */
  draws: Draw[];
}

/** Where the program and the rules part. */
interface Difference {
  messages: readonly string[];
  text: string;
  at: Place;
}

const MAX_MOVES = 2000;

export function openingOf({ brief: { game }, rules }: Referee): Expected[] {
  const lines: Line[] = [];
  game.start(rules, new SeededDice(0), (event) => lines.push(...game.render(event, rules)));
  return lines;
}

/** Plays one game, with the rules beside it. False when the output could not be followed to a verdict. */
export async function followGame(replay: Replay, player: Player, playerDice: Dice): Promise<boolean> {
  const { referee, matcher } = replay;
  const { game } = referee.brief;
  const session = await referee.newGame();
  let state: unknown;
  let act = (dice: Dice, emit: (event: unknown) => void): void => {
    state = game.start(referee.rules, dice, emit);
  };
  let questions: Expected[] = [];
  player.begin?.(playerDice);
  for (let moves = 0, from = 0; moves < MAX_MOVES; moves++) {
    await answerSideQuestions(session);
    if (!session.waiting && !hasEnded(session.last)) return true;
    const exchanges = session.exchanges.slice(from);
    const reported = matcher.reported(exchanges);
    const lines: Line[] = [];
    const dice = shownDice(replay, reported);
    act(dice, (event) => lines.push(...game.render(event, referee.rules)));
    const over = game.outcome(state) !== undefined;
    const next = over ? undefined : game.askMove(game.view(state)).next();
    const question = next?.done === false ? asked(next.value) : [];
    const expected = matcher.expected([...questions, ...lines, ...question].filter((item) => "message" in item));
    const difference = compare(replay, expected, reported, session.last) ?? compareEnding(over, session.last);
    if (difference !== undefined || dice.ranOut) return charge(replay, difference, reported, exchanges);
    referee.wording.expect(exchanges, [...questions, ...lines, ...question]);
    notePassed(replay, reported, over);
    if (over) return true;
    const view = game.view(state);
    const move = player.move(view, playerDice);
    from = session.exchanges.length;
    questions = questionsFor(game, view, move).slice(1).flat();
    for (const line of game.typeMove(move, view)) await session.type(line);
    act = (shown, emit) => game.step(state, move, shown, emit);
  }
  return true;
}

function shownDice({ plan, draws }: Replay, reported: readonly Reported[]): Dice & { ranOut: boolean } {
  const used = new Set<Reported>();
  // Once the shown dice run out, any will do: the comparison stops at the first that was not shown.
  const spare = new SeededDice(0);
  return {
    ranOut: false,
    roll(label, low, high) {
      const { messages = [], placeholder = "" } = plan.shownDraws[label] ?? {};
      const shown = reported.find(
        (one) => !used.has(one) && placeholder in one.fields && one.messages.some((id) => messages.includes(id)),
      );
      const value = shown?.sentence.figures[shown.fields[placeholder] ?? 0]?.value;
      this.ranOut ||= value === undefined;
      if (shown === undefined || value === undefined) return spare.roll(label, low, high);
      used.add(shown);
      draws.push({ label, low, high, value });
      return value;
    },
    chance(label, percent) {
      return this.roll(label, 1, 100) <= percent;
    },
  };
}

// A sentence that the program leaves out is a matter of wording, unless it would have shown a die.
function compare(
  { plan }: Replay,
  expected: readonly Statement[],
  reported: readonly Reported[],
  end: Exchange,
): Difference | undefined {
  const judged = new Set(plan.checks.flatMap(({ messages = [] }) => messages));
  const dice = new Set(Object.values(plan.shownDraws).flatMap(({ messages }) => messages));
  const matters = ({ messages }: Statement): boolean => messages.some((id) => judged.has(id) || dice.has(id));
  const showsDie = ({ messages }: Statement): boolean => messages.some((id) => dice.has(id));
  const waiting = expected.filter(matters);
  for (const one of reported.filter(matters)) {
    const at = waiting.findIndex((due) => due.key === one.key || showsDie(due));
    const due = waiting[at] ?? waiting[0];
    const numbers = ({ sentence }: Statement): string => sentence.figures.map(({ value }) => value).join();
    if (due?.key !== one.key || numbers(due) !== numbers(one)) {
      const rules =
        due === undefined ? "nothing more" : `"${(due.key === one.key ? due : (waiting[0] ?? due)).sentence.line}"`;
      const text = `The program printed "${one.said.line?.trim()}" where, with the same dice, the rules give ${rules}.`;
      return {
        messages: [...(due?.key === one.key ? [] : (waiting[0]?.messages ?? [])), ...one.messages],
        text,
        at: one.said,
      };
    }
    waiting.splice(0, at + 1);
  }
  const unshown = waiting.find(showsDie);
  return (
    unshown && {
      messages: unshown.messages,
      text: "The rules call for another roll here, and the program shows none.",
      at: { exchange: end },
    }
  );
}

function compareEnding(over: boolean, end: Exchange): Difference | undefined {
  if (over === hasEnded(end)) return undefined;
  return {
    messages: [],
    text: over ? "The game was over, but the program went on." : "The program ended before the game was over.",
    at: { exchange: end },
  };
}

function charge(
  { referee, plan, matcher }: Replay,
  difference: Difference | undefined,
  reported: readonly Reported[],
  exchanges: readonly Exchange[],
): boolean {
  const owners = (difference?.messages ?? []).flatMap((id) =>
    plan.checks.filter(({ messages }) => messages?.includes(id)),
  );
  const check = owners[0] ?? plan.checks.find(({ ending }) => ending);
  const sure = reported.every((one) => one.sure) && !matcher.hasStrangeNumbers(exchanges);
  if (difference !== undefined && check !== undefined && sure) {
    referee.fail(check.id, {
      kind: `${difference.messages[0] ?? "the ending"} breaks the rules`,
      message: difference.text,
      at: difference.at,
    });
    for (const { id } of plan.checks) referee.block(id, check.id);
    return true;
  }
  for (const { id } of plan.checks)
    referee.doubt(id, "The program's words are too far from the handout's for its games to be followed.");
  return false;
}

function notePassed({ referee, plan }: Replay, reported: readonly Reported[], over: boolean): void {
  for (const { id, messages = [], ending } of plan.checks) {
    const exercised = ending
      ? over
      : reported.some((one) => one.messages.some((message) => messages.includes(message)));
    if (exercised) referee.pass(id, "It agreed with the rules in every game.");
  }
}
