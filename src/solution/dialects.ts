import { waitsUnasked } from "../referee/converse/stray-reads.js";
import { groupBy, shareOf } from "../statistics/tally.js";
import type { Dialect, Played } from "./follow.js";
import type { RecordedGame } from "./recording.js";

export type DialectChange = (dialect: Dialect) => Dialect;

/** Other ways in which a program may want its input, going by the solution's `games` and by how it `played` some. */
export function dialectChanges(games: readonly RecordedGame[], played: readonly Played[]): DialectChange[] {
  const isUnasked = ({ turns }: Played): boolean => turns.some(({ exchanges }) => exchanges.some(waitsUnasked));
  const strayReads: DialectChange = (dialect) => ({ ...dialect, strayReads: true });
  return [...disguises(played), ...otherLines(games), ...(played.some(isUnasked) ? [strayReads] : [])];
}

/** A side question that usually comes where one of the solution's is due may be that question. */
function disguises(played: readonly Played[]): DialectChange[] {
  const turns = played.flatMap(({ game, turns }) => turns.map(({ side }, at) => ({ side, key: game.turns[at]?.asks })));
  return [...groupBy(turns, ({ key }) => key)].flatMap(([key, own]): DialectChange[] => {
    const side = own.find((turn) => turn.side !== undefined)?.side;
    if (key === undefined || side === undefined || shareOf(own, (turn) => turn.side === side) < 0.5) return [];
    return [(dialect) => ({ ...dialect, disguised: [...dialect.disguised, { key, side }] })];
  });
}

/** The values of one line may be wanted apart, and two lines together. */
function otherLines(games: readonly RecordedGame[]): DialectChange[] {
  const turns = games.flatMap((game) => game.turns.map((turn, at) => ({ ...turn, asked: game.turns[at - 1]?.asks })));
  const changes: DialectChange[] = [];
  for (const [key, answers] of groupBy(turns, ({ asked }) => asked)) {
    if (key === undefined) continue;
    if (answers.some(({ typed = "" }) => /\S[\s,]+\S/.test(typed)))
      changes.push((dialect) => ({ ...dialect, apart: [...dialect.apart, key] }));
    const onlyAsks = answers.every(
      ({ asks, output, draws }) =>
        asks !== undefined && asks === answers[0].asks && !output.trim().includes("\n") && draws.length === 0,
    );
    if (onlyAsks && answers[0].asks !== key)
      changes.push((dialect) => ({ ...dialect, together: [...dialect.together, key] }));
  }
  return changes;
}

/** True where a program asks a question of its own between two values of one line. */
export function asksBetween({ turns }: Played): boolean {
  return turns.some(
    ({ exchanges: [first, second] }) =>
      second !== undefined &&
      first?.typed !== undefined &&
      /\S/.test(first.output) &&
      !/\S\s*\n\s*\S/.test(first.output),
  );
}
