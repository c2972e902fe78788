import { promptIn } from "../../solution/inputs.js";
import { textOf } from "../../solution/recording.js";
import { neighbours, range } from "../../statistics/tally.js";
import { MONEY, numbersIn, type Span, spanIn, spanOfSums, usualSpan } from "./cues.js";
import { outputAt } from "./prober.js";
import { atSome, isTaken, leadsElsewhere, type Outcome, type Question } from "./question.js";
import { filled, inTurn, type Shape } from "./shapes.js";

/** The numbers that a question takes, and how that is known. */
export interface Reach extends Span {
  /** `stated` by the solution's words, `bounded` by its refusals, or only `guessed`. */
  ground: "stated" | "bounded" | "guessed";
}

interface Point {
  value: number;
  outcomes: Outcome[];
}

const GRID = [...range(1, 12), 15, 20, 25, 30, 50, 75, 100, 150, 1000, 2000];
const MAX_LANDMARKS = 20;
const LARGEST = 1_000_000;
/** Past these, languages overflow differently, and output is too long to compare. */
const LARGEST_PRINTED = 1e8;
const MOST_LINES = 25;

/** Finds the numbers that a question is meant to take: from what the solution says, or else by trying them. */
export async function reachOf(question: Question, shape: Shape): Promise<Reach> {
  const sums = spanOfSums(question.prompts);
  if (sums !== undefined) return { ...sums, ground: "stated" };
  const own = await statedInPrompt(question, shape);
  if (own !== undefined) return { ...own, ground: "stated" };
  if (await isCount(question, shape)) {
    const taken = await inTurn(range(1, 5), async (n) => (isTaken(await question.try(`${n}`)) ? [n] : []));
    return { low: Math.min(...taken.flat()), high: Math.max(...taken.flat()), ground: "guessed" };
  }
  return (await statedAbove(question, shape)) ?? byTrying(question, shape, await scan(question, shape));
}

/** Where the range moves, as a purse does, only a refusal makes it safe to go past its narrowest. */
async function statedInPrompt(question: Question, { tried }: Shape): Promise<Span | undefined> {
  const spans = question.prompts.flatMap((prompt) => spanIn(prompt) ?? []);
  const first = spanIn(question.prompt);
  if (first === undefined) return undefined;
  if (!isTaken(await question.try(filled(tried, first.high + 1)))) return first;
  const low = Math.max(...spans.map((span) => span.low));
  const high = Math.min(...spans.map((span) => span.high));
  return low < high ? { low, high } : first;
}

/** A range that was stated earlier belongs to this question if its two ends are answered differently, or it is near. */
async function statedAbove(question: Question, { tried }: Shape): Promise<Reach | undefined> {
  const [first] = question.moments;
  const near = spanIn(outputAt(first));
  const span = near ?? spanIn(textOf(first));
  const isSteady = question.moments.every((moment) => textOf(moment).includes(String(span?.high)));
  if (span === undefined || !isSteady) return undefined;
  const lows = await question.tryAll(filled(tried, span.low));
  const highs = await question.tryAll(filled(tried, span.high));
  if (!lows.some(isTaken) || !highs.some(isTaken)) return undefined;
  return near || atSome(lows, highs, leadsElsewhere) ? { ...span, ground: "stated" } : undefined;
}

/** True where each one more brings as many more questions, as after "How many scores?". */
async function isCount(question: Question, { tried }: Shape): Promise<boolean> {
  if (tried !== "#") return false;
  const outcomes = await inTurn(["1", "2", "3"], (line) => question.try(line, 0, true));
  const [a = 0, b = 0, c = 0] = outcomes.map(({ asked }) => asked.filter((id) => id === outcomes[2]?.next).length);
  const goesOn = outcomes.every((outcome) => isTaken(outcome) && outcome.next !== undefined);
  const asksForCount = /how many (?!hours|years)\w+s\b|number of/i.test(question.prompt) && c > 2;
  return goesOn && ((a < b && b - a === c - b) || asksForCount);
}

/** Tries rising values, and those around each number of the source and of the screen, until the output gets out of hand. */
async function scan(question: Question, { tried }: Shape): Promise<Point[]> {
  const [first] = question.moments;
  const shown = numbersIn(textOf(first)).slice(-5);
  const landmarks = [...shown, ...question.facts.numbers].filter((number) => number > 12 && number <= LARGEST);
  const around = landmarks.slice(0, MAX_LANDMARKS).flatMap((number) => range(-1, 1).map((n) => Math.round(number) + n));
  const points: Point[] = [];
  for (const value of [...new Set([...GRID, ...around])].sort((a, b) => a - b)) {
    const outcomes = await question.tryAll(filled(tried, value));
    const usual = points.find((point) => point.outcomes.some(isTaken))?.outcomes;
    if (usual && atSome(outcomes, usual, (one, other) => isOutOfHand(one, other))) break;
    points.push({ value, outcomes });
  }
  return points;
}

function isOutOfHand(outcome: Outcome, usual: Outcome): boolean {
  const lines = ({ reply }: Outcome): number => reply.split("\n").length;
  const largest = ({ reply }: Outcome): number => Math.max(0, ...numbersIn(reply.slice(-2000)).map(Math.abs));
  return (
    (outcome.isBroken && !usual.isBroken) ||
    lines(outcome) > lines(usual) + MOST_LINES ||
    outcome.reply.length > usual.reply.length + 60 * MOST_LINES ||
    (largest(outcome) > LARGEST_PRINTED && largest(usual) <= LARGEST_PRINTED)
  );
}

/** The highest value that is taken, where the solution checks it only together with the next answer. */
async function boundLater(question: Question, tried: string, points: readonly Point[]): Promise<number | undefined> {
  let high: number | undefined;
  if (!(await question.isRefusedLater(filled(tried, points.at(-1)?.value ?? 0)))) return undefined;
  for (const { value } of points) {
    if (await question.isRefusedLater(filled(tried, value))) break;
    high = value;
  }
  return high === points[0]?.value ? undefined : high;
}

async function byTrying(question: Question, { tried }: Shape, points: readonly Point[]): Promise<Reach> {
  const below = await question.tryAll(filled(tried, -7));
  const last = points.at(-1) as Point;
  // One answer to what is far too low and far too high, and to nothing between, is a refusal in any words.
  const isLikeBelow = ({ outcomes }: Point): boolean => !atSome(outcomes, below, leadsElsewhere);
  const between = points.slice(
    points.findIndex((point) => !isLikeBelow(point)),
    points.findLastIndex((point) => !isLikeBelow(point)) + 1,
  );
  const isFenced = isLikeBelow(last) && between.length > 1 && !between.some(isLikeBelow);
  const taken = (isFenced ? between : points).filter(({ outcomes }) => outcomes.some(isTaken));
  const low = taken[0]?.value ?? 1;
  const top = taken.at(-1)?.value ?? 3;
  if (top < last.value) {
    const firstTop = taken.findLast(({ outcomes }) => isTaken(outcomes[0] as Outcome))?.value ?? top;
    return { low, high: firstTop > low + 10 ? firstTop : top, ground: "bounded" };
  }
  const late = await boundLater(question, tried, taken);
  if (late !== undefined) return { low, high: late, ground: "bounded" };
  const usual = usualSpan(promptIn(question.prompt));
  if (usual !== undefined && usual.low >= low - 1 && usual.high <= top) {
    return { low: Math.max(low, usual.low), high: usual.high, ground: "guessed" };
  }
  const turns = neighbours(taken).filter(([a, b]) => atSome(a.outcomes, b.outcomes, leadsElsewhere));
  const lastTurn = turns.at(-1)?.[1].value ?? 0;
  const faces = question.moments[0].turns.flatMap(({ draws }) => draws.map((draw) => draw.faces));
  if (faces.length === 1 && lastTurn > 0 && (faces[0] as number) >= lastTurn / 2) {
    return { low, high: Math.max(low + 1, faces[0] as number), ground: "guessed" };
  }
  // Brackets and units change the sums and leave the words as they were.
  const isScaled = MONEY.test(question.prompt) || /seconds|minutes|cents|units/i.test(question.prompt);
  const largest = Math.max(0, ...question.facts.numbers.filter((number) => number <= LARGEST));
  const wanted = Math.max(tried === "#" ? 100 : 20, Math.ceil(lastTurn * 1.2), isScaled ? Math.ceil(largest * 1.5) : 0);
  const isCut = top < Math.max(...GRID);
  return {
    low,
    high: Math.max(low + 1, isCut ? Math.min(wanted, top, top > 20 && top < 100 ? 20 : top) : wanted),
    ground: "guessed",
  };
}
