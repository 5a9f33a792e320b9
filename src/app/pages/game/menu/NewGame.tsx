import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { presetName } from '../../../contract/labels.ts';
import { localised } from '../../../contract/localised.ts';
import { sizeName, type Way } from '../../../contract/ways.ts';
import { t as shell } from '../../../ui/messages/index.ts';
import { errorText } from '../../../ui/venue.ts';
import { dealChosen } from '../actions.ts';
import { CustomGame, type NewGameProps } from './CustomGame.tsx';
import { t } from './messages/index.ts';
import { PresetPicture } from './PresetPicture.tsx';

/** A way's presets, each of which deals at once. */
function Presets({ game, ways, usual, way }: NewGameProps & { way: Way }): JSX.Element {
  const { view } = game;
  const [problem, setProblem] = useState<unknown>();
  return (
    <>
      <p class="soft">{localised(way.about)}</p>
      {problem !== undefined && (
        <p class="problem" role="alert">
          {errorText(problem)}
        </p>
      )}
      <div class="preset-grid" data-count={way.presets.length}>
        {way.presets.map((preset) => {
          const name = presetName(view, preset);
          const [title, note] = ways.caption?.(preset) ?? [name, sizeName(view.game.presets[preset].size)];
          return (
            <button
              key={preset}
              type="button"
              class="preset"
              data-preset={preset}
              aria-current={(preset === usual.preset && !usual.settings) || undefined}
              onClick={() => dealChosen(game, { kind: 'free', preset }).catch(setProblem)}
            >
              <PresetPicture view={view} ways={ways} preset={preset} />
              <span>{title}</span>
              {note && <small>{note}</small>}
            </button>
          );
        })}
      </div>
    </>
  );
}

/** First the way to play, then its size or shape. It opens on the player's last choice. */
export function NewGame(props: NewGameProps): JSX.Element {
  const { ways, usual } = props;
  const [way, setWay] = useState(() =>
    usual.settings ? undefined : (ways.all.find(({ presets }) => presets.includes(usual.preset)) ?? ways.all[0]),
  );
  return (
    <section class="menu-section">
      <h3>{shell('menu.new')}</h3>
      <fieldset class="ways" aria-label={t('ways')}>
        {ways.all.map((each) => (
          <button
            key={each.id}
            type="button"
            data-way={each.id}
            aria-pressed={each === way}
            onClick={() => setWay(each)}
          >
            {each.name()}
          </button>
        ))}
        <button type="button" data-action="custom" aria-pressed={!way} onClick={() => setWay(undefined)}>
          {t('custom')}
        </button>
      </fieldset>
      {way ? <Presets key={way.id} {...props} way={way} /> : <CustomGame {...props} />}
    </section>
  );
}
