import type { JSX } from 'preact';
import type { PentominoEvent, PentominoState } from '../../../games/pentomino/state.ts';
import type { GameView } from '../../../play/view.ts';
import { Figure } from '../../widgets/Figure.tsx';
import { t } from './notebook/messages/index.ts';

const rows = (text: string): string => text.replaceAll('/', '\n');

export function Rules({ view }: { view: GameView<PentominoState, PentominoEvent> }): JSX.Element {
  return (
    <>
      <Figure
        view={view}
        title={t('rules.fill.title')}
        board={rows('UU###/U####/UU###')}
        moves={['X:2,0+1,1+2,1+3,1+2,2']}
      >
        {t('rules.fill')}
      </Figure>
      <Figure
        view={view}
        title={t('rules.pieces.title')}
        board={rows('IPPYYYYVVV/IPPXYLLLLV/IPXXXFZZLV/ITWXFFFZUU/ITWWNNFZZU/TTTWWNNNUU')}
      >
        {t('rules.pieces')}
      </Figure>
      <Figure
        view={view}
        title={t('rules.turn.title')}
        board={rows('L###/L###/L###/LL##')}
        moves={['L:0,0+1,0+2,0+3,0+3,1']}
      >
        {t('rules.turn')}
      </Figure>
      <Figure
        view={view}
        title={t('rules.mirror.title')}
        board={rows('pieces: F*2 P*2 U*2/UUFFP.PFFUU/UFFPP.PPFFU/UUFPP.PPFUU')}
      >
        {t('rules.mirror')}
      </Figure>
      <Figure
        view={view}
        title={t('rules.counts.title')}
        board={rows('###...VVV/###...##V/###...##V/#########/########L/#####LLLL')}
      >
        {t('rules.counts')}
      </Figure>
    </>
  );
}
