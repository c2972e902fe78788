import { existsSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { InputError } from "../../engine/errors.js";
import { packagePath } from "../../files/package-files.js";
import { shellWord } from "../../files/printable.js";
import { defineCommand, fileOption, textOption } from "../options.js";
import { print } from "../output.js";

export const initCommand = defineCommand({
  command: "init [game]",
  describe: "Write an assignment file for your solution or a built-in game",
  builder: (yargs) =>
    yargs
      .positional("game", {
        type: "string",
        describe: "A built-in game or a game module; leave it out with --solution",
      })
      .options({
        solution: fileOption("solution", "Your own program, as a source file or a folder"),
        out: textOption("The file to write, or its folder [default: assignment.yaml, or <game>.yaml]"),
      })
      .example("$0 init --solution Guess.java --out hw2.yaml", "Grade from your own solution")
      .example("$0 init vampire-hunt --out project3.yaml", "Change a built-in game"),
  async handler({ game, solution, out }) {
    const schema = pathToFileURL(packagePath("schemas/assignment.schema.json")).href;
    if (game !== undefined && solution === undefined) return writeForGame(game, out, schema);
    if (game !== undefined || !solution) {
      throw new InputError(
        'Name one thing to start from: your own program, as in "playgrade init --solution Guess.java", or a built-in game.',
      );
    }
    const file = newFile(out, "assignment");
    await (await import("../drafting.js")).writeDraft(solution, file, schema);
  },
});

async function writeForGame(name: string, out: string | undefined, schema: string): Promise<void> {
  const { loadGame } = await import("../../catalog/games.js");
  const { isModulePath } = await import("../../catalog/user-modules.js");
  const { saveFile } = await import("../../files/atomic.js");
  const { assignmentTemplate } = await import("../../assignment/assignment-template.js");
  const { isProgramName } = await import("../../submission/file-kinds.js");
  if (isProgramName(name) || (/[/\\]/.test(name) && !isModulePath(name))) {
    throw new InputError(`To start from your own program, run: playgrade init --solution ${shellWord(name)}`);
  }
  const game = await loadGame(name);
  const file = newFile(out, game.name);
  const reference = isModulePath(name) ? path.relative(path.dirname(file), name) : name;
  saveFile(file, await assignmentTemplate(game, reference, schema));
  print(`Wrote ${file}. Give it in place of the game's name: playgrade check ${file} SUBMISSION`);
}

function newFile(out: string | undefined, name: string): string {
  const file = out !== undefined && /\.ya?ml$/i.test(out) ? out : path.join(out ?? ".", `${name}.yaml`);
  if (existsSync(file)) throw new InputError(`${file} already exists. Name another file with --out, or remove it.`);
  return file;
}
