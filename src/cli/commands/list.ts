import type { Assignment } from "../../grading/assignment.js";
import { defineCommand } from "../options.js";
import { print } from "../output.js";

export const listCommand = defineCommand({
  command: "list [game]",
  describe: "Show the games, with their rules, strategies, checks and messages",
  builder: (yargs) =>
    yargs
      .positional("game", { type: "string", describe: "A game, a module or an assignment file [default: all games]" })
      .example("$0 list", "Every game's rules, strategies, checks and draws")
      .example("$0 list vampire-hunt", "One game, with its message ids too"),
  async handler({ game }) {
    const { loadAssignment } = await import("../../grading/assignment.js");
    if (game !== undefined) {
      const assignment = await loadAssignment({ source: game });
      await printGame(assignment);
      printMessages(assignment);
      return;
    }
    for (const { name } of (await import("../../games/index.js")).builtInGames) {
      await printGame(await loadAssignment({ source: name }));
      print();
    }
    print('"playgrade list GAME" also shows a game\'s messages.');
  },
});

async function printGame(assignment: Assignment): Promise<void> {
  const { describeAllowed } = await import("../../engine/settings.js");
  const { isGradable } = await import("../../referee/grader.js");
  const { rubricOf } = await import("../../grading/rubric.js");
  const { game, rules, title } = assignment;
  const checks = isGradable(game) ? await rubricOf(assignment) : [];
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
  printSection(
    "Checks, with their points",
    checks.map(({ id, points, title }) => [id, `${String(points).padStart(2)}  ${title}`]),
  );
  print(`  Draws: ${game.draws.join(", ") || "none"}`);
}

function printMessages({ game, messages }: Assignment): void {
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
