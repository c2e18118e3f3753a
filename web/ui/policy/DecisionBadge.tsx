import { Ban, Check, CircleHelp, type LucideIcon, Unlink } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Decision } from '../../analysis/policy/types.ts';
import { wordDecision, wordVerdict } from '../../wording/policy.ts';
import { Badge, type Tone } from '../kit/Badge.tsx';
import { Notice } from '../kit/Notice.tsx';
import { useWording } from '../steps/use-wording.ts';

const LOOKS: Record<Decision['verdict'], { tone: Tone; icon: LucideIcon }> = {
  allowed: { tone: 'quiet', icon: Check },
  denied: { tone: 'solid', icon: Ban },
  dependent: { tone: 'neutral', icon: Unlink },
};

export function DecisionBadge({ decision }: { decision: Decision }): ReactElement {
  const wording = useWording();
  const { t } = wording;
  const {
    verdict,
    denials: [denial],
    gaps,
  } = decision;
  const isUnjudged = verdict === 'allowed' && gaps.length > 0;
  const plain = isUnjudged ? t('ui.policy.unjudged') : wordVerdict(verdict, t);
  return (
    <Badge
      {...LOOKS[verdict]}
      {...(isUnjudged && { icon: CircleHelp })}
      label={denial ? t(`ui.policy.deniedBy.${denial.rule}`) : plain}
      title={[plain, ...wordDecision(decision, wording)].join('\n')}
      collapsible
    />
  );
}

export function DecisionNotice({ decision }: { decision: Decision }): ReactElement {
  const wording = useWording();
  return (
    <Notice icon={LOOKS[decision.verdict].icon}>
      <strong>{wording.t('ui.policy.underPolicy', { verdict: wordVerdict(decision.verdict, wording.t) })}</strong>
      {wordDecision(decision, wording).map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
    </Notice>
  );
}
