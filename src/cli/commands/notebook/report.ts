import type { Count } from '../../../games/pentomino/solver/count.ts';
import { printable } from '../../common/failure.ts';
import { fileLabel } from '../../common/files.ts';
import { factList, grouped, style } from '../../common/output.ts';
import type { Merger, Pair, Source } from './merger.ts';

/** Long lists of repeats and mirror images are cut off here. Invalid entries and clashes are always all named. */
const MOST_LISTED = 40;

export function jsonOf({ read, notebook, repeats, mirrors, clashes, invalid, hasGrids }: Merger, total: Count): object {
  const listed = (pairs: readonly Pair[]): object[] => pairs.map(([later, first]) => ({ ...later, first }));
  return {
    read,
    distinct: notebook.distinct,
    duplicates: repeats.length,
    mirrors: mirrors.length,
    invalid,
    total: total.complete ? total.distinct : null,
    ...(hasGrids && { repeats: listed(repeats), clashes: listed(clashes) }),
  };
}

export function reportOf(merger: Merger, total: Count): string {
  const { notebook, read, repeats, mirrors, clashes, invalid, files, hasGrids } = merger;
  const inFile = ({ file }: Source, name: string): string => (files > 1 ? `${fileLabel(file)} ${name}` : name);
  const place = (source: Source): string => inFile(source, `entry ${source.entry}`);
  // Beside numbers on paper, a place in a file must not pass for one.
  const name = (source: Source): string =>
    source.label === undefined && hasGrids
      ? place(source)
      : inFile(source, `no. ${printable(source.label ?? `${source.entry}`)}`);
  const list = (pairs: readonly Pair[], relation: string): string[] => [
    ...pairs.slice(0, MOST_LISTED).map(([later, first]) => `${name(later)} ${relation} ${name(first)}`),
    ...(pairs.length > MOST_LISTED ? [style.dim(`and ${grouped(pairs.length - MOST_LISTED)} more`)] : []),
  ];
  const outOf = (count: number): string => `of ${total.complete ? '' : 'at least '}${grouped(count)}`;
  const facts = factList({
    Read: read,
    Distinct: `${style.bold(grouped(notebook.distinct))} ${outOf(total.distinct)}`,
    Mirrors: `${grouped(mirrors.length)}, which makes ${grouped(notebook.distinct + mirrors.length)} ${outOf(total.solutions)} with mirror images apart`,
    Duplicates: repeats.length,
    Invalid: invalid.length,
  });
  const findings = [
    ...list(repeats, 'repeats'),
    ...list(mirrors, 'is a mirror image of'),
    ...clashes.map(
      ([later, first]) =>
        `no. ${printable(later.label ?? '')} is on ${style.red('two solutions')}: ${place(first)} and ${place(later)}`,
    ),
    ...invalid.map(
      (one) =>
        `${name(one)} is ${style.red('invalid')} (line ${one.line}${one.column > 1 ? `, column ${one.column}` : ''}): ${one.reason}`,
    ),
  ];
  return [facts, findings.join('\n')].filter(Boolean).join('\n\n');
}
