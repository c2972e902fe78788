import { html, type Markup } from "./markup.js";
import { type Meaning, type Wording, wordingCount } from "./pairings.js";
import { studentButton } from "./student-panel.js";

export const PAIRINGS_HEADING = "Own words";
const MOST_UNFOLDED = 4;

/** What the students' own words were taken to mean, once for the class. */
export function pairingsSection(meanings: readonly Meaning[]): Markup {
  const groups = meanings.map(
    ({ means, wordings }) =>
      html`<tbody><tr><th scope="rowgroup" colspan="3"><span class="quiet">Taken to mean</span> ${means}</th></tr>${wordings.map(row)}</tbody>\n`,
  );
  return html`<section id="pairings"><h2>${PAIRINGS_HEADING} (${wordingCount(meanings)})</h2>
<p>These lines were taken to mean a line of the solution's, because they come at the same moments. See that each says the same thing.
If one does not, reject it in <code>playgrade review</code>, or change that student's points in <code>overrides.csv</code>.</p>
<div class="scroll"><table><thead><tr><th scope="col">The program says</th><th scope="col">Students</th><th scope="col">Who</th></tr></thead>
${groups}</table></div></section>`;
}

function row({ said, students, isRare, alsoMeans }: Wording): Markup {
  const buttons = students.map((student) => html`${studentButton(student)} `);
  const who =
    students.length > MOST_UNFOLDED ? html`<details><summary>Show them</summary>${buttons}</details>` : buttons;
  const also = alsoMeans.map((other) => html`<br><span class="fail">Also taken to mean “${other}”</span>`);
  return html`<tr${isRare && html` class="rare"`}><td>${said}${also}</td><td>${students.length}${isRare && html` <b>rare</b>`}</td><td>${who}</td></tr>`;
}
