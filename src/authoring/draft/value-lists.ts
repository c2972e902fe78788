import { promptIn } from "../../solution/inputs.js";
import { range } from "../../statistics/tally.js";
import type { Span } from "./cues.js";
import { isTaken, type Outcome, type Question } from "./question.js";
import { inTurn } from "./shapes.js";

const LENGTHS = [2, 3, 5];

/** Lines of several numbers, where a question that takes one takes a list too. None repeats, as few handouts allow that. */
export async function listsOf(question: Question, { low, high }: Span): Promise<string[]> {
  // A lone 0 often stands for the empty list.
  const first = Math.max(1, Math.ceil(low));
  const size = Math.floor(high) - first + 1;
  if (size < 2 || !(await readsOn(question, first))) return [];
  const lists = await inTurn(
    LENGTHS.filter((length) => length <= size),
    async (length) => {
      const starts = range(0, length).map((part) => first + Math.floor((part * size) / length));
      const parts = range(0, length - 1).map((part) => rangeText(starts[part] ?? 0, (starts[part + 1] ?? 0) - 1));
      const isRead = isTaken(await question.try(starts.slice(0, -1).join(" ")));
      return isRead ? [parts.join(" "), parts.toReversed().join(" ")] : [];
    },
  );
  return lists.flat();
}

/** True where a second number changes the answer, and is not taken by the next question. */
async function readsOn(question: Question, value: number): Promise<boolean> {
  const [ones = [], others = [], pairs = []] = await inTurn(
    [`${value}`, `${value + 1}`, `${value} ${value + 1}`],
    (line) => question.tryAll(line),
  );
  const layoutOf = ({ reply, next }: Outcome): string =>
    `${next} ${reply.split("\n").length} ${next === undefined ? "" : promptIn(reply).replace(/\d+/g, "")}`;
  const isOneTurn = pairs.every((pair, at) => isTaken(pair) && layoutOf(pair) === layoutOf(ones[at] as Outcome));
  const isNew = ({ reply, typed }: Outcome, at: number): boolean =>
    [ones[at], others[at]].every(
      (one) => one?.reply !== reply && one?.reply !== reply.replaceAll(typed, one?.typed ?? ""),
    );
  return isOneTurn && pairs.some(isNew) && !pairs.some((pair, at) => pair.isSilent || !isTaken(ones[at] as Outcome));
}

function rangeText(low: number, high: number): string {
  return low === high ? String(low) : `{${low}..${high}}`;
}
