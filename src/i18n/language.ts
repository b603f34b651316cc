import { signal } from '@preact/signals'

/** Each language by its tag, under its own name for itself. To add one, add its `.ftl` files and a line here. */
export const LANGUAGES = {
  en: 'English',
  fr: 'Français',
  es: 'Español',
}

export type Language = keyof typeof LANGUAGES

/** The translations that lack no message, which a test checks. They are loaded without English behind them. */
export const COMPLETE: Language[] = ['fr', 'es']

/** Every message reads this, so a component that shows one is drawn again when it changes. */
export const language = signal<Language>('en')
