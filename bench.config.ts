import { defineConfig } from 'electron-vite'
import { alias } from './aliases.config.ts'
import manifest from './package.json' with { type: 'json' }

export default defineConfig({
  main: {
    resolve: { alias },
    build: {
      outDir: 'out/bench',
      externalizeDeps: { include: Object.keys(manifest.devDependencies) },
      rolldownOptions: { input: { run: 'bench/run.ts', probe: 'bench/probe.ts' } }
    }
  }
})
