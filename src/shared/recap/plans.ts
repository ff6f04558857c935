import { withoutSecrets } from '../prose/secrets'
import { type ProseNode, readProse } from '../prose/tree'

// A plan is a page, so it is linked, searched, printed and exported like any other.

export const PLANS_FOLDER = 'Plans'
export const NEXT_PLAN = 'Plan for the next game session'
export const planTitle = (number: number) => `Plan for game session ${number}`

const TASK = /^[\s>]*(?:[-*+]|\d+[.)])\s+\[[ xX]\] ?/

const tasksIn = (nodes: ProseNode[]): { done: boolean; line: number }[] =>
  nodes.flatMap((node) =>
    typeof node === 'string' ? [] : [...(node.task ? [node.task] : []), ...tasksIn(node.children)]
  )

/** The words of a task, with those of the indented lines that carry it on. */
function taskAt(lines: readonly string[], at: number): string[] {
  const indentOf = (line = '') => /^[\s>]*/.exec(line)?.[0].length ?? 0
  const words = [lines[at]?.replace(TASK, '') ?? '']
  for (
    let next = at + 1;
    indentOf(lines[next]) > indentOf(lines[at]) && !TASK.test(lines[next] ?? '');
    next++
  )
    words.push(lines[next]?.slice(indentOf(lines[at])).trim() ?? '')
  return words.map((line) => line.trimEnd()).filter(Boolean)
}

/** The unticked tasks of one plan that the next does not hold already, as Markdown. A secret one stays secret. */
export function tasksToCarry(plan: string, next: string): string {
  const tasksOf = (text: string) => {
    const lines = text.split(/\r\n?|\n/)
    return tasksIn(readProse(text)).map(({ done, line }) => ({
      done,
      words: taskAt(lines, line).join('\n  ')
    }))
  }
  const wordsOf = (text: string) => new Set(tasksOf(text).map(({ words }) => words))
  const [held, open] = [wordsOf(next), wordsOf(withoutSecrets(plan))]
  const left = new Set(
    tasksOf(plan).flatMap(({ done, words }) => (done || !words || held.has(words) ? [] : words))
  )
  const list = (areOpen: boolean) =>
    [...left].flatMap((words) => (open.has(words) === areOpen ? `- [ ] ${words}` : [])).join('\n')
  const secret = list(false)
  return [list(true), secret && `[!secret]\n${secret}`.replace(/^/gm, '> ')].filter(Boolean).join('\n\n')
}
