import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { resolve } from 'node:path'
import { createInterface } from 'node:readline'

export const builtCommandLine = resolve(import.meta.dirname, '../../out/main/cli.js')

/** Starts a browser host and waits for the address that it prints. */
export async function serve([program, ...args], options) {
  const child = spawn(program, args, options)
  let stderr = ''
  child.stderr.on('data', (text) => (stderr += text))
  const [line] = await Promise.race([
    once(createInterface(child.stdout), 'line'),
    once(child, 'close').then(() => [null])
  ])
  if (!line) throw new Error(`The backend did not start. Has it been built?\n${stderr}`)
  const address = new URL(line)

  return {
    child,
    address,
    async send(request) {
      const headers = { 'x-critbook-token': address.searchParams.get('token') }
      return (await fetch(new URL('/api', address), { method: 'POST', headers, body: request })).text()
    },
    async stop(signal = 'SIGTERM') {
      if (child.exitCode !== null || child.signalCode !== null) return
      child.kill(signal)
      await once(child, 'exit')
    }
  }
}

/** Makes a host's way of sending into one that runs a command and gives its value. A refusal is thrown. */
export function caller(send) {
  return async (command, input = {}) => {
    const reply = JSON.parse(
      await send(JSON.stringify({ id: crypto.randomUUID(), revision: null, command, input }))
    )
    if (reply.ok) return reply.value
    throw Object.assign(new Error(`${command}: ${reply.error.message}`), { code: reply.error.code })
  }
}
