import type { Delivery } from '@shared/protocol'
import { useToasts } from '../ui/toasts'

const MOST_MEGABYTES = 10

/** Finishes what the host began with a file: the browser host leaves the download to the page. */
export function receive(delivery: Delivery | undefined): void {
  if (delivery?.kind === 'saved') useToasts().say(`Saved as ${delivery.path}`)
  if (delivery?.kind !== 'link') return
  const { url, name } = delivery
  Object.assign(document.createElement('a'), { href: url, download: name, rel: 'noopener' }).click()
}

export function pickFile(accept = ''): Promise<File | null> {
  return new Promise((resolve) => {
    const input = Object.assign(document.createElement('input'), { type: 'file', accept })
    input.addEventListener('change', () => resolve(input.files?.[0] ?? null))
    input.addEventListener('cancel', () => resolve(null))
    input.click()
  })
}

/** A file to import, as a command takes it. One that is too large is refused before it is read. */
export function toBase64(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    if (file.size > MOST_MEGABYTES * 1024 * 1024)
      return reject(new Error(`${file.name} is too large: the limit is ${MOST_MEGABYTES} MB.`))
    const reader = new FileReader()
    reader.addEventListener('load', () => resolve(String(reader.result).replace(/^[^,]*,?/, '')))
    reader.addEventListener('error', () => reject(new Error('That file could not be read.')))
    reader.readAsDataURL(file)
  })
}
