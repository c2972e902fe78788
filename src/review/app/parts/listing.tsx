import { type ComponentChildren, Fragment } from "preact";
import { useMemo } from "preact/hooks";
import { printable } from "../../../files/printable.js";
import type { SourceFile } from "../../../submission/list-files.js";
import { highlight } from "./highlight.js";
import { useMask } from "./use-mask.js";

interface ListingProps {
  student: string;
  file: SourceFile;
  /** Lines to mark, from 1. */
  marked?: readonly number[];
  /** Makes each line's number a button. */
  onLine?: (line: number) => void;
  under?: (line: number) => ComponentChildren;
}

export function Listing({ student, file, marked = [], onLine, under }: ListingProps) {
  const mask = useMask(student);
  const lines = useMemo(
    () =>
      highlight({ path: file.path, text: mask(file.text) }).map((pieces) =>
        pieces.map(({ text, kind }, at) =>
          kind === undefined ? (
            text
          ) : (
            <span key={at} data-token={kind}>
              {text}
            </span>
          ),
        ),
      ),
    [file.path, file.text, mask],
  );
  const isMarked = new Set(marked);
  const name = printable(mask(file.path));
  return (
    <section class="listing" aria-label={name}>
      <h3>{name}</h3>
      {lines.map((pieces, at) => (
        <Fragment key={at}>
          <div class="line">
            {onLine ? (
              <button
                type="button"
                class="number"
                tabIndex={at === 0 ? 0 : -1}
                aria-label={`Comment on line ${at + 1}`}
                onClick={() => onLine(at + 1)}
                onKeyDown={moveBetweenLines}
              >
                {at + 1}
              </button>
            ) : (
              <span class="number">{at + 1}</span>
            )}
            <code>{isMarked.has(at + 1) ? <mark>{pieces}</mark> : pieces}</code>
          </div>
          {under?.(at + 1)}
        </Fragment>
      ))}
    </section>
  );
}

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10 };

/** A file is one stop for the Tab key, however many lines it has. */
function moveBetweenLines(event: KeyboardEvent): void {
  const step = STEPS[event.key];
  if (step === undefined) return;
  event.preventDefault();
  const button = event.currentTarget as HTMLElement;
  const all = [...(button.closest(".listing")?.querySelectorAll<HTMLElement>("button.number") ?? [])];
  all[Math.min(all.length - 1, Math.max(0, all.indexOf(button) + step))]?.focus();
}
