import path from "node:path";
import { expect, test } from "vitest";
import { loadAssignment } from "../../src/assignment/assignment.js";
import { scratch } from "../support/workspace.js";

const load = (text) => loadAssignment({ source: path.join(scratch({ "a.yaml": text }), "a.yaml") });

test("a code fence, a number in quotes and a keyword in capitals are read as they were meant", async () => {
  const text = '```yaml\ngame: vampire-hunt\nwording: Strict\npoints: { distance: "12.5" }\n```\n';
  expect(await load(text)).toMatchObject({ strictWording: true, points: { distance: 12.5 } });
});

test("a number in quotes is still held to its range", async () => {
  await expect(load('game: vampire-hunt\npoints: { distance: "-1" }\n')).rejects.toThrow(/line 2: "points.distance"/);
});
