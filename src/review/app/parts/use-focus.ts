import { useLayoutEffect, useRef } from "preact/hooks";

/** Puts the cursor in a field when its form appears, and back where it was when the form goes. */
export function useFocus() {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    field.current?.focus();
    field.current?.select();
    return () => {
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  return field;
}
