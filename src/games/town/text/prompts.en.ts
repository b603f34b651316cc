const FAMILY = '{Vane|Crake|Mott|Sallow|Pruitt|Lusk|Orrin|Tull|Harker|Dunn}'
const WHEN = '{After dark|When it rains|On Sundays|When the bell rings|In fog|When children sing}'

/** Each `{…|…}` is a list, and any choice from one must read well with any from the others. */
export const en = {
  person: {
    name: `{Mrs.|Mr.|Dr.|Aunt|Sheriff|Old} ${FAMILY}`,
    detail: `${WHEN}, {they forget to blink|their shadow is late|they dig in the garden|they speak with your voice|they count their teeth|they call the dead by name}.`,
  },
  place: {
    name: `The ${FAMILY} {farm|motel|quarry|chapel|orchard|garage|house}`,
    detail: `${WHEN}, {there is one more door|the ground is warm|the birds all face it|something knocks below|the way out is longer|wet footprints lead in}.`,
  },
  item: {
    name: `The {cracked|damp|burnt|stolen|buried|white} {doll|key|mirror|tape|mask|watch|suitcase}`,
    detail: `${WHEN}, {it has a pulse|it smells of the lake|it grows hair|it comes back home|it whispers a date|it bears your name}.`,
  },
  creature: {
    name: `The {Thin|Wet|Smiling|Hollow|Patient|Pale} {Man|Bride|Hound|Guest|Child|Stag}`,
    detail: `${WHEN}, {it asks to come in|it wears a friend’s face|it walks backwards|it cries like a baby|it leaves gifts|only dogs see it}.`,
  },
}
