import type { Said } from "../../../referee/sentences.js";
import { hasEnded } from "../../../referee/side-questions.js";
import { contains, type Point } from "../physics.js";
import type { Hearing } from "./judge-context.js";
import { readHits } from "./read-hits.js";
import { endOf, pointText, rectangleText } from "./round.js";

/**
 * `hits`, for a turn whose shot (if any) the rules have already landed on `field`. `newly` are the targets that it
 * should have hit. Afterwards `field` holds the hits that the program claims. False when those cannot be told.
 */
export function judgeHits(hearing: Hearing, impact: Point | undefined, newly: readonly number[]): boolean {
  const { turn, field, model, fail, reached, referee } = hearing;
  const { announced, marked, cheer } = readHits(turn, field.targets, model.hits, model.reader);
  const shot = impact && `The shot landed at ${pointText(impact)}`;
  const wrong = (kind: string, message: string, at?: Said): void => {
    // Without a printed impact, the physics may be what differs.
    if (model.impact.size === 0)
      referee.doubt("hits", "No impact is printed, and the hits are not those of the handout's physics.");
    else fail("hits", { kind, message, at });
  };
  const namesHits = [...model.hits.markers.values()].some(({ lasting, names }) => !lasting && names !== undefined);
  const silent = announced.size === 0 && cheer === undefined;
  let known = true;
  field.targets.forEach((target, number) => {
    const name = `target ${number}, ${rectangleText(target)}`;
    const claim = marked?.get(number) ?? announced.get(number);
    const isNew = newly.includes(number);
    if (!target.hit && claim !== undefined) {
      wrong(
        "a target outside the impact is hit",
        `${shot ?? "No shot was fired"}, ${shot ? "outside" : "at"} ${name}, but the program calls it hit.`,
        claim,
      );
      target.hit = true;
    } else if (isNew && (marked ? !marked.has(number) : claim === undefined && (namesHits || silent))) {
      // The last hit may be told by the ending alone, and a program may tell of no hit in any other way.
      if (marked === undefined && hasEnded(endOf(turn)) && field.targets.every(({ hit }) => hit)) return;
      if (marked === undefined && model.hits.markers.size === 0 && reached.has("wins silently")) {
        referee.doubt("hits", "The game can be won, but we found nothing that tells which targets a shot hit.");
        return;
      }
      const kind =
        newly.length > 1 ? "one of several overlapping targets is missed" : "a target around the impact is missed";
      wrong(
        kind,
        `${shot}, inside ${name}, but the program does not ${marked && announced.has(number) ? "mark" : "count"} it as hit.`,
      );
      target.hit = false;
      known &&= marked !== undefined || namesHits;
    } else if (target.hit && marked !== undefined && !marked.has(number) && isListed(hearing, number)) {
      wrong(
        "a hit is forgotten",
        `Target ${number} was hit earlier, but the status no longer marks it. A target stays hit.`,
      );
      target.hit = false;
    } else if (isNew) reached.add("hit");
  });
  if (
    cheer !== undefined &&
    impact !== undefined &&
    announced.size === 0 &&
    !hasEnded(endOf(turn)) &&
    !field.targets.some((target) => contains(target, impact))
  ) {
    wrong("a miss is called a hit", `${shot}, outside every target, but the program tells of a hit.`, cheer);
    return false;
  }
  return known;
}

// A status may leave out the targets that are gone.
function isListed({ field, model, turn }: Hearing, number: number): boolean {
  const x = field.targets[number]?.first.x;
  const said = model.reader.in(endOf(turn));
  const rows = said.filter(
    ({ sentence }) => model.hits.rows.has(sentence.template) || model.hits.markers.get(sentence.template)?.lasting,
  );
  return (
    said.some(({ sentence }) => sentence.figures.some(({ value }) => value === x)) ||
    rows.length >= field.targets.length
  );
}
