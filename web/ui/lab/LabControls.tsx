import type { TFunction } from 'i18next';
import { Play } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, useId } from 'react';
import { useTranslation } from 'react-i18next';
import {
  ALLOWED_HOSTS,
  BLOCKLIST,
  CUT_LENGTH,
  GUARD_IDS,
  MAX_CONTENT_LENGTH,
  METADATA_MODES,
  RECORD_MODES,
  SCENARIOS,
  type Setup,
} from '../../lab/setup.ts';
import { changeSetup, useLab } from '../../state/lab.ts';
import { Button } from '../kit/Button.tsx';
import { Checkbox, TextField } from '../kit/Field.tsx';
import { Segmented } from '../kit/Segmented.tsx';
import styles from './Lab.module.css';

type NameOf<Value> = { [Name in keyof Setup]: Value extends Setup[Name] ? Name : never }[keyof Setup];
type TextName = NameOf<string>;
type ChoiceName = Exclude<keyof Setup, TextName | NameOf<boolean>>;

/** The fewest lines that each text is given. */
const TEXT_ROWS: Record<TextName, number> = { ownerUrl: 2, title: 1, description: 3, comment: 2, diff: 3 };

const CHOICES: Record<ChoiceName, (t: TFunction) => { value: string; label: string }[]> = {
  scenario: (t) => SCENARIOS.map((value) => ({ value, label: t(`lab.scenario.${value}`) })),
  metadata: (t) => METADATA_MODES.map((value) => ({ value, label: t(`lab.metadata.${value}`) })),
  record: (t) => RECORD_MODES.map((value) => ({ value, label: t(`lab.record.${value}`, { length: CUT_LENGTH }) })),
  guard: (t) => GUARD_IDS.map((value) => ({ value, label: t(`lab.guard.${value}.name`) })),
};

const isText = (name: keyof Setup): name is TextName => name in TEXT_ROWS;
const isChoice = (name: keyof Setup): name is ChoiceName => name in CHOICES;

interface LabControlsProps {
  names: (keyof Setup)[];
  /** Texts on offer for the first text control. */
  examples?: { label: string; value: string }[];
  onRun: () => void;
}

/** A switch runs the lab at once. A text waits for the Run button. */
export function LabControls({ names, examples = [], onRun }: LabControlsProps): ReactElement {
  const { t } = useTranslation();
  const setup = useLab((lab) => lab.setup);
  const firstText = names.find(isText);
  const apply = (changes: Partial<Setup>): void => {
    changeSetup(changes);
    onRun();
  };
  const runOnEnter = ({ key, ctrlKey, metaKey }: KeyboardEvent): void => {
    if (key === 'Enter' && (ctrlKey || metaKey)) onRun();
  };
  return (
    <div className={styles.controls}>
      {names.filter(isText).map((name) => (
        <TextField
          key={name}
          label={t(`lab.control.${name}`)}
          rows={TEXT_ROWS[name]}
          maxLength={MAX_CONTENT_LENGTH}
          value={setup[name]}
          onChange={(text) => changeSetup({ [name]: text })}
          onKeyDown={runOnEnter}
        />
      ))}
      {firstText && (
        <div className={styles.examples}>
          <Button look="primary" icon={Play} title={t('lab.runKeys')} onClick={() => onRun()}>
            {t('lab.run')}
          </Button>
          {examples.map(({ label, value }) => (
            <Button key={label} aria-pressed={setup[firstText] === value} onClick={() => apply({ [firstText]: value })}>
              {label}
            </Button>
          ))}
        </div>
      )}
      {names.map((name) => {
        if (isText(name)) return null;
        if (isChoice(name)) return <Choice key={name} name={name} onChange={(value) => apply({ [name]: value })} />;
        const label = t(`lab.control.${name}`);
        return <Checkbox key={name} label={label} checked={setup[name]} onChange={(on) => apply({ [name]: on })} />;
      })}
    </div>
  );
}

function Choice({ name, onChange }: { name: ChoiceName; onChange: (value: string) => void }): ReactElement {
  const { t } = useTranslation();
  const id = useId();
  const setup = useLab((lab) => lab.setup);
  const label = t(`lab.control.${name}`);
  const options = CHOICES[name](t);
  if (name !== 'guard') {
    return (
      <div className={styles.choice}>
        <span>{label}</span>
        <Segmented label={label} value={setup[name]} options={options} onChange={onChange} />
      </div>
    );
  }
  return (
    <div className={styles.choice}>
      <label htmlFor={id}>{label}</label>
      <select id={id} value={setup.guard} onChange={({ target }) => onChange(target.value)}>
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
      <p>{t(`lab.guard.${setup.guard}.summary`, { blocked: BLOCKLIST, allowed: ALLOWED_HOSTS })}</p>
    </div>
  );
}
