import type { ServerResponse } from 'node:http'
import { pipeline } from 'node:stream/promises'
import { safeFileName } from '@shared/fileNames'
import type { Delivery } from '@shared/protocol'
import type { OutgoingFile } from '../../commands/context'
import { newToken } from './guards'
import { answer } from './http'

const MOST_WAITING = 20

function encoded(name: string): string {
  return encodeURIComponent(name).replace(/['()]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`)
}

/** Files that wait for the page to fetch them. Each link holds a token of its own and works once. */
export class Downloads {
  private readonly waiting = new Map<string, { file: OutgoingFile; name: string }>()

  offer(origin: string, file: OutgoingFile): Delivery {
    const token = newToken()
    const name = safeFileName(file.name)
    this.waiting.set(token, { file, name })
    for (const old of [...this.waiting.keys()].slice(0, -MOST_WAITING)) this.waiting.delete(old)
    return { kind: 'link', url: `${origin}/files/${encoded(name)}?token=${token}`, name }
  }

  async send(token: string, response: ServerResponse): Promise<void> {
    const download = this.waiting.get(token)
    if (!download) return answer(response, 404, 'This link has been used. Save again from Critbook.')
    this.waiting.delete(token)
    const { file, name } = download
    response.setHeader('content-type', file.type)
    response.setHeader('content-disposition', `attachment; filename*=UTF-8''${encoded(name)}`)
    await pipeline(file.content(), response)
  }
}
