const MOST_CHARACTERS = 60

/** A name that is one plain file name on Windows, macOS and Linux, whatever the DM called the thing. */
export function safeFileName(name: string): string {
  const [, stem = '', extension = ''] = /^(.*?)(\.[a-z]{2,8})?$/s.exec(name) ?? []
  const plain = [...stem.replace(/[\p{Cc}\p{Cf}\p{Cs}<>:"/\\|?*]+/gu, ' ')].slice(0, MOST_CHARACTERS).join('')
  const trimmed = plain.replace(/\s+/g, ' ').replace(/^[ .]+|[ .]+$/g, '') || 'Untitled'
  return trimmed.replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i, '$1_') + extension
}
