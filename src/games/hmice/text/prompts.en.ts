const WHEN = '{At dusk|Under a full moon|At first frost|When the owl calls|On feast days}'

/** Each `{…|…}` is a list, and any choice from one must read well with any from the others. */
export const en = {
  creature: {
    name: `{Burdock|Tansy|Cobble|Nettle|Pippin|Mallow} the {Toad|Weasel|Magpie|Beetle|Mole|Newt}`,
    detail: `${WHEN}, {it trades in riddles|it wears a thimble crown|it will do anything for jam|it hunts for a lost button|it sings to snails}.`,
  },
  scene: {
    name: `The {Mossy|Sunken|Golden|Sleeping|Crooked} {Teapot|Boot|Stump|Mill|Market}`,
    detail: `${WHEN}, {fireflies light the way|a tiny door opens|it smells of warm pie|the mushrooms gossip|a leaf ferry calls}.`,
  },
}
