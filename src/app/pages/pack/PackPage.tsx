import './pack.css';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { CourseMap, type MapProps } from '../../../course/CourseMap.tsx';
import { courseOf } from '../../../course/course.ts';
import { packErrorText } from '../../../course/errors/index.ts';
import { PackCover } from '../../../course/PackCover.tsx';
import { readPackLink } from '../../../pack/link.ts';
import { gamesOf, type Pack } from '../../../pack/pack.ts';
import { withArt } from '../../../play/view.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { hrefOfLevel, hrefOfPack } from '../../contract/addresses.ts';
import { allCards } from '../../contract/cards.ts';
import { setPackDeleted } from '../../packs/keep.ts';
import { t } from '../../packs/messages/index.ts';
import { receivePack } from '../../packs/receive.ts';
import { placeIn } from '../../progress/next-level.ts';
import { loadPack, type PackCard, packs } from '../../progress/packs.ts';
import { byLink, go, goInstead, goUp, hrefOf, type Route, renameRoute, route as shown } from '../../router/route.ts';
import { t as shell } from '../../ui/messages/index.ts';
import { toast } from '../../ui/toast.tsx';
import { venue } from '../../ui/venue.ts';
import { Page, useTitle } from '../../widgets/Page.tsx';
import { HandOut } from './HandOut.tsx';

const restore = (card: PackCard, show = goInstead): void =>
  void setPackDeleted(card, false).then(() => show(hrefOfPack(card.id)));

async function remove(card: PackCard): Promise<void> {
  await setPackDeleted(card, true);
  goUp('#/');
  toast(t('pack.in-bin', { title: card.title }), { label: shell('play.undo'), run: () => restore(card, go) });
}

function PackPage({ card, pack, map }: { card: PackCard; pack: Pack; map: MapProps }): JSX.Element {
  const [isHandingOut, setHandingOut] = useState(false);
  const given = useMemo(() => ({ ...pack, id: card.givenId }), [pack]);
  useTitle(pack.title);
  return (
    <main class="page" tabIndex={-1}>
      <PackCover {...map} pack={pack}>
        <IconButton
          class="cover-back"
          icon="home"
          label={shell('home')}
          data-action="back"
          href="#/"
          onClick={byLink(() => goUp('#/'))}
        />
      </PackCover>
      <div class="row pack-actions">
        <Button icon="share" data-action="hand-out" onClick={() => setHandingOut(true)}>
          {t('out.title')}
        </Button>
        <Button icon="edit" data-action="edit" href={hrefOf('make', { pack: card.id })}>
          {t('pack.edit')}
        </Button>
        <IconButton icon="trash" label={t('pack.delete')} data-action="remove" onClick={() => remove(card)} />
      </div>
      <CourseMap {...map} scrolls={false} />
      {isHandingOut && <HandOut pack={given} id={card.id} onClose={() => setHandingOut(false)} />}
    </main>
  );
}

function NoPack({ card, error }: { card?: PackCard; error?: unknown }): JSX.Element {
  const text = card ? t('pack.in-bin', { title: card.title }) : t('pack.absent');
  return (
    <Page title={t('pack.name')} back="#/">
      <div class="card stack">
        <p class={error ? 'problem' : ''} role="alert">
          {error ? packErrorText(venue, error) : text}
        </p>
        {card && (
          <Button kind="primary" icon="undo" repeats={false} data-action="restore" onClick={() => restore(card)}>
            {t('pack.restore')}
          </Button>
        )}
      </div>
    </Page>
  );
}

/** The map of a stored pack, at `#/pack/ID`, or of one that comes in the address, at `#/pack?p=`. */
export async function packScreen(route: Route): Promise<JSX.Element> {
  const code = route.query.get('p');
  let [, id = ''] = route.path;
  try {
    if (code !== null) id = await receivePack(await readPackLink(code));
  } catch (error) {
    return <NoPack error={error} />;
  }
  if (code !== null && shown.peek() === route) renameRoute(hrefOfPack(id));
  const [card, pack] = await Promise.all([packs.get(id), loadPack(id)]);
  if (!card || !pack || card.deleted !== undefined) return <NoPack card={pack && card} />;
  const course = courseOf(pack);
  const games = allCards().filter((each) => gamesOf(pack).includes(each.id));
  const [place, ...views] = await Promise.all([placeIn(course), ...games.map((each) => each.load())]);
  const map: MapProps = {
    ...place,
    venue,
    course,
    views: Object.fromEntries(views.map((view) => [view.game.id, withArt(view, pack.art)])),
    wayInto: (level) => ({ href: hrefOfLevel(level, id) }),
  };
  return <PackPage key={route} card={card} pack={pack} map={map} />;
}
