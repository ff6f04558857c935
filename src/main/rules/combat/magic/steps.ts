export type MagicSteps = object
