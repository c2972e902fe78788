import type { Dialogue } from "../../engine/game.js";
import { BLANK_LINE, type Line } from "../../engine/messages.js";
import { type Asking, askNumber, askText, isNumberIn } from "../../engine/questions.js";
import type { Point } from "./physics.js";
import {
  type Cannon,
  canFire,
  isFull,
  RANGES,
  refusalOf,
  type Target,
  type TargetEvent,
  type TargetMove,
  type TargetState,
} from "./rules.js";
import type { TargetRules } from "./settings.js";

const ownMessages = {
  emptyCannon: "Cannon {number} has no shots remaining.",
  allEmpty: "All cannons empty. Game over.",
  badCoordinate: "Please enter a whole number.",
  badShots: "Please enter a whole number, 0 or more.",
  badBearing: "Please enter a number of degrees.",
  badDeclination: "Please enter a number of degrees from 0 to 90.",
};

export const dialogue: Dialogue<TargetRules, TargetMove, TargetEvent, TargetState> = {
  messages: {
    welcome: "Project 6 - Target Practice, Part II",
    commandPrompt: "Command (add, fire, exit)? ",
    piecePrompt: "(cannon, target)? ",
    firstPoint: "Enter first point for target:",
    secondPoint: "Enter second point for target:",
    cannonPoint: "Enter coordinate for new cannon {number}:",
    xPrompt: "X? ",
    yPrompt: "Y? ",
    shotsPrompt: "Number of shots? ",
    targetAdded: "Target {number} at [({x1},{y1},0):({x2},{y2},0)]",
    cannonAdded: "Cannon {number} at ({x},{y},0), {shots} shots remaining.",
    cannonHeading: "Cannon status:",
    cannonRow: "  Cannon {number} at ({x},{y},0), {shots} shots remaining.",
    targetHeading: "Target status:",
    targetRow: "  Target {number} at [({x1},{y1},0):({x2},{y2},0)]",
    hitTargetRow: "  Target {number} at [({x1},{y1},0):({x2},{y2},0)] HIT",
    cannonPrompt: "Which cannon? ",
    firing: "Firing cannon {number}:",
    bearingPrompt: "Bearing? ",
    declinationPrompt: "Declination? ",
    impact: "Impact at ({x},{y},0)",
    targetHit: "Target {number} hit! Well done.",
    allHit: "All targets hit. Well done!",
    unknownCommand: "Error: unknown command",
    tooManyCannons: "Error: already have {max} cannons",
    tooManyTargets: "Error: already have {max} targets",
    invalidCannon: "Error: invalid cannon number",
    cannotAdd: "Error: cannot add",
    ...ownMessages,
  },
  ownMessages: Object.keys(ownMessages),
  render,
  askMove,
  typeMove,
};

const ORIGIN: Point = { x: 0, y: 0 };

export function render(event: TargetEvent, rules: TargetRules): Line[] {
  switch (event.type) {
    case "targetAdded":
      return [targetLine("targetAdded", event.number, event.target)];
    case "cannonAdded":
      return [cannonLine("cannonAdded", event.number, event.cannon)];
    case "emptyCannon":
    case "targetHit":
      return [{ message: event.type, values: { number: event.number } }];
    case "impact":
      return [{ message: "impact", values: { ...event.at } }];
    case "tooManyTargets":
      return [{ message: event.type, values: { max: rules.maxTargets } }];
    case "tooManyCannons":
      return [{ message: event.type, values: { max: rules.maxCannons } }];
    case "status":
      return [
        BLANK_LINE,
        { message: "cannonHeading" },
        ...event.cannons.map((cannon, number) => cannonLine("cannonRow", number, cannon)),
        { message: "targetHeading" },
        ...event.targets.map((target, number) => targetLine(target.hit ? "hitTargetRow" : "targetRow", number, target)),
      ];
    case "continue":
      return [BLANK_LINE];
    default:
      return [{ message: event.type }];
  }
}

function targetLine(message: string, number: number, { first, second }: Target): Line {
  return { message, values: { number, x1: first.x, y1: first.y, x2: second.x, y2: second.y } };
}

function cannonLine(message: string, number: number, { at, shots }: Cannon): Line {
  return { message, values: { number, ...at, shots } };
}

function* askMove(state: TargetState): Asking<TargetMove> {
  const command = yield* askText({ prompt: { message: "commandPrompt" } });
  if (command === "add") return yield* askPiece(state);
  if (command === "fire") return yield* askShot(state);
  return { type: command === "exit" ? "exit" : "unknownCommand" };
}

// A move that the rules will refuse is returned at once, without asking for its numbers.
function* askPiece(state: TargetState): Asking<TargetMove> {
  const type = yield* askText({ prompt: { message: "piecePrompt" } });
  if (type === "target") {
    if (isFull(state, type)) return { type, first: ORIGIN, second: ORIGIN };
    const first = yield* askPoint({ message: "firstPoint" });
    return { type, first, second: yield* askPoint({ message: "secondPoint" }) };
  }
  if (type !== "cannon") return { type: "cannotAdd" };
  if (isFull(state, type)) return { type, at: ORIGIN, shots: 0 };
  const at = yield* askPoint({ message: "cannonPoint", values: { number: state.cannons.length } });
  const shots = yield* askNumber({ prompt: { message: "shotsPrompt" } }, RANGES.shots, { message: "badShots" });
  return { type, at, shots };
}

function* askPoint(heading: Line): Asking<Point> {
  const complaint = { message: "badCoordinate" };
  const x = yield* askNumber({ intro: [heading], prompt: { message: "xPrompt" } }, RANGES.coordinate, complaint);
  return { x, y: yield* askNumber({ prompt: { message: "yPrompt" } }, RANGES.coordinate, complaint) };
}

function* askShot(state: TargetState): Asking<TargetMove> {
  const typed = yield* askText({ prompt: { message: "cannonPrompt" } });
  const cannon = isNumberIn(typed, RANGES.coordinate) ? Number(typed) + 0 : -1;
  if (!canFire(state.cannons[cannon])) return { type: "fire", cannon, bearing: 0, declination: 0 };
  const bearing = yield* askNumber(
    { intro: [{ message: "firing", values: { number: cannon } }], prompt: { message: "bearingPrompt" } },
    RANGES.bearing,
    { message: "badBearing" },
  );
  const declination = yield* askNumber({ prompt: { message: "declinationPrompt" } }, RANGES.declination, {
    message: "badDeclination",
  });
  return { type: "fire", cannon, bearing, declination };
}

function typeMove(move: TargetMove, state: TargetState): string[] {
  const refused = refusalOf(state, move) !== undefined;
  switch (move.type) {
    case "target":
      return ["add", "target", ...(refused ? [] : spell(move.first.x, move.first.y, move.second.x, move.second.y))];
    case "cannon":
      return ["add", "cannon", ...(refused ? [] : spell(move.at.x, move.at.y, move.shots))];
    case "fire": {
      const angles = canFire(state.cannons[move.cannon]) ? spell(move.bearing, move.declination) : [];
      return ["fire", String(move.cannon), ...angles];
    }
    case "cannotAdd":
      return ["add", "banana"];
    default:
      return [move.type === "exit" ? "exit" : "dance"];
  }
}

// String(1e-7) has an exponent, which the prompts do not take.
function spell(...numbers: number[]): string[] {
  return numbers.map((number) => (String(number).includes("e") ? number.toFixed(24) : String(number)));
}
