import { Check, Copy } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from './Button.tsx';

const FEEDBACK_MS = 2500;

export function CopyButton({ label, text }: { label: string; text: string }): ReactElement {
  const { t } = useTranslation();
  const [outcome, setOutcome] = useState<'copied' | 'copyFailed'>();
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome('copied');
    } catch {
      setOutcome('copyFailed');
    }
    setTimeout(() => setOutcome(undefined), FEEDBACK_MS);
  };
  return (
    <Button icon={outcome === 'copied' ? Check : Copy} onClick={copy} aria-live="polite">
      {outcome ? t(`ui.${outcome}`) : label}
    </Button>
  );
}
