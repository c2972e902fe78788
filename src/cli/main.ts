#!/usr/bin/env node
import yargs from "yargs";
import { hideBin } from "yargs/helpers";
import { InputError } from "../engine/errors.js";
import { unknownName } from "../engine/names.js";
import { VERSION } from "../files/package-files.js";
import { commands } from "./commands/index.js";
import { reportFailure, watchOutputStreams } from "./failures.js";

watchOutputStreams();
const names = commands.map(({ command }) => String(command).split(" ")[0] ?? "");
const typed = hideBin(process.argv);
const args = typed[0] === "help" ? [...typed.slice(1), "--help"] : typed;
const parser = yargs(args)
  .scriptName("playgrade")
  .locale("en")
  .usage("Grades console-game homework by playing it.\n\n$0 <command>")
  .command(commands)
  .example("$0 check vampire-hunt Vampire.java", "Grade one program")
  .example("$0 check --help", "A command's flags and examples")
  .demandCommand(1, "Name a command")
  .strict()
  .version(VERSION)
  .alias("help", "h")
  .wrap(Math.min(process.stdout.columns || 100, 120))
  .fail((message, error) => {
    if (error && error.name !== "YError") throw error;
    const command = names.includes(args[0] ?? "") ? `${args[0]} ` : "";
    throw new InputError(`${message.replace(/\.$/, "")}. See "playgrade ${command}--help".`);
  });

try {
  const [first = "--help"] = args;
  if (!first.startsWith("-") && !names.includes(first)) {
    throw new InputError(unknownName("command", first, names));
  }
  await parser.parseAsync();
} catch (error) {
  reportFailure(error);
}
