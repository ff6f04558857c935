import { parentPort } from 'node:worker_threads'
import { type ErrorData, Refusal } from '@shared/errors'
import { type Progress, tasks, type Tasks } from './tasks'

export type Message = { done: number; total: number } | { result: unknown } | { refusal: ErrorData }

const PROGRESS_EVERY_MS = 100

const send = (message: Message) => parentPort?.postMessage(message)

parentPort?.on('message', ({ name, input }: { name: keyof Tasks; input: never }) => {
  let told = performance.now()
  const progress: Progress = (done, total) => {
    if (performance.now() - told < PROGRESS_EVERY_MS) return
    told = performance.now()
    send({ done, total })
  }
  try {
    send({ result: tasks[name](input, progress) })
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    send({ refusal: { code: error.code, message: error.message, field: error.field } })
  }
})
