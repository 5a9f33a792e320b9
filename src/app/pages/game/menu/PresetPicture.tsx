import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { readBoard } from '../../../../core/game.ts';
import type { CommonState } from '../../../../core/level.ts';
import type { AppView } from '../../../contract/view.ts';
import type { Ways } from '../../../contract/ways.ts';
import { Snapshot } from '../../../widgets/Snapshot.tsx';

const samples = new Map<string, CommonState>();

/** A board of a preset, drawn small. It is dealt after the menu has opened, and once. */
export function PresetPicture({ view, ways, preset }: { view: AppView; ways: Ways; preset: string }): JSX.Element {
  const { game, look } = view;
  const key = `${game.id}/${preset}`;
  const [state, setState] = useState(samples.get(key));
  useEffect(() => {
    if (state) return;
    const { board } = game.deal({ preset, settings: ways.pictureSettings?.(preset), seed: preset });
    const dealt = readBoard(game, board);
    samples.set(key, dealt);
    setState(dealt);
  }, []);
  const badge = ways.badge?.(preset);
  return (
    <span class="preset-picture" aria-hidden="true">
      {state && <Snapshot look={look} state={state} />}
      {badge && <b>{badge}</b>}
    </span>
  );
}
