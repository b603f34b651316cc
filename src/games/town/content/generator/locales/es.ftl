## Deal

deal-title = Sortear un pueblo
deal-explain = Solo para el DJ. Luego podrás cambiarlo todo en Planes.
deal-again = Sortear otro pueblo
deal-play = Jugar este pueblo
deal-reroll = Cambiar
deal-twelve = Doce vecinos
deal-part-setting = El lugar
deal-part-entity = La entidad
deal-part-past = El pasado
deal-part-stirring = Lo que despierta
deal-part-people = La gente
deal-reroll-setting = Cambiar el lugar
deal-reroll-entity = Cambiar la entidad
deal-reroll-past = Cambiar el pasado
deal-reroll-stirring = Cambiar lo que despierta
deal-reroll-people = Cambiar la gente

## Heading

heading-town = { $town }
heading-entity = { CAP($entity) }
heading-past = Hace { $years } años
heading-silence = Lo que saben los abuelos y callan los padres
heading-stirring = Por qué ahora
heading-veils = Líneas y velos
heading-endings = Finales posibles

## Campaign

campaign-howToRun = Las tres verdades de abajo se cuentan una a una, según el grupo profundiza. Nunca escondas una pista tras una tirada: un fallo cuesta tiempo, confianza o 1 PV o PE, y la historia sigue.
campaign-signs = Aquí a todos los niños se les enseña: **«{ $rule }».** Si a una escena le falta un escalofrío, haz que alguien note { $sign }. Quien piense en usar { $ward } gana un momento de respiro. Su guarida es { $lair }.
campaign-ask = Antes de jugar, comenta estos temas con la mesa, y cambia o salta lo que alguien prefiera evitar.

## Scene

scene-bystander = - { $name } quiere { $want }

## Person

person-trade = { $age } años. { $trade }.
person-family = Familia: { LIST($names) }.
person-want = Quiere { $want }
person-secret = Secreto: { $secret }

## Names

names-old-f = Remedios, Dolores, Pilar, Consuelo, Felisa, Rosario, Benita, Casilda, Milagros, Teodora
names-old-m = Fermín, Nicanor, Baltasar, Celso, Leandro, Matías, Gregorio, Rufino, Saturnino, Damián
names-adult-f = Marisa, Begoña, Sonia, Nuria, Mónica, Raquel, Susana, Fátima, Beatriz, Lorena
names-adult-m = Javier, Paco, Ramón, Sergio, Gonzalo, Rachid, Tomás, César, Víctor, Julián
names-young-f = Lucía, Noa, Candela, Vega, Carla, Nerea, Dunia, Jimena, Berta, Marina
names-young-m = Bruno, Gael, Dani, Mateo, Jon, Teo, Nico, Samir, Lucas, Pau
names-family = Prieto, Ndongo, Lizarra, Garrido, Tejedor, Novoa, Belmonte, Roldán, Castellanos, Mercader, Duarte, Quiroga, Abad, Ferreiro, Sayago, Cifuentes, Toledano, Marín, Naranjo, Crespo, Arce, Dávila, Vargas, Lastra, Pardo, Ramírez, Soler, Yagüe, Galán, Ibarra

## Aside: old

aside-old-1-want = ganar un premio en { $festival } antes de morir.
aside-old-1-secret = Se escabulló la noche en que pasó todo, y desde entonces finge recordarla.
aside-old-2-want = alguien con quien echar la partida los jueves.
aside-old-2-secret = Ama a { $witness } desde hace { $years } años, y dirá lo que sea para ahorrarle disgustos.
aside-old-3-want = venderlo todo y mudarse lejos.
aside-old-3-secret = Cose { $ward } en los abrigos de los nietos ajenos.
aside-old-4-want = ayuda para escribir sus memorias.
aside-old-4-secret = El capítulo seis cuenta { $deed }, con todos los nombres. Le han robado la única copia.
aside-old-5-want = encontrar a su perro, que se escapó hace una semana.
aside-old-5-secret = El perro vuelve cada noche, y no le abre. Ha andado cerca { DE($lair) }.
aside-old-6-want = que le pidan consejo, por una vez.
aside-old-6-secret = Vio { A($entity) } cara a cara, nunca ha visto nada más hermoso, y espera repetir.

## Aside: adult

aside-adult-1-want = ganar las elecciones, y para eso un mes tranquilo.
aside-adult-1-secret = Sale al alba a borrar todo rastro de lo extraño.
aside-adult-2-want = canguro para el viernes, al precio que sea.
aside-adult-2-secret = Su crío tiene un amigo imaginario, al que llama { $entity }.
aside-adult-3-want = volver a juntar su antiguo grupo de rock.
aside-adult-3-secret = Rompió la regla del pueblo a los dieciséis. Lo pagó un amigo.
aside-adult-4-want = pedir dinero prestado sin que se sepa.
aside-adult-4-secret = Le debe mucho a { $culprit }, y le da coartadas falsas.
aside-adult-5-want = una foto que vender a un gran periódico.
aside-adult-5-secret = Trucó dos prodigios el mes pasado: nadie creerá el tercero, que es real.
aside-adult-6-want = a los jóvenes en casa a las nueve.
aside-adult-6-secret = Sigue al grupo de noche, solo para ver que llega bien.
aside-adult-7-want = hacer las paces con { $watcher }.
aside-adult-7-secret = Firmó la queja que dejó en ridículo a { $watcher }, sabiendo que todo era cierto.
aside-adult-8-want = brazos para cargar unas cajas, sin preguntas.
aside-adult-8-secret = Ha preparado un sótano para el fin del mundo. Caben seis.

## Aside: young

aside-young-1-want = entrar en la pandilla.
aside-young-1-secret = Le cuenta a { $keeper } todo lo que dicen, a cambio de una propina.
aside-young-2-want = un invitado para su programa de radio, que tiene cuatro oyentes.
aside-young-2-secret = Un quinto oyente ha empezado a llamar, desde { $lair }.
aside-young-3-want = alguien con quien ir { A($festival) }.
aside-young-3-secret = Escribe notas anónimas a alguien del grupo. Es fácil tomarlas por amenazas.
aside-young-4-want = demostrar que todo tiene explicación.
aside-young-4-secret = Notó { $sign } en su cuarto, y desde entonces duerme en la bañera.
aside-young-5-want = recuperar su bici confiscada.
aside-young-5-secret = Tiene copia de la llave { DE($archive) }, y hace allí los deberes para no ir a casa.
aside-young-6-want = que todo vuelva a ser como antes con { $touched }.
aside-young-6-secret = Estaba allí cuando empezó lo de { $touched }, y salió corriendo.
aside-young-7-want = actores para su película de terror.
aside-young-7-secret = En lo que rodó junto { A($edge) } sale un actor de más.
aside-young-8-want = tener fama de peligro público.
aside-young-8-secret = Se atribuye todas las rarezas del pueblo, y no ha hecho ninguna.

## Setting: island

setting-island-names = Puerto Alcatraz, Sálvaro, Punta Lorna, San Brandán
setting-island-brief = Una isla de pescadores, a dos horas de tierra firme cuando sale el ferri. Todos son primos, y ninguna puerta tiene cerradura.
setting-island-festival = la bendición de las barcas
setting-island-hardship = el invierno sin sardinas
setting-island-alarm = la sirena de niebla
setting-island-cut = El temporal ha parado el ferri.
setting-island-hall = la ermita de los marineros
setting-island-hall-look = Del techo de la ermita cuelgan barcos en miniatura que giran todos hacia el mismo lado.
setting-island-hangout = el bar Perro Mojado
setting-island-hangout-look = El bar huele a fritura y a lana húmeda. Su gramola tiene seis canciones.
setting-island-school = la escuela unitaria
setting-island-school-look = La escuela tiene cuarenta percheros y diecinueve alumnos.
setting-island-archive = la oficina del puerto
setting-island-archive-look = Los diarios de a bordo, hinchados de humedad, llenan la oficina hasta el techo.
setting-island-works = la conservera
setting-island-works-look = En la conservera, las latas vacías dan vueltas y vueltas sobre las cabezas.
setting-island-home = el barrio de los Prácticos
setting-island-home-look = Cada casa del barrio tiene una silla en la ventana, de espaldas al mar.
setting-island-edge = la rampa del ferri
setting-island-edge-look = La rampa baja, verde y resbaladiza, hasta el agua gris.
setting-island-lair = la cueva del Caldero
setting-island-lair-look = Unos escalones bajan a la cueva, que respira al compás del oleaje.
setting-island-old1 = Remienda redes que ya nadie usa
setting-island-old2 = Cuidó el faro hasta que lo automatizaron
setting-island-old3 = Toca el armonio de la ermita
setting-island-old4 = Predice el tiempo con una rodilla
setting-island-adult1 = Lleva la oficina del puerto
setting-island-adult2 = Cura a la gente de la isla, y a sus animales
setting-island-adult3 = Dirige el turno de noche en la conservera
setting-island-adult4 = Lo fríe todo en el bar
setting-island-young1 = Lanza las amarras del ferri
setting-island-young2 = Cala nasas antes de clase
setting-island-young3 = Cuenta frailecillos para una asociación
setting-island-young4 = Vino de tierra firme, a ver si sienta la cabeza
setting-island-scene1 = El barco del viernes
setting-island-scene1-text = Medio pueblo ha bajado a esperar el ferri. { $friend } os ha guardado sitio en el muro. Cuando cada cual ha recogido lo suyo queda una caja, y { $neighbour } os pide que la llevéis.
setting-island-scene1-notes = Pregunta a cada jugador qué espera siempre que traiga el ferri. La caja va al barrio de los Prácticos, como cada mes; una prueba mental revela que el pedido tiene { $years } años. Dentro encuentran { $ward }. Todo adulto que la vea abierta dice «{ $rule }» y cambia de tema.
setting-island-scene2 = Una barca de más
setting-island-scene2-text = Cae la niebla, y todo el pueblo golpea cacerolas en el muelle para guiar a la flota. { $elder } cuenta las barcas en voz alta. Salieron siete. La cuenta llega a ocho.
setting-island-scene2-notes = La octava se perdió durante { $hardship }. Pasa a la deriva, vacía, tan cerca que se salta a bordo con una prueba física. En la cabina notan { $sign }, y hay un diario que acaba así: «Preguntad a { $keeper } qué se decidió». Quien se entretenga vuelve a nado.
setting-island-clue1 = Una lata cerrada la semana pasada en la conservera no tiene pescado. Al abrirla descubrís { $sign }.
setting-island-clue2 = La ermita nombra a todos los que se llevó el mar. Para { $hardship } solo hay una placa en blanco, a la que { $keeper } saca brillo.
setting-island-clue3 = El libro del ferri anota tres paquetes raros este mes, todos recogidos por { $culprit }.

## Entity: echo

entity-echo-entity = la Segunda Voz
entity-echo-brief = Te llama con una voz querida. Cada vez que respondes, se queda un poco de la tuya.
entity-echo-rule = Nunca respondas a la primera llamada
entity-echo-sign = un eco que llega antes que el sonido
entity-echo-takes = las voces
entity-echo-gift = el don de hablar con los muertos
entity-echo-ward = una campanilla
entity-echo-arrival = Cesa todo ruido. Luego, todos a los que habéis querido dicen vuestro nombre desde un mismo punto de la oscuridad.
entity-echo-manner = La cosa solo dice lo que ha oído: habla con retales de frases de los jugadores. No puede quitarle nada a quien está cantando.
entity-echo-truth = Aquí vive algo que no tiene voz propia. Los viejos lo llaman { $entity }. Os llama con una voz de confianza, y cada vez que respondéis se queda algunas de vuestras palabras. Cuando las tiene todas, vuelve a casa en vuestro lugar, y llama a vuestra familia.
entity-echo-veils = Perder el habla; la voz de familiares muertos.
entity-echo-ending = **Darle una voz.** Si el grupo inventa una que no sea de nadie y se la enseña con { $rite }, no robará más. Querrá charlar.
entity-echo-touched-want = cantar su solo en { $festival }.
entity-echo-touched-secret = Responde cada noche, porque es la voz de su mejor amiga, que se mudó. Le quedan unas doscientas palabras.
entity-echo-touched-clue = Lleva una lista de las palabras que ya no puede decir. Todas se las contestó a una voz bajo su ventana.
entity-echo-watcher-want = oír otra vez a su hermano, y no responder.
entity-echo-watcher-secret = Lleva años grabándola, y sus cintas le han enseñado voces nuevas.
entity-echo-watcher-clue = Os hace decirlo todo dos veces. «No puede repetirse», dice. «Solo tiene una de cada».
entity-echo-token = la grabadora
entity-echo-item-note = Es de { $watcher }, y graba incluso sin pilas.
entity-echo-item-clue = En la cinta, un niño grita «¡Ya voy!». Más adelante, ese mismo «¡Ya voy!» sirve para sacar a otro niño de casa.
entity-echo-site-clue = La megafonía de las aulas lleva años desconectada. Si pegáis la oreja, está ensayando en voz baja cómo pasar lista.
entity-echo-page = la lista de palabras perdidas
entity-echo-handout =
    Palabras que ya no puedo decir: sí, espera, presente, mamá, quién, perdón.

    Aún puedo escribirlas. Anoche oí pasar «perdón» por la calle. Lo decía mejor que yo.
entity-echo-rite = el Canon
entity-echo-ritual = Se canta en corro, y cada voz entra antes de que acabe la anterior. Devuelve una voz robada a su dueño, o regala una que hayan inventado los cantores.
entity-echo-threat1 = Tu nombre, a tu espalda
entity-echo-threat1-text = Alguien a quien queréis os llama, con miedo, desde muy cerca. Ya tenéis la respuesta en la boca.
entity-echo-threat1-remains = Un charco de silencio
entity-echo-threat1-clue = Aquí se puede hablar, pero las palabras llegan unas calles más allá.
entity-echo-threat2 = El Remedo
entity-echo-threat2-text = Un temblor del aire, alto como un niño, trota detrás de vosotros repitiendo lo último que dijisteis.
entity-echo-threat2-remains = Una cáscara con forma de oreja
entity-echo-threat2-clue = Pegada a la vuestra, repite todas las respuestas que le han dado.
entity-echo-threat3 = { CAP($entity) }
entity-echo-threat3-text = { $arrival }
entity-echo-threat3-remains = Un nudo de aliento
entity-echo-threat3-clue = Se deshace en cientos de voces del pueblo. Ninguna es la de la cosa.
entity-echo-scene1 = Presente
entity-echo-scene1-text = El profesor pasa lista. Al llegar a { $touched }, su voz dice «Presente» desde el pasillo. Ella está sentada a vuestro lado, con la boca cerrada y lágrimas en los ojos.
entity-echo-scene1-notes = El profesor la apunta y sigue deprisa. El pasillo está vacío. Ella habla con rodeos, para evitar las palabras perdidas; una prueba social gana su confianza, y entrega { $page }. Pregunta a cada jugador a qué voz respondería sin pensar, y anótalo.
entity-echo-scene2 = ¡A cenar!
entity-echo-scene2-text = Anochece y volvéis con { $friend }. A lo lejos, alguien de vuestra casa os llama a cenar. Luego la misma voz llama otra vez, desde el lado contrario.
entity-echo-scene2-notes = Usa las voces que dijeron los jugadores. Callar exige una prueba mental. Quien responda pierde una palabra corriente: elegidla juntos, y no podrá decirla en toda la sesión. La voz falsa nunca dice dos veces lo mismo. { $friend } está a punto de responder.
entity-echo-scene3 = La grabación
entity-echo-scene3-text = { $watcher } ha tendido micrófonos por todo el edificio. Reparte auriculares y una tarjeta: NO HABLÉIS. En la cinta os oís decir cosas que todavía no habéis dicho.
entity-echo-scene3-notes = Jugad la escena en susurros o por gestos. La cosa ensaya las voces del grupo para llamar esta noche a un ser querido: pregunta a quién. Llegar antes es una prueba física. { $watcher } puede enseñar { $rite }; { $token } muestra por qué funciona.

## Past: bargain

past-bargain-deed = el trato
past-bargain-brief = Hicieron un trato, y les fue muy bien. Cada familia sigue pagando, por turnos.
past-bargain-breach = impidió el pago de este año
past-bargain-trace = Aquí hay una repisa tallada, con un cerco en el polvo por cada ofrenda anual. El último hueco está vacío, y alguien ha barrido sus propias huellas.
past-bargain-truth = Hace { $years } años, durante { $hardship }, vuestros abuelos bajaron { A($lair) } e hicieron un trato. Obtuvieron { $gift }. A cambio, { $entity }, que se lleva { $takes }, puede servirse de una casa al año, elegida por sorteo. El sorteo lo lleva { $keeper }. Nunca ha sido limpio.
past-bargain-known = Todos los abuelos firmaron. Lo llaman «la cuota», y saben qué casas han pagado.
past-bargain-avoided = Cada padre recuerda un año en que alguien volvió cambiado a casa, y llegó una cesta. Ninguno tolera una papeleta de rifa.
past-bargain-veils = Familias que dejan sufrir a los suyos; un sorteo amañado.
past-bargain-ending = **Saldar la cuenta.** Con { $amends }, el pueblo devuelve cuanto ganó. Será pobre, y algunos no se lo perdonarán al grupo.
past-bargain-keeper-want = dejar el sorteo en manos de alguien joven y sensato.
past-bargain-keeper-secret = Lleva { $years } años dejando su propia casa fuera del sorteo.
past-bargain-keeper-clue = Sabe de memoria en qué año tuvo cada una de vuestras familias su «mal invierno». La suya nunca lo tuvo.
past-bargain-witness-want = ver el bombo por dentro.
past-bargain-witness-secret = Su casa ha salido cinco veces desde que habló contra el trato.
past-bargain-witness-clue = Os enseña cinco cestas idénticas, sin abrir. Cada tarjeta dice: «Con la gratitud del pueblo».
past-bargain-relic = el bombo de la rifa
past-bargain-item-note = De latón, bien engrasado. { $keeper } lo guarda en { $archive }.
past-bargain-item-clue = Hay una bola de madera por cada casa, también la vuestra. La de una familia está pegada por dentro.
past-bargain-site-clue = Las cuentas del pueblo pasan de la ruina a la abundancia en una semana, hace { $years } años. Desde entonces, cada año hay un gasto sin importe: «Pagado».
past-bargain-record = la cuota
past-bargain-handout =
    Los abajo firmantes, tras padecer { $hardship }, aceptamos { $gift } y convenimos el precio. Una casa al año. No se avisará a nadie. Quedan incluidos los hijos por nacer.

    Siguen cuarenta nombres. Reconocéis la letra de uno.
past-bargain-amends = el Finiquito
past-bargain-ritual = Cada oficiante deja algo que su familia debe al trato, y dice que no valió la pena. Esa casa no volverá a salir en el sorteo.
past-bargain-threat1 = Sale vuestro número
past-bargain-threat1-text = Una bola de madera llega rodando de la nada y se para contra un zapato. Luego, una para cada uno. Están tibias.
past-bargain-threat1-remains = Una bola de madera
past-bargain-threat1-clue = Lleva vuestro apellido, escrito antes de que nacieran vuestros padres.
past-bargain-scene1 = La cesta
past-bargain-scene1-text = { $keeper } os ha encargado llevar una cesta con lazo negro. En la puerta, { $witness } la mira largo rato. «Otra vez no», dice. Luego lee la etiqueta, y no es para él.
past-bargain-scene1-notes = Es para la casa de un personaje: pregunta cuál lo sufriría más. { $keeper } la recupera, azorada: salió antes de tiempo. Con una prueba social, { $witness } suelta: «Preguntad qué pagamos por todo esto». En casa, los padres palidecen y hablan del tiempo.
past-bargain-scene2 = El sorteo
past-bargain-scene2-text = Ya han cerrado, y no deberíais estar aquí. Tras las estanterías, doce ancianos endomingados rodean un bombo de latón. Uno es de vuestra familia. La manivela empieza a girar.
past-bargain-scene2-notes = Repiten el sorteo, porque el pago se ha perdido. Seguir ocultos es una prueba física; a quien pillen le piden con dulzura que gire la manivela. Después pueden examinar { $relic } y encontrar { $record }. Un abuelo puesto entre la espada y la pared llora, y enseña { $amends }.

## Stirring: mourner

stirring-mourner-title = La esperanza de un viudo
stirring-mourner-brief = Un anciano cree que la cosa puede devolverle a su mujer. Todo acaba con un descenso a la guarida.
stirring-mourner-truth = Fue { $culprit } quien { $breach }. Su mujer murió en primavera, y él cree que nada se va del todo allí donde vive { $entity }. Quería despertar a la cosa para pedírsela. La cosa le ha mostrado algo que anda como ella, y a cambio solo quiere a alguien joven que abra camino.
stirring-mourner-shape = Deja primero que el grupo se encariñe con { $culprit }. La tercera sesión es un descenso: el umbral, el país de abajo y el regreso.
stirring-mourner-veils = El duelo; perderse bajo tierra.
stirring-mourner-ending = **Dejar que se despida.** Si { $culprit } admite que no es su mujer, el paso se cierra tras ellos. La entidad duerme, por ahora.
stirring-mourner-failure = **Si fracasan,** { $pawn } se queda abajo, y en la ventana del viudo se ve a una mujer casi igual.
stirring-mourner-culprit-want = una tarde más con su mujer.
stirring-mourner-culprit-secret = Él { $breach }, para despertar a la cosa y pedírsela.
stirring-mourner-culprit-clue = Vuelve a hacer la compra para dos. Junto a su puerta hay unos zapatos de mujer con barro fresco.
stirring-mourner-pawn-want = serle útil a alguien que se fije en ella.
stirring-mourner-pawn-secret = Le hace los recados a { $culprit }, y ha prometido llevarle el farol.
stirring-mourner-pawn-clue = Le pagan por aprender la canción favorita de una anciana, y el camino { A($lair) } a oscuras.
stirring-mourner-tool = el abrigo verde
stirring-mourner-item-note = Era de su mujer. Lo deja en { $lair }, y vuelve usado.
stirring-mourner-item-clue = Según la etiqueta, era de la mujer de { $culprit }. Murió en primavera. El abrigo está tibio.
stirring-mourner-site-clue = En una cocina, el calendario se detiene en primavera. Se reanuda hace tres semanas, con letra de { $culprit }: «La he visto».
stirring-mourner-paper = la carta sin enviar
stirring-mourner-handout =
    Querida mía:

    He deshecho lo que hicimos entre todos. Ya sé lo que dirías. Anoche estabas más cerca, y la cara casi te salió bien. Dice que soy muy lento para dar solo con el camino, así que llevaré a la niña. Solo tendrá que sostener el farol.
stirring-mourner-threat1 = La mujer de verde
stirring-mourner-threat1-text = Os da la espalda y se arregla el pelo. Por más que la rodeéis, sigue siendo su espalda.
stirring-mourner-threat1-remains = Una horquilla
stirring-mourner-threat1-clue = Es una copia, hecha por algo que solo la conoce por cómo la describió { $culprit }.
stirring-mourner-scene1 = Café para dos
stirring-mourner-scene1-text = { $culprit } sonríe por primera vez desde el entierro. Os invita a todo y manda a { $pawn } a por otra taza, que coloca frente a él. Más tarde os fijáis en que está vacía.
stirring-mourner-scene1-notes = Interprétalo como el adulto más amable del pueblo: pregunta por cada uno y recuerda las respuestas. Buena escena para crear lazos. Con una prueba mental notan { $sign } junto a la silla vacía. Si le preguntan por su buen humor, espera visita.
stirring-mourner-scene2 = El dobladillo
stirring-mourner-scene2-text = Por una ventana iluminada veis a { $pawn } subida a un taburete, con un abrigo verde que le queda grande. Alguien le ha prendido el bajo. Está sola, y asiente como si le indicaran un camino.
stirring-mourner-scene2-notes = Cree que ayuda a un hombre solo; una prueba social la hace dudar. En la mesa está { $paper }. Pase lo que pase, cierra la sesión con una noticia: su cama está vacía, y la de { $culprit } también.
stirring-mourner-scene3 = El umbral
stirring-mourner-scene3-text = Entran dos rastros de pisadas. { $keeper } os corta el paso, y { $watcher } ha traído una cuerda. A vuestra espalda, el pueblo se apaga calle a calle.
stirring-mourner-scene3-notes = { $cut } No vendrá ayuda. { $keeper } cede ante una prueba social, o ante la verdad sobre { $deed }. Deja que aprendan el ritual que les falte y que lleven { $ward }. Pregunta qué deja cada uno en la entrada para volver a buscarlo, y quién sujeta la cuerda.
stirring-mourner-scene4 = El pueblo de abajo
stirring-mourner-scene4-text = Bajáis durante demasiado tiempo, y salís a vuestra propia calle. La ha hecho de memoria algo que nunca ha entrado en una casa. { $touched } también está aquí, y no sabe cómo.
stirring-mourner-scene4-notes = Aquí guarda la cosa { $takes }. Da a cada uno un cuarto de su casa, con un detalle equivocado y algo que añora; salir es una prueba mental. { $touched } está soñando, y puede guiarlos. Gasta escalofríos en una criatura: en la guarida, las siguientes salen baratas.
stirring-mourner-scene5 = El regreso
stirring-mourner-scene5-text = { $culprit } baila despacio con un abrigo verde. { $pawn } sostiene el farol, casi apagado. { $arrival }
stirring-mourner-scene5-notes = { $manner } Hay que preguntar algo que solo sabría su mujer, y que { $culprit } oiga la respuesta: prueba social, salvo que hayan sido buenos con él. Luego, la subida: una prueba física cada uno; quien falle necesita ayuda o deja algo atrás. Termina en la entrada, con lo que dejaron allí.
