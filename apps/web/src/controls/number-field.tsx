import { decimalText, decimalValue, numberName } from "@gridsmith/io";
import { batch } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { takeBack } from "../state/document.ts";
import { caseIndex } from "../state/reading.ts";

interface NumberFieldProps {
  readonly label: string;
  /** The whole name, where `label` is cut short. */
  readonly name?: string;
  readonly value: number | bigint;
  /** So many of the last digits of `value` stand after a point. */
  readonly decimals?: number;
  /** It breaks a rule, but stands. */
  readonly faulty?: boolean;
  /** Gives the reason if it cannot take the value. It must read the document, not its last render. */
  onChange(value: bigint, gesture: unknown): string | undefined;
}

/**
 * Applies each number as it is typed, having taken back the one before. So neither the 1 on
 * the way to 12 nor the 30 on the way to a refused 300 crops a board for good.
 */
export function NumberField({
  label,
  name,
  value,
  decimals,
  faulty,
  onChange,
}: NumberFieldProps): VNode {
  const gesture = useRef({});
  const [typing, setTyping] = useState<{ text: string; refusal?: string }>();
  // Once something else changes the value, as Undo does, what was typed no longer stands for it.
  const settled = useRef<typeof value | undefined>(undefined);
  settled.current ??= value;
  const typed = settled.current === value ? typing : undefined;

  function type(text: string): void {
    batch(() => {
      takeBack(gesture.current);
      const number = decimalValue(text, decimals);
      const refusal =
        number === undefined
          ? `${label} is ${numberName(decimals)}.`
          : onChange(BigInt(number), gesture.current);
      settled.current = undefined;
      setTyping({ text, refusal });
    });
  }

  function leave(): void {
    gesture.current = {};
    setTyping(undefined);
  }

  // A touch can turn to another case and leave the focus here.
  useLayoutEffect(leave, [caseIndex.value]);

  const text = typed?.text ?? decimalText(value, decimals);
  return (
    <>
      <label class="field">
        {label}
        <input
          type="number"
          step={decimalText(1, decimals)}
          value={text}
          style={{ "--digits": text.length }}
          aria-label={name}
          aria-invalid={faulty || typed?.refusal !== undefined}
          onInput={({ currentTarget }) => type(currentTarget.value)}
          onBlur={leave}
        />
      </label>
      {typed?.refusal && (
        <span class="refusal" role="alert">
          {typed.refusal}
        </span>
      )}
    </>
  );
}
