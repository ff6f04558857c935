import { existsSync, mkdirSync, readdirSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { z } from 'zod'
import { LONGEST_LIST } from '@shared/game/basics'
import { CAMPAIGN_EXTENSION } from '@shared/campaign/campaign'
import type { KnownCampaign, ListedCampaign } from '@shared/campaign/commands'
import { safeFileName } from '@shared/fileNames'
import { backupsOf } from './backups/shelf'
import type { Campaign } from './campaign'
import type { OpenOptions } from './campaignFile'
import type { Trouble } from './failures'
import { originOf, wasFoundDamaged } from './fileNotes'
import { troubleWith } from './inspection'
import { present } from './kinds'
import { clearParts } from './parts'
import { readSettings, writeSettings } from './settingsFile'

const MOST_RECENT = 20
const UNREADABLE: (Trouble | null)[] = ['damaged', 'truncated', 'empty', 'foreign']
const recentSchema = z
  .array(z.object({ name: z.string(), path: z.string(), openedAt: z.string() }))
  .max(LONGEST_LIST)
type Recent = z.infer<typeof recentSchema>

const readRecent = (dataDir: string): Recent => readSettings(join(dataDir, 'recent.json'), recentSchema) ?? []
const writeRecent = (dataDir: string, recent: Recent) =>
  writeSettings(join(dataDir, 'recent.json'), recent.slice(0, MOST_RECENT))

export function rememberCampaign({ dataDir, now }: OpenOptions, campaign: Campaign): void {
  const latest = { name: campaign.read(present).name, path: campaign.path, openedAt: now().toISOString() }
  writeRecent(dataDir, [latest, ...readRecent(dataDir).filter(({ path }) => path !== campaign.path)])
}

export function keepRecentName(dataDir: string, campaign: Campaign): void {
  const recent = readRecent(dataDir)
  const known = recent.find(({ path }) => path === campaign.path)
  const { name } = campaign.read(present)
  if (!known || known.name === name) return
  known.name = name
  writeRecent(dataDir, recent)
}

export function forgetCampaign(dataDir: string, forgotten: string): void {
  writeRecent(
    dataDir,
    readRecent(dataDir).filter(({ path }) => path !== forgotten)
  )
}

export function campaignsFolder(dataDir: string): string {
  const folder = join(dataDir, 'campaigns')
  mkdirSync(folder, { recursive: true })
  return folder
}

/** A path in the campaigns folder that no file has yet, and that no lost campaign could be restored to. */
export function freeCampaignPath(dataDir: string, name: string): string {
  for (let copy = 1; ; copy++) {
    const path = join(
      campaignsFolder(dataDir),
      `${safeFileName(name)}${copy > 1 ? ` ${copy}` : ''}${CAMPAIGN_EXTENSION}`
    )
    if (!existsSync(path) && backupsOf(dataDir, path).length === 0) return path
  }
}

/** The recent campaigns, then any others in the campaigns folder. */
export function knownCampaigns(dataDir: string): KnownCampaign[] {
  const recent = readRecent(dataDir).map((known) => ({ ...known, missing: !existsSync(known.path) }))
  const folder = campaignsFolder(dataDir)
  const others = readdirSync(folder)
    .filter((file) => file.endsWith(CAMPAIGN_EXTENSION))
    .map((file) => ({
      name: basename(file, CAMPAIGN_EXTENSION),
      path: join(folder, file),
      openedAt: null,
      missing: false
    }))
  return [...recent, ...others.filter((other) => !recent.some(({ path }) => path === other.path))]
}

/** The same, with the state that each is in. The open campaign's header may not be read. */
export function listedCampaigns(dataDir: string, isOpen: (path: string) => boolean): ListedCampaign[] {
  return knownCampaigns(dataDir).map(({ path, ...known }) => {
    const trouble = isOpen(path) ? null : troubleWith(path, Infinity)
    return {
      ...known,
      path,
      damaged: UNREADABLE.includes(trouble) || wasFoundDamaged(dataDir, path),
      rescued: !isOpen(path) && backupsOf(dataDir, path)[0]?.reason === 'rescue',
      copyOf: originOf(dataDir, path) ?? null
    }
  })
}

/** For a host that is starting: makes the campaigns folder, and clears what the last run left half written. */
export function prepareDataFolder(dataDir: string): void {
  const folders = [campaignsFolder(dataDir), ...readRecent(dataDir).map(({ path }) => dirname(path))]
  for (const folder of new Set(folders)) clearParts(folder)
}

/** A browser tells only the name of a file that it uploads, so that is all there is to find its backups by. */
export function namesakeWithBackups(dataDir: string, fileName: string): string | undefined {
  return knownCampaigns(dataDir).find(
    ({ path }) => basename(path) === fileName && backupsOf(dataDir, path).length > 0
  )?.path
}
