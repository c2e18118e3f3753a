import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import './ui/theme/tokens.css';
import './ui/theme/base.css';
import { startKeeping } from './state/keeping/start.ts';
import { App } from './ui/app/App.tsx';
import { startTranslation } from './ui/app/translation.ts';
import { startLessonLinks } from './ui/lessons/links.ts';

function render(): void {
  const root = document.getElementById('root');
  if (!root) return;
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}

void startTranslation().then(render).then(startLessonLinks);
startKeeping();
