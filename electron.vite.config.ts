import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { alias } from './aliases.config.ts'

export default defineConfig({
  main: {
    resolve: { alias },
    build: {
      rolldownOptions: {
        input: { index: 'src/main/hosts/electron/main.ts', cli: 'src/main/hosts/cli/main.ts' }
      }
    }
  },
  preload: {
    resolve: { alias },
    // A sandboxed preload script has to be one CommonJS file.
    build: {
      externalizeDeps: false,
      rolldownOptions: {
        input: 'src/main/hosts/electron/preload.ts',
        output: { format: 'cjs', entryFileNames: 'index.cjs' }
      }
    }
  },
  // The page's content security policy would block an asset inlined as a data: address.
  renderer: { resolve: { alias }, plugins: [vue()], build: { assetsInlineLimit: 0 } }
})
