import { Download, Upload } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_POLICY_BYTES, type PolicyProblem, parsePolicy, printPolicy } from '../../analysis/policy/parse.ts';
import type { Policy } from '../../analysis/policy/policy.ts';
import { wordPolicyProblem } from '../../wording/policy.ts';
import { Button } from '../kit/Button.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { download } from '../kit/download.ts';
import { TextField } from '../kit/Field.tsx';

interface PolicyFileDialogProps {
  policy: Policy;
  onApply: (policy: Policy) => void;
  onClose: () => void;
}

/** The policy as the JSON that `scan --policy` takes: to edit, to save, or to replace from a file. */
export function PolicyFileDialog({ policy, onApply, onClose }: PolicyFileDialogProps): ReactElement {
  const { t } = useTranslation();
  const [text, setText] = useState(printPolicy(policy));
  const [fileProblems, setFileProblems] = useState<PolicyProblem[]>();
  const input = useRef<HTMLInputElement>(null);
  const parsed = parsePolicy(text);
  const type = (typed: string): void => {
    setText(typed);
    setFileProblems(undefined);
  };
  const load = async (file: File): Promise<void> => {
    const loaded = parsePolicy(new Uint8Array(await file.slice(0, MAX_POLICY_BYTES + 1).arrayBuffer()));
    if (loaded.policy) type(printPolicy(loaded.policy));
    else setFileProblems(loaded.problems);
  };
  const apply = (): void => {
    if (parsed.policy) onApply(parsed.policy);
    onClose();
  };
  const footer = (
    <>
      <Button icon={Upload} onClick={() => input.current?.click()}>
        {t('ui.policy.load')}
      </Button>
      <Button
        icon={Download}
        disabled={!parsed.policy}
        data-apart
        onClick={() => download('policy.json', new Blob([text], { type: 'application/json' }))}
      >
        {t('ui.download')}
      </Button>
      <Button look="primary" disabled={!parsed.policy} onClick={apply}>
        {t('ui.policy.apply')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('ui.policy.file')} onClose={onClose} footer={footer}>
      <TextField
        label={t('ui.policy.json')}
        hint={t('ui.policy.jsonHint')}
        rows={16}
        value={text}
        problems={(fileProblems ?? parsed.problems)?.map((problem) => wordPolicyProblem(problem, t))}
        onChange={type}
      />
      <input ref={input} type="file" hidden onChange={({ target }) => target.files?.[0] && load(target.files[0])} />
    </Dialog>
  );
}
