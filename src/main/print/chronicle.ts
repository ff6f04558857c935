import { asides } from '@shared/history/entryWords'
import type { TimelineEntry } from '@shared/history/history'
import { sentenceAndText } from '@shared/history/notes'
import { writtenOut } from '@shared/prose/written'
import { aside, type Block, bold, type PrintDocument, type Section, type Span } from './document'
import { proseBlocks } from './proseBlocks'

/** A PDF is laid out in memory, so a long chronicle comes in volumes of about this many lines. */
export const VOLUME_LINES = 12_000
const LINE_LENGTH = 90

export function linesOf(entry: TimelineEntry): number {
  return 1 + asides(entry).length + Math.ceil((entry.detail?.text?.length ?? 0) / LINE_LENGTH)
}

function sentence(entry: TimelineEntry): Span[] {
  const { detail, starred, correction } = entry
  const summary = sentenceAndText(entry).sentence
  return [
    ...(detail?.badge ? [{ ...bold(`${detail.badge}. `), tone: 'accent' as const }] : []),
    correction?.facts === null ? aside(summary) : starred ? bold(summary) : { text: summary },
    ...(detail?.footnote ? [aside(` (${detail.footnote})`)] : []),
    ...asides(entry).map((line) => aside(`\n${writtenOut(line)}`))
  ]
}

/** A fight is a table by rounds; whatever lies between fights is prose. */
function blocksOf(entries: readonly TimelineEntry[]): Block[] {
  const blocks: Block[] = []
  let last: TimelineEntry | undefined
  for (const entry of entries) {
    const table = blocks.at(-1)
    if (entry.fight) {
      const goesOn = table?.kind === 'table' && last?.fightId === entry.fightId
      const row = [
        entry.round && (!goesOn || entry.round !== last?.round) ? String(entry.round) : '',
        sentence(entry)
      ]
      const columns = [
        { title: 'Round', align: 'centre' as const },
        { title: entry.gameDate ?? `Day ${entry.day}`, grow: true }
      ]
      if (goesOn) table.rows.push(row)
      else blocks.push({ kind: 'table', title: entry.fight, columns, rows: [row] })
    } else {
      const text = entry.kind === 'session' ? asides(entry).map(writtenOut).map(aside) : sentence(entry)
      if (text.some((span) => span.text)) blocks.push({ kind: 'paragraph', text })
    }
    for (const block of proseBlocks(sentenceAndText(entry).text)) blocks.push(block)
    last = entry
  }
  return blocks
}

export interface Chronicle {
  title: string
  subtitle: string
  entries: readonly TimelineEntry[]
  headingOf(gameSessionId: number | null): Pick<Section, 'title' | 'subtitle'>
}

/** One section for each game session. */
export function chronicleDocument({ title, subtitle, entries, headingOf }: Chronicle): PrintDocument {
  const runs: TimelineEntry[][] = []
  for (const entry of entries) {
    const run = runs.at(-1)
    if (run?.[0]?.gameSessionId === entry.gameSessionId) run.push(entry)
    else runs.push([entry])
  }
  const sections = runs.map((run) => ({
    ...headingOf(run[0]?.gameSessionId ?? null),
    columns: 2 as const,
    blocks: blocksOf(run)
  }))
  return { title, sections, ...(sections.length > 1 && { contents: { subtitle } }) }
}
