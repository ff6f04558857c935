import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { scratchFolder } from '../../testing/testBackend'
import { playerPlace, rememberedPlace, rememberPlace } from './windowPlace'

const laptop = { x: 0, y: 0, width: 1366, height: 728 }
const monitor = { x: 1366, y: 0, width: 2560, height: 1400 }
const onMonitor = { x: 1500, y: 100, width: 2000, height: 1200, maximized: false }

it('returns to the monitor, or to the laptop and cut to fit once the monitor is unplugged', () => {
  const file = join(scratchFolder(), 'window.json')
  rememberPlace(file, onMonitor)
  expect(rememberedPlace(file, laptop, [laptop, monitor])).toEqual(onMonitor)
  expect(rememberedPlace(file, laptop, [laptop])).toEqual({ width: 1366, height: 728, maximized: false })
})

it('takes the usual size when the note is damaged', () => {
  const file = join(scratchFolder(), 'window.json')
  writeFileSync(file, '{"x":')
  expect(rememberedPlace(file, monitor, [monitor])).toEqual({ width: 1440, height: 900 })
})

it('puts the player screen on the monitor that the DM is not using, until it has been moved', () => {
  const file = join(scratchFolder(), 'window.json')
  expect(playerPlace(file, laptop, [laptop, monitor])).toEqual({ ...monitor, maximized: true })
  expect(playerPlace(file, monitor, [laptop, monitor])).toEqual({ ...laptop, maximized: true })
  expect(playerPlace(file, laptop, [laptop])).toEqual({ width: 1366, height: 728 })
  rememberPlace(file, onMonitor)
  expect(playerPlace(file, monitor, [laptop, monitor])).toEqual(onMonitor)
})
