import { Refusal } from '@shared/errors'
import type { Subcommand } from './subcommand'

export const monsters: Subcommand = {
  usage: ['critbook monsters convert FILE --to json'],
  help: 'Reads monster stat blocks.',
  run() {
    throw new Refusal('refused', 'This command is not built yet.')
  }
}
