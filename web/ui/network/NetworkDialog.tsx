import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { networkProblems } from '../../analysis/destinations/network.ts';
import type { Network } from '../../analysis/destinations/types.ts';
import { usePreferences } from '../../state/preferences.ts';
import { closeDialog } from '../../state/view.ts';
import { wordNetworkProblem } from '../../wording/addresses.ts';
import { Button } from '../kit/Button.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { TextField } from '../kit/Field.tsx';
import { listOf } from '../kit/lists.ts';

const FIELDS = { hosts: '10.20.0.14  logs.example.net', suffixes: 'corp.example.com', ranges: '203.0.113.0/24' };
const LISTED_PROBLEMS = 3;

export function NetworkDialog(): ReactElement {
  const { t } = useTranslation();
  const { hosts, suffixes, ranges } = usePreferences((preferences) => preferences.network);
  const [texts, setTexts] = useState({ hosts, suffixes: suffixes.join('\n'), ranges: ranges.join('\n') });
  const network: Network = { hosts: texts.hosts, suffixes: listOf(texts.suffixes), ranges: listOf(texts.ranges) };
  const problems = networkProblems(network);
  const save = (): void => {
    usePreferences.setState({ network });
    closeDialog();
  };
  const footer = (
    <>
      <Button onClick={closeDialog}>{t('ui.cancel')}</Button>
      <Button look="primary" disabled={problems.length > 0} onClick={save}>
        {t('ui.save')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('ui.network.title')} onClose={closeDialog} footer={footer}>
      <p>{t('ui.network.intro')}</p>
      {(Object.keys(FIELDS) as (keyof Network)[]).map((field) => (
        <TextField
          key={field}
          label={t(`ui.network.${field}`)}
          hint={t(`ui.network.hints.${field}`)}
          rows={field === 'hosts' ? 5 : 2}
          placeholder={FIELDS[field]}
          value={texts[field]}
          problems={problems
            .filter((problem) => problem.field === field)
            .slice(0, LISTED_PROBLEMS)
            .map((problem) => wordNetworkProblem(problem, t))}
          onChange={(text) => setTexts({ ...texts, [field]: text })}
        />
      ))}
    </Dialog>
  );
}
