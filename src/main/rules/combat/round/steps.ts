export type RoundSteps = object
