import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { build, type Plugin } from 'vite'
import { defineConfig } from 'vitest/config'
import { alias } from './aliases.config.ts'

const WORKER_SUFFIX = '?modulePath'

/** A worker thread cannot load our TypeScript, so it is bundled for the tests as electron-vite does for the app. */
const workerBundles: Plugin = {
  name: 'worker-bundles',
  enforce: 'pre',
  async load(id) {
    if (!id.endsWith(WORKER_SUFFIX)) return null
    const outDir = mkdtempSync(join(tmpdir(), 'critbook-worker-'))
    process.once('exit', () => rmSync(outDir, { recursive: true, force: true }))
    await build({
      configFile: false,
      logLevel: 'error',
      resolve: { alias },
      ssr: { noExternal: true },
      build: {
        ssr: id.slice(0, -WORKER_SUFFIX.length),
        outDir,
        emptyOutDir: false,
        rolldownOptions: { output: { entryFileNames: 'worker.mjs' } }
      }
    })
    return `export default ${JSON.stringify(join(outDir, 'worker.mjs'))}`
  }
}

export default defineConfig({
  plugins: [workerBundles],
  resolve: { alias },
  test: {
    include: ['src/**/*.test.ts', 'bin/**/*.test.js', 'bench/**/*.test.ts'],
    setupFiles: ['src/main/testing/seedProperties.ts'],
    // No module keeps state, so test files can share one import of the source.
    isolate: false,
    testTimeout: 120_000
  }
})
