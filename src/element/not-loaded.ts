// These words cannot wait in a catalogue, as they are needed when no further file can be had.
const TEXTS = new Map([
  ['zh', '游戏的一部分未能加载。请检查网络连接，然后刷新页面。'],
  ['ru', 'Не удалось загрузить часть игры. Проверьте соединение и обновите страницу.'],
  ['it', 'Non è stato possibile caricare una parte del gioco. Controlla la connessione e ricarica la pagina.'],
]);

/** What a box says when one of its modules is missing, as after a deploy, in the language of a tag or of `auto`. */
export const notLoadedText = (tag: string): string =>
  TEXTS.get((tag === 'auto' ? navigator.language : tag).slice(0, 2).toLowerCase()) ??
  'Part of this game could not be loaded. Check your connection, and reload the page.';

/** Shows that sentence in a box that has not even its style sheets. */
export function showNotLoaded(root: ShadowRoot, message: string): void {
  const notice = Object.assign(document.createElement('p'), { role: 'alert', textContent: message });
  notice.part.add('frame');
  notice.style.cssText = 'margin:0;padding:16px;border:1px solid;border-radius:14px;font:16px/1.4 system-ui,sans-serif';
  root.replaceChildren(notice);
}
