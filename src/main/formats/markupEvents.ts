import { type Handler, Parser } from 'htmlparser2'
import { Refusal } from '@shared/errors'

const DEEPEST = 1000

/** Tells of each tag and piece of text. The parser's work on a tag grows with its depth, so that is limited. */
export function listenToMarkup(text: string, listener: Partial<Handler>, xmlMode = false): void {
  let depth = 0
  const limited: Partial<Handler> = {
    ...listener,
    onopentagname(tag) {
      if (++depth > DEEPEST) throw new Refusal('invalid', 'That file nests its tags too deeply to read.')
      listener.onopentagname?.(tag)
    },
    onclosetag(tag, implied) {
      depth--
      listener.onclosetag?.(tag, implied)
    }
  }
  new Parser(limited, { xmlMode, lowerCaseTags: true }).end(text)
}
