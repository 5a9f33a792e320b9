import {
  ART_KINDS,
  type Art,
  BACKGROUND,
  isPictureName,
  kindPictures,
  namedPicture,
  withKindsInOrder,
} from '../core/art.ts';
import { readBoard } from '../core/game.ts';
import type { LinkState } from '../games/link/state.ts';
import { registry } from '../games/registry.ts';
import { inPart, packError } from './errors.ts';
import type { FoundLevel } from './levels.ts';

type Pictures = Art['pictures'];

/** What some levels can show: the kinds of each game, and the pictures that their words name. */
async function needsOf(
  levels: readonly FoundLevel[],
  art: Art,
): Promise<{ kinds: Map<string, Set<string>>; named: Set<string> }> {
  const [kinds, named] = [new Map<string, Set<string>>(), new Set<string>()];
  for (const { game: id, board, label } of levels.filter(({ game }) => game in ART_KINDS)) {
    const game = await registry[id].game();
    const state = readBoard(game, board);
    const { words } = state as LinkState;
    for (const word of words?.flat().filter(isPictureName) ?? []) {
      await inPart(label, () => {
        const address = namedPicture(art, word);
        if (!address) throw packError('pack.no-picture', { file: word });
        named.add(address);
      });
    }
    // Sweets draws more kinds than it starts with.
    const cells = words ? [] : id === 'match3' ? ART_KINDS[id] : game.snapshot(state).cells;
    kinds.set(id, new Set([...(kinds.get(id) ?? []), ...cells]));
  }
  return { kinds, named };
}

/**
 * Matches a folder of pictures to its levels. Where no name says which kind it is for, the pictures go onto the kinds
 * in order. A word whose picture is missing throws; `unused` names the pictures that no level shows.
 */
export async function dress(
  levels: readonly FoundLevel[],
  given: Pictures,
): Promise<{ pictures: Pictures; unused: string[] }> {
  const hasPictureWords = ({ board }: FoundLevel): boolean => /^pair:.*\.(png|jpe?g|webp|gif|svg)/im.test(board);
  const entries = Object.entries(given);
  if (entries.length === 0 && !levels.some(hasPictureWords)) return { pictures: given, unused: [] };
  const { kinds, named } = await needsOf(levels, { pictures: given });
  const free = { pictures: Object.fromEntries(entries.filter(([, address]) => !named.has(address))) };
  const worn = [...kinds].flatMap(([game, used]) =>
    [...kindPictures(withKindsInOrder(free, game, [...used]), game)].flatMap(([kind, picture]) =>
      used.has(kind) ? picture : [],
    ),
  );
  const renamed = worn.filter(({ file }) => !Object.hasOwn(given, file));
  const shown = new Set([...named, namedPicture(free, BACKGROUND), ...worn.map(({ address }) => address)]);
  return {
    pictures: Object.fromEntries([
      ...entries.filter(([file]) => !renamed.some((picture) => picture.file.endsWith(`-${file}`))),
      ...renamed.map(({ file, address }) => [file, address]),
    ]),
    unused: entries.flatMap(([file, address]) => (shown.has(address) ? [] : file)),
  };
}
