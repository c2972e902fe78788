import { defineCommand, fileOption, ruleOption, textOption, wholeOption } from "../options.js";

export const runCommand = defineCommand({
  command: "run <scenario>",
  describe: "Print one game's transcript",
  builder: (yargs) =>
    yargs
      .positional("scenario", {
        type: "string",
        demandOption: true,
        describe: "A scenario file; or, with --input or --strategy, a game, a module or an assignment file",
      })
      .options({
        input: fileOption("input", "A text file of typed lines"),
        strategy: textOption("An automated player's name, or a module of your own; for a solution, random"),
        seed: wholeOption("seed", "Seed of the dice [default: the scenario's, or 1]", 0),
        index: wholeOption("index", "Which game of that seed, as in simulate's games.csv [default: 0]", 0),
        rule: ruleOption,
        players: textOption("The strategy's seats in order, such as balrog,elf"),
        "aim-error": textOption("The ballistic gunner's largest error, in degrees [default: 0]"),
      })
      .example("$0 run scenarios/vampire-hunt/sample-1.yaml", "Replay a scenario")
      .example("$0 run vampire-hunt --input moves.txt --seed 7", "Type a file's lines")
      .example("$0 run hw3.yaml --strategy consistent", "Print a sample run for this year's handout")
      .example("$0 run guess.yaml --strategy random --seed 4", "Print a sample run of your solution"),
  handler: async (flags) => (await import("../running.js")).runOneGame(flags),
});
