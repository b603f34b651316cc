const IDS = ['bramble', 'wren', 'sorrel', 'cinder', 'quill', 'tuck']

/** The address of a ready-made mouse's picture. Each is a file, so that a sheet fetches only its own. */
export const faceOf = (pregen = ''): string | undefined =>
  IDS.includes(pregen) ? new URL(`./faces/${pregen}.svg?no-inline`, import.meta.url).href : undefined
