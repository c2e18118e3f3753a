import { Braces, Download } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Policy } from '../../analysis/policy/policy.ts';
import { checksAnything, PRESET_IDS, PRESETS, type PresetId, presetWith } from '../../analysis/policy/presets.ts';
import { useIsSealed } from '../../state/received.ts';
import { useAnswer, useOverview } from '../../state/use-answer.ts';
import { changeWork, useWork } from '../../state/work.ts';
import { wordPreset } from '../../wording/policy.ts';
import { ask } from '../../worker/client.ts';
import { Button } from '../kit/Button.tsx';
import { download } from '../kit/download.ts';
import { Notice } from '../kit/Notice.tsx';
import { Section } from '../kit/Section.tsx';
import styles from './Policy.module.css';
import { PolicyFileDialog } from './PolicyFileDialog.tsx';
import { ReplayOutcome } from './ReplayOutcome.tsx';
import { RuleSwitches } from './RuleSwitches.tsx';

const CUSTOM = 'custom';

async function downloadLog(runId: string): Promise<void> {
  const log = await ask((api) => api.decisionLog(runId));
  download('decisions.json', new Blob([JSON.stringify(log, null, 2)], { type: 'application/json' }));
}

export function PolicyPanel(): ReactElement {
  const { t } = useTranslation();
  const { id } = useOverview();
  const policy = useWork(id).policy ?? PRESETS['no-checks'];
  const chosen = checksAnything(policy);
  const suggestion = useAnswer((api, runId) => api.policySuggestion(runId));
  const [showsFile, setShowsFile] = useState(false);
  const preset = PRESET_IDS.find((name) => name === policy.name);
  const setPolicy = (next: Policy): void => changeWork(id, () => ({ policy: next }));
  const choose = (name: PresetId): void => suggestion && setPolicy(presetWith(name, suggestion));
  const isSealed = useIsSealed();
  return (
    <>
      <Section title={t('ui.policy.title')}>
        <select
          value={preset ?? CUSTOM}
          aria-label={t('ui.policy.preset')}
          disabled={!suggestion || isSealed}
          onChange={({ target }) => choose(target.value as PresetId)}
        >
          {PRESET_IDS.map((name) => (
            <option key={name} value={name}>
              {wordPreset(name, t).name}
            </option>
          ))}
          {!preset && <option value={CUSTOM}>{policy.name ?? t('ui.policy.custom')}</option>}
        </select>
        {preset && <p className={styles.hint}>{chosen ? wordPreset(preset, t).summary : t('ui.policy.intro')}</p>}
      </Section>
      {isSealed && <Notice>{t('share.received.fixedPolicy')}</Notice>}
      {chosen && <ReplayOutcome />}
      {suggestion && !isSealed && (
        <RuleSwitches
          policy={policy}
          suggestion={suggestion}
          onChange={(change) => setPolicy({ ...policy, ...change, name: undefined })}
        />
      )}
      <div className={styles.buttons}>
        <Button icon={Braces} disabled={isSealed} onClick={() => setShowsFile(true)}>
          {t('ui.policy.file')}
        </Button>
        <Button icon={Download} disabled={!chosen} onClick={() => downloadLog(id)}>
          {t('ui.policy.log')}
        </Button>
      </div>
      {showsFile && <PolicyFileDialog policy={policy} onApply={setPolicy} onClose={() => setShowsFile(false)} />}
    </>
  );
}
