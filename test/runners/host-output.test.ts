import fc from "fast-check";
import { expect, test } from "vitest";
import { HostOutput } from "../../src/runners/processes/host-output.js";

const signal = (kind: string, ...values: number[]) =>
  Buffer.concat([
    Buffer.from(`\0\xffplay\xfe${kind}`, "latin1"),
    Buffer.from(Float64Array.from({ length: 4 }, (_, at) => values[at] ?? 0).buffer),
  ]);

test("text and signals are told apart wherever the stream is cut", () => {
  const stream = Buffer.concat([Buffer.from("é\0"), signal("d", 10, -11, 6, 0.5), Buffer.from("\0? "), signal("w")]);
  fc.assert(
    fc.property(fc.array(fc.nat(stream.length)), (cuts) => {
      const heard = new HostOutput();
      const ends = [...cuts.sort((a, b) => a - b), stream.length];
      for (const [at, end] of ends.entries()) heard.add(stream.subarray(ends[at - 1] ?? 0, end));
      expect(heard.isReading).toBe(true);
      expect(heard.take()).toEqual({
        output: "é\0\0? ",
        draws: [{ site: "sa", place: "pb", faces: 6, fraction: 0.5 }],
      });
    }),
  );
});

test("nothing of an abandoned game reaches the next", () => {
  const heard = new HostOutput();
  heard.startGame(true);
  heard.add(Buffer.concat([Buffer.from("old"), signal("w"), signal("e", 137), Buffer.from("new")]));
  expect([heard.isReading, heard.ending, heard.take().output]).toEqual([false, undefined, "new"]);
});
