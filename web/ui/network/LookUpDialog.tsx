import { CircleCheck, Eye } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Resolver } from '../../analysis/destinations/types.ts';
import { canLookUp, lookUp } from '../../dns/look-up.ts';
import { RESOLVERS } from '../../dns/resolvers.ts';
import { useAnswer, useOverview } from '../../state/use-answer.ts';
import { closeDialog } from '../../state/view.ts';
import { addLookUp, useSendersWork, useWork } from '../../state/work.ts';
import { wordLookUp } from '../../wording/addresses.ts';
import { ActionButton } from '../actions/ActionControls.tsx';
import { Badge } from '../kit/Badge.tsx';
import { Button } from '../kit/Button.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { Checkbox } from '../kit/Field.tsx';
import { Empty, Notice } from '../kit/Notice.tsx';
import { Section } from '../kit/Section.tsx';
import { Segmented } from '../kit/Segmented.tsx';

const LISTED_NAMES = 100;

/** The one place from which anything about a trace can leave the machine, and then only the names that are ticked. */
export function LookUpDialog(): ReactElement {
  const { t } = useTranslation();
  const { id } = useOverview();
  const { lookUps } = useWork(id);
  const senders = useSendersWork(id).lookUps;
  const names = useAnswer((api, runId) => api.unresolvedNames(runId));
  const [resolver, setResolver] = useState<Resolver>('cloudflare');
  const [picked, setPicked] = useState<string[]>([]);
  const [isAsking, setAsking] = useState(false);
  const [filter, setFilter] = useState('');
  const provider = t(`addresses.resolver.${resolver}`);
  const matching = names?.filter(({ name }) => name.includes(filter.trim().toLowerCase())) ?? [];

  const send = async (): Promise<void> => {
    setAsking(true);
    for (const result of await Promise.all(picked.map((name) => lookUp(name, resolver)))) addLookUp(id, result);
    setPicked([]);
    setAsking(false);
  };
  const footer = (
    <>
      <ActionButton name="network" look="quiet" data-apart />
      <Segmented
        label={t('ui.lookUp.resolver')}
        value={resolver}
        options={(Object.keys(RESOLVERS) as Resolver[]).map((value) => ({
          value,
          label: t(`addresses.resolver.${value}`),
        }))}
        onChange={setResolver}
      />
      <Button look="primary" disabled={picked.length === 0 || isAsking} onClick={send}>
        {isAsking ? t('ui.lookUp.asking') : t('ui.lookUp.send', { count: picked.length, provider })}
      </Button>
    </>
  );

  return (
    <Dialog title={t('ui.lookUp.title')} onClose={closeDialog} footer={footer} wide>
      <p>{t('ui.lookUp.intro')}</p>
      <Notice tone="caution" icon={Eye}>
        {t('ui.lookUp.consent', { provider })}
      </Notice>
      {names?.length === 0 && <Empty icon={CircleCheck}>{t('ui.lookUp.none')}</Empty>}
      {names && names.length > LISTED_NAMES && (
        <input
          type="search"
          value={filter}
          aria-label={t('ui.table.filter')}
          placeholder={t('ui.lookUp.filter', { count: names.length })}
          onChange={({ target }) => setFilter(target.value)}
        />
      )}
      <div>
        {matching.slice(0, LISTED_NAMES).map(({ name, requested, holdsSecret }) => (
          <Checkbox
            key={name}
            label={<code>{name}</code>}
            hint={holdsSecret ? t('ui.lookUp.holdsSecret') : requested ? undefined : t('ui.addresses.mentioned')}
            disabled={!canLookUp(name) || isAsking}
            checked={picked.includes(name)}
            onChange={(checked) => setPicked(checked ? [...picked, name] : picked.filter((other) => other !== name))}
          />
        ))}
      </div>
      {lookUps.length > 0 && (
        <Section title={t('ui.lookUp.answers')}>
          {lookUps.toReversed().map((result) => (
            <p key={result.name} role="status">
              <code>{result.name}</code> {wordLookUp(result, t)}{' '}
              {senders.includes(result) && <Badge label={t('notes.sender.badge')} />}
            </p>
          ))}
        </Section>
      )}
    </Dialog>
  );
}
