import { promptIn } from "../../solution/inputs.js";
import { holdsPiece } from "../../solution/solution.js";
import type { PlayedGame } from "./prober.js";

const GREETING = /\b(?:welcome|hello|greetings|let'?s play|good luck)\b/i;
const FAREWELL = /\b(?:good-?bye|bye|farewell|thanks|thank you|see you|come (?:again|back)|have a \w+ day)\b/i;

/** The greetings and farewells: lines at a game's start or end that are always the same, and so tell nothing. */
export function courtesiesIn(games: readonly PlayedGame[]): string[] {
  const played = games.filter(({ turns, problem }) => turns.length > 1 && problem === undefined);
  const linesOf = (output = ""): string[] => output.split("\n").map((line) => line.trim());
  const openings = played.flatMap(({ turns: [first] }) =>
    linesOf(first?.output).filter((line) => GREETING.test(line) && line !== promptIn(first?.output ?? "")),
  );
  const endings = played.flatMap(({ turns }) =>
    turns.at(-1)?.asks === undefined ? linesOf(turns.at(-1)?.output).filter((line) => FAREWELL.test(line)) : [],
  );
  const everyLine = new Set(played.flatMap(({ turns }) => turns.flatMap(({ output }) => linesOf(output))));
  const skeleton = (line: string): string => (GREETING.exec(line) ?? FAREWELL.exec(line))?.[0] ?? "";
  // A farewell with a number in it may hold a result.
  const lines = [...new Set([...openings, ...endings.filter((line) => !/\d/.test(line))])];
  return lines
    .filter((line) => lines.every((other) => other === line || skeleton(other) !== skeleton(line)))
    .map((line) => line.replace(/^[^\p{L}]+|[^\p{L}\d]+$/gu, ""))
    .filter((piece) => [...everyLine].filter((line) => holdsPiece(line, piece)).length === 1);
}
