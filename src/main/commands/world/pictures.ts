import { Refusal } from '@shared/errors'
import { PICTURE_NAME } from '@shared/prose/links'
import type { Picture } from '@shared/world/pages'
import type { Campaign } from '../../store/campaign'
import { pictures } from '../../store/kinds'
import { LinkFinder } from '../../store/linking'

const FOLDER = 'Pictures'

export function pictureAddress(campaign: Campaign, { title, hash }: Picture): string | null {
  const ending = PICTURE_NAME.exec(title)?.[1]?.toLowerCase() ?? ''
  const type = { jpg: 'jpeg', svg: 'svg+xml' }[ending] ?? ending
  const bytes = campaign.pictureBytes.get(hash)
  return bytes ? `data:image/${type};base64,${bytes.toString('base64')}` : null
}

/** Answers with the target that reaches it. Another picture of its name keeps that name. */
export function addPicture(campaign: Campaign, name: string, bytes: Uint8Array): string {
  const [ending] = PICTURE_NAME.exec(name) ?? []
  if (!ending)
    throw new Refusal('invalid', `${name} is not a picture. Use PNG, JPEG, GIF, WebP, AVIF, BMP or SVG.`)
  if (bytes.length === 0) throw new Refusal('invalid', `${name} is empty.`)
  const stem =
    name
      .slice(0, -ending.length)
      .replace(/[[\]|#^/\\\s]+/g, ' ')
      .replace(/^[ .]+/, '')
      .slice(0, 200) || 'Picture'
  const hash = campaign.pictureBytes.put(bytes)
  const finder = new LinkFinder(campaign)
  for (let count = 1; ; count++) {
    const title = `${stem}${count > 1 ? ` ${count}` : ''}${ending}`
    const taken = finder.find(title)
    if (taken && campaign.find(pictures, taken.id)?.hash !== hash) continue
    campaign.nameAction(`Add ${title}`)
    if (!taken) campaign.add(pictures, { title, folder: FOLDER, hash })
    return title
  }
}
