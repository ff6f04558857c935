export { drained } from './drain'
export { pendingAdvancement } from './pending'
export { afterTrainingDays } from './trainingDays'
