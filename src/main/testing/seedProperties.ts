import * as fc from 'fast-check'

// A fixed seed makes a failure repeat. Set CRITBOOK_SEED to try other cases.
fc.configureGlobal({ seed: Number(process.env.CRITBOOK_SEED ?? 1993) })
