import { basename, dirname, join, resolve } from 'node:path'
import { build } from 'vite'
import { alias } from '../../../aliases.config.ts'

/** A worker thread cannot load our TypeScript, so it is bundled as electron-vite does for the app. Gives its path. */
export async function bundleWorker(source) {
  const outDir = resolve(import.meta.dirname, '../../../out/test-workers')
  // Test processes run side by side, so each writes a file of its own.
  const entryFileNames = `${basename(dirname(source))}-worker-${process.env.VITEST_POOL_ID}.mjs`
  await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias },
    build: { ssr: source, outDir, emptyOutDir: false, rolldownOptions: { output: { entryFileNames } } }
  })
  return join(outDir, entryFileNames)
}
