import { existsSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { InputError } from "../../engine/errors.js";
import { packagePath } from "../../files/package-files.js";
import { defineCommand, textOption } from "../options.js";
import { print } from "../output.js";

export const initCommand = defineCommand({
  command: "init <game>",
  describe: "Write a commented assignment file",
  builder: (yargs) =>
    yargs
      .positional("game", { type: "string", demandOption: true, describe: "A game's name or a game module" })
      .options({ out: textOption("The file to write, or its folder [default: <game>.yaml]") })
      .example("$0 init vampire-hunt --out project3.yaml", "Start this year's assignment"),
  async handler(flags) {
    const { loadGame } = await import("../../catalog/games.js");
    const { isModulePath } = await import("../../catalog/user-modules.js");
    const { saveFile } = await import("../../files/atomic.js");
    const { assignmentTemplate } = await import("../../grading/assignment-template.js");
    const game = await loadGame(flags.game);
    const out = flags.out ?? ".";
    const file = /\.ya?ml$/i.test(out) ? out : path.join(out, `${game.name}.yaml`);
    if (existsSync(file)) throw new InputError(`${file} already exists. Name another file with --out, or remove it.`);
    const reference = isModulePath(flags.game) ? path.relative(path.dirname(file), flags.game) : flags.game;
    const schema = pathToFileURL(packagePath("schemas/assignment.schema.json")).href;
    saveFile(file, await assignmentTemplate(game, reference, schema));
    print(`Wrote ${file}. Give it in place of the game's name: playgrade check ${file} SUBMISSION`);
  },
});
