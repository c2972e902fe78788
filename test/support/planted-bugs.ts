import { contains } from "../../src/games/target-practice/physics.js";
import { fantasyBattle, targetPractice, vampireHunt } from "../../src/index.js";

const GAMES = { "vampire-hunt": vampireHunt, "target-practice": targetPractice, "fantasy-battle": fantasyBattle };

export const replacing = (from, to) => ({ retell: (text) => text.replace(from, to) });
/** Makes another move than the one that was typed. */
const moving = (change) => ({ around: (step, state, move, ...rest) => step(state, change(move, state), ...rest) });
/** Changes each value that is drawn with `label`. */
const drawing = (label, change) => ({
  around(step, state, move, dice, emit) {
    const roll = (name, low, high) => (name === label ? change : Number)(dice.roll(name, low, high));
    step(state, move, { roll, chance: (...odds) => dice.chance(...odds) }, emit);
  },
});
/** Changes the state as each event of `type` happens. */
const on = (type, change) => ({
  around: (step, state, move, dice, emit) =>
    step(state, move, dice, (event) => emit(event.type === type ? (change(state, event, move) ?? event) : event)),
});
/** Changes the state once a move is made, knowing the state before it. */
const after = (change) => ({
  around(step, state, move, ...rest) {
    const before = structuredClone(state);
    step(state, move, ...rest);
    change(state, move, before);
  },
});

/** Bugs by game and by the check that each should cost. A program with bugs from two checks has two mistakes. */
export const BUGS = {
  "vampire-hunt": {
    wording: { "a typo": { messages: { welcome: "Welcome to the vampire hunt game" } } },
    cheat: {
      "swaps x and y": replacing(/Victim at (\d+) (\d+)/, "Victim at $2 $1"),
      "always shows": moving((move) => ("cheat" in move ? { cheat: true } : move)),
      "never shows": moving((move) => ("cheat" in move ? { cheat: false } : move)),
    },
    distance: {
      "no square root": on("distance", (_, event) => ({ ...event, distance: event.distance ** 2 })),
      "cut to a whole number": on("distance", (_, event) => ({ ...event, distance: Math.floor(event.distance) })),
    },
    blood: {
      "swaps graze and hit": { messages: { graze: vampireHunt.messages.hit, hit: vampireHunt.messages.graze } },
      "a miss is a graze": on("arrow", (_, event) => ({ ...event, damage: event.damage || 1 })),
    },
    ending: {
      "goes on at 0": after((state) => {
        if (state.phase === "lost" && state.blood === 0) state.phase = "hunt";
      }),
      "goes on after a bite": after((state) => {
        if (state.phase === "won") state.phase = "hunt";
      }),
    },
    "victim-odds": {
      "never the last column": moving((move, state) => {
        state.victimX %= 9;
        return move;
      }),
    },
    "blood-odds": { "never 10": { rules: { bloodMax: 9 } } },
    "arrow-odds": { "never misses": drawing("arrow", (damage) => damage || 1) },
  },
  "target-practice": {
    wording: { "a typo": { messages: { welcome: "Project 6" } } },
    add: {
      "room for four targets": { rules: { maxTargets: 4 } },
      "turns cannons round": moving((move) =>
        move.type === "cannon" ? { ...move, at: { x: move.at.y, y: move.at.x } } : move,
      ),
      "numbers from 1": replacing(/(Target|Cannon) (\d)/g, (_, piece, number) => `${piece} ${+number + 1}`),
    },
    impact: {
      "too slow": { rules: { velocity: 40 } },
      "always the first cannon": moving((move, { cannons }) =>
        move.type === "fire" && cannons[move.cannon] ? { ...move, cannon: 0 } : move,
      ),
      radians: moving((move) => (move.type === "fire" ? { ...move, bearing: (move.bearing * 180) / Math.PI } : move)),
    },
    hits: {
      "forgets hits": on("impact", ({ targets }) => {
        for (const target of targets) target.hit = false;
      }),
      "hits the next target too": on("impact", ({ targets }, { at }) => {
        const number = targets.findIndex((target) => contains(target, at));
        if (number !== -1 && targets[number + 1] && !contains(targets[number + 1], at)) targets[number + 1].hit = true;
      }),
    },
    shots: {
      "shots are free": on("impact", ({ cannons }, _, { cannon }) => {
        cannons[cannon].shots += 1;
      }),
      "a shot costs every cannon": on("impact", ({ cannons }, _, { cannon }) => {
        for (const other of cannons) if (other !== cannons[cannon] && other.shots > 0) other.shots -= 1;
      }),
    },
    errors: {
      "no cannot add": replacing("Error: cannot add\n", ""),
      "no unknown command": replacing("Error: unknown command\n", ""),
    },
    ending: {
      "exit is unknown": moving((move) => (move.type === "exit" ? { type: "unknownCommand" } : move)),
      "goes on when all are hit": after((state) => {
        if (state.ending === "allHit") state.ending = undefined;
      }),
    },
  },
  "fantasy-battle": {
    wording: { "a typo": { messages: { welcome: "Welcome to the Fantasy game" } } },
    roster: {
      "an Elf is a Human": moving((move) => (move.species === "Elf" ? { ...move, species: "Human" } : move)),
    },
    "turn-order": {
      "skips after a death": after((state, move, before) => {
        if (move.type === "attack" && state.fighters.length < before.fighters.length)
          state.current = (before.current + 1) % state.fighters.length;
      }),
      "starts with the second": after((state, move) => {
        if (move.type === "begin") state.current = 1;
      }),
    },
    attack: {
      "hurts the attacker too": on("attack", (_, { attacker }) => {
        if (attacker.strength > 1) attacker.strength -= 1;
      }),
      "wears hit points down": on("attack", (_, { target }) => {
        if (target.hitPoints > 5) target.hitPoints -= 1;
      }),
    },
    death: {
      "dies below 10": on("attack", (_, { target }) => {
        if (target.strength < 10) target.strength = 0;
      }),
    },
    "pass-quit": {
      "quit only passes": moving((move) => (move.type === "quit" ? { type: "pass" } : move)),
      "pass stays": after((state, move, before) => {
        if (move.type === "pass") state.current = before.current;
      }),
    },
    ending: { "names no winner": replacing(/.*You Won!\n/, "") },
    "damage-odds": {
      "magic is common": { rules: { magicPercent: 50 } },
      "damage from 0": drawing("damage", (damage) => damage - 1),
    },
  },
};

/** The options for `gradeEngine` that plant all of `bugs` in the game `name`. */
export function planted(name, ...bugs) {
  const step = bugs.reduce((inner, { around }) => (around ? around.bind(null, inner) : inner), GAMES[name].step);
  return {
    rules: Object.assign({}, ...bugs.map(({ rules }) => rules)),
    messages: Object.assign({}, ...bugs.map(({ messages }) => messages)),
    game: { step },
    retell: (text) => bugs.reduce((told, { retell }) => retell?.(told) ?? told, text),
  };
}
