import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../engine/errors.js";
import type { ClassView } from "../views/types.js";
import { call } from "./api.js";

const POLL_MILLISECONDS = 1000;

/** The class, kept up with other tabs, the overrides file and any grading. */
export function useLiveClass() {
  const [view, setView] = useState<ClassView>();
  const [error, setError] = useState<string>();
  const latest = useRef<ClassView | undefined>(undefined);
  const show = (next: ClassView): void => {
    // An answer may be overtaken by a later one.
    if (next.version < (latest.current?.version ?? 0)) return;
    latest.current = next;
    setView(next);
  };
  useEffect(() => {
    const poll = async (): Promise<void> => {
      try {
        const status = latest.current && (await call("status", {}));
        if (status === undefined || status.version !== latest.current?.version) show(await call("class", {}));
        setError(undefined);
      } catch (thrown) {
        setError(messageOf(thrown));
      }
      setTimeout(poll, POLL_MILLISECONDS);
    };
    void poll();
  }, []);
  return { view, error, show };
}
