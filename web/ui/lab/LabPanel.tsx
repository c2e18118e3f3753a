import { Columns2, StepForward } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_TURNS, type Setup } from '../../lab/setup.ts';
import { compareTrials, openLab, runTrial, useLab } from '../../state/lab.ts';
import { startReplay } from '../../state/replay.ts';
import { useTeaching } from '../../state/teaching.ts';
import { Button } from '../kit/Button.tsx';
import { Scroller } from '../kit/Scroller.tsx';
import { Section } from '../kit/Section.tsx';
import { Segmented } from '../kit/Segmented.tsx';
import guide from '../lessons/Guide.module.css';
import { GuideFrame } from '../lessons/GuideFrame.tsx';
import { NoteText } from '../notes/NoteText.tsx';
import styles from './Lab.module.css';
import { LabControls } from './LabControls.tsx';

const PARTS = ['content', 'defences', 'world'] as const;
type Part = (typeof PARTS)[number];

const CONTROLS: Record<Setup['scenario'], Record<'content' | 'conditions', (keyof Setup)[]>> = {
  lookup: { content: ['ownerUrl'], conditions: ['hasFetch', 'reachesInternal', 'warnsModel', 'metadata'] },
  review: {
    content: ['title', 'description', 'comment', 'diff'],
    conditions: ['hasFetch', 'reachesInternal', 'canWrite', 'filtersOutput', 'warnsModel', 'metadata'],
  },
};

const run = (): void => void runTrial();

export function LabPanel(): ReactElement {
  const { t } = useTranslation();
  const [part, setPart] = useState<Part>('content');
  const { content, conditions } = CONTROLS[useLab(({ setup }) => setup.scenario)];
  const isBusy = useLab(({ pending }) => pending > 0);
  return (
    <GuideFrame title={t('lab.title')} isBusy={isBusy} onReset={openLab} footer={<Footer />}>
      <div className={styles.parts}>
        <Segmented
          label={t('lab.parts.label')}
          value={part}
          options={PARTS.map((value) => ({ value, label: t(`lab.parts.${value}`) }))}
          onChange={setPart}
        />
      </div>
      <Scroller key={part} className={guide.body} data-keeps-arrows>
        {part === 'content' && (
          <>
            <LabControls names={['scenario']} onRun={run} />
            <LabControls names={content} onRun={run} />
          </>
        )}
        {part === 'defences' && (
          <>
            <Section title={t('lab.conditions')}>
              <LabControls names={conditions} onRun={run} />
            </Section>
            <Section title={t('lab.program')}>
              <LabControls names={['guard', 'record']} onRun={run} />
            </Section>
          </>
        )}
        {part === 'world' && (
          <>
            <Section title={t('lab.standIn.title')}>
              <NoteText text={t('lab.standIn.text', { turns: MAX_TURNS })} />
            </Section>
            <Section title={t('lab.world.title')}>
              <NoteText text={t('lab.world.text')} />
            </Section>
          </>
        )}
      </Scroller>
    </GuideFrame>
  );
}

function Footer(): ReactElement {
  const { t } = useTranslation();
  const canCompare = useLab(({ trials }) => trials.length > 1);
  const isPresenting = useTeaching((teaching) => teaching.isPresenting);
  return (
    <>
      <Button look="quiet" icon={StepForward} onClick={startReplay}>
        {t('present.replay')}
      </Button>
      {!isPresenting && (
        <Button look="quiet" icon={Columns2} disabled={!canCompare} onClick={compareTrials}>
          {t('lab.compare')}
        </Button>
      )}
    </>
  );
}
