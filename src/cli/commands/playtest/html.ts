import { escapeMarkup } from '../../../core/picture.ts';
import type { Spread } from '../../../games/match3/playtest/report.ts';
import { describeSpread, findingsOf, percent, type Result, rangeOf, titleOf } from './result.ts';

const STYLE = `
:root { color-scheme: light dark; --ink: #2b1a14; --paper: #fffaf4; --line: #dccbbd; --accent: #b8235f }
@media (prefers-color-scheme: dark) { :root { --ink: #f6e9df; --paper: #1d1310; --line: #4d3a31; --accent: #ff8fbd } }
body { font: 16px/1.5 system-ui, sans-serif; color: var(--ink); background: var(--paper); max-width: 60rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
a { color: var(--accent) } section { border-top: 1px solid var(--line); margin-top: 2rem }
table { border-collapse: collapse; width: 100% } th, td { text-align: left; padding: .25rem .5rem; border-bottom: 1px solid var(--line) }
dl { display: grid; grid-template-columns: max-content 1fr; gap: 0 1rem } dt { font-weight: 600 } dd { margin: 0 }
.charts { display: grid; grid-template-columns: repeat(auto-fit, minmax(17rem, 1fr)); gap: 1rem } figure { margin: 0 }
svg { width: 100% } text { fill: var(--ink); font-size: 12px } .grid { stroke: var(--line) } .mark { fill: var(--accent) }
.curve { fill: none; stroke: var(--accent); stroke-width: 2 } .interval { stroke: var(--accent); stroke-width: 6; opacity: .3 }`;

const PLOT = { left: 48, top: 12, width: 840, height: 220 };

function difficultyCurve(results: readonly Result[]): string {
  const x = (index: number): string => (PLOT.left + ((index + 0.5) / results.length) * PLOT.width).toFixed(1);
  const y = (rate: number): string => (PLOT.top + (1 - rate) * PLOT.height).toFixed(1);
  const grid = [0, 0.25, 0.5, 0.75, 1].map(
    (rate) =>
      `<path class="grid" d="M${PLOT.left} ${y(rate)}h${PLOT.width}"/><text x="42" y="${y(rate)}" dy="4" text-anchor="end">${rate * 100}%</text>`,
  );
  const labelGap = Math.ceil(results.length / 30);
  const marks = results.map((result, index) => {
    const [low, high] = result.interval.map(y);
    const label = index % labelGap ? '' : `<text x="${x(index)}" y="254" text-anchor="middle">${index + 1}</text>`;
    const title = `<title>${escapeMarkup(titleOf(result))}: ${percent(result.winRate)}</title>`;
    return `<path class="interval" d="M${x(index)} ${low}V${high}"/><circle class="mark" cx="${x(index)}" cy="${y(result.winRate)}" r="4">${title}</circle>${label}`;
  });
  const points = results.map(({ winRate }, index) => `${x(index)},${y(winRate)}`).join(' ');
  return `<svg viewBox="0 0 900 262" role="img" aria-label="The bot's win rate for each level">${grid.join('')}<polyline class="curve" points="${points}"/>${marks.join('')}</svg>`;
}

function histogram(title: string, spread: Spread | null): string {
  if (!spread) return '';
  const most = Math.max(...spread.histogram.map(({ runs }) => runs));
  const bars = spread.histogram.map((range, row) => {
    const width = Math.round((range.runs / most) * 240);
    return `<g transform="translate(110 ${row * 16})"><text x="-6" y="12" text-anchor="end">${rangeOf(range)}</text><rect class="mark" y="2" width="${width}" height="12"/><text x="${width + 5}" y="12">${range.runs}</text></g>`;
  });
  return `<figure><figcaption><b>${title}</b>: ${describeSpread(spread)}</figcaption><svg viewBox="0 0 420 ${bars.length * 16}" role="img" aria-label="${title}">${bars.join('')}</svg></figure>`;
}

function section(result: Result, index: number): string {
  const findings = Object.entries(findingsOf(result)).flatMap(([label, text]) =>
    text === undefined ? [] : `<dt>${label}</dt><dd>${escapeMarkup(text)}</dd>`,
  );
  const links = result.examples.map(
    ({ run, won, link }) => `<a href="${escapeMarkup(link)}">run ${run}, ${won ? 'won' : 'not won'}</a>`,
  );
  return `<section id="level-${index + 1}"><h2>${index + 1}. ${escapeMarkup(titleOf(result))}</h2><dl>${findings.join('')}</dl>
<div class="charts">${histogram('Moves needed to win', result.movesNeeded)}${histogram('Scores', result.scores)}</div>
<p>Watch while <code>tilebox play</code> runs: ${links.join('; ')}</p></section>`;
}

function row(result: Result, index: number): string {
  const cells = [
    index + 1,
    `<a href="#level-${index + 1}">${escapeMarkup(titleOf(result))}</a>`,
    percent(result.winRate),
    result.interval.map(percent).join(' to '),
    result.moveLimit,
    result.movesNeeded?.median ?? '',
  ];
  return `<tr>${cells.map((cell) => `<td>${cell}</td>`).join('')}</tr>`;
}

/** One page that needs no script and no other file. */
export function htmlReport(results: readonly Result[]): string {
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Playtest report</title><style>${STYLE}</style></head><body><main>
<h1>Playtest report</h1>
<p>Each figure is the bot's win rate. It compares levels with each other; it is no measure of how people do.</p>
<h2>Difficulty curve</h2>
<p>Levels in the order given, with their 95% intervals. Lower is harder.</p>
${difficultyCurve(results)}
<table><thead><tr><th>No.</th><th>Level</th><th>Bot's win rate</th><th>95% interval</th><th>Move limit</th><th>Median moves to win</th></tr></thead>
<tbody>${results.map(row).join('\n')}</tbody></table>
${results.map(section).join('\n')}
</main></body></html>
`;
}
