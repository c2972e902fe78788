import { readdirSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { execaSync } from "execa";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { percent } from "../../../src/reports/simulation/wording.js";
import { simulateIn } from "../../simulation/support.js";
import { testWith } from "../../support/tools.js";
import { root } from "../../support/workspace.js";

testWith("chromium")(
  "each chart opens alone with no label cut off or overprinted, and the page needs no other file",
  async () => {
    const { cwd } = await simulateIn({}, [
      "fantasy-battle",
      "--sweep",
      "damageCap=hit-points,strength",
      "--games",
      "50",
    ]);
    const browser = await chromium.launch({ executablePath: execaSync("which", ["chromium"]).stdout });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    for (const folder of [path.join(root, "reports"), path.join(cwd, "out")]) {
      const charts = readdirSync(folder).filter((name) => name.endsWith(".svg"));
      for (const name of charts) {
        await page.goto(pathToFileURL(path.join(folder, name)).href);
        expect(await page.evaluate(spoiltLabels), name).toEqual([]);
      }
      requests.length = 0;
      await page.goto(pathToFileURL(path.join(folder, "index.html")).href);
      expect(requests).toHaveLength(1);
      expect([charts.length, await page.locator("figure > svg").count()]).toEqual([5, 5]);
    }
  },
);

test.each([
  [1, "100.00%"],
  [0.99999, ">99.99%"],
  [0.00001, "<0.01%"],
  [0, "0.00%"],
])("a rate of %f reads %s", (rate, text) => {
  expect(percent(rate)).toBe(text);
});

function spoiltLabels() {
  if (document.querySelector("parsererror") || !(document.documentElement instanceof SVGSVGElement)) return ["no SVG"];
  const frame = document.documentElement.getBoundingClientRect();
  const labels = [...document.querySelectorAll("text")].map((label) => ({ label, box: label.getBoundingClientRect() }));
  const overlap = (a, b) =>
    Math.min(a.right, b.right) > Math.max(a.left, b.left) && Math.min(a.bottom, b.bottom) > Math.max(a.top, b.top) + 4;
  return labels
    .filter(({ box }) => {
      const inside = box.left >= frame.left && box.right <= frame.right && box.bottom <= frame.bottom;
      return !inside || labels.some((other) => other.box !== box && overlap(other.box, box));
    })
    .map(({ label }) => label.textContent);
}
