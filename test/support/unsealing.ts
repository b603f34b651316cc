import { finaleAfter } from '#features/recap/finalePreview.ts'
import { pagesOf } from './recaps.ts'

/** What the GM is shown before these pages go out. */
export const previewOf = (replica, recapView, pages) =>
  pagesOf(replica, { recapView: { finale: (context) => finaleAfter(context, recapView, pages) } }).finale()
