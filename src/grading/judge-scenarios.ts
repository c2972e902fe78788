import type { ScenarioCheck } from "../assignment/loaded.js";
import type { Fault } from "../referee/ledger.js";
import type { Proceedings } from "../referee/proceedings.js";
import { isBroken, type Place, type Session } from "../referee/session.js";
import { rowsOf } from "../scenarios/compare.js";
import { type Departure, DIFFERS, departureFrom, type Expectation, UNSURE } from "../scenarios/departure.js";
import type { SampleRun } from "../scenarios/sample-runs.js";
import { transcribed } from "../scenarios/solution-games.js";
import { type RecordedGame, sessionOf } from "../solution/recording.js";

/** How sample runs are put to one program. */
export interface Examiner {
  /** Which of a run's `games` the program is held to. */
  reading: number;
  freeLineBreaks?: boolean | undefined;
  play(game: RecordedGame, run: SampleRun): Promise<Session>;
  /** Whether a correct program could differ so, for having had other luck than the run's. It sees every attempt. */
  mayBeLuck(attempt: Attempt, all: readonly Attempt[]): boolean;
}

export interface Attempt {
  run: SampleRun;
  game: RecordedGame;
  expectation: Expectation;
  session: Session;
  departure: Departure | undefined;
}

const OTHER_LUCK = "The program could not be given the same luck.";
const OTHER_READING = "The program follows another accepted solution, which prints something else.";
const STALLED = "The program had hung or flooded too often to be played again.";
const QUOTED_LENGTH = 100;

/** Reports on each scenario check. It comes after the other checks, whose findings it uses. */
export async function judgeScenarios(
  checks: readonly ScenarioCheck[],
  referee: Proceedings,
  examiner: Examiner,
): Promise<void> {
  if (referee.hasFailed("attempt")) {
    for (const { id } of checks) referee.block(id, "attempt");
    return;
  }
  if (referee.unplayable !== undefined) return;
  const attempts = new Map<SampleRun, Attempt>();
  for (const run of checks.flatMap(({ runs }) => runs)) {
    const game = run.games[examiner.reading];
    if (game && referee.canPlay) attempts.set(run, await attemptAt(run, game, referee, examiner));
  }
  const whyLeftOut = (run: SampleRun): string | undefined => {
    const attempt = attempts.get(run);
    if (attempt === undefined) return run.games[examiner.reading] ? STALLED : OTHER_READING;
    const { session, departure } = attempt;
    if (session.last.state === "unsure") return UNSURE;
    if (departure === undefined || isBroken(session.last)) return undefined;
    return examiner.mayBeLuck(attempt, [...attempts.values()]) ? OTHER_LUCK : undefined;
  };
  for (const { id, runs } of checks) {
    const reasons = runs.map(whyLeftOut);
    const fair = runs.flatMap((run, at) => (reasons[at] === undefined ? (attempts.get(run) ?? []) : []));
    const leftOut = runs.flatMap(({ name }, at) => (reasons[at] ? `${name} was left out. ${reasons[at]}` : []));
    const matched = fair.filter(({ departure }) => departure === undefined).length;
    const tally = `Sample runs that match: ${matched} of ${fair.length}.`;
    // With nothing reported, the check is skipped for the failure of `runs`.
    if (reasons.every((reason) => reason === STALLED)) continue;
    if (fair.length === 0)
      referee.doubt(id, `No sample run could be compared fairly. ${[...new Set(reasons)].join(" ")}`);
    else referee.pass(id, [tally, ...leftOut].join(" "));
    for (const { departure, ...attempt } of fair) {
      if (departure === undefined) continue;
      const details = runs.length > 1 ? [tally, ...leftOut] : [];
      referee.fail(id, { ...faultOf(attempt, departure), credit: matched / fair.length, details });
    }
  }
}

async function attemptAt(
  run: SampleRun,
  game: RecordedGame,
  referee: Proceedings,
  examiner: Examiner,
): Promise<Attempt> {
  const session = await examiner.play(game, run);
  // A crash here costs this check's points, and not those of `runs` as well.
  referee.keepTrial(session);
  const { freeLineBreaks } = examiner;
  const expectation = { model: transcribed(game.turns), ended: game.ended, saved: rowsOf(run.saved), freeLineBreaks };
  const departure = departureFrom(expectation, transcribed(session.exchanges), session.last);
  return { run, game, expectation, session, departure };
}

function faultOf({ run, game, session }: Omit<Attempt, "departure">, { message, difference }: Departure): Fault {
  const turn = difference?.input.length ?? session.last.position;
  const placeIn = ({ exchanges, last }: Session, line: string | null | undefined): Place => ({
    exchange: exchanges[turn] ?? last,
    line: line ?? undefined,
  });
  const quoted = (line: string | null): string => {
    if (line === null) return "nothing more";
    return line === "" ? "a blank line" : `"${line.slice(0, QUOTED_LENGTH)}"`;
  };
  return {
    kind: `the sample run ${run.name} differs`,
    message:
      difference && message === DIFFERS
        ? `Line ${difference.line} of the sample run ${run.name} has ${quoted(difference.expected)}, and the program printed ${quoted(difference.actual)}.`
        : `In the sample run ${run.name}: ${message}`,
    at: placeIn(session, difference?.actual),
    beside: placeIn(sessionOf(game, session.index), difference?.expected),
  };
}
