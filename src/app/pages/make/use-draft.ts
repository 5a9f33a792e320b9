import { useEffect, useRef, useState } from 'preact/hooks';
import { pageHidden } from '../../../ui/page-hidden.ts';
import { type Draft, drafts } from './draft.ts';

/** A draft may hold pictures, which are too large to store at every keystroke. */
const PAUSE_MS = 400;

/** A draft that is stored as it changes. `store` does that at once. */
export function useDraft(
  key: string,
  first: Draft,
): { draft: Draft; change(change: Partial<Draft>): void; store(): void } {
  const [draft, setDraft] = useState(first);
  const latest = useRef({ draft, timer: 0 }).current;
  function store(): void {
    if (latest.timer) drafts.put(key, latest.draft);
    clearTimeout(latest.timer);
    latest.timer = 0;
  }
  function change(changed: Partial<Draft>): void {
    latest.draft = { ...latest.draft, ...changed, updated: Date.now() };
    clearTimeout(latest.timer);
    latest.timer = window.setTimeout(store, PAUSE_MS);
    setDraft(latest.draft);
  }
  useEffect(() => {
    const stop = pageHidden.subscribe(store);
    return () => {
      stop();
      store();
    };
  }, []);
  return { draft, change, store };
}
