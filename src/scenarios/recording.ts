import { readFileSync, statSync } from "node:fs";
import { Document, visit } from "yaml";
import type { Variant } from "../engine/terminal.js";
import type { Transcribed } from "../engine/transcript.js";
import { saveFile } from "../files/atomic.js";
import { keepUnlessOurs } from "../files/others-files.js";
import { transcriptFileOf } from "./locations.js";
import { SCENARIO_FORMAT_VERSION, type ScenarioFile } from "./scenario-schema.js";

/** A game that a person has played, to its end or not. */
export type Recording = Transcribed & {
  /** The game's name, or the path from the scenario file of its module or of a solution's assignment file. */
  source: string;
  seed: number;
  finished: boolean;
} & (OnEngine | { game?: undefined });

export interface OnEngine extends Variant {
  /** The ids of the messages that it printed. */
  shown: ReadonlySet<string>;
}

/** Saves the scenario and its transcript, and returns the files that it wrote. */
export function saveRecording(file: string, recording: Recording, warn: (text: string) => void = () => {}): string[] {
  const replace = (name: string, text: string): void => {
    // A recording is there to be edited, so no earlier one is known to be ours alone.
    keepUnlessOurs(name, (old) => readFileSync(old, "utf8") === text, warn);
    saveFile(name, text);
  };
  replace(file, scenarioText(recording));
  // A device, such as /dev/stdout, has no folder of the user's for a transcript to go in.
  if (!statSync(file).isFile()) return [file];
  replace(transcriptFileOf(file), recording.transcript);
  return [file, transcriptFileOf(file)];
}

export function scenarioText(recording: Recording): string {
  const { source, seed, typed, finished } = recording;
  const scenario: ScenarioFile = {
    formatVersion: SCENARIO_FORMAT_VERSION,
    game: source,
    seed,
    ...(recording.game && changesOf(recording)),
    // Only a list keeps an empty line.
    input: typed.includes("") ? typed : typed.map((line) => `${line}\n`).join(""),
  };
  const document = new Document(scenario);
  if (!finished) document.commentBefore = " Unfinished: add the lines that end the game, then run verify --update.";
  visit(document, {
    Scalar(_key, node) {
      if (node.value === scenario.input && typed.length > 0) node.type = "BLOCK_LITERAL";
    },
  });
  return document.toString({ lineWidth: 0 });
}

function changesOf({ game, shown, ...variant }: OnEngine): Partial<ScenarioFile> {
  const rules = Object.entries(variant.rules).filter(([name, value]) => value !== game.settings[name]?.default);
  const messages = Object.entries(variant.messages).filter(([id, text]) => text !== game.messages[id]);
  const showsOurText = game.ownMessages?.some((id) => shown.has(id) && variant.messages[id] === game.messages[id]);
  return {
    ...(rules.length > 0 && { rules: Object.fromEntries(rules) }),
    ...(messages.length > 0 && { messages: Object.fromEntries(messages) }),
    ...(showsOurText && { engineOnly: true }),
  };
}
