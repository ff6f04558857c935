import { pathToFileURL } from 'node:url'
import { ensureBuilt } from './checkout.js'
import { asksForWindow, runDesktop } from './desktop.js'
import { commandLine } from './places.js'

/** @param {string[]} args */
export async function start(args) {
  await ensureBuilt()
  if (asksForWindow(args) && (await runDesktop(args))) return
  // In this process, to spare every command a second start of Node.
  process.argv = [process.execPath, commandLine, ...args]
  await import(pathToFileURL(commandLine).href)
}
