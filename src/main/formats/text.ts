import chardet from 'chardet'
import iconv from 'iconv-lite'
import { Refusal } from '@shared/errors'

const MAX_IMPORT_BYTES = 10 * 1024 * 1024
export const MAX_IMPORT_ROWS = 10_000

export function checkSize(bytes: number): void {
  if (bytes <= MAX_IMPORT_BYTES) return
  const size = Math.ceil((bytes / 1024 / 1024) * 10) / 10
  throw new Refusal('too-large', `That is ${size} MB, and the limit is 10 MB. Split it into smaller files.`)
}

export function tooManyRows(): Refusal {
  return new Refusal(
    'too-large',
    'That has more than 10,000 rows, which is the limit. Split it into smaller files.'
  )
}

export function checkRowCount(rows: number): void {
  if (rows > MAX_IMPORT_ROWS) throw tooManyRows()
}

const SAMPLE_BYTES = 32_768
const MARKS: [string, string][] = [
  ['fffe0000', 'utf-32le'],
  ['0000feff', 'utf-32be'],
  ['fffe', 'utf-16le'],
  ['feff', 'utf-16be']
]
const NOT_TEXT: [string, string][] = [
  ['255044462d', 'That is a PDF. Select the text in your PDF reader, copy it and paste it instead.'],
  ['d0cf11e0', 'That is an old or password-protected Office file. Save it as .xlsx or CSV first.'],
  ['7b5c727466', 'That is a Rich Text file. Copy the text and paste it, or save it as plain text.'],
  ['89504e47', 'That is a picture. Critbook reads text and spreadsheets.'],
  ['ffd8ff', 'That is a picture. Critbook reads text and spreadsheets.'],
  ['504b0304', 'That is a zip archive. Unpack it first.'],
  ['1f8b08', 'That is a compressed file. Unpack it first.']
]

/** Likeliest first: a later one must read better to be chosen. */
const CODE_PAGES = [
  'windows-1252',
  'macintosh',
  'windows-1250',
  'cp850',
  'windows-1251',
  'windows-1253',
  'koi8-r'
]
const MULTI_BYTE = ['Shift_JIS', 'EUC-JP', 'EUC-KR', 'GB18030', 'Big5']

/** What text looks like when read in the wrong code page, and how much each sign counts. */
const ODDITIES: [RegExp, number][] = [
  [/[\u0080-\u009f\ufffd\u2500-\u25ff]/g, 5],
  [/[a-z][\u0370-\u04ff]|[\u0370-\u04ff][a-z]/gi, 3],
  [/(?=[^\0-\x7f]{2})\p{sc=Latin}(?=\p{sc=Latin}[À-ž])/gu, 2],
  [/\p{Ll}(?![A-Z])\p{Lu}/gu, 2],
  [/\p{L}[^\p{L}\0-\x7f’–—…´\u00a0\u00ad]\p{L}/gu, 3],
  [/\d ?(?![\0-\x7fà])\p{L} ?\d/gu, 3],
  [/[†‡ˆ‰‹›ƒ˜¤¦¨¬¯¸¶ÐðÞþÿŸ˘˙˚˝˛ˇ∂∑∏∫√◊ﬁﬂ¥¢ªº¹³‚]/g, 1],
  [/[ЂЃЉЊЌЋЏђѓљњќћџЅѕЎў]|ς\p{L}|(?<!\p{L})[ъыьЪЫЬ]/gu, 1]
]

function oddness(text: string): number {
  return ODDITIES.reduce((sum, [sign, weight]) => sum + weight * (text.match(sign)?.length ?? 0), 0)
}

/** A detector alone misjudges the few accents of a short table, so it only settles ties. */
function likelyCodePage(sample: Buffer): string {
  const [best] = chardet.analyse(sample)
  if (best && best.confidence >= 80 && MULTI_BYTE.includes(best.name)) return best.name
  const detected = best?.lang === 'el' ? 'windows-1253' : best?.name.toLowerCase()
  const scores = CODE_PAGES.map((page) => {
    const favoured = page === detected && page !== 'windows-1250'
    return oddness(iconv.decode(sample, page)) - (favoured ? 0.5 : 0)
  })
  return CODE_PAGES[scores.indexOf(Math.min(...scores))] ?? 'windows-1252'
}

/** Without its mark, UTF-16 shows as a nought in every other byte. */
function unmarkedUtf16(sample: Buffer): string | null {
  const noughts = (parity: number) => sample.filter((byte, at) => byte === 0 && at % 2 === parity).length
  const [even, odd] = [noughts(0), noughts(1)]
  if (Math.max(even, odd) < sample.length / 16 || Math.min(even, odd) * 8 >= Math.max(even, odd)) return null
  return odd > even ? 'utf-16le' : 'utf-16be'
}

function isUtf8(bytes: Buffer): boolean {
  return Buffer.from(bytes.toString('utf8')).equals(bytes)
}

/** One kind of line end, and none of the invisible marks that editors, terminals and PDFs leave. */
export function tidyText(text: string): string {
  return text
    .toWellFormed()
    .normalize('NFC')
    .replace(/\p{Cc}\[[\d;]{0,40}[mK]/gu, (code) => (code.startsWith('\x1b') ? '' : code))
    .replace(/\r+\n?|[\f\v\u0085\u2028\u2029]/g, '\n')
    .replace(/(?![\t\n])[\p{Cc}\ufeff\u200b\u00ad]/gu, '')
}

export interface DecodedText {
  text: string
  /** Set when the encoding had to be guessed. */
  warning: string | null
}

/** A file's text, whatever saved it. Refuses what is too large or is not text. */
export function decodeText(content: Uint8Array): DecodedText {
  checkSize(content.length)
  const bytes = Buffer.from(content.buffer, content.byteOffset, content.length)
  const start = bytes.toString('hex', 0, 8)
  const other = NOT_TEXT.find(([mark]) => start.startsWith(mark))
  if (other) throw new Refusal('invalid', other[1])

  const known =
    MARKS.find(([mark]) => start.startsWith(mark))?.[1] ??
    unmarkedUtf16(bytes.subarray(0, SAMPLE_BYTES)) ??
    (isUtf8(bytes) ? 'utf-8' : null)
  const from = known ? 0 : Math.max(0, bytes.findIndex((byte) => byte > 127) - 100)
  const encoding = known ?? likelyCodePage(bytes.subarray(from, from + SAMPLE_BYTES))
  const text = iconv.decode(bytes, encoding)

  const sample = text.slice(0, SAMPLE_BYTES)
  if ((sample.match(/(?![\t-\r])\p{Cc}/gu)?.length ?? 0) > 2 + sample.length / 50) {
    throw new Refusal('invalid', 'That file is not text or an .xlsx spreadsheet.')
  }
  return {
    text: tidyText(text),
    warning: known
      ? null
      : `The file is not Unicode, so it was read as ${encoding}. If letters look wrong, save it as UTF-8.`
  }
}
