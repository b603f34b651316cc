import type { VNode } from 'preact'
import { useGm } from '#sdk'
import type { GmView, Journal } from '#sdk/rules.ts'
import { t } from '../../messages.ts'
import { USUAL_STRETCHES } from '../../rules/haul.ts'
import { priceOf, type SavedLore } from '../../rules/lore.ts'
import { disclosureOf } from '../../rules/revealing.ts'

function factsOf(journal: Journal, entry: SavedLore): (string | false)[] {
  switch (entry.kind) {
    case 'sorcery':
    case 'power':
      return [
        t('lore-price', { points: priceOf(journal, entry) }),
        entry.kind === 'sorcery' && t('lore-sorcery', { high: entry.high, art: t(`skill-${entry.art}`) }),
        t(`effort-${entry.effort}`),
        entry.kind === 'power' && entry.effort !== 'effortless' && t(`stat-${entry.stat}`),
        entry.kind === 'power' && entry.needsFocus && t('lore-needsFocus'),
      ]
    case 'creature':
      return [
        t(`side-${entry.side}`),
        entry.side === 'load'
          ? t('haul-stretches', { stretches: entry.stretches ?? USUAL_STRETCHES })
          : t('lore-figures', entry),
      ]
    default:
      return []
  }
}

/** An entry's figures, in one line. */
export const summaryOf = (journal: Journal, entry: SavedLore): string =>
  factsOf(journal, entry).filter(Boolean).join(' · ')

/** The tag that says a rite or a place was shown to the players, or edited since. */
export function disclosureTag(gm: GmView, page: SavedLore): string | undefined {
  const disclosure = disclosureOf(gm, page)
  return disclosure === 'sealed'
    ? undefined
    : t(disclosure === 'edited' ? 'lore-editedSince' : 'lore-revealed')
}

/** A lore entry, without its notes. */
export function Entry({ entry, onOpen }: { entry: SavedLore; onOpen?: () => void }): VNode {
  const { journal } = useGm()
  const { name } = entry
  return (
    <article class="leaf">
      <div class="row">
        <h2 class="grow">{name}</h2>
        {onOpen && (
          <button type="button" class="link" aria-label={t('lore-openNamed', { name })} onClick={onOpen}>
            {t('lore-open')}
          </button>
        )}
      </div>
      <p class="flags">{summaryOf(journal, entry)}</p>
      <p class="prose">{entry.text}</p>
      {entry.kind === 'priesthood' &&
        (['resources', 'duty'] as const).map((field) => (
          <p key={field} class="prose">
            <b>{t(`details-${field}`)}</b> {entry[field]}
          </p>
        ))}
    </article>
  )
}
