import './records.css';
import type { JSX } from 'preact';
import { formatNumber } from '../../ui/format.ts';

type Count = readonly [name: string, label: string, value: number];

/** A few large numbers side by side. */
export function Counts({ counts }: { counts: readonly Count[] }): JSX.Element {
  return (
    <dl class="record-counts">
      {counts.map(([name, label, value]) => (
        <div key={name}>
          <dt>{label}</dt>
          <dd data-count={name}>{formatNumber(value)}</dd>
        </div>
      ))}
    </dl>
  );
}
