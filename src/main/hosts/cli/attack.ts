import { Refusal } from '@shared/errors'
import type { Subcommand } from './subcommand'

export const attack: Subcommand = {
  usage: ['critbook attack --rules LIST (--thac0 N --ac N | --need N) --damage DICE [OPTIONS]'],
  help: 'Resolves one swing, with no campaign.',
  run() {
    throw new Refusal('refused', 'This command is not built yet.')
  }
}
