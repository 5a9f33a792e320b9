import type { JSX } from 'preact';
import { TileboxError } from '../../../core/errors.ts';
import type { AppView } from '../../contract/view.ts';
import type { Route } from '../../router/route.ts';
import { NotFound } from '../../widgets/Trouble.tsx';
import { GameScreen } from './GameScreen.tsx';
import { isPlayRoute, openAttempt } from './open.ts';
import { playStored } from './stored-play.ts';

/** The page for a route at which a game is played; `undefined` for any other. */
export async function gameScreen(view: AppView, route: Route): Promise<JSX.Element | undefined> {
  if (!isPlayRoute(route)) return undefined;
  try {
    const record = await openAttempt(view, route);
    return record ? <GameScreen game={await playStored(view, record)} route={route} /> : <NotFound />;
  } catch (error) {
    if (!(error instanceof TileboxError)) throw error;
    const { BadBoard } = await import('../../importing/OpenBoard.tsx');
    return <BadBoard key={route} game={view.game.id} text={route.query.get('board') ?? ''} error={error} />;
  }
}
