#!/usr/bin/env node
import { launch } from './launcher/launch.js'
import { onSupportedNode } from './launcher/node.js'
import { start } from './launcher/start.js'

await launch(() => onSupportedNode(() => start(process.argv.slice(2))))
