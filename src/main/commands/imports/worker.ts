import { type Outcome, outcomeOf } from '../outcome'
import { readers, type Readers } from './readers'

export interface Order {
  name: keyof Readers
  input: never
  /** How much is done, and of how much, in memory that the main thread shares. */
  progress: Int32Array
}

export default function read({ name, input, progress }: Order): Outcome {
  return outcomeOf(() => readers[name](input, (done, total) => progress.set([done, total])))
}
