import { availableParallelism } from "node:os";
import type { Argv, CommandModule, Options } from "yargs";
import { InputError } from "../engine/errors.js";
import { unknownName } from "../engine/names.js";
import type { SandboxMode } from "../runners/contract.js";

/** Types a command's handler from its builder. A handler imports its heavy modules itself, so that --help stays quick. */
export function defineCommand<Flags>(command: {
  command: string;
  describe: string;
  builder: (yargs: Argv) => Argv<Flags>;
  handler: (flags: Flags) => Promise<void>;
}): CommandModule {
  return command as unknown as CommandModule;
}

/** A flag with one text value. Given twice, the last one counts. */
export function textOption(describe: string) {
  const coerce = (value: string | string[]): string => [value].flat().at(-1) ?? "";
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

export const seedOption = wholeOption("seed", "Seed of the dice [default: 1]", 0);
export const DEFAULT_SEED = 1;

export const jobsOption = wholeOption("jobs", "How many to run at once [default: the number of cores]", 1, 256);
export const defaultJobs = availableParallelism;

export const jsonOption = { type: "boolean", describe: "Print the results document" } as const satisfies Options;
export const junitOption = textOption("Also write JUnit XML to this file");

export const ruleOption = {
  ...listOption("Change a rule: name=value (repeatable)"),
  coerce: (value: string | string[]): Record<string, string> => Object.fromEntries([value].flat().map(splitRule)),
} as const satisfies Options;

export const sandboxOption = textOption("require, auto or off (or set PLAYGRADE_SANDBOX)");

export function sandboxMode(flag: string | undefined, fallback: SandboxMode): SandboxMode {
  const modes = ["require", "auto", "off"] as const;
  const chosen = flag ?? (process.env.PLAYGRADE_SANDBOX || fallback);
  const mode = modes.find((known) => known === chosen);
  if (mode === undefined) throw new InputError(unknownName("sandbox mode", chosen, modes));
  return mode;
}

function splitRule(text: string): [string, string] {
  const at = text.indexOf("=");
  if (at < 1) throw new InputError(`--rule "${text}" needs the form name=value, such as --rule bloodMax=12`);
  return [text.slice(0, at).trim(), text.slice(at + 1)];
}
