import type { Catalogue } from './display.ts'

export const fr: Catalogue = {
  device: 'L’écran de table',
  use: 'Utiliser comme écran de table',
  explain:
    'Pose une tablette ou une télé à la vue de tous. Elle montre le groupe, la scène, le compte à rebours et le dernier jet, sans jamais avoir la clé du MJ.',
  hadKey:
    'Cet appareil a eu la clé du MJ : il ne peut pas en être un. Relie un autre appareil, et fais ce choix dessus.',
  stop: 'Quitter l’écran de table',
  fullScreen: 'Plein écran',
  alone: 'Non relié : relier',
  lost: 'L’écran de table a été fermé ou rechargé. Un scan le ramène.',
  nobody: 'La lumière est allumée. Personne n’est encore là.',
  lastRoll: 'Dernier jet',
  more: (n) => `et ${n} de plus`,
}
