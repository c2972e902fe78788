import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { withSteadyShapes } from "../scripts/build/steady-shapes.js";

test("the build's rewriting of spreads changes no value, and no text", () => {
  const code = `const [odd, text] = [JSON.parse('{"__proto__": 1, "é": 2}'), "😀 { ...odd, x }"];
    const { é, ...rest } = { ...odd, inner: { ...{ a: 1 }, ...null }, copy: { ...odd }, text };
    [é, Object.entries(rest), Object.getPrototypeOf(rest.inner) === Object.prototype];`;
  const rewritten = withSteadyShapes(code);
  expect(rewritten.split("__proto__: Object")).toHaveLength(3);
  expect(JSON.stringify(runInNewContext(rewritten))).toBe(JSON.stringify(runInNewContext(code)));
});
