import type { IncomingMessage, ServerResponse } from 'node:http'
import { Refusal } from '@shared/errors'

export function answer(response: ServerResponse, status: number, text: string, type = 'text/plain'): void {
  response.writeHead(status, { 'content-type': `${type}; charset=utf-8` }).end(text)
}

/** A request's body, refused as soon as it is known to pass the limit. */
export async function* limitedBody(
  request: IncomingMessage,
  mostBytes: number,
  limitInWords: string
): AsyncGenerator<Buffer> {
  const tooLarge = () => new Refusal('too-large', `That is too large: the limit is ${limitInWords}.`)
  if (Number(request.headers['content-length']) > mostBytes) throw tooLarge()
  let size = 0
  // The connection has to outlive a refusal, to carry it.
  for await (const piece of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    size += piece.length
    if (size > mostBytes) throw tooLarge()
    yield piece
  }
}
