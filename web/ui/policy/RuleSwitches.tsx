import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { keysOfRule, type Policy, RULE_IDS, type RuleId } from '../../analysis/policy/policy.ts';
import { wordPolicyProblem, wordRule } from '../../wording/policy.ts';
import { Checkbox, TextField } from '../kit/Field.tsx';
import { Section } from '../kit/Section.tsx';
import styles from './Policy.module.css';
import { checkChange, editorOf, type RuleEditor, type RunSuggestion } from './rule-editors.ts';

interface RuleSwitchesProps {
  policy: Policy;
  suggestion: RunSuggestion;
  onChange: (change: Partial<Policy>) => void;
}

const MOST_ROWS = 5;

export function RuleSwitches(props: RuleSwitchesProps): ReactElement {
  const { t } = useTranslation();
  return (
    <Section title={t('ui.policy.rules')}>
      {RULE_IDS.map((rule) => (
        <RuleSwitch key={rule} rule={rule} {...props} />
      ))}
    </Section>
  );
}

function RuleSwitch({ rule, policy, suggestion, onChange }: RuleSwitchesProps & { rule: RuleId }): ReactElement {
  const { t } = useTranslation();
  const keys = keysOfRule(rule);
  const { on, text } = editorOf(rule);
  const { name, summary } = wordRule(rule, t);
  const isOn = keys.some((key) => policy[key]);
  const off = Object.fromEntries(keys.map((key) => [key, undefined]));
  return (
    <div className={styles.rule} title={summary}>
      <Checkbox
        label={name}
        hint={isOn && !text ? summary : undefined}
        checked={isOn}
        onChange={(checked) => onChange(checked ? on(suggestion) : off)}
      />
      {isOn && text && <RuleText rule={rule} text={text} policy={policy} onChange={onChange} />}
    </div>
  );
}

type RuleTextProps = Pick<RuleSwitchesProps, 'policy' | 'onChange'> & {
  rule: RuleId;
  text: NonNullable<RuleEditor['text']>;
};

/** What is typed applies as soon as it is valid. Until then it stays in the field, with the reason. */
function RuleText({ rule, text, policy, onChange }: RuleTextProps): ReactElement {
  const { t } = useTranslation();
  const applied = text.read(policy);
  const [draft, setDraft] = useState({ typed: applied, applied });
  const value = draft.applied === applied ? draft.typed : applied;
  const type = (typed: string): void => {
    const { policy: change } = checkChange(text.write(typed));
    setDraft({ typed, applied: change ? text.read(change) : applied });
    if (change) onChange(change);
  };
  return (
    <TextField
      label={t(`ui.policy.fields.${rule}`, { defaultValue: '' })}
      rows={Math.min(MOST_ROWS, value.split('\n').length)}
      wrap="off"
      value={value}
      problems={checkChange(text.write(value)).problems?.map((problem) => wordPolicyProblem(problem, t))}
      onChange={type}
    />
  );
}
