import { once } from 'node:events'
import { createRequire } from 'node:module'
import { Worker } from 'node:worker_threads'

const CHECK = `
  const { parentPort, workerData } = process.getBuiltinModule('node:worker_threads')
  const require = process.getBuiltinModule('node:module').createRequire(workerData.sqlite)
  const db = new (require(workerData.sqlite))(workerData.path, { readonly: true })
  let sound = false
  try {
    sound = db.pragma('quick_check(1)', { simple: true }) === 'ok'
  } catch (error) {
    if (!/CORRUPT|NOTADB/.test(error.code)) throw error
  } finally {
    db.close()
  }
  parentPort.postMessage(sound)`

/** Reads every page of a copy, on another thread since that takes seconds on a long campaign. */
export async function isDamaged(path: string): Promise<boolean> {
  try {
    const sqlite = createRequire(import.meta.url).resolve('better-sqlite3')
    const worker = new Worker(CHECK, { eval: true, execArgv: [], workerData: { sqlite, path } })
    const [sound] = await once(worker, 'message')
    return !sound
  } catch {
    // A copy that could not be checked is still better than none.
    return false
  }
}
