import { Refusal } from '@shared/errors'
import type { Subcommand } from './subcommand'

export const sheet: Subcommand = {
  usage: ['critbook sheet CHARACTER.json --rules LIST --to json|pdf [--out FILE]'],
  help: 'Works out the sheet of an exported character.',
  run() {
    throw new Refusal('refused', 'This command is not built yet.')
  }
}
