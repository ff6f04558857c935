import { resolve } from 'node:path'
import { parseFlags } from './cli/flags'
import { dataFolder } from './surroundings'

export interface AppArguments {
  file: string | undefined
  dataDir: string
  port: number | undefined
  openBrowser: boolean
}

/** `critbook [FILE] [--browser] [--port N] [--no-open] [--data-dir DIR]` */
export function appArguments(args: string[], env: NodeJS.ProcessEnv, cwd: string): AppArguments {
  const flags = parseFlags(args, { values: ['port', 'data-dir'], switches: ['browser', 'no-open'], words: 1 })
  const [file] = flags.words
  return {
    file: file === undefined ? undefined : resolve(cwd, file),
    dataDir: dataFolder(flags.text('data-dir'), env, cwd),
    port: flags.integer('port', 0, 65_535),
    openBrowser: !flags.has('no-open')
  }
}
