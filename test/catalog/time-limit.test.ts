import { expect, test } from "vitest";
import { playInTime } from "../../src/catalog/time-limit.js";
import { InputError } from "../../src/engine/errors.js";

test("a module's call that never returns is stopped, and the module is named", () => {
  const spin = () => {
    for (;;);
  };
  expect(() => playInTime("./mine.js", spin, 0.05)).toThrow(/Look in \.\/mine\.js for a call that never returns/);
});

test("a game's result and its errors pass through", () => {
  expect(playInTime("./mine.js", () => "won")).toBe("won");
  const refuse = () => {
    throw new InputError("illegal");
  };
  expect(() => playInTime("./mine.js", refuse)).toThrow(InputError);
});
