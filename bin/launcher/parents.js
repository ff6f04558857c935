import { textOf } from './places.js'

/**
 * Names processes that the backend must not outlive, or it would keep the campaign locked.
 * @param {...number} pids
 */
export function stopBackendWith(...pids) {
  const known = process.env.CRITBOOK_LAUNCHERS?.split(',') ?? []
  process.env.CRITBOOK_LAUNCHERS = [...known, ...pids.filter((pid) => pid > 1)].join(',')
}

/** npm runs a script in the checkout and through a shell, which may not pass a signal on. This undoes both. */
export function followNpm() {
  if (process.env.INIT_CWD) process.chdir(process.env.INIT_CWD)
  const [, aboveShell] = /^\d+ \((?:da)?sh\) \S (\d+)/.exec(textOf(`/proc/${process.ppid}/stat`)) ?? []
  stopBackendWith(process.ppid, Number(aboveShell))
}
