import type { VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { chooseLanguage, LANGUAGES, type Language, language } from '../../ui/language.ts'
import { text } from '../text/tables.ts'

// Each in its own tongue, so that it can be found from any other.
const NAMES: Record<Language, string> = { en: 'English', fr: 'Français', es: 'Español' }

let justChosen = false

export function LanguageChoice(): VNode {
  const current = useRef<HTMLButtonElement>(null)
  // A new language draws the whole app afresh, which would lose the reader's place.
  useLayoutEffect(() => {
    if (justChosen) current.current?.focus()
    justChosen = false
  }, [])
  return (
    <fieldset class="choice" aria-label={text.table.language}>
      {LANGUAGES.map((name) => (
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
          {NAMES[name]}
        </button>
      ))}
    </fieldset>
  )
}
