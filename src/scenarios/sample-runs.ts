import { createHash } from "node:crypto";
import path from "node:path";
import { InputError } from "../engine/errors.js";
import type { Transcribed } from "../engine/transcript.js";
import { shellWord } from "../files/printable.js";
import { MEGABYTE, readBytes } from "../files/text.js";
import type { RecordedGame } from "../solution/recording.js";
import { type AnyScenario, belongsTo, type Homework, resolveScenario } from "./any-scenario.js";
import { rowsOf } from "./compare.js";
import { expectedRows } from "./departure.js";
import { type Difference, differenceFrom } from "./difference.js";
import { findScenarios, transcriptFileOf } from "./locations.js";
import type { Scenario } from "./scenario.js";
import { savedTranscript } from "./verify-engine.js";
import { readScenario, type WrittenScenario } from "./written-scenario.js";

/** A scenario as plain data: all that is needed to put it to a program. */
export interface SampleRun {
  name: string;
  /** The expected transcript. */
  saved: string;
  seed: number;
  /** The fraction behind each draw. */
  fractions: readonly number[];
  /** The engine's game, or one for each accepted solution. Null where that solution prints something else. */
  games: readonly (RecordedGame | null)[];
}

/** A scenario that an assignment lists. */
export interface Listed<Kind extends AnyScenario = AnyScenario> {
  scenario: Kind;
  name: string;
  saved: string;
  /** The scenario's file and its transcript's. */
  files: string[];
  hash: string;
}

/** The scenarios for students at `place`, which is a file or a folder. */
export async function listScenarios(
  place: string,
  owner: Homework,
  load: (file: string) => Promise<Homework>,
): Promise<Listed[]> {
  const listed: Listed[] = [];
  const isOwner = (file: string): boolean => path.resolve(file) === path.resolve(owner.reference.source);
  for (const file of findScenarios([place]).filter((one) => !isOwner(one))) {
    const written = readScenario(file);
    if (written.data.engineOnly) continue;
    const scenario = await resolveScenario(written, { owner, load: async (one) => (isOwner(one) ? owner : load(one)) });
    requireFitting(scenario, written, owner);
    const saved = savedTranscript(file, updateCommand(scenario));
    const name = (path.relative(place, file) || path.basename(file)).replace(/\.ya?ml$/i, "");
    const hash = createHash("sha256")
      .update(JSON.stringify([name, saved]))
      .update(readBytes(file, MEGABYTE));
    const files = [file, transcriptFileOf(file)].map((one) => path.resolve(one));
    listed.push({ scenario, name, saved, files, hash: hash.digest("hex") });
  }
  if (listed.length > 0) return listed;
  throw new InputError(`${place} has no scenario for students. Name one that is not marked engineOnly.`);
}

export function runOnEngine(listed: Listed<Scenario>): SampleRun {
  const { scenario, name, saved } = listed;
  const played = scenario.play();
  requirePrinted(listed, played);
  const { transcript, typed, typedAt, fractions } = played;
  const turns = [undefined, ...typed].map((line, at) => {
    const start = line === undefined ? 0 : (typedAt[at - 1] ?? 0) + line.length + 1;
    return { typed: line, output: transcript.slice(start, typedAt[at]), draws: [] };
  });
  return { name, saved, seed: scenario.seed, fractions, games: [{ turns, ended: true }] };
}

export function differenceOf({ scenario, saved }: Listed, model: Transcribed): Difference | undefined {
  const expected = expectedRows({ saved: rowsOf(saved), model });
  return differenceFrom(expected, model, !scenario.solutions && scenario.game.freeLineBreaks);
}

/** No student is held to a transcript that the engine or the solution does not itself print. */
export function requirePrinted(listed: Listed, model: Transcribed): void {
  const difference = differenceOf(listed, model);
  if (difference === undefined) return;
  const { scenario } = listed;
  const who = scenario.solutions ? "solution" : "engine";
  throw new InputError(
    [
      `${transcriptFileOf(scenario.file)}, line ${difference.line}: the ${who} does not print this. ` +
        `Correct the transcript or the scenario, or write the transcript anew with "${updateCommand(scenario)}".`,
      `Diff (- transcript, + ${who}):`,
      ...difference.diff,
    ].join("\n"),
  );
}

function updateCommand({ file, source }: AnyScenario): string {
  return `playgrade verify ${shellWord(file)} --game ${shellWord(source)} --update`;
}

function requireFitting(scenario: AnyScenario, { data, fail, sourceKey }: WrittenScenario, owner: Homework): void {
  const { source } = owner.reference;
  if (!belongsTo(scenario, owner)) {
    const mend = `Take this line out if it is meant for ${source}, or list other scenarios.`;
    fail([sourceKey], `This scenario is of another game, ${data[sourceKey]}. ${mend}`);
  }
  if (scenario.solutions || owner.specification) return;
  for (const section of ["rules", "messages"] as const) {
    const other = Object.keys(data[section]).find((key) => scenario[section][key] !== owner[section][key]);
    if (other === undefined) continue;
    const mend = 'Take it out, or keep the scenario from students with "engineOnly: true".';
    fail([section, other], `"${other}" is not as ${source} has it, so no student's program prints this. ${mend}`);
  }
}
