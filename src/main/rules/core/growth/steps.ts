export type GrowthSteps = object
