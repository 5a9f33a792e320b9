import type { JSX } from 'preact';
import { useLoadedIn } from '../../ui/use-loaded.ts';
import type { BoosterToolProps, Stock } from './boosters/BoosterList.tsx';

interface ToolsProps extends Omit<BoosterToolProps, 'stock'> {
  loadStock?(): Promise<Stock>;
}

/** The boosters, which are loaded only for a board that has any. */
export function Tools({ play, Frame, loadStock }: ToolsProps): JSX.Element | null {
  const loaded = useLoadedIn(play.venue, async () => {
    if (!play.state.peek().boosters) return undefined;
    const [{ BoosterTool }, stock] = await Promise.all([import('./boosters/BoosterTool.tsx'), loadStock?.()]);
    return <BoosterTool play={play} stock={stock} Frame={Frame} />;
  }, [play]);
  return loaded?.props.play === play ? loaded : null;
}
