import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface ChoiceProps<Value> {
  label: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  hint?: string;
  value: Value;
  options: readonly { value: Value; label: ComponentChildren; note?: string; disabled?: boolean }[];
  onChange(value: Value): void;
}

/** One of a few, as a row of segments that wraps. They are radio buttons underneath. */
export function Choice<Value>(props: ChoiceProps<Value>) {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend class={props.hideLabel ? "sr-only" : "field-label"}>{props.label}</legend>
      <div class="choice-options">
        {props.options.map((option) => (
          <label key={String(option.value)} class="choice-option">
            <input
              type="radio"
              name={name}
              checked={option.value === props.value}
              disabled={option.disabled}
              onChange={() => props.onChange(option.value)}
            />
            <span>
              {option.label}
              {option.note && <small>{option.note}</small>}
            </span>
          </label>
        ))}
      </div>
      {props.hint && <p class="muted field-hint">{props.hint}</p>}
    </fieldset>
  );
}

interface SwitchProps {
  label: string;
  hint?: string;
  checked: boolean;
  disabled?: boolean;
  onChange(checked: boolean): void;
}

export function Switch({ label, hint, checked, disabled, onChange }: SwitchProps) {
  const id = useId();
  return (
    <label class="switch">
      <span>
        <span id={`${id}-label`} class="field-label">
          {label}
        </span>
        <span id={`${id}-hint`} class="muted">
          {hint}
        </span>
      </span>
      <input
        type="checkbox"
        role="switch"
        aria-checked={checked}
        aria-labelledby={`${id}-label`}
        aria-describedby={`${id}-hint`}
        checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

/** A label above one input or select. */
export function Field(props: { label: string; hint?: string; children: ComponentChildren }) {
  return (
    <div>
      {/* biome-ignore lint/a11y/noLabelWithoutControl: the control is the child */}
      <label class="field">
        <span class="field-label">{props.label}</span>
        {props.children}
      </label>
      {props.hint && <p class="muted field-hint">{props.hint}</p>}
    </div>
  );
}
