import type { ComponentChildren, InputHTMLAttributes, Ref } from "preact";
import { Problem } from "./states.js";

type FieldProps = Pick<InputHTMLAttributes<HTMLInputElement>, "onKeyDown" | "readOnly" | "placeholder"> & {
  label: string;
  value: string;
  set(value: string): void;
  inputRef?: Ref<HTMLInputElement>;
};

/** Not type="number": a wheel or an arrow key would change a mark unseen, and a decimal comma would be dropped. */
export function PointsField({ label, value, set, inputRef, outOf, ...rest }: FieldProps & { outOf?: number }) {
  return (
    <label class="field points">
      <span>{label}</span>
      <span>
        <input
          {...rest}
          ref={inputRef}
          inputMode="decimal"
          autoComplete="off"
          value={value}
          onInput={(event) => set(event.currentTarget.value)}
        />
        {outOf !== undefined && <span class="quiet"> / {outOf}</span>}
      </span>
    </label>
  );
}

export function TextField({ label, value, set, inputRef, list, ...rest }: FieldProps & { list?: string }) {
  return (
    <label class="field wide">
      <span>{label}</span>
      <input
        {...rest}
        ref={inputRef}
        list={list}
        maxLength={4000}
        autoComplete="off"
        value={value}
        onInput={(event) => set(event.currentTarget.value)}
      />
    </label>
  );
}

export function ReasonField(props: Omit<FieldProps, "label"> & { list?: string }) {
  return <TextField label="Reason, which the student sees" {...props} />;
}

interface FormProps {
  name: string;
  error: string | undefined;
  submit(): void;
  /** Escape does this. */
  cancel?: () => void;
  children: ComponentChildren;
}

export function Form({ name, error, submit, cancel, children }: FormProps) {
  return (
    <form
      class="decision"
      aria-label={name}
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
      onKeyDown={(event) => event.key === "Escape" && cancel?.()}
    >
      {children}
      {cancel && (
        <button type="button" onClick={cancel}>
          Cancel
        </button>
      )}
      <Problem text={error} />
    </form>
  );
}

interface ChoicesProps<Choice> {
  choices: readonly (readonly [text: string, choice: Choice])[];
  chosen: Choice;
  choose(choice: Choice): void;
}

export function Choices<Choice>({ choices, chosen, choose }: ChoicesProps<Choice>) {
  return (
    <div class="choices">
      {choices.map(([text, choice]) => (
        <button key={text} type="button" aria-pressed={choice === chosen} onClick={() => choose(choice)}>
          {text}
        </button>
      ))}
    </div>
  );
}
