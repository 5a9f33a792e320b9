export { Notebook, type Verdict } from './notebook.ts';
export type { Reading } from './reading.ts';
export { henrysBoard, readHenryXml, writeHenryXml } from './xml.ts';
export { XML_LIMITS } from './xml-document.ts';
