import { ensureBuilt } from '../launcher/checkout.js'
import { ALL_TO_STDERR, run, runTool } from '../launcher/run.js'
import { ensureChromium } from './chromium.js'

/**
 * The benchmarks are bundled as the app is, so that they time the code that ships.
 * @param {string[]} args
 */
export async function bench(args) {
  await ensureBuilt()
  // The keys are timed last, so a missing browser must be found out first.
  if (!args.some((arg) => /^(--skip=)?([a-z]+,)*browser(,|$)/.test(arg))) await ensureChromium()
  const build = ['build', '--config', 'bench.config.ts', '--ignoreConfigWarning', '--logLevel', 'error']
  await runTool('electron-vite', build, { stdio: ALL_TO_STDERR, failure: 'The benchmarks did not build.' })
  await run([process.execPath, '--expose-gc', 'out/bench/run.js', ...args])
}
