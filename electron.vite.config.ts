import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import type { Plugin } from 'vite'
import { alias } from './aliases.config.ts'

/** Hot reload needs inline styles and a socket, which the page's own policy forbids. */
const policyForHotReload: Plugin = {
  name: 'policy-for-hot-reload',
  apply: 'serve',
  transformIndexHtml: (html) =>
    html.replace(
      /(?<="Content-Security-Policy"\s+content=")[^"]*/,
      "default-src 'self' blob: data:; style-src 'self' 'unsafe-inline'; connect-src 'self' blob: ws://127.0.0.1:* ws://localhost:*"
    )
}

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
  renderer: { resolve: { alias }, plugins: [vue(), policyForHotReload], build: { assetsInlineLimit: 0 } }
})
