import { effect, signal } from '@preact/signals'

export const THEMES = ['night', 'day', 'contrast'] as const
export type Theme = (typeof THEMES)[number]

const STORED = 'porchlight:theme'

export const theme = signal<Theme>(THEMES.find((name) => name === localStorage.getItem(STORED)) ?? 'night')

export function chooseTheme(name: Theme): void {
  theme.value = name
  localStorage.setItem(STORED, name)
}

effect(() => {
  document.documentElement.dataset.theme = theme.value
})
