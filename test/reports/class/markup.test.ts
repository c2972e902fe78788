import { expect, test } from "vitest";
import { html } from "../../../src/reports/class/markup.js";

test("values are escaped once, and nested markup is kept", () => {
  const items = ["<script>", "\x1b'&"].map((text) => html`<li title="${'"'}">${text}</li>`);
  expect(html`${items}${false}${undefined}${0}`.text).toBe(
    '<li title="&quot;">&lt;script&gt;</li><li title="&quot;">\\x1b&#39;&amp;</li>0',
  );
});
