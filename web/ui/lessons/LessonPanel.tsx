import clsx from 'clsx';
import { Check, ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Page } from '../../lessons/schema.ts';
import { resetLesson, tryInLesson, turnTo, useProgress } from '../../state/lesson.ts';
import { listLessons, type OpenLesson } from '../../state/teaching.ts';
import { Button, IconButton } from '../kit/Button.tsx';
import { Scroller } from '../kit/Scroller.tsx';
import { LabControls } from '../lab/LabControls.tsx';
import { NoteText } from '../notes/NoteText.tsx';
import { Feedback } from './Feedback.tsx';
import styles from './Guide.module.css';
import { GuideFrame } from './GuideFrame.tsx';
import { useText } from './use-text.ts';

export function LessonPanel({ lesson: { title, pages } }: OpenLesson): ReactElement {
  const inWords = useText();
  const { page: index, isTurning } = useProgress();
  const page = pages[index];
  return (
    <GuideFrame title={inWords(title)} isBusy={isTurning} onReset={resetLesson} footer={<Pager pages={pages} />}>
      {page && <PageView key={index} page={page} />}
    </GuideFrame>
  );
}

function PageView({ page: { title, text, question, controls, examples } }: { page: Page }): ReactElement {
  const inWords = useText();
  const offered = examples?.map(({ label, value }) => ({ label: inWords(label), value }));
  return (
    <Scroller className={styles.body}>
      <h1>{inWords(title)}</h1>
      <div className={styles.prose}>
        <NoteText text={inWords(text)} />
      </div>
      {(question || controls) && (
        <div className={styles.question}>
          {question && (
            <div className={clsx(styles.prose, styles.ask)}>
              <NoteText text={inWords(question.ask)} />
            </div>
          )}
          {controls && <LabControls names={controls} examples={offered} onRun={tryInLesson} />}
          {question && <Feedback kind={question.kind} />}
        </div>
      )}
    </Scroller>
  );
}

function Pager({ pages }: { pages: Page[] }): ReactElement {
  const { t } = useTranslation();
  const { page, solved } = useProgress();
  const look = !pages[page]?.question || solved.includes(page) ? 'primary' : 'plain';
  const isLast = page === pages.length - 1;
  return (
    <>
      <IconButton icon={ChevronLeft} label={t('lessons.back')} disabled={page === 0} onClick={() => turnTo(page - 1)} />
      <div className={styles.pages}>
        {[...pages.keys()].map((index) => (
          <button
            key={index}
            type="button"
            aria-label={t(solved.includes(index) ? 'lessons.pageSolved' : 'lessons.page', { number: index + 1 })}
            aria-current={index === page ? 'step' : undefined}
            onClick={() => turnTo(index)}
          >
            {solved.includes(index) ? <Check /> : index + 1}
          </button>
        ))}
      </div>
      <Button look={look} onClick={isLast ? listLessons : () => turnTo(page + 1)}>
        {t(isLast ? 'lessons.finish' : 'lessons.next')}
        {!isLast && <ChevronRight />}
      </Button>
    </>
  );
}
