export type BlowSteps = object
