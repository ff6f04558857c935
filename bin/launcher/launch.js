/** Ends the launcher with a sentence, or with a child's exit code where the child has said why. */
export class Failure extends Error {
  /** @param {string} message */
  constructor(message, exitCode = 1) {
    super(message)
    this.exitCode = exitCode
  }
}

/**
 * On stderr, because stdout belongs to the command's result.
 * @param {string} line
 */
export function say(line) {
  process.stderr.write(`critbook: ${line}\n`)
}

/** @param {() => Promise<void>} work */
export async function launch(work) {
  try {
    await work()
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error)
    if (message) say(message)
    process.exitCode = error instanceof Failure ? error.exitCode : 1
  }
}
