import { type ComponentProps, type ReactElement, type ReactNode, useId } from 'react';
import styles from './Field.module.css';

interface TextFieldProps extends Omit<ComponentProps<'textarea'>, 'onChange'> {
  label: string;
  hint?: string;
  problems?: string[];
  onChange: (text: string) => void;
}

/** Lines of code-like text, with their label and what is wrong with them. */
export function TextField({ label, hint, problems = [], onChange, ...rest }: TextFieldProps): ReactElement {
  const id = useId();
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      <textarea
        id={id}
        spellCheck={false}
        aria-invalid={problems.length > 0}
        aria-describedby={`${id}-help`}
        onChange={({ target }) => onChange(target.value)}
        {...rest}
      />
      <div id={`${id}-help`} className={styles.hint}>
        {problems.length === 0 && hint}
        {problems.map((problem) => (
          <p key={problem} className={styles.problem}>
            {problem}
          </p>
        ))}
      </div>
    </div>
  );
}

interface CheckboxProps {
  label: ReactNode;
  hint?: string;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}

export function Checkbox({ label, hint, onChange, ...rest }: CheckboxProps): ReactElement {
  return (
    <label className={styles.checkbox}>
      <input type="checkbox" onChange={({ target }) => onChange(target.checked)} {...rest} />
      <span>{label}</span>
      {hint && <span className={styles.hint}>{hint}</span>}
    </label>
  );
}
