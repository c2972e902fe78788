import { randomInt } from "node:crypto";
import { accessSync, constants, existsSync, statSync } from "node:fs";
import path from "node:path";
import { isModulePath } from "../catalog/user-modules.js";
import { SeededDice } from "../engine/dice.js";
import { InputError } from "../engine/errors.js";
import { TerminalGame } from "../engine/terminal.js";
import { addExchange, requireRoom, startTranscript, type Transcribed } from "../engine/transcript.js";
import { explainFileError } from "../files/file-errors.js";
import { makeFolder } from "../files/make-folder.js";
import { printable } from "../files/printable.js";
import { builtInGames } from "../games/index.js";
import { type Assignment, loadAssignment } from "../grading/assignment.js";
import { transcriptFileOf } from "../scenarios/locations.js";
import { type Recording, saveRecording, scenarioText } from "../scenarios/recording.js";
import { linesFrom } from "../scenarios/typed-lines.js";
import { reportFailure } from "./failures.js";
import { warn } from "./output.js";

interface Flags {
  game: string;
  seed: number | undefined;
  rule: Record<string, string> | undefined;
  record: string | undefined;
}

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export async function playAtTerminal(flags: Flags): Promise<void> {
  const { seed = randomInt(1, 1_000_000), record } = flags;
  const assignment = await loadAssignment({ source: flags.game, rules: flags.rule });
  if (record !== undefined) requireRecordable(record, assignment);
  warn(`Seed ${seed}. For the same dice again, add --seed ${seed}.`);
  const terminal = new TerminalGame(assignment, new SeededDice(seed));
  const soFar = startTranscript(terminal.takeOutput());
  const finish = (): void => {
    for (const signal of SIGNALS) process.off(signal, interrupt);
    const finished = terminal.outcome !== undefined;
    if (!finished) show("\n");
    if (record === undefined) return;
    const { game, rules, messages } = assignment;
    const source = sourceFrom(record, assignment);
    keep(record, { ...soFar, game, rules, messages, source, seed, shown: terminal.shown, finished });
  };
  const interrupt = (signal: NodeJS.Signals): void => {
    finish();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    await converse(terminal, soFar);
  } finally {
    finish();
  }
  if (terminal.outcome === undefined && process.exitCode === undefined) {
    throw new InputError("The input ended before the game did.");
  }
}

async function converse(terminal: TerminalGame, soFar: Transcribed): Promise<void> {
  const terminalEchoes = process.stdin.isTTY && process.stdout.isTTY;
  show(soFar.transcript);
  if (terminal.outcome !== undefined) return;
  for await (const line of linesFrom(process.stdin)) {
    requireRoom(soFar, line);
    terminal.type(line);
    const output = terminal.takeOutput();
    addExchange(soFar, line, output);
    show(terminalEchoes ? output : `${line}\n${output}`);
    if (terminal.outcome !== undefined) return;
  }
}

function show(text: string): void {
  process.stdout.write(printable(text));
}

function keep(file: string, recording: Recording): void {
  try {
    const files = saveRecording(file, recording).join(" and ");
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
  if (files.includes(path.resolve(file))) throw new InputError(`--record would replace ${file}. Name another file.`);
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

function sourceFrom(scenarioFile: string, { game, files }: Assignment): string {
  const module = builtInGames.includes(game) ? undefined : files.find(isModulePath);
  return module === undefined ? game.name : path.relative(path.dirname(scenarioFile), module).replaceAll(path.sep, "/");
}
