import { defineConfig } from 'vitest/config'
import { alias } from './aliases.config.ts'

export default defineConfig({
  resolve: { alias },
  test: {
    include: ['src/**/*.test.ts', 'bin/**/*.test.js', 'bench/**/*.test.ts'],
    setupFiles: ['src/main/testing/seedProperties.ts'],
    // No module keeps state, so test files can share one import of the source.
    isolate: false,
    testTimeout: 120_000
  }
})
