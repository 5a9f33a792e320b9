import type { JSX } from 'preact';
import { useLoadedIn } from '../../ui/use-loaded.ts';
import type { Stock } from './boosters/armed.ts';
import type { BoosterToolProps } from './boosters/BoosterList.tsx';
import { BoosterTool } from './boosters/BoosterTool.tsx';

interface ToolsProps extends Omit<BoosterToolProps, 'stock'> {
  loadStock?(): Promise<Stock>;
}

/** The boosters, on a board that has any, once the player's stock is known. */
export function Tools({ play, Frame, loadStock }: ToolsProps): JSX.Element | null {
  const loaded = useLoadedIn(play.venue, async () => {
    if (!play.state.peek().boosters) return undefined;
    const stock = await loadStock?.();
    return <BoosterTool play={play} stock={stock} Frame={Frame} />;
  }, [play]);
  return loaded?.props.play === play ? loaded : null;
}
