import type { Argv, CommandModule, Options, PositionalOptions } from "yargs";
import { DEFAULT_RESULTS_FOLDER, RANGES } from "../engine/defaults.js";
import { InputError } from "../engine/errors.js";
import { splitRule } from "../engine/settings.js";
import type { SandboxMode } from "../runners/contract.js";

/** Types a command's handler from its builder. A handler imports its heavy modules itself, so that --help stays quick. */
export function defineCommand<Flags>(command: {
  command: string;
  describe: string;
  builder: (yargs: Argv) => Argv<Flags>;
  handler: (flags: Flags) => Promise<void>;
}): CommandModule {
  const builder = (yargs: Argv) => command.builder(yargs.middleware((flags) => requireValues(flags, yargs), true));
  return { ...command, builder } as unknown as CommandModule;
}

/** yargs has this method, and its types leave it out. */
function declared(yargs: Argv): { string: string[]; key: Record<string, boolean> } {
  return (yargs as Argv & { getOptions(): ReturnType<typeof declared> }).getOptions();
}

/** The flags of the command that is being parsed. yargs lists the arguments of its `usage` among them. */
export function flagsOf(yargs: Argv, usage = ""): string[] {
  const positionals = usage.split(/[^\w-]+/).slice(1);
  const names = Object.keys(declared(yargs).key).filter((name) => name.length > 1 && !positionals.includes(name));
  return names.map((name) => `--${name}`);
}

/** The parser makes `false` of --no-out, and an object of --out.x, whatever type the flag has. */
function requireValues(flags: Record<string, unknown>, yargs: Argv): void {
  const { string: withValues } = declared(yargs);
  for (const name of withValues) {
    const values = [flags[name] ?? []].flat();
    if (values.includes(false))
      throw new InputError(`There is no --no-${name}. Leave it out, or give --${name} a value.`);
    if (values.some((value) => typeof value === "object"))
      throw new InputError(`Write --${name} without a dot after it.`);
  }
}

/** The flags that a library call takes as its options, without all else that the parser adds. */
export function optionsOf<Flags, Name extends keyof Flags>(flags: Flags, ...names: Name[]): Pick<Flags, Name> {
  return Object.fromEntries(names.map((name) => [name, flags[name]])) as Pick<Flags, Name>;
}

/** A flag with one text value. Given twice, the last one counts. */
export function textOption(describe: string) {
  const coerce = (value: string | string[]): string => [value].flat().at(-1) ?? "";
  return { type: "string", requiresArg: true, describe, coerce } as const satisfies Options;
}

/** A flag that names the one file to read. Given twice, it is refused, so that neither file is dropped in silence. */
export function fileOption(flag: string, describe: string) {
  const coerce = (value: string | string[]): string => {
    const [first = "", second] = new Set([value].flat());
    if (second === undefined) return first;
    throw new InputError(
      `--${flag} takes one file, and was given both ${first} and ${second}. Run the command once for each`,
    );
  };
  return { type: "string", requiresArg: true, describe, coerce } as const satisfies Options;
}

/** A flag that may be repeated, with one value each time. */
export function listOption(describe: string) {
  const coerce = (value: string | string[]): string[] => [value].flat();
  return { type: "string", requiresArg: true, describe, coerce } as const satisfies Options;
}

export function wholeOption(flag: string, describe: string, min: number, max = Number.MAX_SAFE_INTEGER) {
  const coerce = (value: unknown): number => {
    const text = String([value].flat().at(-1));
    const number = text.trim() === "" ? Number.NaN : Number(text);
    if (Number.isInteger(number) && number >= min && number <= max) return number;
    const top = max === Number.MAX_SAFE_INTEGER ? "up" : `to ${max}`;
    throw new InputError(`--${flag} cannot be "${text}". Use a whole number from ${min} ${top}`);
  };
  return { type: "string", requiresArg: true, describe, coerce } as const satisfies Options;
}

export const assignmentArgument = {
  type: "string",
  demandOption: true,
  describe: "An assignment file, or the name of a built-in game",
} as const satisfies PositionalOptions;

export const resultsArgument = {
  type: "string",
  default: DEFAULT_RESULTS_FOLDER,
  describe: 'The folder that "grade" wrote',
} as const satisfies PositionalOptions;

export const playersOption = textOption("For Fantasy Battle: who fights, in order, such as balrog,elf");
export const aimErrorOption = textOption("For Target Practice: the largest error of aim, in degrees [default: 0]");

export const seedOption = wholeOption(
  "seed",
  "A number that fixes all the random numbers [default: 1]",
  ...RANGES.seed,
);

export const jobsOption = wholeOption("jobs", "How many to run at once [default: the number of cores]", ...RANGES.jobs);

export const jsonOption = { type: "boolean", describe: "Print the results as JSON" } as const satisfies Options;
export const junitOption = listOption("Also write the results to this file as JUnit XML");

export const ruleOption = {
  ...listOption("Change one of a game's rules, as in caveSize=8 (repeatable)"),
  coerce: (value: string | string[]): Record<string, string> => Object.fromEntries([value].flat().map(splitRule)),
} as const satisfies Options;

export const sandboxOption = {
  ...textOption("Keep programs from your files: require, auto (if possible) or off"),
  // The library refuses any other word.
  coerce: (value: string | string[]) => [value].flat().at(-1) as SandboxMode,
} as const satisfies Options;
