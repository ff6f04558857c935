import { Refusal } from '@shared/errors'
import type { Subcommand } from './subcommand'

export const chart: Subcommand = {
  usage: [
    'critbook chart list',
    'critbook chart convert FILE|BUILT-IN --to json|csv|markdown|foundry|pdf [--out FILE] [--paper a4|letter]'
  ],
  help: 'Lists the built-in charts, or converts a chart.',
  run() {
    throw new Refusal('refused', 'This command is not built yet.')
  }
}
