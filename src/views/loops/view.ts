import { frameArt } from '../../games/loops/art.ts';
import { loops } from '../../games/loops/index.ts';
import { shapePoints } from '../../games/loops/shapes.ts';
import type { LoopsEvent, LoopsState } from '../../games/loops/state.ts';
import { terms } from '../../games/loops/terms.ts';
import { scoreStat } from '../../play/stats.tsx';
import type { Ending, GameView, Stat } from '../../play/view.ts';
import { messages as shell } from '../../ui/messages/index.ts';
import type { Venue } from '../../ui/venue.ts';
import { steps } from './hint-steps.ts';
import { messages } from './messages/index.ts';
import { animate } from './motion.ts';
import type { LoopsPlay } from './moves.ts';
import { Table } from './Table.tsx';
import { tilesOf } from './tiles.ts';
import { announce, cellName, largestClosed, litTiles, looseEnds, showHint } from './words.ts';

const FEW_MOVES = 5;

function arcadeStats(state: LoopsState, venue: Venue): Stat[] {
  const t = messages(venue);
  const { movesLeft, popsLeft } = state;
  const largest = largestClosed(state);
  const stats: Stat[] = [
    scoreStat(state, venue),
    { label: t('stat.ready'), value: venue.number(shapePoints(largest)) },
  ];
  if (movesLeft !== undefined) {
    const tone = movesLeft <= FEW_MOVES ? 'bad' : undefined;
    stats.push({ label: t('stat.moves-left'), value: venue.number(movesLeft), tone });
  }
  if (popsLeft !== undefined) stats.push({ label: t('stat.pops-left'), value: venue.number(popsLeft) });
  return stats;
}

function stats(play: LoopsPlay): Stat[] {
  const { venue } = play;
  const t = messages(venue);
  const state = play.state.value;
  if (state.mode === 'arcade') return arcadeStats(state, venue);
  const par = play.par.value;
  const tone = play.status.value === 'won' ? 'good' : undefined;
  const goal: Stat =
    state.mode === 'netslide'
      ? { label: t('stat.joined'), value: `${venue.number(litTiles(state))}/${venue.number(state.tiles.length)}`, tone }
      : { label: t('stat.loose'), value: venue.number(looseEnds(state)), tone };
  return [
    { label: t('stat.moves'), value: venue.number(play.turns.value) },
    ...(state.mode === 'free'
      ? []
      : [{ label: t('stat.par'), isPar: true, value: par === undefined ? '–' : venue.number(par) }]),
    goal,
  ];
}

function ending(play: LoopsPlay): Ending {
  const { venue } = play;
  const t = messages(venue);
  const { mode, score, timeLeft, movesLeft } = play.state.value;
  if (mode === 'arcade') {
    const title = t(timeLeft === 0 ? 'end.time' : movesLeft === 0 ? 'end.moves' : 'end.popped');
    return { title, detail: t('end.points', { count: score }), isOnlyFigures: true };
  }
  const count = play.turns.value;
  const par = play.par.value;
  const againstPar = par !== undefined && (count < par ? t('end.under-par') : t('end.par', { par }));
  const detail = [shell(venue)('moves', { count }), againstPar].filter(Boolean).join(' · ');
  return { title: t(mode === 'netslide' ? 'end.joined' : 'end.closed'), detail, isOnlyFigures: true };
}

/** Shades the two lines of Netslide that cannot be shifted. */
const lockedLines = ({ mode, width, height }: LoopsState): string =>
  mode === 'netslide'
    ? `<path d="M0 ${(height >> 1) * 100}h${width * 100}v100H0zM${(width >> 1) * 100} 0h100v${height * 100}h-100z" fill="#465a80"/>`
    : '';

export const view: GameView<LoopsState, LoopsEvent> = {
  game: loops,
  terms,
  look: { gutter: 0.8, clips: true, tiles: tilesOf, backdrop: lockedLines, foreground: frameArt, cellName, animate },
  controls: { Table },
  words: {
    stats,
    teach: ({ mode, popsLeft }, _, venue) => ({
      text: messages(venue)(popsLeft === 1 ? 'teach.biggest' : `teach.${mode}`),
    }),
    announce,
    ending,
    showHint,
    where: (_hint, { mode }, venue) => messages(venue)(mode === 'arcade' ? 'hint.where-shape' : 'hint.where'),
  },
  coaching: { steps },
};
