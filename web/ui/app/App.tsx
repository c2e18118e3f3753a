import { type ComponentType, lazy, type ReactElement, Suspense, useEffect, useState } from 'react';
import { useLibrary } from '../../state/library.ts';
import { usePreferences } from '../../state/preferences.ts';
import { useTeaching } from '../../state/teaching.ts';
import { startWorker } from '../../worker/client.ts';
import { PanelBoundary } from '../kit/PanelBoundary.tsx';
import { Opening } from '../opening/Opening.tsx';
import { StartScreen } from '../start/StartScreen.tsx';
import { prepareFormats } from './translation.ts';

const LessonList = lazy(() => import('../lessons/LessonList.tsx'));

export function App(): ReactElement {
  const hasRun = useLibrary(({ overview }) => overview !== undefined);
  const Workspace = useWorkspace();
  const listsLessons = useTeaching((teaching) => teaching.listsLessons);
  useTheme();
  return (
    <>
      <PanelBoundary resetKey={hasRun}>{hasRun && Workspace ? <Workspace /> : <StartScreen />}</PanelBoundary>
      <PanelBoundary resetKey={listsLessons}>
        <Suspense>{listsLessons && <LessonList />}</Suspense>
      </PanelBoundary>
      <Opening />
    </>
  );
}

/** Loaded after the start screen shows and before it is needed. Not `lazy`, since Suspense delays what it reveals. */
function useWorkspace(): ComponentType | undefined {
  const [loaded, setLoaded] = useState<{ Workspace?: ComponentType }>({});
  useEffect(() => {
    void startWorker();
    setTimeout(prepareFormats);
    void import('../workspace/Workspace.tsx').then(({ Workspace }) => setLoaded({ Workspace }));
  }, []);
  return loaded.Workspace;
}

function useTheme(): void {
  const theme = usePreferences((preferences) => preferences.theme);
  useEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
}
