import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { symlinkSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { createInterface } from 'node:readline'
import { build } from 'vite'
import { alias } from '../../../../aliases.config.ts'

const root = resolve(import.meta.dirname, '../../../..')
/** Spares a short-lived process most of its garbage collection. */
const ROOM_TO_START = '--min-semi-space-size=32'

/** Builds the backend into `folder`, and gives the way to start it as a process. `fileLimit` is in bytes. */
export async function buildBackend(folder) {
  symlinkSync(join(root, 'node_modules'), join(folder, 'node_modules'), 'junction')
  await build({
    root,
    configFile: false,
    logLevel: 'error',
    resolve: { alias },
    // A few large files start faster than many small ones.
    ssr: { noExternal: true, external: ['better-sqlite3', 'fontkit', 'pdfkit'] },
    build: {
      ssr: join(import.meta.dirname, 'child.ts'),
      outDir: join(folder, 'out'),
      rolldownOptions: { output: { entryFileNames: 'child.mjs', chunkFileNames: '[name]-[hash].mjs' } }
    }
  })

  return function start(dataDir, { fileLimit } = {}) {
    const node = [
      process.execPath,
      ROOM_TO_START,
      join(folder, 'out/child.mjs'),
      dataDir,
      join(root, 'resources')
    ]
    const limit = ['sh', '-c', `ulimit -f ${Math.ceil(fileLimit / 512)} && exec "$@"`, 'sh']
    const [program, ...args] = fileLimit ? [...limit, ...node] : node
    const env = { ...process.env, NODE_COMPILE_CACHE: join(folder, 'compiled') }
    const child = spawn(program, args, { env, stdio: ['pipe', 'pipe', 'inherit'] })
    const closed = once(child, 'close')
    const lines = createInterface(child.stdout)[Symbol.asyncIterator]()
    // What was sent ahead to a process that is then killed has nowhere to go.
    child.stdin.on('error', () => {})
    let count = 0

    const post = (request) => void child.stdin.write(`${JSON.stringify(request)}\n`)
    const request = (command, input = {}) => ({ id: String(++count), revision: null, command, input })
    /** The next reply, or null once the process has gone. */
    const reply = async () => JSON.parse((await lines.next()).value ?? 'null')

    async function send(sent) {
      post(sent)
      const { ok, value, error } = await reply()
      if (!ok) throw Object.assign(new Error(`${sent.command}: ${error.message}`), { code: error.code })
      return value
    }

    return {
      post,
      request,
      reply,
      send,
      call: (command, input) => send(request(command, input)),
      kill: () => (child.kill('SIGKILL'), closed),
      stop: () => (child.stdin.end(), closed)
    }
  }
}
