import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { type Browser, chromium, type Page } from '@playwright/test'
import { findChromium } from '../../bin/tasks/chromium.js'
import { type Call, caller } from '../app'
import { endAndRest, prepareFight, viewOf } from '../campaigns/dm'
import { inTurn, Samples } from '../timing'
import { openingBackup } from './backup'

/** With the party of six, sixty combatants. */
const HORDE = { orc: 24, hobgoblin: 16, bugbear: 10, ogre: 4 }
const WARM_UP = 3

export type Key = 'die' | 'apply'

/**
 * Runs in the page, so that driving the browser is not timed. It waits from the next key until the screen is idle
 * and the named region reads differently, then until that frame has been painted.
 */
const stopwatch = (region: string) => `{
  const text = () => document.querySelector('[aria-label="${region}"]')?.textContent
  const before = text()
  window.painted = new Promise((resolve) => addEventListener('keydown', ({ timeStamp }) => {
    const observer = new MutationObserver(() => {
      if (text() === before || document.querySelector('main').ariaBusy === 'true') return
      observer.disconnect()
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel()
        port1.onmessage = () => resolve(performance.now() - timeStamp)
        port2.postMessage(null)
      })
    })
    observer.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true })
    setTimeout(resolve, 30000, null)
  }, { once: true, capture: true }))
  undefined
}`

async function press(page: Page, key: string, region: string): Promise<number> {
  await page.evaluate(stopwatch(region))
  await page.keyboard.press(key)
  const time = await page.evaluate<number | null>('window.painted')
  if (time === null) throw new Error(`Pressing ${key} did not change “${region}”.`)
  return time
}

/** Sixty combatants, with the party's first on turn. */
async function setTheTable(call: Call): Promise<void> {
  await endAndRest(call)
  const fightId = await prepareFight(call, 'The horde', HORDE)
  const [veteran] = await call('party.list', {})
  for (;;) {
    const { selected } = await viewOf(call)
    if (selected && selected.characterId === veteran?.id) return
    const action = { kind: selected ? 'nextTurn' : 'openRound' }
    await call('fight.apply', { fightId, action, rollAll: true })
  }
}

function serve(path: string, dataDir: string) {
  const args = ['out/main/cli.js', path, '--no-open', '--port', '0', '--data-dir', dataDir]
  const env = { ...process.env, CRITBOOK_DICE_SEED: '1' }
  const child = spawn(process.execPath, args, { env, stdio: ['ignore', 'pipe', 'inherit'] })
  const closed = once(child, 'close')
  return {
    firstLine: Promise.race([once(createInterface(child.stdout), 'line'), closed.then(() => [])]),
    stop: () => (child.kill(), closed)
  }
}

async function sitDown(browser: Browser, [line]: unknown[]) {
  if (typeof line !== 'string') throw new Error('The browser host did not start.')
  const address = new URL(line)
  const headers = { 'x-critbook-token': address.searchParams.get('token') ?? '' }
  const call = caller(async (body) =>
    (await fetch(new URL('/api', address), { method: 'POST', headers, body })).text()
  )
  await openingBackup(call)
  await setTheTable(call)
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } })
  await page.goto(address.href)
  await page.getByRole('button', { name: 'Attack', exact: true }).waitFor()
  return { page, samples: new Samples<Key>() }
}

/** A typed 17, the other dice rolled, and the blow applied. It is then undone, so every sample starts alike. */
async function strike(page: Page): Promise<Record<Key, number>> {
  const inHand = 'Action in hand'
  await press(page, 'a', inHand)
  await page.keyboard.type('17')
  const die = await press(page, 'Enter', inHand)
  while (await page.locator('[data-apply]').isDisabled()) await press(page, 'Space', inHand)
  const apply = await press(page, 'Enter', 'Log')
  await page.keyboard.down('Control')
  await press(page, 'z', 'Log')
  await page.keyboard.up('Control')
  return { die, apply }
}

/** Key press to painted result, in the built app. Each file must have a fight on the screen. */
export async function timeKeys(paths: readonly string[], dataDir: string, rounds: number) {
  const browser = await chromium.launch({ executablePath: findChromium() })
  const hosts = paths.map((path) => serve(path, dataDir))
  try {
    const tables = await Promise.all(hosts.map(async (host) => sitDown(browser, await host.firstLine)))
    for (const [{ page, samples }, round] of inTurn(tables, WARM_UP + rounds)) {
      const { die, apply } = await strike(page)
      if (round < WARM_UP) continue
      samples.add('die', die)
      samples.add('apply', apply)
    }
    return tables.map(({ samples }) => samples)
  } finally {
    await browser.close()
    await Promise.all(hosts.map((host) => host.stop()))
  }
}
