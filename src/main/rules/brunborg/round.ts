import type { RoundSteps } from '../combat/round/steps'

export const round: RoundSteps = {}
