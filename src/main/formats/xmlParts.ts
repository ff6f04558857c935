import { unzipSync } from 'fflate'
import { Parser } from 'saxen'
import { Refusal } from '@shared/errors'

const MAX_UNPACKED_BYTES = 50 * 1024 * 1024

export const damaged = () =>
  new Refusal('invalid', 'That spreadsheet is damaged or cut short. Save it again as .xlsx or CSV.')

/** The XML files in an Office document, by path. None unpacks to more than the archive claims for it. */
export function xmlPartsOf(bytes: Uint8Array): Map<string, Uint8Array> {
  let unpacked = 0
  function filter({ name, originalSize }: { name: string; originalSize: number }): boolean {
    if ((unpacked += originalSize) <= MAX_UNPACKED_BYTES) return /\.(?:xml|rels)$/.test(name)
    throw new Refusal('too-large', 'That file unpacks to more than 50 MB, which is the limit.')
  }
  try {
    return new Map(Object.entries(unzipSync(bytes, { filter })))
  } catch (error) {
    throw error instanceof Refusal ? error : damaged()
  }
}

export type Attributes = Record<string, string | undefined>

interface Listener {
  /** The attributes are read only when asked for, which spares a million empty rows. */
  open?(tag: string, attributes: () => Attributes, empty: boolean): void
  close?(tag: string): void
  text?(text: string): void
}

const local = (name: string) => name.slice(name.indexOf(':') + 1)

/** Tells of each tag and piece of text in turn, without their namespace prefixes. */
export function walkXml(xml: Uint8Array | undefined, { open, close, text }: Listener): void {
  if (!xml?.length) return
  const parser = new Parser()
  parser.on('openTag', (tag, attributes, decoded, empty) =>
    open?.(
      local(tag),
      () =>
        Object.fromEntries(
          Object.entries(attributes()).map(([name, value]) => [local(name), decoded(value)])
        ),
      empty
    )
  )
  parser.on('closeTag', (tag) => close?.(local(tag)))
  parser.on('text', (piece, decoded) => text?.(decoded(piece)))
  parser.on('cdata', (piece) => text?.(piece))
  parser.on('error', () => {
    throw damaged()
  })
  parser.parse(new TextDecoder().decode(xml))
}

/** The attributes of each such tag. */
export function tagsIn(xml: Uint8Array | undefined, wanted: string): Attributes[] {
  const found: Attributes[] = []
  walkXml(xml, { open: (tag, attributes) => tag === wanted && found.push(attributes()) })
  return found
}
