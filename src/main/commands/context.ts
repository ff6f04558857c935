import type { z } from 'zod'
import type { CommandSpec } from '@shared/commandSpec'
import type { PrinterPaper } from '@shared/print/print'
import type { Delivery, Notice } from '@shared/protocol'
import type { DiceSource } from '../rules/dice/source'
import type { Campaign } from '../store/campaign'
import type { FileKeeper } from './fileKeeper'
import type { Jobs } from './jobs'

export interface OutgoingFile {
  /** A suggestion, as the DM wrote it. The host makes it safe for the file system. */
  name: string
  type: string
  /** Read once, a piece at a time, so that a long export stays in bounded memory. */
  content(): AsyncIterable<Uint8Array | string> | Iterable<Uint8Array | string>
}

/** What only a host can do. */
export interface Host {
  /** Native file dialogs. Without them, campaigns live in the data folder and come by upload. */
  dialogs?: {
    chooseCampaign(): Promise<string | null>
    chooseNewCampaign(suggestedPath: string): Promise<string | null>
  }
  deliver(file: OutgoingFile): Promise<Delivery>
  /** The system's print dialog, for the DM's window. A browser's page opens its own. */
  printWindow?(paper: PrinterPaper): Promise<void>
  /** Gives an address where the page must open the window itself. */
  openPlayerScreen(): Promise<{ url: string } | null>
}

export interface Environment {
  dataDir: string
  resourcesDir: string
  dice: DiceSource
  now(): Date
  host: Host
}

export interface Context extends Environment {
  /** The open campaign. Reading it with none open refuses the command. */
  readonly campaign: Campaign
  keeper: FileKeeper
  jobs: Jobs
  notify(notice: Notice): void
}

/** An action runs inside a transaction, so its handler may not be asynchronous. */
export type Handlers<Specs extends Record<string, CommandSpec>> = {
  [Name in keyof Specs]: (
    context: Context,
    input: z.output<Specs[Name]['input']>
  ) => Awaitable<Exclude<Specs[Name]['output'], undefined>>
}

type Awaitable<Output> = [Output] extends [null] ? unknown : Output | Promise<Output>
