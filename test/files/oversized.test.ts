import { expect, test } from "vitest";
import { decodeText } from "../../src/files/text.js";
import { playgrade, root, scratch } from "../support/workspace.js";

const GAME = "game: vampire-hunt\n";
const ITEMS = "limit of 25000 keys and list items";
const LINES = "limit of 200000 lines";
const scenario = { "s.yaml": `${GAME}strategy: random` };

test.each(
  [
    ["hw.yaml", `${GAME}starterFiles: [${"a,".repeat(480_000)}a]`, ["check", "hw.yaml", root], ITEMS],
    ["escapes.yaml", `${GAME}description: "${"\\q".repeat(500_000)}"`, ["verify", "escapes.yaml"], ITEMS],
    ["saved.txt", "\r".repeat(15_000_000), ["check", "vampire-hunt", "--transcript", "saved.txt"], LINES],
    ["s.txt", "1\n".repeat(7_500_000), ["verify", "s.yaml"], LINES],
  ].map(([name, text, args, limit]) => ({ name, text, args, limit })),
)("$name is refused in a small heap", async ({ name, text, args, limit }) => {
  const options = {
    cwd: scratch({ ...scenario, [String(name)]: text }),
    env: { NODE_OPTIONS: "--max-old-space-size=200" },
  };
  const { exitCode, stderr } = await playgrade(args, options);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(`${name} has more than the ${limit}`)]);
});

test("a line end is one wherever it falls in a long file", () => {
  for (let length = 65_532; length <= 65_537; length++) {
    expect(decodeText(Buffer.from(`${"a".repeat(length)}\r\r\nb`)).slice(length)).toBe("\nb");
  }
});
