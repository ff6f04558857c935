import { probes } from './measures/memory'

// The fresh process in which memory is measured.
const [probe, path = '', dataDir = ''] = process.argv.slice(2)
process.stdout.write(String(await probes[probe === 'export' ? 'export' : 'play'](path, dataDir)))
