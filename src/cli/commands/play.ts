import { defineCommand, ruleOption, textOption, wholeOption } from "../options.js";

export const playCommand = defineCommand({
  command: "play <game>",
  describe: "Play a game at the terminal",
  builder: (yargs) =>
    yargs
      .positional("game", { type: "string", demandOption: true, describe: "A game, a module or an assignment file" })
      .options({
        seed: wholeOption("seed", "Seed of the dice [default: a new one, which is shown]", 0),
        rule: ruleOption,
        record: textOption("Save the game as a scenario in this file, with its transcript"),
      })
      .example("$0 play vampire-hunt", "Play with new dice")
      .example("$0 play hw3.yaml --record scenarios/win.yaml", "Play this year's version, and keep the game"),
  handler: async (flags) => (await import("../playing.js")).playAtTerminal(flags),
});
