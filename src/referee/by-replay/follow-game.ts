import { type Dice, SeededDice } from "../../engine/dice.js";
import type { Player } from "../../engine/game.js";
import type { Turn } from "../converse/conversation.js";
import { allOf, Hearing } from "../judge/hearing.js";
import type { Referee } from "../referee.js";
import type { Exchange, Place } from "../session.js";
import type { MessageMatcher, Reported, Statement } from "./message-matcher.js";
import type { ReplayPlan } from "./plan.js";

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

/** Plays one game, with the rules beside it. False when the output could not be followed to a verdict. */
export async function followGame(replay: Replay, player: Player, playerDice: Dice): Promise<boolean> {
  const { referee, matcher } = replay;
  const { game } = referee.brief;
  const talk = await referee.converse();
  let hearing: Hearing | undefined;
  let move: unknown;
  let isUnderstood = true;
  player.begin?.(playerDice);
  for (let moves = 0; moves < MAX_MOVES; moves++) {
    const turn = talk.hear();
    if (!turn.ended && !talk.isOpen) break;
    const reported = matcher.reported(turn.exchanges);
    const dice = shownDice(replay, reported);
    hearing?.step(move, dice);
    hearing ??= new Hearing(referee, dice);
    const over = game.outcome(hearing.state) !== undefined;
    const expected = matcher.expected(allOf(hearing.due).filter((item) => "message" in item));
    const difference = compare(replay, expected, reported, turn.end) ?? compareEnding(over, turn);
    if (difference !== undefined || dice.ranOut) isUnderstood = charge(replay, difference, reported, turn);
    else notePassed(replay, reported, over);
    if (difference !== undefined || dice.ranOut || !hearing.follow([turn], () => !over)) break;
    const view = game.view(hearing.state);
    move = player.move(view, playerDice);
    await talk.answer(...game.typeMove(move, view));
  }
  return isUnderstood;
}

// Each number that is shown serves one draw, so that one message may show several.
function shownDice({ plan, draws }: Replay, reported: readonly Reported[]): Dice & { ranOut: boolean } {
  const unused = reported.flatMap((one) =>
    Object.entries(one.fields).map(([name, index]) => ({ ...one, name, value: one.sentence.figures[index]?.value })),
  );
  // Once the shown dice run out, any will do: the comparison stops at the first that was not shown.
  const spare = new SeededDice(0);
  return {
    ranOut: false,
    roll(label, low, high) {
      const { messages = [], placeholder = [] } = plan.shownDraws[label] ?? {};
      const at = unused.findIndex(
        (one) => [placeholder].flat().includes(one.name) && one.messages.some((id) => messages.includes(id)),
      );
      const value = at === -1 ? undefined : unused.splice(at, 1)[0]?.value;
      this.ranOut ||= value === undefined;
      if (value !== undefined) draws.push({ label, low, high, value });
      return value ?? spare.roll(label, low, high);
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

function compareEnding(over: boolean, { end, ended }: Turn): Difference | undefined {
  if (over === ended) return undefined;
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
  { exchanges, end }: Turn,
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
    referee.doubt(id, "The program's words are too far from the handout's for its games to be followed.", {
      exchange: end,
    });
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
