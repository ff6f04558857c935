import { join } from 'node:path'
import { findProgram, isProgram } from './programs.js'

/** An installed Chrome or Chromium. Without one, Playwright uses its own. */
export function findChromium() {
  const usualPlaces = [
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    join(process.env.PROGRAMFILES ?? 'C:\\Program Files', 'Google/Chrome/Application/chrome.exe')
  ]
  return (
    process.env.CRITBOOK_CHROMIUM ||
    (findProgram(['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser']) ??
      usualPlaces.find(isProgram))
  )
}
