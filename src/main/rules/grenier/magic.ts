import type { MagicSteps } from '../combat/magic/steps'

export const magic: MagicSteps = {}
