import { readMonsterFile } from '../../formats/monsters'
import { convertedMonster } from '../../formats/monsters/convert'
import { READING_FLAGS, READING_HELP, READING_USAGE, readingFlags } from './fileReading'
import { asJson, needed, parseFlags, readInput, type Subcommand, UsageError, writeOutput } from './subcommand'

export const monsters: Subcommand = {
  usage: [`critbook monsters convert FILE --to json [--out FILE] ${READING_USAGE}`],
  help: `Reads labelled or inline stat blocks, JSON, or a CSV, TSV or xlsx list. What cannot be read is null, with a warning.\n${READING_HELP}`,
  async run(args, terminal) {
    const flags = parseFlags(args, { values: ['to', 'out', ...READING_FLAGS], words: 2 })
    const [verb, file] = flags.words
    if (verb !== 'convert') throw new UsageError(verb ? `There is no “monsters ${verb}”.` : 'Say what to do.')
    needed(flags.choice('to', ['json']), '--to')
    const choices = readingFlags(flags)
    const read = readMonsterFile(await readInput(terminal, needed(file, 'FILE')), choices)
    for (const warning of read.warnings) terminal.warn(warning)
    for (const { line, draft, flags: doubts } of read.monsters) {
      for (const doubt of doubts) terminal.warn(`${draft.name} (line ${line}): ${doubt}`)
    }
    await writeOutput(terminal, flags.text('out'), asJson(read.monsters.map(convertedMonster)))
  }
}
