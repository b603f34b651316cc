import { quoting } from '../../../screens/lists/list.ts'
import { count, list } from '../../../screens/text/grammar.fr.ts'
import type { Catalogue } from './keeping.ts'
import { ledgerColumns, vocabulary } from './vocabulary.ts'

const { brief, some } = quoting(
  (words) => `« ${words} »`,
  (n) => count(n, 'autre', 'autres'),
  list,
)

export const fr: Catalogue = {
  list: {
    title: 'Importer une liste',
    explain: 'Personnes, lieux et objets, depuis des notes ou un tableur. Leurs notes restent scellées.',
    paste: 'Colle-la ou tape-la',
    example: 'Personnes\nMme Aulne - tient la boulangerie\nLieux\nLe vieux moulin',
    open: 'Ouvrir un fichier',
    vocabulary,
    flaws: {
      tooLarge: () => 'Cela dépasse 1 Mo. Importe-la en plusieurs listes plus courtes.',
      notText: () =>
        'Ce fichier n’est pas du texte UTF-8. Enregistre-le en CSV UTF-8, ou copie les cellules et colle-les ici.',
      empty: () => 'Il n’y a aucun nom dans cette liste.',
      tooMany: () => 'Cela dépasse 1 000 noms. Importe-les en plusieurs listes plus courtes.',
      tooWide: ({ row }) => `La ligne ${row} a plus de 200 colonnes.`,
      openQuote: ({ row }) => `La ligne ${row} a une cellule qui ouvre un guillemet sans le fermer.`,
      extraCells: ({ row }) =>
        `La ligne ${row} a plus de cellules que l’en-tête. Mets entre guillemets droits le texte qui contient une virgule ou un point-virgule.`,
      noNameColumn: ({ row }) => `L’en-tête de la ligne ${row} n’a pas de colonne « Nom ».`,
      twoNameColumns: ({ row }) => `La ligne ${row} a deux colonnes de noms. Renommes-en ou retires-en une.`,
      unknownKind: ({ row, value }) =>
        `Ligne ${row} : ${brief(value)} n’est pas un type. Mets personne, lieu ou objet, ou laisse vide.`,
      nameless: ({ row, value }) => `La ligne ${row} contient ${brief(value)}, mais pas de nom.`,
      longName: ({ row, value }) =>
        `Ligne ${row} : ${brief(value)} dépasse 80 caractères. Mets un tiret entre le nom et sa note.`,
      longNote: ({ row, value }) => `Ligne ${row} : la note sur ${brief(value)} dépasse 50 000 caractères.`,
    },
    found: (n) => count(n, 'nouveau nom', 'nouveaux noms'),
    more: (n) => `En voir ${n} de plus`,
    titles: (titles) => `Pris pour un titre, et laissé de côté : ${some(titles)}.`,
    repeats: (names) => `Déjà là, et laissé de côté : ${some(names)}.`,
    kindOfTheRest: 'Ce que sont les autres, quand la liste ne le dit pas',
    addSecretly: 'Ajouter en secret',
    addOpenly: 'Ajouter en public',
    added: (n) => `${count(n, 'nom importé', 'noms importés')}.`,
    takenOut: 'La liste a été retirée.',
  },
  ledger: {
    save: 'Exporter le registre (CSV)',
    fileName: (table) => `${table} registre (secret).csv`,
    columns: ledgerColumns.fr,
    yes: 'oui',
    no: 'non',
    made: 'Ce fichier n’est pas scellé : quiconque l’ouvre peut lire tes secrets.',
  },
  stock: {
    title: 'Que porte chaque chose ?',
    why: 'Ce registre sait ce que les joueurs ont donné, mais pas ce que l’ancien MJ a placé ou dépensé.',
    open: 'Les passer en revue',
    pool: 'Reste dans la réserve de cette séance',
    allSpent: 'Tout mettre à 0',
    confirm: 'C’est bien ça',
  },
}
