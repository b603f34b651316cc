import type { VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { chooseLanguage, languages } from '#i18n/choice.ts'
import { t } from '#i18n/index.ts'
import { LANGUAGES, type Language, language } from '#i18n/language.ts'
import { installation } from '#ui/installation.ts'
import { notify } from '#ui/Notice.tsx'

let justChosen = false

async function choose(tag: Language): Promise<void> {
  justChosen = tag !== language.value
  if (await chooseLanguage(tag, installation.value.keepLanguage)) return
  justChosen = false
  // The host no longer has the files of a version that it has replaced.
  const why = installation.value.update ? 'update' : 'network'
  notify({ says: t(`table-languageNeeds-${why}`, { language: LANGUAGES[tag] }), tone: 'refusal' })
}

export function LanguageChoice(): VNode {
  const current = useRef<HTMLButtonElement>(null)
  // A new language draws the whole app afresh, which would lose the reader's place.
  useLayoutEffect(() => {
    if (justChosen) current.current?.focus()
    justChosen = false
  }, [])
  return (
    <fieldset class="choice" aria-label={t('table-language')}>
      {languages().map((name) => (
        <button
          key={name}
          ref={name === language.value ? current : undefined}
          type="button"
          lang={name}
          aria-pressed={name === language.value}
          onClick={() => choose(name)}
        >
          {LANGUAGES[name]}
        </button>
      ))}
    </fieldset>
  )
}
