import { randomInt } from "node:crypto";
import { accessSync, constants, existsSync, statSync } from "node:fs";
import path from "node:path";
import { type Assignment, type GameAssignment, loadPlayable } from "../assignment/assignment.js";
import { isModulePath } from "../catalog/user-modules.js";
import { SeededDice } from "../engine/dice.js";
import { InputError } from "../engine/errors.js";
import { TerminalGame } from "../engine/terminal.js";
import { addExchange, requireRoom, startTranscript, type Transcribed } from "../engine/transcript.js";
import { explainFileError } from "../files/file-errors.js";
import { makeFolder } from "../files/make-folder.js";
import { isWithin } from "../files/paths.js";
import { printable } from "../files/printable.js";
import { builtInGames } from "../games/index.js";
import { solutionsOf } from "../scenarios/any-scenario.js";
import { transcriptFileOf } from "../scenarios/locations.js";
import { type OnEngine, type Recording, saveRecording, scenarioText } from "../scenarios/recording.js";
import { SolutionGame, withSolution } from "../scenarios/solution-games.js";
import { linesFrom } from "../scenarios/typed-lines.js";
import { reportFailure } from "./failures.js";
import { warn } from "./output.js";

interface Flags {
  game: string;
  seed: number | undefined;
  rule: Record<string, string> | undefined;
  record: string | undefined;
}

/** A game in progress, on the engine or with a solution. */
interface Ongoing {
  readonly soFar: Transcribed;
  readonly ended: boolean;
  readonly engine?: OnEngine;
  /** Gives what the game then printed. */
  type(line: string): string | Promise<string>;
}

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export async function playAtTerminal(flags: Flags): Promise<void> {
  const { seed = randomInt(1, 1_000_000), record } = flags;
  const assignment = await loadPlayable({ source: flags.game, rules: flags.rule });
  const play = (game: Ongoing): Promise<void> => playOut(game, assignment, seed, record);
  if (record !== undefined) requireRecordable(record, assignment);
  if (!assignment.specification) return play(onEngine(assignment, seed));
  const [solution] = solutionsOf(assignment, "play");
  return withSolution(solution, async (program) =>
    play(await SolutionGame.start(program, solution, { seed, index: 0, luck: [] })),
  );
}

function onEngine({ game, rules, messages }: GameAssignment, seed: number): Ongoing {
  const terminal = new TerminalGame({ game, rules, messages }, new SeededDice(seed));
  const soFar = startTranscript(terminal.takeOutput());
  return {
    soFar,
    engine: { game, rules, messages, shown: terminal.shown },
    get ended() {
      return terminal.outcome !== undefined;
    },
    type(line) {
      requireRoom(soFar, line);
      terminal.type(line);
      const output = terminal.takeOutput();
      addExchange(soFar, line, output);
      return output;
    },
  };
}

async function playOut(game: Ongoing, assignment: Assignment, seed: number, record: string | undefined): Promise<void> {
  warn(`Seed ${seed}. For the same random numbers again, add --seed ${seed}.`);
  const finish = (): void => {
    for (const signal of SIGNALS) process.off(signal, interrupt);
    if (!game.ended) show("\n");
    if (record === undefined) return;
    const recording = { ...game.soFar, source: sourceFrom(record, assignment), seed, finished: game.ended };
    keep(record, game.engine ? { ...recording, ...game.engine } : recording);
  };
  const interrupt = (signal: NodeJS.Signals): void => {
    finish();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    await converse(game);
  } finally {
    finish();
  }
  if (!game.ended && process.exitCode === undefined) {
    throw new InputError("The input ended before the game did.");
  }
}

async function converse(game: Ongoing): Promise<void> {
  const terminalEchoes = process.stdin.isTTY && process.stdout.isTTY;
  show(game.soFar.transcript);
  if (game.ended) return;
  for await (const line of linesFrom(process.stdin)) {
    const output = await game.type(line);
    show(terminalEchoes ? output : `${line}\n${output}`);
    if (game.ended) return;
  }
}

function show(text: string): void {
  process.stdout.write(printable(text));
}

function keep(file: string, recording: Recording): void {
  try {
    const files = saveRecording(file, recording, warn).join(" and ");
    warn(recording.finished ? `Saved ${files}.` : `Saved the unfinished game in ${files}.`);
  } catch (error) {
    warn(`The recording was not saved whole, so here is its scenario:\n${scenarioText(recording)}`);
    reportFailure(error);
  }
}

/** Checked first, so that nobody plays a whole game to learn that it cannot be kept. */
function requireRecordable(file: string, { files }: Assignment): void {
  const transcript = transcriptFileOf(file);
  if (file === "" || path.resolve(transcript) === path.resolve(file)) {
    throw new InputError(`--record cannot be "${file}". Name a .yaml file; its transcript gets the .txt.`);
  }
  const replaced = [file, transcript].find((name) => existsSync(name) && files.some((input) => isWithin(input, name)));
  if (replaced !== undefined) throw new InputError(`--record would replace ${replaced}. Name another file.`);
  const stats = existsSync(file) ? statSync(file) : undefined;
  if (stats?.isDirectory()) throw new InputError(`Cannot write ${file}: it is a folder. Name a file.`);
  for (const target of stats?.isFile() === false ? [] : [file, transcript]) {
    try {
      makeFolder(path.dirname(target));
      accessSync(path.dirname(target), constants.W_OK);
    } catch (error) {
      throw explainFileError(error, target, "write");
    }
  }
}

function sourceFrom(scenarioFile: string, assignment: Assignment): string {
  const pathTo = (file: string): string => path.relative(path.dirname(scenarioFile), file).replaceAll(path.sep, "/");
  // A bare word would be taken for a game's name.
  if (assignment.specification) return pathTo(assignment.reference.source).replace(/^[^./]*$/, "./$&");
  const module = builtInGames.includes(assignment.game) ? undefined : assignment.files.find(isModulePath);
  return module === undefined ? assignment.game.name : pathTo(module);
}
