import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Level } from '../../../core/level.ts';
import { readLevel } from '../../../core/text/read.ts';
import { format } from '../../../games/match3/format.ts';
import { Button } from '../../../ui/Button.tsx';
import { Choice } from '../../ui/fields.tsx';
import { toast } from '../../ui/toast.tsx';
import { errorText } from '../../ui/venue.ts';
import { makeLevel } from './make-level.ts';
import { t } from './messages/index.ts';

/** The greedy bot's win rate at each difficulty. */
const TARGETS = [
  [0.85, 'make.easy'],
  [0.6, 'make.medium'],
  [0.35, 'make.hard'],
] as const;

/** “Make me a level”. */
export function Maker({ onMade }: { onMade(level: Level): void }): JSX.Element {
  const [target, setTarget] = useState<number>(TARGETS[1][0]);
  const [isBusy, setBusy] = useState(false);
  const stopper = useRef<AbortController | undefined>(undefined);
  useEffect(() => () => stopper.current?.abort(), []);

  async function make(): Promise<void> {
    stopper.current?.abort();
    stopper.current = new AbortController();
    const { signal } = stopper.current;
    setBusy(true);
    try {
      const made = await makeLevel({ target, seed: Math.random() }, signal);
      if (!made || signal.aborted) return;
      onMade(readLevel(format, made.board));
      toast(t('make.done'));
      // On a phone the board is above, out of sight.
      scrollTo({ top: 0 });
    } catch (error) {
      toast(errorText(error));
    } finally {
      if (!signal.aborted) setBusy(false);
    }
  }

  return (
    <section class="card stack" aria-label={t('make')} aria-busy={isBusy}>
      <Choice
        label={t('make.difficulty')}
        options={TARGETS.map(([rate, name]) => [rate, t(name)])}
        value={target}
        onChange={setTarget}
      />
      <Button icon="new" data-action="make-level" disabled={isBusy} onClick={make}>
        {t(isBusy ? 'make.busy' : 'make')}
      </Button>
    </section>
  );
}
