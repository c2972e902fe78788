import { useEffect } from "preact/hooks";
import { UndoButton } from "./undo-button.js";

export interface Message {
  text: string;
  undoes: string[] | undefined;
}

const SHOWN_MILLISECONDS = 8000;

export function Toast({ message, dismiss }: { message: Message | undefined; dismiss(): void }) {
  useEffect(() => {
    const timer = setTimeout(dismiss, SHOWN_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [message]);
  return (
    <div role="status" aria-label="Last change">
      {message && (
        <div class="toast">
          <span>{message.text}</span>
          {message.undoes && <UndoButton ids={message.undoes} />}
        </div>
      )}
    </div>
  );
}
