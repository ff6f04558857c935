import { z } from 'zod'

/** The encodings that the DM can pick, by the names that the decoder knows. */
export const ENCODING_NAMES = {
  'utf-8': 'Unicode (UTF-8)',
  'utf-16le': 'Unicode (UTF-16)',
  'utf-16be': 'Unicode (UTF-16 big-endian)',
  'utf-32le': 'Unicode (UTF-32)',
  'utf-32be': 'Unicode (UTF-32 big-endian)',
  'windows-1252': 'Western (Windows)',
  macintosh: 'Western (old Mac)',
  cp850: 'Western (DOS)',
  'windows-1250': 'Central European',
  'windows-1257': 'Baltic',
  'windows-1254': 'Turkish',
  'windows-1253': 'Greek',
  'windows-1251': 'Cyrillic (Windows)',
  'koi8-r': 'Cyrillic (KOI8-R)',
  shift_jis: 'Japanese (Shift JIS)',
  'euc-jp': 'Japanese (EUC)',
  'euc-kr': 'Korean',
  gb18030: 'Chinese, simplified',
  big5: 'Chinese, traditional'
} as const
export type Encoding = keyof typeof ENCODING_NAMES
export const ENCODINGS = Object.keys(ENCODING_NAMES) as [Encoding, ...Encoding[]]

/** "none" reads a file as running text. */
export const SEPARATOR_SIGNS = { comma: ',', semicolon: ';', tab: '\t', pipe: '|', none: '' } as const
export type Separator = keyof typeof SEPARATOR_SIGNS
export const SEPARATORS = Object.keys(SEPARATOR_SIGNS) as [Separator, ...Separator[]]

/** What the DM says of a file. Whatever is left out is guessed. */
export const readingChoicesSchema = z.object({
  encoding: z.enum(ENCODINGS).optional(),
  separator: z.enum(SEPARATORS).optional()
})
/** Also how a file was read: a paste has no encoding, and a workbook or JSON no separator. */
export type FileReading = z.infer<typeof readingChoicesSchema>
