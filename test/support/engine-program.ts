import { loadAssignment } from "../../src/assignment/assignment.js";
import { SeededDice } from "../../src/engine/dice.js";
import { resolveRules } from "../../src/engine/settings.js";
import { TerminalGame } from "../../src/engine/terminal.js";
import { withinBounds } from "../../src/grading/bounds/within-bounds.js";
import { gradeProgram } from "../../src/grading/grade-program.js";

/**
 * Grades the engine itself as if it were a student's program, with no process to start.
 * `rules`, `messages` and `game` change the program, and `assignment` what it is held to.
 */
export async function gradeEngine(
  name,
  { seed = 1, rules = {}, messages = {}, game = {}, retell = (text) => text, draws = 0, assignment = {} } = {},
) {
  const loaded = { ...(await loadAssignment({ source: name, rules: assignment.rules })) };
  const variant = {
    game: { ...loaded.game, ...game },
    rules: resolveRules(loaded.game, rules),
    messages: { ...loaded.game.messages, ...messages },
  };
  let terminal;
  const reply = () => ({
    output: retell(terminal.takeOutput()),
    state: terminal.outcome ? "exited" : "waiting",
    ...(draws > 0 && { draws: new Array(draws) }),
  });
  const program = {
    repeatable: true,
    async start({ index }) {
      terminal = new TerminalGame(variant, new SeededDice(seed, index));
      return reply();
    },
    async type(line) {
      terminal.type(line);
      return reply();
    },
  };
  const opened = {
    language: "command",
    sources: [],
    notes: [],
    doubts: [],
    processIds: () => [],
    close: async () => {},
    program,
  };
  const { rules: _, ...changes } = assignment;
  const held = { ...loaded, ...changes };
  const options = { seed, replayCommand: (index) => `replay ${index}` };
  const { grade } = await withinBounds(held, opened, (bounded) => gradeProgram(held, bounded, options));
  return grade;
}

/** The checks that did not pass, as { id: status }. */
export function notPassed({ checks }) {
  return Object.fromEntries(checks.filter(({ status }) => status !== "pass").map(({ id, status }) => [id, status]));
}

export function checkOf({ checks }, id) {
  return checks.find((check) => check.id === id);
}
