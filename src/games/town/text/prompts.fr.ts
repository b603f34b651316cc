import type { Catalogue } from './prompts.ts'

const FAMILY = '{Vasseur|Morel|Crochet|Sorel|Roche|Lenoir|Garou|Tellier|Marais|Corbin}'
const WHEN = '{La nuit|Quand il pleut|Le dimanche|Quand la cloche sonne|Dans la brume|Quand un enfant chante}'

export const fr: Catalogue = {
  person: {
    name: `{Madame|Monsieur|Docteur|Tante|L’abbé|La veuve} ${FAMILY}`,
    detail: `${WHEN}, {ses yeux ne clignent plus|son ombre est en retard|ses mains sentent la terre|sa voix devient la tienne|ses dents changent de place|les morts lui répondent}.`,
  },
  place: {
    name: `{La ferme|L’hôtel|La carrière|Le caveau|Le verger|Le garage|La maison} ${FAMILY}`,
    detail: `${WHEN}, {il y a une porte de plus|le sol est tiède|les oiseaux s’y taisent|on frappe sous la terre|la sortie s’éloigne|des pas mouillés y mènent}.`,
  },
  item: {
    name: `{La poupée|La clé|Le miroir|La cassette|Le masque|La montre|La valise} {du noyé|du grenier|de la veuve|du puits|sans âge|de l’école}`,
    detail: `${WHEN}, {un pouls y bat|l’objet sent le lac|des cheveux y poussent|l’objet rentre chez lui|une voix en sort|ton nom s’y grave}.`,
  },
  creature: {
    name: `{L’Homme|La Mariée|Le Chien|L’Invité|L’Enfant|Le Cerf} {maigre|humide|qui sourit|vide|qui attend|pâle}`,
    detail: `${WHEN}, {la chose demande à entrer|la chose porte un visage ami|la chose marche à reculons|la chose pleure comme un bébé|la chose laisse des cadeaux|seuls les chiens voient la chose}.`,
  },
}
