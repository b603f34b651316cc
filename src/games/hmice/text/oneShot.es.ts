import type { Catalogue } from './oneShot.ts'

export const es: Catalogue = {
  pregens: {
    bramble: { role: 'Espada errante', about: 'Lleva una coraza de bellota, y jamás ha huido a tiempo.' },
    wren: { role: 'Vigía', about: 'Vio a los escorpiones antes que nadie, y quiere que conste.' },
    sorrel: { role: 'Herborista', about: 'Trajo a un ratón de vuelta de la muerte, y aún sueña con ello.' },
    cinder: { role: 'Alma de tormenta', about: 'Voló el tejado de la academia y tuvo que irse.' },
    quill: {
      role: 'Escriba de Magellian',
      about: 'Lo está anotando todo, y le debe tres informes al templo.',
    },
    tuck: { role: 'Arreglatodo', about: 'Vino por la paga, con equipaje para cualquier desastre.' },
  },
  creatures: {
    scorpions: 'Lentos para enojarse y duros de pelar. Se van si arden las hojas.',
    shrews: 'Hambrientas, incansables y venenosas. Hacen prisioneros cuando pueden.',
    workers: 'Tallan y acarrean. Valientes tras un muro, y en ningún otro sitio.',
    runner: 'Envenenado. Astucia y Curación contra 9 lo salvan.',
    barricades: 'Planchas de corteza. Mientras quede una, cada ratón tiene +2 a Esquiva.',
    cultists: 'Encapuchadas con mudas de serpiente. Se dispersan si cae la sacerdotisa.',
    priestess: 'Habla en nombre del dios, y lo teme más que nadie.',
    snake: 'Demasiado fuerte para una lucha limpia. Torpe por el frío, atrapa lo que tenga más cerca.',
  },
  scenes: {
    road: {
      text: 'Una sola calabaza silvestre alimentará a Oakendale hasta mediado el invierno. Seis obreros van a tallar una y arrastrarla a casa, y este año han contratado guardias: alguien vio escorpiones entre las matas. La marcha empieza al alba, sobre una fina escarcha.',
      notes:
        'Que cada jugador diga quién es y por qué necesita la paga. De camino, una carreta se atasca en el arroyo: pide a todos una prueba de Acarreo o Maña, para enseñar los dados. Quien tenga éxito en Rastreo halla huellas pequeñas y apresuradas en la misma dirección.',
    },
    patch: {
      text: 'Las calabazas se alzan como colinas naranjas. Los obreros no dan un paso más. Delante, bajo las anchas hojas, suena un chasquido seco, y otro le responde.',
      notes:
        'Pide Vigilancia. Si alguien tiene éxito, actúan primero los ratones; si no, los escorpiones. Su armadura detiene 2, así que el Enfoque y la magia importan. Un aguijón que hiere lleva veneno. El fuego o un buen Disfraz los ahuyenta sin lucha.',
    },
    carving: {
      text: 'Los obreros abren una puerta en la mejor calabaza y empiezan a sacar semillas. Tardarán hasta mañana. Al anochecer ya se puede dormir dentro, y alguien le ha tallado una cara y encendido una vela.',
      notes:
        'Un respiro: deja que traten el veneno desde sus fichas y hablen con los obreros. Pregunta qué hacen con el campamento. Cada éxito en Acarreo, Maña o Moldeo levanta una barricada de corteza, hasta tres: añádelas abajo. Si están malheridos, deja pasar una Noche y trae al mensajero en la segunda.',
    },
    runner: {
      text: 'Un ratón de otra cuadrilla se desploma en la puerta, con el hombro desgarrado. «Musarañas», dice. «Docenas. No mataron a los demás. Los ataron». Empieza a trabársele la lengua.',
      notes:
        'Está envenenado. Pide Curación contra 9. Si sale bien, cuenta que las musarañas venían cantando sobre un dios que tiene hambre antes de su sueño invernal. Si no, se desmaya. En ningún caso puede luchar, así que retíralo.',
    },
    ring: {
      text: 'Los grillos han callado. Allí donde acaba la luz de la vela hay ojillos húmedos por todas partes, y empieza un cántico agudo. El cerco no tiene huecos.',
      notes:
        'Dales unos minutos para prepararse: todos pueden tomar Enfoque, y hay tiempo para otra barricada. Escabullirse es Sigilo contra 11. Un Susurro permite negociar: quieren tres ratones vivos, les da igual cuáles.',
    },
    siege: {
      text: 'El cántico se quiebra en un alarido. Entran por la puerta, por los ojos tallados y por la tapa, todas a la vez.',
      notes:
        'Empiezan las musarañas, y dedican su primer turno a las barricadas: toca las musarañas y luego las barricadas. Después, toca Atacar para lanzarlas contra los ratones, y deja que los obreros respondan. Con cinco o seis jugadores, saca una segunda oleada de cuatro. Huyen cuando quedan dos. Si caen todos los ratones, márcalos en cautiverio, reanímalos y pasa a la guarida. Si ganan, quizá vayan de todos modos, por la otra cuadrilla.',
    },
    hollow: {
      text: 'Bajo las raíces de un olmo muerto cuelgan mudas de piel como estandartes. Una fila de ratones atados yace ante una piedra plana. Detrás, en la oscuridad, un anillo grueso como una carreta se desliza sobre otro.',
      notes:
        'Los cautivos no tienen armas hasta que se liberan: Acrobacias o Fuerza contra 11, o magia. La sacerdotisa despierta al dios al final de la ronda 3: sácalo entonces. Atrapa a quien esté más cerca de la piedra, musaraña o ratón. Revela el rito a quien escuche el cántico o lea las pieles. Huir es un buen final.',
    },
    home: {
      text: 'La calabaza sube por la calle mayor sobre rodillos, chamuscada, mordida y todavía sonriente. Hay un farol en cada ventana. Están contando a los que vuelven.',
      notes:
        'Pide a cada jugador una cosa que haga su ratón esa noche. Da un punto de héroe a quien la mesa diga que lo merece. Un sacerdote debe un informe y una crónica. Luego abre Las últimas páginas, en los resúmenes.',
    },
  },
  rite: {
    text: 'Tres vidas calientes sobre la piedra antes de la primera nieve, y el dios duerme hasta la primavera sin cazar a quienes lo alimentaron.',
    notes: 'No tienen por qué ser ratones. La sacerdotisa lo sabe, y no se lo ha dicho a nadie.',
  },
}
