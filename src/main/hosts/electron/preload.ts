import { contextBridge, ipcRenderer } from 'electron'
import type { Bridge } from '@shared/protocol'
import { NOTICE_CHANNEL, REQUEST_CHANNEL } from './channels'

const bridge: Bridge = {
  send: (request) => ipcRenderer.invoke(REQUEST_CHANNEL, request),
  // The event would hand the page `ipcRenderer` itself, so only the text goes on.
  onNotice: (listener) => void ipcRenderer.on(NOTICE_CHANNEL, (_event, notice: string) => listener(notice))
}

contextBridge.exposeInMainWorld('critbook', bridge)
