import './pack.css';
import type { JSX } from 'preact';
import { fitsLink, writePackLink } from '../../../pack/link.ts';
import { gamesOf, type Pack } from '../../../pack/pack.ts';
import { writePackPage } from '../../../pack/page.ts';
import { Button, type ButtonProps } from '../../../ui/Button.tsx';
import { t } from '../../packs/messages/index.ts';
import { hrefOf } from '../../router/route.ts';
import { handOver } from '../../storage/files.ts';
import { Sheet } from '../../ui/Sheet.tsx';
import { toast } from '../../ui/toast.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { errorText } from '../../ui/venue.ts';
import { copyLink } from '../../widgets/copy-link.ts';

const Way = ({ name, about, ...button }: ButtonProps & { name: string; about: string }): JSX.Element => (
  <Button {...button} class="hand-out">
    <strong>{name}</strong> <small>{about}</small>
  </Button>
);

const pageOf = async (pack: Pack): Promise<string> => writePackPage((await import('virtual:pack-page')).default, pack);

const zipOf = async (pack: Pack): Promise<BlobPart> => (await import('../../../pack/zip.ts')).writePackZip(pack);

/** The ways to give a pack to others. `pack` has the id that it came with, and `id` is the one that it has here. */
export function HandOut({ pack, id, onClose }: { pack: Pack; id: string; onClose(): void }): JSX.Element {
  // Made in advance, as Safari lets a page copy only straight after a tap.
  const code = useLoaded(async () => (fitsLink(pack) ? writePackLink(pack) : undefined), [pack]);
  const name = pack.title.replace(/[\\/:*?"<>|\p{Cc}]+/gu, ' ').trim() || pack.id;
  const save = (content: Promise<BlobPart>, extension: string, type: string): void =>
    void content
      .then((part) => handOver([new File([part], `${name}.${extension}`, { type })]))
      .catch((error: unknown) => toast(errorText(error)));
  return (
    <Sheet title={t('out.title')} onClose={onClose}>
      <Way
        icon="play"
        name={t('out.page')}
        about={t('out.page-about')}
        data-action="save-page"
        onClick={() => save(pageOf(pack), 'html', 'text/html')}
      />
      <Way
        icon="share"
        name={t('out.link')}
        about={t(fitsLink(pack) ? 'out.link-about' : 'out.no-link')}
        data-action="copy-link"
        disabled={code === undefined}
        onClick={() => copyLink(hrefOf('pack', { p: code }))}
      />
      <Way
        icon="download"
        name={t('out.zip')}
        about={t('out.zip-about')}
        data-action="save-zip"
        onClick={() => save(zipOf(pack), 'zip', 'application/zip')}
      />
      {gamesOf(pack).includes('pentomino') && (
        <Way
          icon="print"
          name={t('out.paper')}
          about={t('out.paper-about')}
          data-action="print"
          href={hrefOf('pentomino/print', { pack: id })}
        />
      )}
    </Sheet>
  );
}
