import type { GrowthSteps } from '../core/growth/steps'

export const growth: GrowthSteps = {}
