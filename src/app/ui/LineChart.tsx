import './line-chart.css';
import type { ComponentChildren, JSX } from 'preact';
import { formatNumber } from './format.ts';

interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Series {
  readonly name: string;
  /** In order of `x`. */
  readonly points: readonly Point[];
}

export interface LineChartProps {
  /** What the chart shows. It is the caption too. */
  readonly label: string;
  /** One or two. The second is dashed, so that they differ without colour. */
  readonly series: readonly Series[];
  /** An `x` to draw an upright line at. */
  readonly marker?: number;
  formatX?(x: number): string;
  formatY?(y: number): string;
}

const MOST_POINTS = 300;
const MOST_DOTS = 30;

function thinned(points: readonly Point[]): Point[] {
  const stride = Math.ceil(points.length / MOST_POINTS);
  return points.filter((_, index) => index % stride === 0 || index === points.length - 1);
}

/** Paths in hundredths of the plot. Dots stay outside it, or WebKit would stretch them too. */
const Stretched = ({ children }: { children: ComponentChildren }): JSX.Element => (
  <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    {children}
  </svg>
);

/** A small chart that fills its width. Its words are HTML, so they keep their size while the plot stretches. */
export function LineChart(props: LineChartProps): JSX.Element | null {
  const { label, series, marker, formatX = formatNumber, formatY = formatNumber } = props;
  const lines = series.map(({ points }) => thinned(points));
  const [xs, ys] = [lines.flat().map(({ x }) => x), lines.flat().map(({ y }) => y)];
  if (xs.length === 0) return null;
  const [left, right, low, high] = [Math.min(...xs), Math.max(...xs), Math.min(0, ...ys), Math.max(0, ...ys)];
  const across = (x: number): number => (right > left ? ((x - left) / (right - left)) * 100 : 50);
  const down = (y: number): number => 100 - ((y - low) / (high - low || 1)) * 100;
  const place = ({ x, y }: Point): string => `${across(x).toFixed(2)} ${down(y).toFixed(2)}`;
  const spoken = series.flatMap(({ name, points }) =>
    points.length > 0 ? `${name}: ${formatY(points[0].y)} … ${formatY(points[points.length - 1].y)}` : [],
  );
  return (
    <figure class="line-chart">
      <figcaption>{label}</figcaption>
      <div class="line-chart-body" role="img" aria-label={spoken.join('; ')}>
        <div class="line-chart-y">
          <span>{formatY(high)}</span>
          <span>{formatY(low)}</span>
        </div>
        <svg aria-hidden="true">
          <Stretched>
            <path class="rules" d="M0 0H100M0 50H100M0 100H100" />
          </Stretched>
          {lines.map((points, index) => {
            if (points.length === 0) return null;
            const path = `M${points.map(place).join('L')}`;
            return (
              <g key={series[index].name} class={index === 0 ? 'first' : 'second'}>
                <Stretched>
                  {index === 0 && <path class="area" d={`${path}V100H${across(points[0].x)}z`} />}
                  <path class="line" d={path} />
                </Stretched>
                {points.length <= MOST_DOTS &&
                  points.map((at, n) => (
                    <circle key={n} cx={`${across(at.x)}%`} cy={`${down(at.y)}%`} r={index === 0 ? 3 : 2} />
                  ))}
              </g>
            );
          })}
          {marker !== undefined && marker >= left && marker <= right && (
            <Stretched>
              <path class="marker" d={`M${across(marker)} 0V100`} />
            </Stretched>
          )}
        </svg>
        <div class="line-chart-x">
          <span>{formatX(left)}</span>
          <span>{right > left && formatX(right)}</span>
        </div>
      </div>
      {series.length > 1 && (
        <p class="line-chart-key">
          {series.map(({ name }, index) => (
            <span key={name} class={index === 0 ? 'first' : 'second'}>
              {name}
            </span>
          ))}
        </p>
      )}
    </figure>
  );
}
