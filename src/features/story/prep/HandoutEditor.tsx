import { Eye } from 'lucide-preact'
import type { VNode } from 'preact'
import { MAX_NAME_LENGTH } from '#core/rules/input.ts'
import {
  changeHandout,
  HANDOUT_STYLES,
  handoutNote,
  preparedHandouts,
  removeHandout,
} from '#core/rules/story/handouts.ts'
import { MAX_PREP_TEXT } from '#core/rules/story/prep.ts'
import { ChoosePicture } from '#features/pictures/ChoosePicture.tsx'
import { useGm } from '#play/hooks.ts'
import { Button, Choice } from '#ui/controls.tsx'
import { openDialog } from '#ui/openDialog.ts'
import { HandoutPaper } from '../handouts/HandoutPaper.tsx'
import { ShowHandout } from '../handouts/ShowHandout.tsx'
import { t } from '../messages.ts'
import { PrepField, useQuietPlay } from '../PrepField.tsx'

export function HandoutEditor({ id }: { id: string }): VNode | undefined {
  const { gm, play } = useGm()
  const quietly = useQuietPlay()
  const handout = preparedHandouts(gm.ledger).find((each) => each.id === id)
  if (!handout) return undefined
  const change = (to: Parameters<typeof changeHandout>[1]): unknown => quietly(() => changeHandout(id, to))
  return (
    <>
      <PrepField
        label={t('prep-name')}
        maxLength={MAX_NAME_LENGTH}
        focus={!handout.name}
        note={(ledger) => handoutNote(ledger, id, 'name')}
      />
      <Choice
        label={t('handoutPrep-style')}
        options={HANDOUT_STYLES}
        chosen={handout.style}
        name={(style) => t(`handoutPrep-style-${style}`)}
        onChoose={(style) => change({ style })}
      />
      <PrepField
        label={t(handout.style === 'picture' ? 'handoutPrep-caption' : 'handoutPrep-text')}
        rows={4}
        maxLength={MAX_PREP_TEXT}
        note={(ledger) => handoutNote(ledger, id, 'text')}
      />
      <div class="row fill">
        <ChoosePicture label={t('handoutPrep-choosePicture')} onChosen={(picture) => change({ picture })} />
        {handout.picture && (
          <Button onClick={() => change({ picture: null })}>{t('handoutPrep-noPicture')}</Button>
        )}
      </div>
      {(handout.text || handout.picture) && <HandoutPaper handout={handout} />}
      <Button look="accented" icon={Eye} onClick={() => openDialog(<ShowHandout id={id} />)}>
        {t('handoutPrep-show')}
      </Button>
      <Button look="plain" onClick={() => play(() => removeHandout(handout))}>
        {t('handoutPrep-remove')}
      </Button>
    </>
  )
}
