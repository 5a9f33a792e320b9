import { effect, signal, untracked } from '@preact/signals';
import { errorText } from '../../../ui/i18n/catalogue.ts';
import { pageHidden } from '../../../ui/page-hidden.ts';
import { toast } from '../../../ui/toast.tsx';
import type { PentominoPlay } from '../../../views/pentomino/hand.ts';
import { watchChanges } from '../../storage/changes.ts';
import { mayHaveRecords } from '../../storage/database.ts';
import type { Contents } from './notebook/book.ts';

// The notebook's code is loaded once there is a solution to show, or a move that may lead to one.

const SOLUTIONS = 'pentomino-solutions';
const NOTHING: Contents = { kept: [], deleted: [], byPattern: new Map(), distinct: 0 };

export const collecting = signal<typeof import('./collecting.ts') | undefined>(undefined);

/** Whether it is known that no notebook has an entry. */
const hasNone = signal(false);

export async function loadCollecting(): Promise<typeof import('./collecting.ts')> {
  collecting.value = await import('./collecting.ts');
  return collecting.value;
}

/** What the notebook of a game holds; `undefined` until that is known. */
export const contentsFor = (play: PentominoPlay): Contents | undefined =>
  collecting.value?.bookOf(play.state.value).contents.value ?? (hasNone.value ? NOTHING : undefined);

/** Loads the notebook as soon as a game needs it, and follows it until the returned function is called. */
export function followNotebook(play: PentominoPlay): () => void {
  const load = (): void => void loadCollecting().catch((error: unknown) => toast(errorText(error)));
  const look = async (): Promise<void> => {
    hasNone.value = !(await mayHaveRecords(SOLUTIONS));
    if (!hasNone.value) load();
  };
  // Already as a piece is taken, since the first move may be the last.
  const touched = new AbortController();
  for (const type of ['pointerdown', 'keydown'])
    addEventListener(type, load, { capture: true, once: true, signal: touched.signal });
  const stops = [
    watchChanges((collection) => collection === SOLUTIONS && look()),
    // A tab that the browser froze has missed what the others said.
    pageHidden.subscribe((hidden) => hidden || look()),
    effect(() => void ((play.turns.value > 0 || play.status.value !== 'playing') && load())),
    effect(() => {
      const book = collecting.value?.bookOf(play.state.peek());
      return untracked(() => book?.follow());
    }),
    () => touched.abort(),
  ];
  return () => {
    for (const stop of stops) stop();
    hasNone.value = false;
  };
}
