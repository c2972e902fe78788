import { afterAll, expect, onTestFinished, vi } from "vitest";
import { loadAssignment } from "../../../src/assignment/assignment.js";
import gradeInWorker, { teardown } from "../../../src/classroom/run/grading-worker.js";
import { Jvm } from "../../../src/runners/java/jvm.js";
import { testWith } from "../../support/tools.js";
import { root } from "../../support/workspace.js";

testWith("javac")("a JVM that stops answering costs one grading, and one that cannot start stops the run", async () => {
  const { reference, hash } = await loadAssignment({ source: "vampire-hunt" });
  const folder = `${root}examples/class/vampire-hunt/correct`;
  const options = { seed: 1, sandboxed: false, partners: undefined, replayPath: "." };
  const grade = () => gradeInWorker({ task: { reference, assignmentHash: hash, folder, options } });
  const { exchange } = Jvm.prototype;
  onTestFinished(() => vi.restoreAllMocks());

  for (const action of ["call", "describe"]) {
    vi.spyOn(Jvm.prototype, "exchange").mockImplementation(async function (request, seconds) {
      return request.do === action ? "late" : exchange.call(this, request, seconds);
    });
    expect(await grade(), action).toEqual({ error: expect.stringMatching(/^Java .*stopped/), stopsRun: false });
  }
  await teardown();
  vi.spyOn(Jvm.prototype, "next").mockResolvedValue("closed");
  expect(await grade()).toEqual({ error: expect.stringMatching(/stopped before it ran/), stopsRun: true });
});

// Importing the worker keeps compilers warm for the whole process, which other files share.
afterAll(teardown);
