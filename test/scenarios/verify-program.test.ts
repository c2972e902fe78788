import path from "node:path";
import { expect, test } from "vitest";
import { SeededDice } from "../../src/engine/dice.js";
import { ScriptedDice } from "../../src/engine/scripted-dice.js";
import { TerminalGame } from "../../src/engine/terminal.js";
import { loadScenario } from "../../src/scenarios/scenario.js";
import { updateTranscripts } from "../../src/scenarios/verify-engine.js";
import { prepareTrial, verifyProgram } from "../../src/scenarios/verify-program.js";
import { scratch } from "../support/workspace.js";

const draws = { victimX: [0], victimY: [6], blood: [5], arrow: [1] };

/** The verdict on a program that plays as the engine does, with the reply to the `turn`th line changed. */
async function verdictOn({ turn = -1, change = (reply) => reply, access = "draws" }) {
  const text = `game: vampire-hunt\ndraws: ${JSON.stringify(draws)}\ninput: [0, 0 2, 0 6]`;
  const scenario = await loadScenario(path.join(scratch({ "a.yaml": text }), "a.yaml"));
  updateTranscripts([scenario]);
  const terminal = new TerminalGame(scenario, access === "draws" ? new ScriptedDice(1, draws) : new SeededDice(1));
  let typed = 0;
  const reply = () => {
    const plain = { output: terminal.takeOutput(), state: terminal.outcome ? "exited" : "waiting" };
    return typed++ === turn ? { ...plain, ...change(plain) } : plain;
  };
  const type = (line) => {
    terminal.type(line);
    return reply();
  };
  return verifyProgram(prepareTrial(scenario), { start: reply, type }, access);
}

test("the engine's own play passes", async () => {
  expect((await verdictOn({})).status).toBe("pass");
});

test.each([
  [1, { state: "exited", output: "" }, 'ended early, after "0" was typed, with 2 of 3 lines left'],
  [3, { state: "waiting" }, 'wants more input after "0 6" was typed'],
  [2, { output: "And y? " }, "output differs"],
  [2, { state: "crashed", problem: "it threw X" }, "it threw X. Those numbers come on one line."],
  [3, { state: "hung", problem: "it ran on" }, 'hung after "0 6" was typed: it ran on.'],
  [0, { state: "flooded" }, "flooded its output before any input."],
])("reply %d as %j fails in plain words", async (turn, reply, message) => {
  const verdict = await verdictOn({ turn, change: () => reply });
  expect([verdict.status, verdict.message]).toEqual(["fail", expect.stringContaining(message)]);
});

test("a runner's doubt is not charged to the program", async () => {
  expect((await verdictOn({ turn: 1, change: () => ({ state: "unsure" }) })).status).toBe("skipped");
});

test.each(["seed", "none"])("with access %s, dice out of reach excuse only what depends on them", async (access) => {
  expect((await verdictOn({ access })).status).toBe("skipped");
  expect((await verdictOn({ access, turn: 0, change: () => ({ output: "Hello? " }) })).status).toBe("fail");
});
