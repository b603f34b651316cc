import type { Catalogue } from './prompts.ts'

const WHEN = '{Le soir|À la pleine lune|Au premier gel|Quand le hibou crie|Les jours de fête}'

export const fr: Catalogue = {
  creature: {
    name: `{Bardane|Mélisse|Caillou|Ortie|Pépin|Guimauve} {le crapaud|la belette|la pie|le scarabée|la taupe|le triton}`,
    detail: `${WHEN}, {la bête vend des devinettes|la bête se coiffe d’un dé à coudre|la bête mendie de la confiture|la bête cherche un bouton perdu|la bête berce les escargots}.`,
  },
  scene: {
    name: `{La théière|La botte|La souche|Le moulin|Le marché} {sous la mousse|des fées|d’or|qui dort|de travers}`,
    detail: `${WHEN}, {des lucioles montrent le chemin|une petite porte s’ouvre|ça sent la tarte chaude|les champignons bavardent|une feuille sert de bac}.`,
  },
}
