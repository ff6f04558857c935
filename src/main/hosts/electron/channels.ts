/** The page sends every request on the first; the backend's notices come back on the second. */
export const REQUEST_CHANNEL = 'critbook:request'
export const NOTICE_CHANNEL = 'critbook:notice'
