/** One measured figure. Give at most one of `atLeast`, `atMost` and `under`. */
export interface Figure {
  /** What was measured, and on what. */
  readonly name: string;
  readonly value: number;
  /** Such as `ms`, `MB`, `%` or `×`. */
  readonly unit?: string;
  readonly atLeast?: number;
  readonly atMost?: number;
  readonly under?: number;
  /** What it is compared with. The value has the figure's unit unless it gives its own. */
  readonly peer?: { readonly name: string; readonly value: number; readonly unit?: string };
}

export type Row = { readonly figure: Figure } | { readonly skipped: string; readonly reason: string };

/** What a suite sends to the process that started it. */
export type Message = Row | { readonly method: string };

export const TABLE_HEAD =
  '| Figure | Measured | Target | Peer or baseline | Result |\n| --- | ---: | ---: | --- | --- |';

function amount(value: number, unit = ''): string {
  const digits = Math.abs(value) >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 };
  return `${value.toLocaleString('en', digits)}${/^[%×]?$/.test(unit) ? '' : ' '}${unit}`;
}

function targetOf({ value, unit, atLeast, atMost, under }: Figure): { text: string; met: boolean } | undefined {
  if (atLeast !== undefined) return { text: `≥ ${amount(atLeast, unit)}`, met: value >= atLeast };
  if (atMost !== undefined) return { text: `≤ ${amount(atMost, unit)}`, met: value <= atMost };
  if (under !== undefined) return { text: `< ${amount(under, unit)}`, met: value < under };
  return undefined;
}

/** How a row stands against its target; `undefined` if it has none. */
export function outcome(row: Row): 'met' | 'missed' | 'skipped' | undefined {
  if ('skipped' in row) return 'skipped';
  const target = targetOf(row.figure);
  return target && (target.met ? 'met' : 'missed');
}

function cellsOf(row: Row): string[] {
  if ('skipped' in row) return [row.skipped, '', '', '', `skipped: ${row.reason}`];
  const { name, value, unit, peer } = row.figure;
  const result = outcome(row) ?? '';
  return [
    name,
    amount(value, unit),
    targetOf(row.figure)?.text ?? '',
    peer ? `${peer.name}: ${amount(peer.value, peer.unit ?? unit)}` : '',
    result === 'missed' ? '**missed**' : result,
  ];
}

/** A row of a Markdown table. */
export function formatRow(row: Row): string {
  const cells = cellsOf(row).map((cell) => cell.replaceAll('|', '\\|'));
  return `| ${cells.join(' | ')} |`;
}
