export const FEEDBACK_STYLE = `
:root { --line: #d4d8de; --quiet: #545b66; --tint: #f4f5f7; --link: #0b57b0; }
* { box-sizing: border-box; }
body { font: 15px/1.45 system-ui, sans-serif; color: #1b1f24; background: #fff; margin: 0; }
main { max-width: 56rem; margin: 0 auto; padding: 1rem 1.5rem 3rem; }
h1 { font-size: 1.6rem; margin: .6rem 0 .1rem; }
h2 { font-size: 1.15rem; margin: 1.6rem 0 .5rem; }
h3 { font-size: 1rem; margin: 0; }
p, ul { margin: .35rem 0; }
h1, h2, p, li, summary { overflow-wrap: anywhere; }
pre { background: var(--tint); padding: .6rem .75rem; margin: .4rem 0; overflow-x: auto; font-size: 13px; tab-size: 4; }
pre.command { white-space: pre-wrap; overflow-wrap: anywhere; user-select: all; }
.sides { display: grid; grid: repeat(4, auto) / auto-flow minmax(0, 1fr); gap: 0 .75rem; margin: .4rem 0; }
.sides h4 { margin: 0; padding: .3rem .75rem; font-size: 13px; background: var(--line); }
.sides pre { margin: 0; padding: 0 .75rem; white-space: pre-wrap; overflow-wrap: anywhere; }
.sides h4 + pre { display: flex; align-items: end; padding-top: .5rem; }
.sides pre + pre + pre { padding-bottom: .5rem; }
@media (max-width: 44rem) { .sides { display: block; } }
mark { background: #ffe58a; font-weight: 700; }
ins, del { text-decoration: none; }
ins { background: #d9f2df; }
del { background: #fdeceb; }
.quiet { color: var(--quiet); }
.score { font-size: 1.3rem; font-weight: 700; }
.notice { background: #fff4d1; border-left: 4px solid #9a6700; padding: .5rem .75rem; }
.check { border-top: 1px solid var(--line); padding: .55rem 0; }
.check h3 { display: flex; gap: .75rem; }
.check h3 > :first-child { flex: 0 0 6.5rem; }
.check h3 > :last-child { margin-left: auto; white-space: nowrap; }
.pass { color: #14692e; }
.fail { color: #b3141f; }
.review { color: #7a5200; }
.skipped { color: var(--quiet); }
`;

export const REPORT_STYLE = `${FEEDBACK_STYLE}
main { max-width: 90rem; }
a, .student { color: var(--link); }
nav { display: flex; flex-wrap: wrap; gap: 0 1.25rem; }
:focus-visible { outline: 2px solid var(--link); outline-offset: 1px; }
button, input { font: inherit; }
summary, button { cursor: pointer; }
.student, th button { background: none; border: 0; padding: 0; text-align: inherit; }
.student { text-decoration: underline; max-width: 18rem; overflow: hidden; text-overflow: ellipsis; vertical-align: bottom; }
th button { color: inherit; }
.halves { display: grid; grid-template-columns: minmax(16rem, 1fr) 2fr; gap: 0 3rem; }
@media (max-width: 50rem) { .halves { display: block; } }
.scroll { overflow: auto; max-height: 80vh; scroll-padding-top: 3.5rem; }
#reviews .scroll, #faults .scroll { max-height: 19rem; }
table { border-collapse: separate; border-spacing: 0; width: 100%; font-variant-numeric: tabular-nums; }
th, td { padding: .25rem .4rem; text-align: left; border-bottom: 1px solid var(--line); }
tbody th { font-weight: 400; white-space: nowrap; }
thead th { position: sticky; top: 0; z-index: 1; background: var(--tint); font-size: 13px; vertical-align: bottom; }
[aria-sort=ascending] button::after { content: " ▲"; }
[aria-sort=descending] button::after { content: " ▼"; }
#students td { white-space: nowrap; }
#students tbody th { position: sticky; left: 0; background: #fff; }
#students td.fail { background: #fdeceb; }
#students td.review { background: #fff4d1; }
.crowded thead th:nth-child(n + 5) button { writing-mode: vertical-rl; rotate: 180deg; max-height: 10rem; }
.crowded thead th:nth-child(n + 5), .crowded td:nth-child(n + 5) { padding-inline: .2rem; font-size: 12px; text-align: center; }
#students .scroll:has(.crowded) { scroll-padding-top: 11rem; }
#students input { margin: 0 .5rem .5rem; }
#scores th, #scores td { border: 0; padding: .1rem .5rem .1rem 0; }
#scores td { width: 100%; white-space: nowrap; }
.bar { display: inline-block; height: 0; border-top: .9rem solid #3b76c0; vertical-align: middle; }
#faults details { border-bottom: 1px solid var(--line); padding: .3rem 0; }
#faults .student, #pairings .student { margin-right: .75rem; }
#pairings .scroll { max-height: 30rem; }
#pairings tbody th { font-weight: 700; white-space: normal; padding-top: .8rem; }
#pairings tbody th .quiet { font-weight: 400; }
#pairings td, #pairings tbody th { overflow-wrap: anywhere; vertical-align: top; }
#pairings td:first-child { width: 50%; padding-left: 1.5rem; }
#pairings td:nth-child(2) { width: 6rem; white-space: nowrap; }
#pairings .rare { background: #fff4d1; }
dialog { width: min(60rem, 94vw); border: 1px solid var(--line); border-radius: 6px; padding: 0 1.5rem 1.5rem; }
dialog::backdrop { background: #0008; }
dialog form { position: sticky; top: 0; height: 0; text-align: right; }
dialog form button { margin-top: .75rem; }
`;
