import type { Signal } from '@preact/signals';
import { hasOwnColours, stainOf } from '../../games/pentomino/drawing.ts';
import type { Venue } from '../../ui/venue.ts';

/** The colours that the player has chosen, by letter. */
export const chosenColours = ({ preferences }: Venue): Signal<Record<string, string>> =>
  preferences.get<Record<string, string>>('pentomino.colours', {}, (colours) =>
    Object.values(colours as object).every((colour) => /^#[0-9a-f]{6}$/i.test(colour)),
  );

/** A toy keeps its own colours. */
export const colourOf = (letter: string, venue: Venue, set?: string): string =>
  (!hasOwnColours(set) && chosenColours(venue).value[letter]) || stainOf(letter, set);
