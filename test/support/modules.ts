import { build } from 'vite';

const IMPORTER = '\0importer';

/** Every module that importing a module's default export loads. */
export async function modulesOf(entry: string): Promise<string[]> {
  const modules: string[] = [];
  await build({
    configFile: false,
    logLevel: 'error',
    plugins: [
      {
        name: 'importer',
        resolveId: (id) => (id === IMPORTER ? id : undefined),
        load: (id) => (id === IMPORTER ? `export { default } from ${JSON.stringify(entry)};` : undefined),
        moduleParsed: ({ id }) => void (id === IMPORTER || modules.push(id.replaceAll('\\', '/'))),
      },
    ],
    build: { write: false, rolldownOptions: { input: IMPORTER, preserveEntrySignatures: 'strict' } },
  });
  return modules;
}
