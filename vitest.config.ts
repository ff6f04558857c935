import type { Plugin } from 'vite'
import { defineConfig } from 'vitest/config'
import { alias } from './aliases.config.ts'

const WORKER_SUFFIX = '?modulePath'

/** The bundle is made on import, since what a plugin loads may come from the cache of an earlier run. */
const workerBundles: Plugin = {
  name: 'worker-bundles',
  enforce: 'pre',
  load(id) {
    if (!id.endsWith(WORKER_SUFFIX)) return null
    const source = JSON.stringify(id.slice(0, -WORKER_SUFFIX.length))
    return `import { bundleWorker } from '/src/main/testing/bundleWorker.ts'\nexport default await bundleWorker(${source})`
  }
}

export default defineConfig({
  plugins: [workerBundles],
  resolve: { alias },
  test: {
    include: ['src/**/*.test.ts', 'bin/**/*.test.js', 'bench/**/*.test.ts', 'soak/*.test.ts'],
    setupFiles: ['src/main/testing/seedProperties.ts'],
    // No module keeps state, so test files can share one import of the source.
    isolate: false,
    testTimeout: 120_000
  }
})
