#!/usr/bin/env node
import yargs, { type Argv } from "yargs";
import { hideBin } from "yargs/helpers";
import { InputError } from "../engine/errors.js";
import { unknownName } from "../engine/names.js";
import { packagePath, VERSION } from "../files/package-files.js";
import { commands } from "./commands/index.js";
import { reportFailure, watchOutputStreams } from "./failures.js";
import { flagsOf } from "./options.js";
import { explainUsage } from "./usage-errors.js";

watchOutputStreams();
const usages = commands.map(({ command }) => String(command));
const names = usages.map((usage) => usage.split(" ")[0] ?? "");
const typed = hideBin(process.argv);
const args = typed[0] === "help" ? [...typed.slice(1), "--help"] : typed;
const usage = usages[names.indexOf(args[0] ?? "")];
const parser: Argv = yargs(args)
  .scriptName("playgrade")
  .locale("en")
  .usage("Grades console homework by running it and typing answers to its prompts.\n\n$0 <command>")
  .command(commands)
  .example("$0 init --solution Guess.java --out hw.yaml", "Start from your solution")
  .example("$0 grade hw.yaml download.zip", "Grade the class")
  .example("$0 review", "Look over the grades")
  .example("$0 export --gradebook grades.csv", "Fill in the gradebook")
  .example("$0 grade --help", "See a command's flags")
  .epilogue(`The manual starts at ${packagePath("README.md")}`)
  .demandCommand(1, "Name a command")
  .strict()
  .version(VERSION)
  .alias("help", "h")
  .wrap(Math.min(process.stdout.columns || 100, 120))
  .fail((message, error) => {
    if (error && error.name !== "YError") throw error;
    throw new InputError(explainUsage(message, { args, usage, flags: flagsOf(parser, usage) }));
  });

// yargs would lay out a command's help at every start, in case it fails. `fail` never shows it.
const internals = (parser as unknown as { getInternalMethods(): { getUsageInstance(): object } }).getInternalMethods();
Object.assign(internals.getUsageInstance(), { cacheHelpMessage() {} });

try {
  const [first = "--help"] = args;
  if (!first.startsWith("-") && !names.includes(first)) {
    throw new InputError(unknownName("command", first, names));
  }
  if (args.length === 0) parser.showHelp((help) => process.stderr.write(`${help}\n\n`));
  await parser.parseAsync();
} catch (error) {
  reportFailure(error);
}
