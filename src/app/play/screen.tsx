import type { JSX } from 'preact';
import { TileboxError } from '../../core/errors.ts';
import type { Route } from '../shell/route.ts';
import { NotFound } from '../shell/Trouble.tsx';
import { isPlayRoute, openPlay } from './open.ts';
import { PlayPage } from './PlayPage.tsx';
import type { GameView } from './view.ts';

/** The page for a route at which a game is played; `undefined` for any other. */
export async function playScreen(view: GameView, route: Route): Promise<JSX.Element | undefined> {
  if (!isPlayRoute(route)) return undefined;
  try {
    const play = await openPlay(view, route);
    return play ? <PlayPage play={play} route={route} /> : <NotFound />;
  } catch (error) {
    if (!(error instanceof TileboxError)) throw error;
    const { BadBoard } = await import('../shell/OpenBoard.tsx');
    return <BadBoard key={route} game={view.game.id} text={route.query.get('board') ?? ''} error={error} />;
  }
}
