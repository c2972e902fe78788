import { meanTurnsOf } from "../../../simulation/results.js";
import type { Census, Frequency } from "../../../simulation/solution/census.js";
import { UNFINISHED } from "../../../simulation/solution/phrasebook.js";
import { shortestFirst, turnsWithin } from "../../../simulation/totals.js";
import { LENGTHS_FILE, rounded, type Table } from "../tables.js";
import type { RateTable } from "../text.js";
import { count, gamesWords, interval, percent } from "../wording.js";

export interface SolutionReport {
  title: string;
  seed: number;
  maxTurns: number;
  census: Census;
}

export function frequencyFile({ census, seed }: SolutionReport): Table {
  const rowsOf = (kind: string, frequencies: readonly Frequency[]): Table["rows"] =>
    frequencies.map(({ text, games, rate, low, high, timesAGame }) => [
      kind,
      text,
      census.games,
      games,
      ...[rate, low, high].map((value) => rounded(value, 10)),
      ...[timesAGame, meanTurnsOf(census)].map((value) => rounded(value, 6)),
      seed,
    ]);
  const rows = [
    ["kind", "text", "games", "games_with", "share", "ci_low", "ci_high", "times_a_game", "mean_turns", "seed"],
    ...rowsOf("ending", census.endings),
    ...rowsOf("message", census.messages),
  ];
  return { file: "summary.csv", about: "how often each ending and each message occurs", rows };
}

export function lengthsFile({ census }: SolutionReport): Table {
  return { ...LENGTHS_FILE, rows: [["turns", "games"], ...shortestFirst(census)] };
}

/** What was played, and how to read the tables. */
export function introductionOf({ census, seed, maxTurns }: SolutionReport): string[] {
  const hasUnfinished = census.endings.some(({ text }) => text === UNFINISHED);
  return [
    `${gamesWords(census.games)} of the solution, with seed ${seed} and lines picked at random from "inputs".`,
    "A turn is one typed line, and # stands for a value that varies.",
    ...(hasUnfinished ? [`An unfinished game was still going after "maxTurns", which is ${maxTurns}.`] : []),
  ];
}

/** For people to read. Text is cut to `letters`. */
export function frequencyTables({ census }: SolutionReport, letters = Number.POSITIVE_INFINITY): RateTable[] {
  const headings = ["games", "share", "95% interval"];
  const cells = (frequency: Frequency): string[] => [
    shortened(frequency.text, letters),
    count(frequency.games),
    percent(frequency.rate),
    interval(frequency),
  ];
  const messages = census.messages.map((message) => [...cells(message), timesWords(message)]);
  return [
    { title: "Endings", rows: [["ending", ...headings], ...census.endings.map(cells)], firstNumber: 1 },
    { title: "Messages", rows: [["message", ...headings, "times a game"], ...messages], firstNumber: 1 },
    { title: "Game lengths, in turns", rows: lengthRows(census), firstNumber: 0 },
  ];
}

function timesWords({ timesAGame }: Frequency): string {
  return timesAGame > 0 && timesAGame < 0.005 ? "<0.01" : timesAGame.toFixed(2);
}

export function shortened(text: string, letters: number): string {
  return text.length > letters ? `${text.slice(0, letters - 1).replace(/\p{Cs}$/u, "")}…` : text;
}

function lengthRows(census: Census): string[][] {
  const turnsAt = (share: number): string => count(turnsWithin(census, share));
  return [
    ["shortest", "median", "mean", "longest"],
    [turnsAt(0), turnsAt(0.5), meanTurnsOf(census).toFixed(2), turnsAt(1)],
  ];
}
