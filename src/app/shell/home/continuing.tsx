import type { JSX } from 'preact';
import type { Origin } from '../../../attempt/record.ts';
import { unlessRefused } from '../../../core/errors.ts';
import { readBoard } from '../../../core/game.ts';
import { ArtDefs } from '../../../ui/Art.tsx';
import { hrefOfLevel } from '../../contract/addresses.ts';
import { cardOf, type GameCard, gameName } from '../../contract/cards.ts';
import { courseOfOrigin } from '../../contract/courses.ts';
import { dressedFor } from '../../contract/dressing.ts';
import { gameTitle, originTitle } from '../../contract/titles.ts';
import { placeIn } from '../../progress/next-level.ts';
import { positionToShow } from '../../progress/saves.ts';
import { t } from '../../ui/messages/index.ts';
import { Snapshot } from '../../widgets/Snapshot.tsx';
import { Hero } from './Hero.tsx';
import type { Onward } from './standing.ts';

/** The way on for a returning player, with a picture of the board that waits. This loads that one game. */
export async function continuing(card: GameCard, { kind, href, record }: Onward): Promise<() => JSX.Element> {
  const view = await card.load();
  const course = (await courseOfOrigin(view, record.origin)) ?? (kind === 'level' ? await view.course?.() : undefined);
  const level = kind === 'level' && course ? (await placeIn(course)).current : undefined;
  const origin: Origin = level ? { kind: 'course', level: level.id } : record.origin;
  const shownView = (level && (await cardOf(level.game)?.load())) ?? view;
  const { game, look } = await dressedFor(
    shownView,
    record.save.board,
    level && !course?.pack ? origin : record.origin,
  );
  // A level that is made when it is reached has no board yet, so the last game stands in for it.
  const state =
    kind === 'continue'
      ? positionToShow(game, record)
      : unlessRefused(() => readBoard(game, level?.board || record.save.board));
  return () => (
    <Hero
      game={game.id}
      href={level && course?.pack ? hrefOfLevel(level, course.pack.id) : href}
      name={course?.pack?.title ?? gameName(game.id)}
      detail={level ? originTitle(view, origin, course) : gameTitle(view, record, course)}
      call={t(`home.${kind}`)}
    >
      <ArtDefs look={look} />
      {state ? <Snapshot look={look} state={state} /> : <img src={card.cover} alt="" />}
    </Hero>
  );
}
