// The published types bring in those of Node and the DOM, which the engine is compiled without.
declare module 'papaparse' {
  const Papa: {
    parse(
      text: string,
      config: { delimiter: string; newline: '\n'; quoteChar: string; preview: number },
    ): { data: string[][]; errors: unknown[] };
  };
  export default Papa;
}
