import type { GameAssignment, SolutionAssignment } from "../../assignment/assignment.js";
import type { Check } from "../../referee/check.js";
import { defineCommand } from "../options.js";
import { print } from "../output.js";

export const listCommand = defineCommand({
  command: "list [game]",
  describe: "Show an assignment's checks and points, or the built-in games",
  builder: (yargs) =>
    yargs
      .positional("game", {
        type: "string",
        describe: "An assignment file, a game or a game module [default: all built-in games]",
      })
      .example("$0 list", "Show every built-in game")
      .example("$0 list vampire-hunt", "Show one game, with its messages")
      .example("$0 list guess.yaml", "Show what is typed, and the checks"),
  async handler({ game }) {
    const { loadAssignment, requireGame } = await import("../../assignment/assignment.js");
    if (game !== undefined) {
      const assignment = await loadAssignment({ source: game });
      if (assignment.specification) return printSolution(assignment);
      await printGame(assignment);
      printMessages(assignment);
      return;
    }
    for (const { name } of (await import("../../games/index.js")).builtInGames) {
      await printGame(requireGame(await loadAssignment({ source: name }), "list"));
      print();
    }
    print('"playgrade list GAME" also shows a game\'s messages.');
  },
});

async function printGame(assignment: GameAssignment): Promise<void> {
  const { describeAllowed } = await import("../../engine/settings.js");
  const { isGradable } = await import("../../referee/grader.js");
  const { rubricOf } = await import("../../assignment/rubric.js");
  const { manualLinesOf } = await import("../../assignment/manual-lines.js");
  const { game, rules, title } = assignment;
  const checks = isGradable(game) ? [...(await rubricOf(assignment)), ...(await manualLinesOf(assignment))] : [];
  print(`${game.name}: ${title}`, "bold");
  printSection(
    "Rules",
    Object.entries(game.settings).map(([name, setting]) => [
      `${name}=${rules[name]}`,
      `${setting.description} (${describeAllowed(setting)})`,
    ]),
  );
  printSection(
    "Strategies",
    Object.entries(game.strategies).map(([name, { description }]) => [name, description]),
  );
  printChecks(checks);
  print(`  Draws: ${game.draws.join(", ") || "none"}`);
}

async function printSolution(assignment: SolutionAssignment): Promise<void> {
  const { rubricOf } = await import("../../assignment/rubric.js");
  const { manualLinesOf } = await import("../../assignment/manual-lines.js");
  const { RANDOM } = await import("../../scenarios/solution-games.js");
  const { solutions, optional } = assignment.specification;
  const quoted = (texts: readonly string[]): string => texts.map((text) => JSON.stringify(text)).join(", ");
  print(`${assignment.name}: ${assignment.title}`, "bold");
  if (solutions[0] === undefined) print("  This package holds games that the solution played, and not the solution.");
  else {
    print(`  Solution: ${solutions.map(({ path }) => path).join(", ")}`);
    printSection(
      "Inputs",
      solutions[0].inputs.map(({ key, lines }) => [key, quoted(lines.map(({ written }) => written))]),
    );
    printSection("Strategies", [[RANDOM, "Types any of the lines that are listed for each prompt"]]);
  }
  print(`  Optional lines: ${quoted(optional) || "none"}`);
  printChecks([...(await rubricOf(assignment)), ...(await manualLinesOf(assignment))]);
}

function printChecks(checks: readonly Check[]): void {
  printSection(
    "Checks, with their points",
    checks.map(({ id, points, title }) => [id, `${String(points).padStart(2)}  ${title}`]),
  );
}

function printMessages({ game, messages }: GameAssignment): void {
  const note = (id: string): string => (game.ownMessages?.includes(id) ? "  (not in the handout)" : "");
  printSection(
    "Messages",
    Object.entries(messages).map(([id, text]) => [id, `${JSON.stringify(text)}${note(id)}`]),
  );
}

function printSection(heading: string, rows: readonly (readonly [name: string, text: string])[]): void {
  const width = Math.max(...rows.map(([name]) => name.length));
  print(`  ${heading}:${rows.length === 0 ? " none" : ""}`);
  for (const [name, text] of rows) print(`    ${name.padEnd(width)}  ${text}`);
}
