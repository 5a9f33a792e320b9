import type { JSX } from 'preact';
import { sizeOf } from '../../../games/pentomino/shape.ts';
import type { Piece } from '../../../games/pentomino/state.ts';
import { Art } from '../../../ui/Art.tsx';
import { Button } from '../../../ui/Button.tsx';
import { drawPiece } from '../../../views/pentomino/art.ts';
import { chosenColours, colourOf } from '../../../views/pentomino/colours.ts';
import { venue } from '../../ui/venue.ts';
import { t } from './messages/index.ts';

export function ColourPicker({ pieces }: { pieces: readonly Piece[] }): JSX.Element {
  const choose = (colours: Record<string, string>): void => {
    chosenColours(venue).value = colours;
  };
  return (
    <fieldset class="pentomino-colours">
      <legend>{t('colours')}</legend>
      {pieces.map(({ letter, orientations: [shape] }) => (
        <label key={letter}>
          <Art art={drawPiece(letter, shape, venue)} {...sizeOf(shape)} />
          <input
            type="color"
            aria-label={t('colours.of', { letter })}
            value={colourOf(letter, venue)}
            onInput={(event) => choose({ ...chosenColours(venue).peek(), [letter]: event.currentTarget.value })}
          />
        </label>
      ))}
      <Button icon="restart" disabled={Object.keys(chosenColours(venue).value).length === 0} onClick={() => choose({})}>
        {t('colours.reset')}
      </Button>
    </fieldset>
  );
}
