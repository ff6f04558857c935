import { randomUUID } from 'node:crypto'
import { createWriteStream } from 'node:fs'
import { devNull } from 'node:os'
import { resolve } from 'node:path'
import { pipeline } from 'node:stream/promises'
import type { CommandName, InputOf, OutputOf } from '@shared/commands'
import type { Reply } from '@shared/protocol'
import { type Backend, createBackend } from '../src/main/backend'
import { seededDice } from '../src/main/rules/dice/source'

export type Call = <Name extends CommandName>(name: Name, input: InputOf<Name>) => Promise<OutputOf<Name>>

/** Commands as a window sends them: JSON text in and out. A refusal is thrown, so it is never timed as work. */
export function caller(send: (request: string) => Promise<string>): Call {
  return async (command, input) => {
    const request = JSON.stringify({ id: randomUUID(), revision: null, command, input })
    const reply: Reply<never> = JSON.parse(await send(request))
    if (!reply.ok) throw new Error(`${command}: ${reply.error.message}`)
    return reply.value
  }
}

export interface App {
  backend: Backend
  call: Call
}

/** The real backend. Every one rolls the same dice, so the same fights are played at every size. */
export function startApp(dataDir: string, seed = 1): App {
  const backend = createBackend(
    {
      dataDir,
      resourcesDir: resolve('resources'),
      dice: seededDice(seed),
      now: () => new Date(),
      host: {
        async deliver(file) {
          await pipeline(file.content(), createWriteStream(devNull))
          return { kind: 'saved', path: devNull }
        },
        openPlayerScreen: async () => null
      }
    },
    console.error
  )
  return { backend, call: caller((request) => backend.dispatch(request, 'dm')) }
}
