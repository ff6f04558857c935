import { existsSync, mkdtempSync, rmSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, parse, resolve } from 'node:path'
import { nameSchema } from '@shared/game/basics'
import type { VaultImported } from '@shared/vault/commands'
import { counted } from '@shared/words'
import { playersVault, wholeVault } from '../../commands/vault/exporting'
import { importVault } from '../../commands/vault/importing'
import { stagedVault, stageVault } from '../../formats/vault/staging'
import { createCampaignFile, openCampaignFile, readCampaignFile } from '../../store/campaignFile'
import { present } from '../../store/kinds'
import { fileRefusal } from '../fileRefusal'
import { dataFolder } from '../surroundings'
import { asJson, needed, parseFlags, type Subcommand, type Terminal, UsageError } from './subcommand'
import { writeVault } from './worldFolder'

const openOptions = ({ env, cwd }: Terminal, given?: string) => ({
  dataDir: dataFolder(given, env, cwd),
  now: () => new Date()
})

function readInto(stage: string, source: string, cwd: string): void {
  try {
    const path = resolve(cwd, source)
    stageVault({ origin: statSync(path).isDirectory() ? { folder: path } : { zip: path }, stage }, () => {})
  } catch (error) {
    throw fileRefusal(error, 'read', source)
  }
}

function tell({ write, warn }: Terminal, report: VaultImported, json: boolean): void {
  // A file's name may hold codes that a terminal would obey.
  const say = (line: string) => warn(line.replace(/\p{Cc}/gu, '?'))
  for (const { path, why } of report.leftOut) say(`Left out ${path}: ${why}`)
  for (const { path, why } of report.warnings) say(`${path}: ${why}`)
  for (const { path } of report.conflicts)
    say(`Conflict in ${path}: the campaign’s page is kept. --take-theirs replaces it with the note.`)
  const { pages, links, resolved, added, updated, unchanged, pictures } = report
  const conflicts = report.conflicts.map(({ path }) => path)
  if (json) return write(asJson({ ...report, conflicts }))
  write(
    `${counted(pages, 'note')}: ${added} new, ${updated} updated, ${unchanged} unchanged, ${conflicts.length} in conflict. ` +
      `${counted(pictures, 'picture')}. Links that reach a page: ${resolved} of ${links}.\n`
  )
}

async function importWorld(args: string[], terminal: Terminal): Promise<void> {
  const flags = parseFlags(args, { values: ['data-dir'], switches: ['json', 'take-theirs'], words: 2 })
  const source = needed(flags.words[0], 'FOLDER or ZIP')
  const path = resolve(terminal.cwd, needed(flags.words[1], 'CAMPAIGN'))
  const options = openOptions(terminal, flags.text('data-dir'))
  const stage = mkdtempSync(join(tmpdir(), 'critbook-vault-'))
  try {
    // First, so that a vault which is refused leaves no empty campaign.
    readInto(stage, source, terminal.cwd)
    const name = nameSchema.safeParse(parse(path).name).data ?? 'Campaign'
    const { campaign } = existsSync(path)
      ? await openCampaignFile(path, options)
      : createCampaignFile(path, options, (made) => made.write(present, { name }))
    try {
      const report = importVault(campaign, { stage, vault: stagedVault(stage) }, () =>
        flags.has('take-theirs')
      )
      tell(terminal, report, flags.has('json'))
    } finally {
      campaign.close()
    }
  } finally {
    rmSync(stage, { recursive: true, force: true })
  }
}

function exportWorld(args: string[], terminal: Terminal): void {
  const flags = parseFlags(args, { values: ['out', 'data-dir'], switches: ['players'], words: 1 })
  const [file, out] = [needed(flags.words[0], 'CAMPAIGN'), needed(flags.text('out'), '--out')]
  const { campaign } = readCampaignFile(
    resolve(terminal.cwd, file),
    openOptions(terminal, flags.text('data-dir'))
  )
  try {
    const files = (flags.has('players') ? playersVault : wholeVault)(campaign)
    const count = writeVault(resolve(terminal.cwd, out), files, terminal.warn)
    terminal.write(`Wrote ${counted(count, 'file')} to ${out}.\n`)
  } catch (error) {
    throw fileRefusal(error, 'write', out)
  } finally {
    campaign.close()
  }
}

export const world: Subcommand = {
  usage: [
    'critbook world import FOLDER|ZIP CAMPAIGN [--take-theirs] [--json] [--data-dir DIR]',
    'critbook world export CAMPAIGN --out FOLDER [--players] [--data-dir DIR]'
  ],
  help: [
    '“import” reads a vault of Markdown notes and pictures, and makes the campaign if it is missing.',
    'Where a page has changed on both sides the campaign’s is kept, or with --take-theirs the vault’s.',
    '“export” writes the world to a new or empty folder. --players writes only what the players may read.'
  ].join('\n'),
  run([verb, ...args], terminal) {
    if (verb === 'import') return importWorld(args, terminal)
    if (verb === 'export') return exportWorld(args, terminal)
    throw new UsageError(verb ? `There is no “world ${verb}”.` : 'Say what to do.')
  }
}
