import { readFile } from 'node:fs/promises'
import { get, type IncomingMessage, type ServerResponse } from 'node:http'
import { extname, join, sep } from 'node:path'
import { answer } from './http'

export type Pages = (request: IncomingMessage, response: ServerResponse, path: string) => void | Promise<void>

const types: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.mjs': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.ttf': 'font/ttf',
  '.woff2': 'font/woff2',
  '.wasm': 'application/wasm'
}

async function readInside(folder: string, path: string): Promise<Buffer | null> {
  try {
    const file = join(folder, decodeURIComponent(path))
    return file.startsWith(join(folder, sep)) ? await readFile(file) : null
  } catch {
    return null
  }
}

export function builtPages(folder: string): Pages {
  return async (_request, response, asked) => {
    const path = asked === '/' ? '/index.html' : asked
    const content = await readInside(folder, path)
    if (!content) return answer(response, path === '/favicon.ico' ? 204 : 404, 'There is no such page.')
    // The build puts a hash of the content into these names.
    if (path.startsWith('/assets/')) response.setHeader('cache-control', 'max-age=31536000, immutable')
    response
      .writeHead(200, { 'content-type': types[extname(path)] ?? 'application/octet-stream' })
      .end(content)
  }
}

/** For `npm run dev`: the pages come from Vite, while the address, the token and the guards stay the same. */
export function devServerPages(address: string): Pages {
  const { hostname, port } = new URL(address)
  return ({ url: path, headers }, response) => {
    get({ hostname, port, path, headers }, (page) => {
      page.pipe(response.writeHead(page.statusCode ?? 502, page.headers))
    }).on('error', () => response.destroy())
  }
}
