import { readFileSync } from 'node:fs'
import { runInNewContext } from 'node:vm'
import { expect, test } from '@playwright/test'

test('the built preload runs with nothing but Electron, and gives the page only text', async () => {
  const exposed = {}
  let deliver
  const electron = {
    contextBridge: { exposeInMainWorld: (name, value) => (exposed[name] = value) },
    ipcRenderer: {
      invoke: async (_channel, text) => `reply to ${text}`,
      on: (_channel, listener) => (deliver = listener)
    }
  }
  runInNewContext(readFileSync(new URL('../../out/preload/index.cjs', import.meta.url), 'utf8'), {
    require(name) {
      if (name !== 'electron') throw new Error(`A sandboxed preload cannot require ${name}.`)
      return electron
    }
  })

  expect(Object.keys(exposed)).toEqual(['critbook'])
  expect(Object.keys(exposed.critbook)).toEqual(['send', 'onNotice'])
  expect(await exposed.critbook.send('a request')).toBe('reply to a request')
  const heard = []
  expect(exposed.critbook.onNotice((...given) => heard.push(given))).toBeUndefined()
  deliver({ sender: electron.ipcRenderer }, 'a notice')
  expect(heard).toEqual([['a notice']])
})
