import { randomBytes, timingSafeEqual } from 'node:crypto'
import type { IncomingMessage } from 'node:http'
import type { WindowRole } from '../surroundings'

export function newToken(): string {
  return randomBytes(24).toString('hex')
}

/** The Host check stops a site whose name has been pointed at this machine; the Origin check stops any other page. */
export function isFromOurPage({ headers: { host, origin }, socket }: IncomingMessage): boolean {
  const ours = ['127.0.0.1', 'localhost'].map((name) => new URL(`http://${name}:${socket.localPort}`).host)
  return host !== undefined && ours.includes(host) && (origin === undefined || origin === `http://${host}`)
}

export function roleOf(token: unknown, tokens: Record<WindowRole, string>): WindowRole | undefined {
  const given = Buffer.from(typeof token === 'string' ? token : '')
  return (['dm', 'player'] as const).find((role) => {
    const expected = Buffer.from(tokens[role])
    return given.length === expected.length && timingSafeEqual(given, expected)
  })
}

/** On every response. A meta tag cannot forbid framing, so that part of the page's policy is here. */
export const guardHeaders = new Map([
  ['cache-control', 'no-store'],
  ['content-security-policy', "frame-ancestors 'self'"],
  ['cross-origin-resource-policy', 'same-origin'],
  ['referrer-policy', 'same-origin'],
  ['x-content-type-options', 'nosniff']
])
