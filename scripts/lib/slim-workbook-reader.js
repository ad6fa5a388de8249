// The xlsx library without the parts that js/read/forms/xlsx.js has no use for: half of its bytes.

/** @import { Plugin } from 'esbuild' */

/** What stands in for each import. Inside these, the same name means the real thing. */
const STAND_INS = {
  // A dynamic import would take every export.
  'read-excel-file/universal': `export { default } from 'read-excel-file/universal';`,
  // The page reads in a worker already, so the unzipping need not start more.
  fflate: `import { unzipSync } from 'fflate';
    export { strFromU8 } from 'fflate';
    export const unzip = (bytes, done) => done(null, unzipSync(bytes));`,
};
/** Any error of the library's is reported as a damaged file, so they need not differ. */
const PLAIN_ERROR = 'export default Error; export const createUnzipError = Error;';

/** @type {Plugin} */
export const slimWorkbookReader = {
  name: 'slim-workbook-reader',
  setup({ onResolve, onLoad }) {
    for (const [name, contents] of Object.entries(STAND_INS)) {
      const filter = new RegExp(`^${name}$`);
      onResolve({ filter, namespace: 'file' }, ({ path, resolveDir }) => ({
        path,
        namespace: 'slim',
        pluginData: resolveDir,
      }));
      onLoad({ filter, namespace: 'slim' }, ({ pluginData }) => ({
        contents,
        resolveDir: pluginData,
      }));
    }
    onLoad({ filter: /[\\/]read-excel-file[\\/]modules[\\/].*Error\.js$/ }, () => ({
      contents: PLAIN_ERROR,
    }));
  },
};
