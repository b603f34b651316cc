/** The origin of a change that can close no link, and so need not wait for its own effects to be sent. */
export const AT_ONCE = 'atOnce'
