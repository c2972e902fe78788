import { expect, onTestFinished, vi } from "vitest";
import { Jvm } from "../../src/runners/java/jvm.js";
import { closeWarmCompilers, keepCompilersWarm } from "../../src/runners/java/warm-compiler.js";
import { testWith } from "../support/tools.js";
import { javaMenu, open, play } from "./support.js";

testWith("javac", "bwrap")("one JVM compiles for every student, runs nothing, and remembers nothing", async () => {
  keepCompilersWarm();
  onTestFinished(closeWarmCompilers);
  const exchange = vi.spyOn(Jvm.prototype, "exchange");
  onTestFinished(() => exchange.mockRestore());
  const jvmsThat = (wanted: boolean) =>
    new Set(exchange.mock.contexts.filter((_, at) => (exchange.mock.calls[at][0].do === "compile") === wanted));
  const game = javaMenu({ go: "say(Helper.WORD);" });
  const withHelper = (word: string) => ({ ...game, "Helper.java": `class Helper { static String WORD = "${word}"; }` });
  const said = async (word: string) =>
    (await play((await open(withHelper(word), { sandboxed: true })).program, ["go"])).output;

  expect(await said("first")).toBe("first\n");
  expect(await said("second")).toBe("second\n");
  const [warm, ...others] = jvmsThat(true);
  expect([others.length, jvmsThat(false).has(warm)]).toEqual([0, false]);
  expect((await open(game, { sandboxed: true })).details[0]).toMatch(/cannot find symbol/);
  await warm.stop();
  expect(await said("third")).toBe("third\n");
});
