import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { alias } from './aliases.config.ts'

export default defineConfig({
  renderer: { resolve: { alias }, plugins: [vue()], build: { assetsInlineLimit: 0 } }
})
