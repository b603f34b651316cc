import type { Catalogue } from './afflictions.ts'
import { afflictionFrom } from './wording.ts'

const prompts = {
  mutation: [
    'Ton ombre arrive un instant après toi.',
    'De petites branchies s’ouvrent derrière tes oreilles quand il pleut.',
    'Un sixième doigt t’a poussé, avec trop de phalanges.',
    'Tes yeux luisent comme ceux d’un renard dans les phares.',
    'La nuit, de la mousse pousse dans les plis de ta peau.',
    'Tes dents tombent et repoussent, un peu plus nombreuses chaque fois.',
    'Ton souffle fait de la buée en pleine canicule.',
    'Quelque chose se retourne sous tes côtes quand tu mens.',
    'Tes cheveux flottent comme sous l’eau.',
    'Tes plaies se ferment vite, et laissent des lettres pour cicatrices.',
    'Sous ta voix, il y en a une autre, plus grave.',
    'Les papillons de nuit se posent sur toi, et rien ne les chasse.',
  ],
  delusion: [
    'Ta maison a une pièce de plus qu’avant.',
    'Un de tes parents a été remplacé l’hiver dernier.',
    'La radio te parle entre les stations.',
    'Tu as déjà perdu la vie, et personne n’a le cœur de te le dire.',
    'Les miroirs ont un léger retard, et ils le font exprès.',
    'Rien de mal ne peut arriver tant que tu comptes.',
    'Tu avais un jumeau, et personne ne veut l’admettre.',
    'Toutes les routes qui quittent la ville y ramènent.',
    'Les chiens savent ce que tu as fait. Pas toi.',
    'Tout ce que tu dessines sera là au matin.',
    'C’est toujours le même mardi, et personne d’autre ne l’a remarqué.',
    'La chose dans le noir se sent seule, et ne veut que ton bien.',
  ],
}

export const fr: Catalogue = {
  prompts,
  afflictionIn: afflictionFrom(prompts),
  afflictions: { mutation: 'Mutation', delusion: 'Délire' },
  earlierAfflictions: (n) => `En voir ${n} de plus`,
}
