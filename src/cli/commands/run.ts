import {
  aimErrorOption,
  defineCommand,
  fileOption,
  playersOption,
  ruleOption,
  textOption,
  wholeOption,
} from "../options.js";

export const runCommand = defineCommand({
  command: "run <scenario>",
  describe: "Print one game, such as a sample run for a handout",
  builder: (yargs) =>
    yargs
      .positional("scenario", {
        type: "string",
        demandOption: true,
        describe: "A scenario (a saved game). With --input or --strategy, an assignment file or a game",
      })
      .options({
        input: fileOption("input", "A text file with the lines to type"),
        strategy: textOption(
          'The automated player: random for a solution, or one that "list" shows, or your own module',
        ),
        seed: wholeOption("seed", "A number that fixes all the random numbers [default: the scenario's, or 1]", 0),
        index: wholeOption("index", "Which game of that seed, as in simulate's games.csv [default: 0]", 0),
        rule: ruleOption,
        players: playersOption,
        "aim-error": aimErrorOption,
      })
      .example("$0 run scenarios/vampire-hunt/sample-1.yaml", "Replay a scenario")
      .example("$0 run vampire-hunt --input moves.txt --seed 7", "Type a file's lines")
      .example("$0 run hw3.yaml --strategy consistent", "Print a sample run for this year's handout")
      .example("$0 run guess.yaml --strategy random --seed 4", "Print a sample run of your solution"),
  handler: async (flags) => (await import("../running.js")).runOneGame(flags),
});
