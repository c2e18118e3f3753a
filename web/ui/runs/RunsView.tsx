import { CircleAlert } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLibrary } from '../../state/library.ts';
import { useView } from '../../state/view.ts';
import { Button } from '../kit/Button.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { FileProblems } from '../opening/FileProblems.tsx';
import { Comparison } from './Comparison.tsx';
import { RunsTable } from './RunsTable.tsx';

export function RunsView(): ReactElement {
  const { t } = useTranslation();
  const compared = useView((view) => view.compared);
  if (compared) return <Comparison key={compared.join()} before={compared[0]} after={compared[1]} />;
  return (
    <RunsTable>
      <h1 className="visually-hidden">{t('ui.tabs.runs')}</h1>
      <UnreadFiles />
    </RunsTable>
  );
}

function UnreadFiles(): ReactElement | null {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  const unread = useLibrary((library) => library.files).filter(({ error }) => error);
  if (unread.length === 0) return null;
  const title = t('ui.opening.refused', { count: unread.length });
  return (
    <>
      <Button icon={CircleAlert} onClick={() => setOpen(true)}>
        {title}
      </Button>
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <FileProblems files={unread} />
        </Dialog>
      )}
    </>
  );
}
