import { BookOpen, Pencil } from 'lucide-preact'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { MAX_NOTE_LENGTH } from '#core/rules/input.ts'
import { CAMPAIGN, campaignText } from '#core/rules/story/prep.ts'
import { useGm } from '#play/hooks.ts'
import type { StoryKit } from '#play/story.ts'
import { Button } from '#ui/controls.tsx'
import { t } from '../messages.ts'
import { Notes } from '../notes/Notes.tsx'
import { PrepField } from '../PrepField.tsx'

export function CampaignPage({ kit }: { kit: StoryKit }): VNode {
  const text = campaignText(useGm().gm.ledger)
  const [writing, setWriting] = useState(!text)
  return (
    <>
      <Button
        look="small switching"
        icon={writing ? BookOpen : Pencil}
        shortcut="w"
        onClick={() => setWriting(!writing)}
      >
        {t(writing ? 'campaign-read' : 'campaign-write')}
      </Button>
      {writing ? (
        <div class="long-note">
          <PrepField
            label={t('campaign-label')}
            rows={14}
            focus
            maxLength={MAX_NOTE_LENGTH}
            note={() => CAMPAIGN}
          />
          <p class="quiet">{t('campaign-hint')}</p>
        </div>
      ) : (
        <Notes kit={kit} text={text} />
      )}
    </>
  )
}
