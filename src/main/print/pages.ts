import { writtenOut } from '@shared/prose/written'
import { type Block, bold, type PrintDocument } from './document'
import { type PictureFinder, proseBlocks } from './proseBlocks'

export interface PrintedProse {
  title: string
  subtitle?: string
  portrait?: Buffer
  properties?: [name: string, value: string][]
  text: string
  findPicture: PictureFinder
  typeSize?: number
}

/** A page of the world, or a recap. */
export function proseDocument(prose: PrintedProse): PrintDocument {
  const { title, subtitle, portrait, properties = [], text, findPicture, typeSize } = prose
  const blocks: Block[] = portrait ? [{ kind: 'picture', bytes: portrait, instead: '[picture]' }] : []
  if (properties.length > 0)
    blocks.push({
      kind: 'table',
      columns: [{ title: '' }, { title: '', grow: true }],
      rows: properties.map(([name, value]) => [bold(name), writtenOut(value)])
    })
  return {
    title,
    sections: [
      { title, subtitle, columns: 1, typeSize, blocks: [...blocks, ...proseBlocks(text, findPicture)] }
    ]
  }
}
