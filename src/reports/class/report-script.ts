/** Runs in the class report: sorting, finding, and opening a student. */
export const REPORT_SCRIPT = `
const body = document.querySelector("#students tbody");
const rows = [...body.rows];
const headings = [...document.querySelectorAll("#students thead th")];
const collator = new Intl.Collator(undefined, { numeric: true });

function sortBy(heading) {
  const column = headings.indexOf(heading);
  const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  for (const other of headings) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  const compare = ({ cells: { [column]: a } }, { cells: { [column]: b } }) =>
    "value" in a.dataset ? a.dataset.value - b.dataset.value : collator.compare(a.textContent, b.textContent);
  body.replaceChildren(...[...rows].sort((a, b) => sign * compare(a, b)));
}

const dialog = document.querySelector("dialog");

function openStudent({ student, check }) {
  const article = dialog.querySelector("article");
  article.replaceChildren(document.getElementById("student-" + student).content.cloneNode(true));
  dialog.setAttribute("aria-label", article.querySelector("h1").textContent);
  dialog.showModal();
  dialog.scrollTop = 0;
  [...article.querySelectorAll(".check")].find(({ dataset }) => dataset.check === check)?.scrollIntoView();
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.dataset.student) openStudent(button.dataset);
  else if (headings.includes(button?.parentElement)) sortBy(button.parentElement);
});

const plain = (text) => text.normalize("NFKD").replace(/\\p{M}/gu, "").toLowerCase();
const texts = new Map(rows.map((row) => [row, plain([...row.cells].slice(0, 3).map((cell) => cell.textContent).join(" "))]));

document.querySelector("#find").addEventListener("input", ({ target }) => {
  const wanted = plain(target.value.trim());
  for (const row of rows) row.hidden = !texts.get(row).includes(wanted);
  document.querySelector("#shown").textContent = rows.filter((row) => !row.hidden).length + " of " + rows.length;
});
`;
