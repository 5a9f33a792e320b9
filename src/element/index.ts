import { createClass } from './tile-box.ts';

export type * from './api.ts';
export type * from './frameworks.ts';

// A server has no custom elements, and a page may load two copies of this script.
if (globalThis.customElements && !customElements.get('tile-box')) customElements.define('tile-box', createClass());
