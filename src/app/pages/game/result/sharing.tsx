import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { readChallenge, writeChallenge } from '../../../../attempt/challenge.ts';
import { turnsOf } from '../../../../core/clock.ts';
import { replay } from '../../../../core/replay.ts';
import { Icon } from '../../../../ui/Icon.tsx';
import { gameName } from '../../../contract/cards.ts';
import { gameTitle } from '../../../contract/titles.ts';
import { hrefOf } from '../../../router/route.ts';
import { formatNumber } from '../../../ui/format.ts';
import { t as shell } from '../../../ui/messages/index.ts';
import { copyLink } from '../../../widgets/copy-link.ts';
import { t as common } from '../../../widgets/messages/index.ts';
import type { StoredPlay } from '../stored-play.ts';
import { ownFigures } from './figures.tsx';
import { t } from './messages/index.ts';

/** Copies a finished game's figures, and a link that sets a friend the same board. */
export function share(game: StoredPlay): void {
  const { view, play, onCourse } = game;
  const { record, stars = 0 } = play.attempt;
  const figures = ownFigures(game).filter(({ value }) => /\d/.test(String(value)));
  const lines = [
    ['Tilebox', onCourse?.course.pack?.title ?? gameName(view.game.id), gameTitle(view, record, onCourse?.course)],
    [
      common(`status.${record.status}`),
      '★'.repeat(stars),
      ...figures.map(({ label, value }) => `${label} ${value}`),
      record.helped && shell('play.helped'),
    ],
    [t('challenge')],
  ];
  const href = hrefOf(view.game.id, { board: record.save.board, challenge: writeChallenge(record) });
  copyLink(href, lines.map((line) => line.filter(Boolean).join(' · ')).join('\n'));
}

/** How the friend who sent this board did, leading to the two games side by side. */
export function FriendsLine({ game: { view, play } }: { game: StoredPlay }): JSX.Element | null {
  const { id, save, helped, extra } = play.record.value;
  const { challenge } = extra;
  const moves = useMemo(() => challenge && readChallenge(challenge).moves, [challenge]);
  const end = useMemo(() => moves && replay(view.game, play.attempt.start, moves), [moves]);
  if (!moves || !end) return null;
  const figure =
    end.score === 0 ? shell('moves', { count: turnsOf(moves).length }) : `${shell('score')} ${formatNumber(end.score)}`;
  const query = {
    board: save.board,
    moves: save.moves.join(' '),
    challenge,
    attempt: id,
    helped: helped ? '' : undefined,
  };
  return (
    <a class="coach-line" data-action="compare" href={hrefOf(`${save.game}/compare`, query)}>
      {t('friend', { result: `${common(`status.${view.game.status(end)}`)} · ${figure}` })}
      <Icon icon="right" />
    </a>
  );
}
