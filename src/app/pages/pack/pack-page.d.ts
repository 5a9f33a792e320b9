declare module 'virtual:pack-page' {
  /** The built page that a pack is put into. */
  const html: string;
  export default html;
}
