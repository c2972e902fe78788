import { InputError } from "./errors.js";

/** Far above any real game, and low enough that no input can stall one. */
export const TYPING_LIMITS = { lines: 20_000, lineLength: 10_000, transcriptLength: 8_000_000 } as const;

export interface Transcribed {
  /** What a terminal would show: the output, with each typed line echoed after its prompt. */
  transcript: string;
  typed: string[];
  /** Where in the transcript each typed line starts. */
  typedAt: number[];
}

export function startTranscript(opening: string): Transcribed {
  return { transcript: opening, typed: [], typedAt: [] };
}

export function addExchange(soFar: Transcribed, line: string, output: string): void {
  soFar.typed.push(line);
  soFar.typedAt.push(soFar.transcript.length);
  soFar.transcript += `${line}\n${output}`;
}

export function lastLineOf({ transcript }: Transcribed): string {
  const text = transcript.trimEnd();
  return text.slice(text.lastIndexOf("\n") + 1).slice(-200);
}

/** Throws when typing `line` would pass a limit. */
export function requireRoom({ transcript, typed }: Transcribed, line: string): void {
  const { lines, lineLength, transcriptLength } = TYPING_LIMITS;
  if (line.length > lineLength) {
    throw new InputError(`A typed line is longer than the limit of ${lineLength} characters. Is it the right input?`);
  }
  if (typed.length >= lines) {
    throw new InputError(`The game had not ended at the limit of ${lines} typed lines. Is it the right input?`);
  }
  if (transcript.length > transcriptLength) {
    throw new InputError(`The transcript is past the limit of ${transcriptLength} characters. Play a shorter game.`);
  }
}
