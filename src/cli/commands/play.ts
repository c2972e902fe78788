import { defineCommand, ruleOption, textOption, wholeOption } from "../options.js";

export const playCommand = defineCommand({
  command: "play <game>",
  describe: "Play your solution or a game yourself",
  builder: (yargs) =>
    yargs
      .positional("game", {
        type: "string",
        demandOption: true,
        describe: "An assignment file, a game or a game module",
      })
      .options({
        seed: wholeOption("seed", "A number that fixes all the random numbers [default: a new one]", 0),
        rule: ruleOption,
        record: textOption("Save the game in this .yaml file, and its text in a .txt file"),
      })
      .example("$0 play vampire-hunt", "Play a built-in game")
      .example("$0 play hw3.yaml --record scenarios/win.yaml", "Play, and save the game as a scenario"),
  handler: async (flags) => (await import("../playing.js")).playAtTerminal(flags),
});
