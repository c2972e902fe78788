import { expect, test } from "vitest";
import { pastStrayReads, waitsUnasked } from "../../../src/referee/converse/stray-reads.js";
import { Session, transcriptTo } from "../../../src/referee/session.js";

test.each([
  ["", true],
  ["Let the battle begin!\n", true],
  ["Name? ", false],
  ["Your move:\n\n", false],
  ["Enter a name\n", false],
  ["q - Quit\n", false],
  ["Keep playing? y or n\n", false],
])("waiting after %j is unasked: %s", (output, unasked) => {
  expect(waitsUnasked({ state: "waiting", output })).toBe(unasked);
  expect(waitsUnasked({ state: "exited", output })).toBe(false);
});

test("the transcript shows each line that was typed to get past a stray read", async () => {
  const outputs = ["Name? ", "", "Hello.\n", "Move? "];
  const typed = [];
  const next = async () => ({ state: "waiting", output: outputs.shift() });
  const type = (line) => {
    typed.push(line);
    return next();
  };
  const program = pastStrayReads({ repeatable: true, start: next, type });
  const session = new Session(0, await program.start({ seed: 1, index: 0 }), program);
  await session.type("Grue");
  expect(typed).toEqual(["Grue", "Grue", ""]);
  expect(transcriptTo({ exchange: session.last }).lines).toEqual(["Name? Grue", "Grue", "Hello.", "", "Move? "]);
});
