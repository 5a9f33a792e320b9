// Numbered scenes. Drawing is slow, so each is kept in a folder once it has been drawn.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { drawOther, drawScene, type Scene } from './scene.ts';
import { TUNING_STYLES } from './styles.ts';

/** The value in a JSON file, which is made if it is missing. */
export async function kept<Value>(path: string, make: () => Value | Promise<Value>): Promise<Value> {
  mkdirSync(dirname(path), { recursive: true });
  if (!existsSync(path)) writeFileSync(path, JSON.stringify(await make()));
  return JSON.parse(readFileSync(path, 'utf8'));
}

export async function keptScene(path: string, draw: () => Promise<Scene>): Promise<Scene> {
  const facts = await kept(`${path}.json`, async () => {
    const { file, ...rest } = await draw();
    writeFileSync(`${path}.picture`, file);
    return rest;
  });
  return { ...facts, file: readFileSync(`${path}.picture`) };
}

/** Scene `index` of those that the reader is trained on. Every twelfth has no board. */
export function trainingScene(folder: string, index: number): Promise<Scene> {
  const wishes = { styles: TUNING_STYLES, isSent: index % 2 === 0, hasOddities: index % 7 === 0 };
  const seed = `train ${index}`;
  return keptScene(join(folder, String(index)), () => (index % 12 === 11 ? drawOther(seed) : drawScene(seed, wishes)));
}
