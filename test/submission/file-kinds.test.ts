import { expect, test } from "vitest";
import { isSourceName } from "../../src/submission/file-kinds.js";

test.each(["java", "py", "c", "cpp", "cc", "cxx", "c++", "h", "hpp", "hh"])("a .%s file is source", (extension) => {
  expect(isSourceName(`game.${extension}`)).toBe(true);
  expect(isSourceName(`game.${extension}.pdf`)).toBe(false);
});
