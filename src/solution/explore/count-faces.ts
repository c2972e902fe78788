import { groupBy, range } from "../../statistics/tally.js";
import { timedDraws } from "../dice/decks.js";
import { type RecordedGame, textOf } from "../recording.js";
import type { Recorder } from "./recorder.js";

const LIKELY_COUNTS = [...range(2, 60), 90, 99, 100, 101, 200, 256, 500, 900, 1000, 9000, 10_000];
const MAX_SITES = 6;
const GAMES_TRIED = 30;

/** Finds the faces of draws that hide them, such as `Math.random() < 0.3`: the two edges of a face play alike. */
export async function countFaces(recorder: Recorder, games: readonly RecordedGame[]): Promise<void> {
  const hidden = games.flatMap(({ turns }) => timedDraws(turns)).filter(({ faces }) => faces === 0);
  for (const site of [...groupBy(hidden, (draw) => draw.site).keys()].slice(0, MAX_SITES)) {
    const own = (game: RecordedGame) => timedDraws(game.turns).filter((draw) => draw.site === site);
    const tried = games.filter((game) => own(game).length > 0).sort((a, b) => own(b).length - own(a).length);
    const playsAlike = async (faces: number): Promise<boolean> => {
      for (const [trial, game] of [...tried, ...tried, ...tried].slice(0, GAMES_TRIED).entries()) {
        const at = async (edge: number): Promise<string> => {
          // Each trial moves on by a face, and spare values keep a game that runs longer in step.
          const drawn = [...own(game).map(({ fraction }) => fraction), ...range(0, 40).map((n) => (n * 0.618) % 1)];
          const fractions = drawn.map((fraction) => (((Math.floor(fraction * faces) + trial) % faces) + edge) / faces);
          return textOf(await recorder.replay(game, [{ sites: [site], fractions, faces }]));
        };
        if ((await at(0.02)) !== (await at(0.98))) return false;
      }
      return true;
    };
    for (const faces of LIKELY_COUNTS) {
      if (!(await playsAlike(faces))) continue;
      recorder.faces.set(site, faces);
      break;
    }
  }
}
