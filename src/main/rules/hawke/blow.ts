import type { BlowSteps } from '../combat/blow/steps'

export const blow: BlowSteps = {}
