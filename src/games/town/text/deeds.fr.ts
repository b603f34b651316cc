import { sum } from '../../../journal/dice.ts'
import { count, de, list, sentence, within, à } from '../../../screens/text/grammar.fr.ts'
import { fr as common } from '../../../screens/text/play.fr.ts'
import type { XpReason } from '../rules/deeds.ts'
import { fr as sheet } from './fr.ts'
import type { Catalogue } from './play.ts'
import { rolled } from './wording.ts'

const { track } = sheet
export const ties = (n: number): string => count(n, 'lien', 'liens')
export const creep = (n: number): string => count(n, 'frisson', 'frissons')
export const harm = (n: number, kind: 'hp' | 'sp'): string =>
  kind === 'hp' ? count(n, 'dégât', 'dégâts') : `${n} de choc`

const reasons: Record<XpReason, (subject: string) => string> = {
  sighting: (subject) => ` pour avoir aperçu ${within(subject)}`,
  investigating: (subject) => ` pour avoir enquêté sur ${within(subject)}`,
  studying: (subject) => ` pour avoir étudié ${within(subject)}`,
  ritual: (subject) => ` pour un rituel appris ${de(subject)}`,
  surviving: () => ' pour avoir survécu',
  other: () => '',
}

export const houseRules = {
  sturdyStart: 'Un nouveau personnage a au moins 3 PV et 3 PS',
  penaltyByMaximum: 'Le malus compare les frissons aux PV et PS maximaux',
  handOffWhenPenalised: 'Seul un personnage qui a un malus peut passer un frisson',
  xpForPointsRolled: 'Survivre paie tous les points du jet, même sous 0',
  saveHalves: 'Une sauvegarde réussie divise par deux, arrondi en dessous',
  afflictionWhenCrossing: 'Seule la corruption qui franchit un maximum fait muter ou délirer',
  poolCarriesOver: 'Le reste de la réserve du MJ passe à la séance suivante',
}

export const marks = { creepier: 'Plus étrange', inDanger: 'En danger', neither: 'Aucun des deux' }

export const asks = { investigating: 'enquêter sur', studying: 'étudier', ritual: 'apprendre un rituel via' }

const causes = { hp: ' à 0 PV', sp: ' à 0 PS', ritual: ' par un rituel' }
const earning = (xp: number | undefined): string => (xp ? ` Le groupe a gagné ${xp} XP.` : '')

export const deeds: Catalogue['deeds'] = {
  ...common.deeds,
  character: (d, n) =>
    `${n.character(d.who)} a fait son entrée en ville avec ${d.hp} PV, ${d.sp} PS et ${creep(d.creep)}.`,
  thing: (d, n) => `${n.thing(d.thing)} a fait son entrée dans l’histoire.`,
  editThing: (d, n) => `On a modifié ${within(n.thing(d.thing))}.`,
  removeThing: (d, n) => `On a rayé ${within(n.thing(d.thing))} de la ville.`,
  scene: (d, n) => `${n.thing(d.thing)} a ${d.inScene ? 'rejoint' : 'quitté'} la scène.`,
  clearScene: () => 'La scène a changé.',
  give: (d, n) => `${n.character(d.who)} a donné un frisson ${à(n.thing(d.thing))}.`,
  confide: (d, n) =>
    `${n.character(d.who)} a fait une confidence ${à(n.thing(d.thing))}, et lui a donné ${creep(d.points)}.`,
  handOff: (d, n) => `${n.character(d.who)} a passé un frisson ${à(n.character(d.to))}.`,
  handBack: (d, n) => `${n.character(d.who)} a rendu un frisson ${à(n.character(d.to))}.`,
  unsettle: (d, n) => `Le MJ a donné ${creep(d.points)} à ${list(d.to.map(n.character))}.`,
  harm: (d, n) => `${n.character(d.who)} a subi ${harm(d.points, d.track)}.`,
  goodScene: (d, n) =>
    `${n.character(d.who)} a vécu une belle scène avec ${within(n.thing(d.thing))} : ${ties(d.dice[0] ?? 0)}.`,
  heal: (d, n) =>
    `${n.character(d.who)} a rendu visite ${à(n.thing(d.thing))} et regagné ${d.points} ${track[d.track]}.`,
  morning: (d) => `Matin du jour ${d.day} : +1 PV et PS, jusqu’au maximum.`,
  session: (d) => `Séance ${d.session}. Le MJ reçoit ${creep(d.pool)} à placer.`,
  grantXp: (d, n) => `Le groupe a gagné ${d.xp} XP${reasons[d.reason](n.thing(d.subject))}.`,
  releaseXp: (d) => `Le groupe a gagné ${d.xp} XP.`,
  levelUp: (d, n) =>
    `${n.character(d.who)} a atteint le niveau ${d.level} : +${d.hp} PV, +${d.sp} PS, +${creep(d.creep)}.`,
  practice: () => 'Ton essai commence ici.',
  target: (d) => `Règle maison : tests et sauvegardes demandent ${d.target} ou plus.`,
  test: (d, n) =>
    `${n.character(d.who)} a ${d.passed ? 'réussi' : 'raté'} un test ${d.track === 'hp' ? 'physique' : 'mental ou social'} avec ${rolled(d)}.`,
  save: (d, n) =>
    `${n.character(d.who)} a ${d.passed ? 'réussi' : 'raté'} son jet de sauvegarde avec ${rolled(d)}${d.points ? `, et subi ${harm(d.points, d.track)}` : ''}.`,
  interact: (d, n) => `${n.character(d.who)} a interagi avec ${within(n.thing(d.thing))}.`,
  event: (d) => `Il se passe quelque chose : jet de sauvegarde, ou ${harm(d.points, d.track)}.`,
  creature: (d, n) => `${n.creature(d.creature)} a surgi${d.standing > 1 ? `, ${d.standing} en tout` : ''}.`,
  attack: (d, n) =>
    `${n.character(d.who)} a ${d.passed ? 'touché' : 'manqué'} ${within(n.creature(d.creature))} avec ${rolled(d)}${d.passed ? ` : ${harm(d.points, 'hp')}` : ''}.`,
  struck: (d, n) =>
    `${n.creature(d.creature)} a ${d.points ? 'touché' : 'manqué'} ${n.character(d.who)}${d.points ? ` : ${harm(d.points, d.track)}` : ''}.`,
  fall: (d, n) =>
    d.standing
      ? `${n.creature(d.creature)} : encore ${d.standing} debout.`
      : `${n.creature(d.creature)} a disparu.`,
  round: () => 'Un nouveau tour a commencé.',
  corrupt: (d, n) => `${n.character(d.who)} a pris un point de corruption${d.cause ? causes[d.cause] : ''}.`,
  afflict: (d, n) =>
    `${n.character(d.who)} a ${d.affliction === 'mutation' ? 'une nouvelle mutation' : 'un nouveau délire'}.`,
  sacrifice: (d, n) =>
    `${n.character(d.who)} a quitté l’histoire pour rendre ${d.points} ${track[d.track]} ${à(n.character(d.heir))}.`,
  quarrel: (d, n) =>
    `${n.character(d.who)} a eu une dispute avec ${within(n.thing(d.thing))}, qui a perdu ${ties(d.points)}.`,
  lose: (d, n) =>
    `${n.thing(d.thing)} a perdu la ${d.fate === 'dead' ? 'vie' : 'raison'}${d.points ? `, laissant ${d.points} de choc à partager` : ''}.`,
  grieve: (d, n) => `${n.character(d.who)} a subi ${d.points} de choc pour ${within(n.thing(d.thing))}.`,
  refund: (d, n) =>
    `Le deuil ${de(n.thing(d.thing))} a été allégé de ${d.points} : ces liens étaient déjà dépensés.`,
  ask: (d, n) => `${n.character(d.who)} a demandé à ${asks[d.asks]} ${within(n.thing(d.thing))}.`,
  answer: (d, n) =>
    `Le MJ a répondu ${à(n.character(d.who))} au sujet ${de(n.thing(d.thing))}.${earning(d.xp)}`,
  teach: (d, n) =>
    `${n.character(d.who)} a appris ${within(n.ritual(d.ritual))} grâce ${à(n.thing(d.thing))}.${earning(d.xp)}`,
  cast: (d, n) =>
    `${n.character(d.who)} a commencé ${within(n.ritual(d.ritual))}. Il faut ${count(d.dice[0] ?? 0, 'tour', 'tours')}.`,
  pledge: (d, n) =>
    `${n.character(d.who)} a rejoint ${within(n.ritual(d.ritual))}${d.points ? `, et dépensera ${d.points} PS` : ''}.`,
  castEnds: (d, n) =>
    sentence(
      `${n.ritual(d.ritual)} a abouti : ${d.points} de choc${d.onCasters ? ' à partager entre officiants' : ''}.`,
    ),
  castBreaks: (d, n) => sentence(`${n.ritual(d.ritual)} a échoué : tous les officiants étaient à 0.`),
  toll: (d, n) =>
    `Le choc ${de(n.ritual(d.ritual))} a frappé ${list(d.casters.map((who, nth) => `${n.character(who)} (${d.shares[nth]})`))}.`,
  merge: (d, n) => `${n.thing(d.thing)} et ${within(n.thing(d.into))} ne font plus qu’un.`,
  unseal: () => 'Le MJ a descellé le registre.',
  stir: (d, n) =>
    d.points
      ? `${n.thing(d.thing)} a frémi et gagné un frisson. Le MJ doit en dépenser.`
      : `Un 1 est sorti sur ${within(n.thing(d.thing))}, qui ne porte aucun frisson.`,
  spawn: (d, n) =>
    `Le MJ a dépensé ${creep(d.points)} ${de(n.thing(d.thing))} pour ${within(n.creature(d.creature))}, avec ${sum(d.dice)} de santé.`,
  swing: (d, n) => `${n.creature(d.creature)} a fait ${d.dice[0]} + ${d.bonus} contre ${n.character(d.who)}.`,
  wound: (d, n) =>
    `${d.who ? `Le coup ${de(n.character(d.who))}` : 'Le rituel'} ${d.immune ? 'n’a rien fait' : `a ôté ${d.points} de santé`} ${à(n.creature(d.creature))}${d.immune ? ', qui y est insensible' : ''}.`,
  writeRitual: (d) => `Le MJ a écrit le rituel « ${d.name} ».`,
  stock: () => 'Le MJ a confirmé ce que porte chaque chose.',
  list: (d) =>
    d.things
      ? `Une liste de ${count(d.things, 'nom', 'noms')} a été ${d.dropped ? 'retirée' : 'importée'}.`
      : 'Le MJ a importé les notes d’une liste.',
  waveOff: () => 'Laissé tel quel.',
  holdXp: (d, n) => `Le MJ a retenu ${d.xp} XP${reasons[d.reason](n.thing(d.subject))}.`,
  waiveXp: (d, n) => `Pas d’XP${reasons[d.reason](n.thing(d.subject))}.`,
  prepare: (d, n) => `Le MJ a préparé ${within(n.thing(d.thing))}, à l’insu des joueurs.`,
  discard: (d, n) => `Le MJ a écarté ${within(n.thing(d.thing))}.`,
  note: (d, n) => `Le MJ a écrit une note sur ${within(n.thing(d.thing))}.`,
  mark: (d, n) => `Le MJ a marqué ${within(n.thing(d.thing))} : ${marks[d.mark].toLowerCase()}.`,
  place: (d, n) => `Le MJ a placé un frisson de la réserve sur ${within(n.thing(d.thing))}.`,
  spend: (d, n) => `Le MJ a dépensé ${creep(d.points)} ${de(n.thing(d.thing))}.`,
}
