import { ENCODINGS, type FileReading, SEPARATOR_SIGNS, SEPARATORS } from '@shared/imports/fileReading'
import { listed } from '@shared/words'
import { type Flags, UsageError } from './flags'

export const READING_FLAGS = ['encoding', 'separator'] as const
export const READING_USAGE = '[--encoding NAME] [--separator comma|semicolon|tab|pipe|none]'
export const READING_HELP = `The encoding and separator are guessed unless given. --encoding takes ${listed(ENCODINGS, 'or')}.`

/** Other names by which people know the encodings. */
const OTHER_NAMES: Record<string, string> = {
  latin1: 'windows1252',
  iso88591: 'windows1252',
  macroman: 'macintosh',
  utf16: 'utf16le',
  sjis: 'shiftjis',
  gbk: 'gb18030'
}

function bare(name: string): string {
  const plain = name
    .toLowerCase()
    .replace(/[^a-z\d]/g, '')
    .replace(/^(?:cp|win)(?=125)/, 'windows')
  return Object.hasOwn(OTHER_NAMES, plain) ? (OTHER_NAMES[plain] ?? plain) : plain
}

export function readingFlags(flags: Flags<(typeof READING_FLAGS)[number], never>): FileReading {
  const [written, sign] = [flags.text('encoding'), flags.text('separator')?.replace('\\t', '\t')]
  const encoding = ENCODINGS.find((known) => bare(known) === bare(written ?? ''))
  if (written && !encoding)
    throw new UsageError(`--encoding must be ${listed(ENCODINGS, 'or')}, not “${written}”.`)
  const separator =
    SEPARATORS.find((name) => SEPARATOR_SIGNS[name] === sign) ?? flags.choice('separator', SEPARATORS)
  return { encoding, separator }
}
