import type { VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { chooseLanguage, languages } from '#i18n/choice.ts'
import { t } from '#i18n/index.ts'
import { LANGUAGES, language } from '#i18n/language.ts'

let justChosen = false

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
          onClick={() => {
            justChosen = name !== language.value
            chooseLanguage(name)
          }}
        >
          {LANGUAGES[name]}
        </button>
      ))}
    </fieldset>
  )
}
