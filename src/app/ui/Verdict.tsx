import './workbench.css';
import type { ComponentChildren, JSX } from 'preact';
import { Icon, type IconName } from '../../ui/Icon.tsx';

export type Tone = 'good' | 'bad' | 'unsure' | 'busy' | 'score';

const ICONS: Record<Tone, IconName> = { good: 'check', bad: 'close', unsure: 'help', busy: 'clock', score: 'chart' };

/** What a solver found, beside a sign for it. */
export function Verdict({ tone, children }: { tone: Tone; children: ComponentChildren }): JSX.Element {
  return (
    <div class="verdict" data-tone={tone}>
      <Icon icon={ICONS[tone]} />
      <div>{children}</div>
    </div>
  );
}
