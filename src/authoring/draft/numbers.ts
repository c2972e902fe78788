import { textOf } from "../../solution/recording.js";
import { range } from "../../statistics/tally.js";
import { labelsIn, MONEY, numbersIn, spanIn } from "./cues.js";
import { outputAt } from "./prober.js";
import {
  atSome,
  type Guess,
  isTaken,
  leadsElsewhere,
  type Outcome,
  type Question,
  quoted,
  repeated,
} from "./question.js";
import { type Reach, reachOf } from "./scan.js";
import { filled, inTurn, type Shape } from "./shapes.js";
import { specialValues } from "./special-values.js";
import { listsOf } from "./value-lists.js";

/** What may be typed at a question that reads numbers. */
export async function guessNumbers(question: Question, shape: Shape): Promise<Guess> {
  const menu = shape.tried === "#" ? await menuOf(question) : undefined;
  if (menu !== undefined) return guessMenu(question, menu);
  const guess = await guessRange(question, shape);
  const special = shape.tried === "#" ? await specialValues(question) : [];
  const { low = 0, high = 0 } = spanIn(question.prompt) ?? {};
  const missing = special.filter((value) => !guess.lines.includes(value) && !(+value >= low && +value <= high));
  // Where only a few values are taken, a range alone would seldom get past the question.
  const weight = Math.ceil((Math.min(2, missing.length) * guess.lines.length) / missing.length);
  return { ...guess, lines: [...missing.flatMap((value) => repeated(value, weight)), ...guess.lines] };
}

/** A menu that was shown earlier belongs to this question if its choices lead to different places. */
async function menuOf(question: Question): Promise<number[] | undefined> {
  const [first] = question.moments;
  const numbered = (text: string): number[] => labelsIn(text).map(Number).filter(Number.isInteger);
  const near = numbered(outputAt(first));
  const labels = near.length > 1 ? near : numbered(textOf(first));
  const isSteady = question.moments.every((moment) =>
    labels.every((label) => numbered(textOf(moment)).includes(label)),
  );
  if (labels.length < 2 || !isSteady || Math.min(...labels) > 1) return undefined;
  const stories = await inTurn(labels, (label) => question.try(String(label)));
  const places = stories.filter((one, at) => stories.slice(0, at).every((other) => leadsElsewhere(one, other)));
  return near.length > 1 || places.length > Math.max(1, labels.length / 2) ? labels : undefined;
}

async function guessMenu(question: Question, labels: readonly number[]): Promise<Guess> {
  const inside = await inTurn(labels, (label) => question.tryAll(String(label)));
  const strays = [Math.max(...labels) + 1, ...(labels.includes(0) ? [] : [0])].map(String);
  const answered = await inTurn(strays, async (line) => ({ line, outcomes: await question.tryAll(line) }));
  const noticed = answered.filter(({ outcomes }) => saysNews(outcomes, inside.flat()));
  // A solution that only shows its menu again may do so by the way, and not because the handout asks for it.
  const isPassedOver = ({ reply }: Outcome, at: number): boolean =>
    outputAt(question.moments[at] ?? question.moments[0])
      .trimEnd()
      .endsWith(reply.trim());
  const refused = noticed.filter(({ outcomes }) => !outcomes.every(isPassedOver)).map(({ line }) => line);
  // The choices that go on are listed twice, so that a game gets somewhere before it ends.
  const goingOn = labels.filter((_, at) => inside[at]?.some(({ next }) => next !== undefined));
  const isPadded = goingOn.length < labels.length || refused.length > 0;
  return {
    lines: [...labels, ...(isPadded ? goingOn : [])].map(String).concat(refused),
    doubts: [],
    offers: noticed.map(({ line }) => line).filter((line) => !refused.includes(line)),
  };
}

async function guessRange(question: Question, shape: Shape): Promise<Guess> {
  const reach = await reachOf(question, shape);
  const tryValue = (value: number): Promise<Outcome[]> => question.tryAll(filled(shape.tried, value));
  const { high, ground } = reach;
  const samples = [...range(0, 8).map((n) => Math.round(reach.low + ((high - reach.low) * n) / 8)), reach.low + 1];
  const inside = (
    await inTurn(new Set([reach.low, ...samples.filter((value) => value > reach.low && value < high), high]), tryValue)
  ).flat();
  const taken = inside.filter(isTaken);
  const isMeant = async (value: number): Promise<boolean> => isDeliberate(question, await tryValue(value), taken);
  const startsAtZero = reach.low === 1 && ground !== "stated" && (await takesZero(question, shape, ground));
  const low = startsAtZero ? 0 : reach.low;

  const named = [...numbersIn(question.prompt), ...question.facts.numbers].filter((n) => n < low || n > high);
  const under = low > 1 ? low - 1 : Math.min(low, 0) - 7;
  const over = high + 1;
  const extras: string[] = [];
  const offers: string[] = [];
  if (await isMeant(under)) extras.push(low > 1 ? `${under}` : `{${under - 13}..${Math.min(low, 0) - 1}}`);
  else if (ground === "guessed" && low <= 1 && (await tryValue(under)).every(isTaken)) offers.push("{-20..-1}");
  if (low > 0 && (await isMeant(0))) extras.push("0");
  if (ground !== "guessed" && (await isMeant(over)))
    extras.push(`{${Math.floor(over)}..${Math.ceil(over + high / 2)}}`);
  // A sentinel, such as -1 or 999, does what its neighbour does not.
  for (const value of new Set(named.filter((n) => n !== 0 && Number.isInteger(n) && Math.abs(n) < 1e6).slice(0, 12))) {
    const own = await tryValue(value);
    const beside = await tryValue(value + 3 * Math.sign(value));
    const stops = atSome(
      own,
      beside,
      (one, other) => !one.isBroken && one.next !== other.next && one.next !== question.id,
    );
    if (stops && (await isMeant(value))) extras.push(String(value));
  }

  const main = await mainRanges(question, shape, { low, high, ground });
  const [first = ""] = main;
  const lists = shape.tried === "#" ? await listsOf(question, { low, high }) : [];
  const usual = [...shape.listed.flatMap((template) => main.map((written) => filled(template, written))), ...lists];
  const unusual = extras.flatMap((extra) => withOneOff(shape.listed[0] ?? "#", extra, first));
  const outside = extras.findLast((extra) => extra.startsWith("{"));
  if (lists.length > 0 && outside !== undefined) unusual.push(`${Math.max(1, low)} ${outside}`);
  const weight = Math.max(1, Math.ceil((3 * unusual.length) / usual.length));
  const doubts = ground === "guessed" ? [`Nothing states a range, so ${quoted(main)} is a guess.`] : [];
  if (lists.length > 0) doubts.push("It takes several numbers on one line. See that the handout allows these lists.");
  if (shape.tried !== "#") doubts.push("Several values are typed on one line. See that each has a fitting range.");
  return {
    lines: [...usual.flatMap((line) => repeated(line, weight)), ...unusual],
    doubts,
    offers: shape.tried === "#" ? offers : [],
  };
}

/** True where the solution has words for this line that it has for no usual one. */
export function saysNews(outcomes: readonly Outcome[], usual: readonly Outcome[]): boolean {
  const known = new Set(usual.flatMap(({ news }) => news));
  return (
    outcomes.every(({ isBroken }) => !isBroken) && outcomes.some(({ news }) => news.some((piece) => !known.has(piece)))
  );
}

/** A refusal, a message of its own, or a way out of a loop. */
function isDeliberate(question: Question, outcomes: readonly Outcome[], usual: readonly Outcome[]): boolean {
  const whole = outcomes.filter(({ isBroken }) => !isBroken);
  const isBare = ({ next, news }: Outcome): boolean => next === question.id && news.length === 0;
  const goesElsewhere = (one: Outcome): boolean => usual.every(({ next }) => next !== one.next);
  const isAskedAgain = whole.every(isBare) && !usual.some(isBare);
  return whole.length > 0 && (saysNews(whole, usual) || whole.every(goesElsewhere) || isAskedAgain);
}

/** Zero is a usual value where the solution takes it and refuses -1. */
async function takesZero(question: Question, { tried }: Shape, ground: Reach["ground"]): Promise<boolean> {
  const [minus, zero, one] = await inTurn([-2, 0, 1], (value) => question.tryAll(filled(tried, value)));
  if (minus === undefined || zero === undefined || one === undefined || !zero.some(isTaken)) return false;
  const goesOn = !atSome(
    zero,
    one,
    (a, b) => isTaken(a) && isTaken(b) && (a.next === undefined) !== (b.next === undefined),
  );
  const isFenced =
    minus.every((outcome) => outcome.complains) || (ground === "bounded" && atSome(zero, minus, leadsElsewhere));
  const isFencedLater = async (): Promise<boolean> =>
    (await question.isRefusedLater(filled(tried, -2))) && !(await question.isRefusedLater(filled(tried, 0)));
  return goesOn && (isFenced || (ground === "bounded" && (await isFencedLater())));
}

/** The range in whole numbers, in decimals if they are read, and its low end again if it is wide. */
async function mainRanges(question: Question, { tried }: Shape, { low, high, ground }: Reach): Promise<string[]> {
  const base = Math.ceil(low) + (high - low > 2 ? 1 : 0);
  const [whole = [], zero = [], half = []] = await inTurn([`${base}`, `${base}.0`, `${base}.5`], (value) =>
    question.tryAll(filled(tried, value), true),
  );
  const readsDecimals = half.some(
    (outcome, at) => isTaken(outcome) && zero[at]?.story === whole[at]?.story && outcome.story !== whole[at]?.story,
  );
  const places = MONEY.test(question.prompt) ? 2 : 1;
  const tops = [...(ground !== "stated" && high > 400 && low < 100 ? [100] : []), high];
  const ranges = tops.map((top) => `{${low}..${top}}`);
  if (!readsDecimals) return ranges;
  return [...ranges, ...tops.map((top) => `{${low.toFixed(places)}..${top.toFixed(places)}}`)];
}

/** The template with `odd` in its first place, and again in its last. */
function withOneOff(template: string, odd: string, usual: string): string[] {
  const lines = [template.replace("#", odd), template.replace(/#(?!.*#)/, odd)];
  return [...new Set(lines.map((line) => filled(line, usual)))];
}
