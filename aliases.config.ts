import { resolve } from 'node:path'

/** The same three names as `paths` in tsconfig.base.json, for the bundler and the test runner. */
export const alias = {
  '@shared': resolve(import.meta.dirname, 'src/shared'),
  '@resources': resolve(import.meta.dirname, 'resources'),
  '@renderer': resolve(import.meta.dirname, 'src/renderer')
}
