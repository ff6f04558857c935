/** Collects what no test may cause: console errors, CSP violations, native dialogs and requests to the outside. */
export function watchFor(problems) {
  return async (context, isOurs) => {
    context.on('console', (message) => {
      if (message.type() === 'error')
        problems.push(`Console error: ${message.text()} (${message.location().url})`)
    })
    context.on('weberror', (failure) => problems.push(`Uncaught error: ${failure.error().stack}`))
    context.on('dialog', (dialog) => {
      problems.push(`Native ${dialog.type()} dialog: ${dialog.message()}`)
      void dialog.dismiss()
    })
    context.on('request', (request) => {
      const url = new URL(request.url())
      if (!['data:', 'blob:'].includes(url.protocol) && !isOurs(url)) problems.push(`Request to ${url}`)
    })
    // A violation that the page catches, such as a probe for `eval`, reaches the console no other way.
    await context.addInitScript(() => {
      addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI, sourceFile }) =>
        console.error(`CSP violation: ${violatedDirective} blocked ${blockedURI} in ${sourceFile}`)
      )
    })
  }
}
