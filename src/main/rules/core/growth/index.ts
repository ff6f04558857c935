export { drained } from './drain'
export { afterTrainingDays } from './trainingDays'
