import type { JSX } from 'preact';
import { TileboxError } from '../../../core/errors.ts';
import type { AppView } from '../../contract/view.ts';
import type { Route } from '../../router/route.ts';
import { NotFound } from '../../widgets/Trouble.tsx';
import { GameScreen } from './GameScreen.tsx';
import { openAttempt } from './open.ts';
import { playStored } from './stored-play.ts';

/** The page for a route at which a game is played, and the view in that game's art. */
export async function gameScreen(view: AppView, route: Route): Promise<{ view: AppView; content: JSX.Element }> {
  try {
    const record = await openAttempt(view, route);
    if (!record) return { view, content: <NotFound /> };
    const game = await playStored(view, record);
    return { view: game.view, content: <GameScreen game={game} route={route} /> };
  } catch (error) {
    if (!(error instanceof TileboxError)) throw error;
    const { BadBoard } = await import('../../importing/OpenBoard.tsx');
    const text = route.query.get('board') ?? '';
    return { view, content: <BadBoard key={route} game={view.game.id} text={text} error={error} /> };
  }
}
