import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { Failure } from '../launcher/launch.js'
import { root } from '../launcher/places.js'
import { runTool } from '../launcher/run.js'
import { playwright } from './test.js'

const SCREENS = 'screens'

/**
 * Each folder in soak/ is a part, and so are the browser tests in full.
 * @param {string[]} args
 */
function soakOptions(args) {
  const parts = readdirSync(join(root, 'soak'), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name)
    .concat(SCREENS)
  try {
    const { values } = parseArgs({
      args,
      options: {
        only: { type: 'string' },
        scale: { type: 'string', default: '1' },
        seed: { type: 'string', default: process.env.CRITBOOK_SEED ?? '1993' }
      }
    })
    const only = values.only?.split(',') ?? []
    const unknown = only.find((part) => !parts.includes(part))
    if (unknown !== undefined) throw new Error(`There is no part “${unknown}”.`)
    if (!(Number(values.scale) > 0 && Number(values.scale) <= 100))
      throw new Error('--scale takes a number above 0, up to 100.')
    if (!/^\d{1,9}$/.test(values.seed)) throw new Error('--seed takes a whole number of up to nine digits.')
    return { ...values, only }
  } catch (error) {
    const usage = `npm run soak -- [--only ${parts.join(',')}] [--scale 1] [--seed 1993]`
    throw new Failure(`${error instanceof Error ? error.message : error}\n${usage}`, 2)
  }
}

/** @param {string[]} args */
export async function soak(args) {
  const { only, scale, seed } = soakOptions(args)
  const filters = only.filter((part) => part !== SCREENS).map((part) => `soak/${part}/`)
  if (only.length === 0 || filters.length > 0)
    await runTool('vitest', ['run', '--config', 'soak/vitest.config.ts', ...filters], {
      env: { ...process.env, CRITBOOK_SEED: seed, CRITBOOK_SOAK_SCALE: scale }
    })
  if (only.length === 0 || only.includes(SCREENS)) await playwright(['soak'], [])
}
