import { inflateSync } from 'node:zlib'

/** What PDFKit makes of a picture, which its types leave out. */
export interface PdfImage {
  width: number
  height: number
  /** A JPEG's, from its Exif. Above 4 it lies on its side. */
  orientation?: number
  /** A PNG's, still packed. */
  image?: { imgData: Uint8Array; pixelBitlength: number; interlaceMethod: number }
}

const MOST_PIXELS = 40_000_000
/** A screen's pixel, so that a small token is not blown up. */
const POINTS_A_PIXEL = 0.75
const WHOLE = [[0, 0, 1, 1]] as const
const INTERLACED = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2]
] as const
const LAST_FILTER = 4

/** PDFKit unpacks a PNG in a callback, where a damaged one would end the program. So it is tried here first. */
function unpacks({ width, height, image }: PdfImage): boolean {
  if (!image) return true
  if (width * height > MOST_PIXELS) return false
  const rows = inflateSync(image.imgData, { maxOutputLength: (width + 1) * height * 9 })
  let at = 0
  for (const [left, top, across, down] of image.interlaceMethod === 1 ? INTERLACED : WHOLE) {
    const bytes = Math.ceil((Math.ceil((width - left) / across) * image.pixelBitlength) / 8)
    for (let row = top; row < height && bytes > 0; row += down, at += bytes + 1)
      if ((rows[at] ?? Infinity) > LAST_FILTER) return false
  }
  return at === rows.length
}

export function openImage(pdf: PDFKit.PDFDocument, bytes: Buffer): PdfImage | undefined {
  try {
    const image = (pdf as unknown as { openImage(bytes: Buffer): PdfImage }).openImage(bytes)
    return image.width > 0 && image.height > 0 && unpacks(image) ? image : undefined
  } catch {
    return undefined
  }
}

export function sizeWithin(image: PdfImage, mostWidth: number, mostHeight: number) {
  const [width, height] =
    (image.orientation ?? 1) > 4 ? [image.height, image.width] : [image.width, image.height]
  const scale = Math.min(POINTS_A_PIXEL, mostWidth / width, mostHeight / height)
  return { width: width * scale, height: height * scale }
}

export function drawImage(
  pdf: PDFKit.PDFDocument,
  { image, x, y, width, height }: { image: PdfImage; x: number; y: number; width: number; height: number }
): void {
  pdf.image(image as unknown as Buffer, x, y, { width, height })
}
