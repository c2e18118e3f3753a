import { type ReactElement, useId } from 'react';
import styles from './Segmented.module.css';

export interface ChoiceProps<Value extends string> {
  label: string;
  value: Value;
  options: { value: Value; label: string }[];
  onChange: (value: Value) => void;
}

/** A choice of one among a few, all in view. */
export function Segmented<Value extends string>({ label, value, options, onChange }: ChoiceProps<Value>): ReactElement {
  const name = useId();
  return (
    <div className={styles.segmented} role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={option.value}>
          <input type="radio" name={name} checked={option.value === value} onChange={() => onChange(option.value)} />
          {option.label}
        </label>
      ))}
    </div>
  );
}
