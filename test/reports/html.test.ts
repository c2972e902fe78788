import { expect, test } from "vitest";
import { escapeHtml } from "../../src/reports/html.js";

test("markup, quotes and control characters become plain text", () => {
  expect(escapeHtml(`<a b="c" d='e'>&\x00`)).toBe("&lt;a b=&quot;c&quot; d=&#39;e&#39;&gt;&amp;\\x00");
});
