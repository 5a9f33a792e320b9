import { useEffect, useRef, useState } from 'preact/hooks';
import type { Art } from '../../../core/art.ts';
import { packErrorText } from '../../../course/errors/index.ts';
import { toast } from '../../ui/toast.tsx';
import { venue } from '../../ui/venue.ts';
import { t } from './messages/index.ts';
import { scaleFile } from './scale.ts';
import { fileIn, type Slot, slotsFor, spokenName, withoutPicture, withPicture } from './slots.ts';
import type { WellProps } from './Well.tsx';

/** The ways in which a picker changes its art. */
export interface Placing {
  readonly isBusy: boolean;
  /** Each words why one of the latest files was not taken. */
  readonly faults: readonly (() => string)[];
  place(files: File[], target?: Slot): void;
  rename(slot: Slot, address: string, name: string): void;
  handlersOf(slot: Slot): Pick<WellProps, 'onFiles' | 'onRemove'>;
}

const MOST_NAMED = 5;

export function usePlacing(
  art: Art,
  slots: readonly Slot[],
  onChange: (art: Art) => void,
  takeDrops?: (place: (files: File[]) => void) => () => void,
): Placing {
  const [faults, setFaults] = useState<Placing['faults']>([]);
  const [waiting, setWaiting] = useState(0);
  // Scaling takes time, in which the art may be changed by hand.
  const latest = useRef({ art, slots, onChange });
  latest.current = { art, slots, onChange };
  const queue = useRef(Promise.resolve());

  function put(slot: Slot, address: string | undefined, name?: string): void {
    const now = latest.current;
    now.art = address ? withPicture(now.art, now.slots, slot, address, name) : withoutPicture(now.art, now.slots, slot);
    now.onChange(now.art);
  }

  async function take(files: File[], target?: Slot): Promise<void> {
    const names = files.map(({ name }) => name);
    const found = slotsFor(latest.current.art, latest.current.slots, names, target);
    const spare = names.filter((_, index) => !found[index]);
    const listed = spare.slice(0, MOST_NAMED).join(', ') + (spare.length > MOST_NAMED ? '…' : '');
    const refused = spare.length > 0 ? [() => t('art.no-place', { names: listed })] : [];
    for (const [index, slot] of found.entries()) {
      try {
        if (slot) put(slot, await scaleFile(files[index], slot.name), spokenName(names[index], slot));
      } catch (error) {
        refused.push(() => packErrorText(venue, error));
      }
    }
    setFaults(refused);
  }

  function place(files: File[], target?: Slot): void {
    if (files.length === 0) return;
    setWaiting((count) => count + 1);
    queue.current = queue.current.then(() => take(files, target)).finally(() => setWaiting((count) => count - 1));
  }

  function remove(slot: Slot): void {
    const file = fileIn(art, slot) ?? '';
    put(slot, undefined);
    toast(t('art.removed'), { label: t('art.undo'), run: () => put(slot, art.pictures[file], spokenName(file, slot)) });
  }

  useEffect(() => takeDrops?.(place), [takeDrops]);
  return {
    isBusy: waiting > 0,
    faults,
    place,
    rename: put,
    handlersOf: (slot) => ({ onFiles: (files) => place(files, slot), onRemove: () => remove(slot) }),
  };
}
