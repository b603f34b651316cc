import { Download } from 'lucide-preact'
import type { ComponentChildren, VNode } from 'preact'
import { readPicture } from '#core/attachments/pictures.ts'
import type { Adventure } from '#core/rules/story/adventure.ts'
import { type AdventureShare, adventureOf } from '#core/rules/story/carrying.ts'
import { useGm } from '#play/hooks.ts'
import { Button, Section } from '#ui/controls.tsx'
import { OpenFile, saveFile } from '#ui/files/files.tsx'
import { notify } from '#ui/Notice.tsx'
import { openDialog } from '#ui/openDialog.ts'
import { t } from '../messages.ts'
import {
  type BadAdventure,
  openAdventure,
  type Pictures,
  picturesIn,
  type Reading,
  writeAdventure,
} from './adventureFile.ts'
import { Preview } from './Preview.tsx'

export function problemText(bad: BadAdventure | { problem: string }): string {
  if ('problem' in bad) return bad.problem
  if ('where' in bad) return t(`adventure-${bad.refused}`, { ...bad, hasName: bad.name !== '' })
  return 'name' in bad ? t('adventure-badPicture', bad) : t(`adventure-problem-${bad.refused}`)
}

interface Props<Own> extends Pick<Reading<Own>, 'readEarlier'> {
  share: AdventureShare<Own>
  /** For a game whose share has parts that go public: their exact words. */
  publicParts?(adventure: Adventure<Own>): ComponentChildren
}

/** Saves all the prep as one file, and brings one in. */
export function AdventureFiles<Own>({ share, readEarlier, publicParts }: Props<Own>): VNode {
  const { table, gm } = useGm()
  const { game = '', name = '' } = table.meta.value ?? {}

  async function save(): Promise<void> {
    // The last words typed are sealed when their field loses the focus.
    await table.store.settled()
    const adventure = adventureOf(gm, share, { name, untitled: t('prep-untitled') })
    const pictures: Pictures = new Map()
    for (const ref of picturesIn(adventure)) {
      const jpeg = await readPicture(table, ref)
      if (!jpeg) return notify({ says: t('adventure-pictureMissing'), tone: 'refusal' })
      pictures.set(ref, jpeg)
    }
    const text = writeAdventure(game, { adventure, pictures })
    await saveFile(new File([text], t('adventure-fileName', { table: name }), { type: 'application/json' }))
  }

  async function open(chosen: File): Promise<void> {
    const read = await openAdventure(chosen, { game, schema: share.schema, readEarlier })
    if (!('adventure' in read)) return notify({ says: problemText(read), tone: 'refusal' })
    openDialog(
      <Preview file={read} share={share}>
        {publicParts?.(read.adventure)}
      </Preview>,
    )
  }

  return (
    <Section title={t('adventure-title')}>
      <p class="quiet">{t('adventure-about')}</p>
      <div class="row fill">
        <Button icon={Download} onClick={save}>
          {t('adventure-save')}
        </Button>
        <OpenFile label={t('adventure-open')} onFile={open} />
      </div>
    </Section>
  )
}
