written-name = Valdevuelta
written-about = En Valdevuelta nadie dice nunca que echa algo de menos, y nadie quiere explicarte por qué. Esta semana, las cosas perdidas han empezado a volver a casa, bien envueltas y todavía tibias.

written-campaign =
    Valdevuelta es un pueblo de montaña sin cobertura y con un autobús a la semana. Los personajes crecieron aquí. **Puedes empezar ya la primera escena:** las notas te enseñan las reglas sobre la marcha.

    ## La entidad
    Algo vive en la montaña. De la gente solo conoce las normas de una oficina de objetos perdidos, y hace lo que puede. Los viejos lo llaman **el Encargado**. Nunca miente y nunca tiene prisa. El reglamento es toda su ley:

    - Di en voz alta que echas algo de menos, y por la mañana está de vuelta. Vale también para los personajes. La ventanilla es el único sitio donde se puede pedir a una persona.
    - No encuentra nada. *Fabrica* un repuesto con tu recuerdo, y se queda el recuerdo. Los repuestos están tibios, y lisos allí donde no diste detalles.
    - No admite duplicados. Si los dos están en el pueblo al alba, retira a uno: lo envuelve y lo guarda para siempre.
    - Un repuesto al que el original ha hecho un regalo de verdad ya no es asunto suyo.

    ## Hace cincuenta y dos años
    El túnel se hundió sobre un tren con siete viajeros. Doña Casilda, la taquillera, pasó tres noches junto a las rocas leyendo lo único que tenía, para que oyeran una voz. Otra cosa escuchaba. Las familias reclamaron a los suyos, y volvieron siete, más amables que antes.

    La novena noche, los siete de verdad regresaron a pie por el puerto. Los echaron antes del alba, y la oficina se cerró con candado. Quedan vivos dos repuestos: Fermín Lasa y Amparo Vidal.

    ## Lo que saben los abuelos
    Todo. Dicen que cerraron la puerta para salvar catorce vidas. Además, les gustaban más los nuevos.

    ## Lo que evitan los padres
    Las palabras «te echo de menos». Les enseñaron a decir, en su lugar, «En algún sitio estará». Sus hijos lo toman por frialdad.

    ## Esta semana
    El lunes, Andrés Olmedo cortó el candado y reclamó a su hija, que solo se ha ido a la universidad. Ahora hay una nueva Nuria Olmedo, la oficina vuelve a escuchar, y la de verdad llega el sábado.

    - **Sesión 1:** vuelven las cosas perdidas, y también una amiga. Luego ella llama por teléfono.
    - **Sesión 2:** qué son los repuestos, y quién más lo es.
    - **Sesión 3:** dos Nurias, una noche y una elección al alba.

    Cada sesión tiene su verdad, y las notas dicen cuándo contarla. Si la aplicación la ofrece antes, puede esperar.

    ## Finales posibles
    - **Como entonces.** Una Nuria toma el autobús de las cinco, y nunca más despertará en su casa.
    - **La elección.** Andrés escoge a una. A la otra se la llevan.
    - **La Dádiva.** La verdadera Nuria cede a la nueva un trozo de su vida, y se quedan las dos. La oficina sigue abierta, y Andrés nunca la recordará.
    - **El Cierre.** Vuelven todos los recuerdos y se van todos los repuestos, salvo los que un regalo haya liberado. Ya no vive quien podía liberar a Fermín.
    - **El Relevo.** Un personaje reescribe un artículo, y no sale del pueblo nunca más.

    Los finales se combinan. Si los jugadores encuentran un resquicio, que funcione: al Encargado le encanta un argumento en regla.

    ## Líneas y velos
    La historia toca la pérdida de memoria, un padre que no conoce a su hija, que tu familia te sustituya o te rechace, un viejo accidente bajo tierra y la muerte de un anciano, fuera de escena. No hay sangre. Pregunta antes de empezar. Para suavizarla:

    - **Memoria:** solo se destiñe, como una historia que te contó otro.
    - **Familia:** Andrés es un vecino que enseñó a Nuria a arreglar bicis, y los siete decidieron irse.
    - **Sitios cerrados:** juega la última noche en el andén, al aire libre.
    - **Muerte:** el primer Fermín ha emigrado, y quien es retirado duerme, y quizá un día despierte.

## Truths, read aloud

written-truth-1 = Hay algo tras la ventanilla de objetos perdidos de la vieja estación, y está escuchando. Di en voz alta que echas algo de menos, en cualquier rincón del pueblo, y por la mañana está de vuelta. Por eso aquí nadie te ha dicho nunca «te echo de menos». La ventanilla pasó cincuenta y dos años cerrada. El lunes, alguien la abrió.
written-truth-2 = Jamás ha encontrado nada. Lo fabrica, con lo que tú recuerdas, y el recuerdo se lo queda. La Nuria que ha vuelto es todo lo que su padre sabía de ella, y a él ya no le queda nada. No es la primera. Del túnel no rescataron a nadie: a los siete los reclamaron. Quedan dos. Una te sella los libros, y el otro te quema las tostadas.
written-truth-3 = Los siete de verdad sobrevivieron. Cavaron hasta la otra ladera, volvieron a casa por la nieve y se vieron por la ventana, cenando. La oficina no admite duplicados: al alba se llevaría a uno de cada dos. Así que tus abuelos eligieron. Se quedaron con los que nunca discutían, y no abrieron la puerta. Cuando amanezca el domingo, habrá dos Nurias.

## People

written-josie-name = Nuria Olmedo
written-josie-alias = un repuesto, fabricado el lunes por la noche
written-josie-note = 18 años, la amiga de siempre de los personajes. Risueña, ordenada y encantada con todo, lo cual es nuevo. Quiere hacer bien de Nuria. Secreto: existe desde el lunes, y solo sabe lo que sabía su padre. Ahora es una persona de verdad, y tiene miedo.
written-josie-clue-1 = Nuria no recuerda el viaje de vuelta. Despertó en el felpudo, con una etiqueta marrón atada a la muñeca.
written-josie-clue-2 = El tatuaje que Nuria le ocultaba a su padre ya no está. Tampoco ninguno de los secretos que compartías con ella.
written-josie-clue-3 = Al dorso de la etiqueta de Nuria hay letra pequeña: «Sujeto a retirada si se presenta el original».

written-otherJosie-name = La otra Nuria
written-otherJosie-alias = la Nuria de toda la vida
written-otherJosie-note = 18 años. Habla deprisa, dice palabrotas, se muerde las uñas y atravesaría una pared por un amigo. Quiere oír a su padre decir que la ha echado de menos. Secreto: odia la universidad, y vuelve para quedarse.
written-otherJosie-clue-1 = No se ha movido de la universidad. El martes llamó a casa, y su padre le dijo, muy amable, que se equivocaba de número.
written-otherJosie-clue-2 = Al irse, la conductora le dijo: «Llama todos los días. No les des tiempo a echarte de menos. Yo solo falté nueve».

written-dennis-name = Andrés Olmedo
written-dennis-note = 49 años, arregla bicicletas. Se limpia las manos cuando ya están limpias. Quiere que su hija sea feliz aquí. Secreto: cortó el candado y la describió hasta que salió el sol. Ya no recuerda nada de ella, y disimula.
written-dennis-clue-1 = Andrés está afónico, como si hubiera hablado una noche entera. La cizalla de su taller tiene pintura verde en las cuchillas.
written-dennis-clue-2 = Andrés lleva apuntado en la muñeca: «Nuria. 18. Champiñones no. La quieres».

written-wilf-name = Fermín Lasa
written-wilf-alias = un repuesto de hace cincuenta y dos años
written-wilf-note = 73 años, lleva el café. Llama «grumete» a todo el mundo, y quema adrede las tostadas de quien las prefiere así. Quiere seguir viviendo, y lo dirá. Secreto: es un repuesto, y lo dedujo hace años. Nunca se lo ha dicho a Pilar, por no darle un disgusto.
written-wilf-clue-1 = Fermín es uno de los siete rescatados del tren. La nieve se derrite en su abrigo antes que en ningún otro.
written-wilf-clue-2 = «De antes de Pilar no recuerdo nada, grumete. Ni escuela, ni madre. Yo empiezo en una verbena».

written-dot-name = Pilar Otal
written-dot-note = 72 años, la mujer de Fermín. Enérgica, lleva la caja y te pone el trozo más grande. Quiere un año normal más. Secreto: reclamó a Fermín, y luego le echó el cerrojo al de verdad. Él escribió cada invierno, y ella no abrió ni una carta.
written-dot-clue-1 = Pilar palidece al ver una etiqueta marrón. «¿Quién ha sido? ¿Quién ha dicho en voz alta que echaba algo de menos?»
written-dot-clue-2 = Pilar no recuerda cómo conoció a Fermín, ni su boda. «Tuve que enamorarme otra vez. Tardé una semana».
written-dot-clue-3 = «Llamaron a la puerta, la novena noche. Yo conocía esa forma de llamar. Subí la radio».

written-fitz-name = Quique
written-fitz-note = 16 años, y una chaqueta nueva cada vez que lo ves. Siempre tiene un negocio, y siempre reparte. Quiere dinero para visitar a su madre, que se mudó lejos. Secreto: reclama cosas para venderlas, y tiene la memoria llena de agujeros. Está reuniendo valor para reclamarla a ella.
written-fitz-clue-1 = «Lo dices y ya está. “Echo de menos mi bici”. Y por la mañana, ahí la tienes. Solo funciona desde el lunes».
written-fitz-clue-2 = Quique vende una bici roja, y jura que nunca ha sabido montar. Tú lo viste aprender, en esa misma bici.

written-averill-name = Doña Casilda
written-averill-note = 75 años, la última taquillera. Gorra de ferroviaria, termo y gramática impecable. Quiere que alguien le diga qué habría sido lo correcto. Secreto: le enseñó las normas al Encargado sin querer. Puede enseñar cualquiera de los rituales.
written-averill-clue-1 = «He tenido esa ventanilla cerrada cincuenta y dos años. No es malvado. Es servicial, que es peor».
written-averill-clue-2 = «Les leí tres noches a través de las rocas. Solo llevaba encima el reglamento. Entonces una voz me rogó que repitiera el artículo dos».
written-averill-clue-3 = «Di mi merienda a siete personas y les señalé el camino del puerto. Eran las cinco menos diez de la madrugada».

written-mayor-name = El alcalde Bielsa
written-mayor-note = 60 años. Va con un megáfono, y lo usa para disculparse. Quiere que el autobús del sábado dé la vuelta, para que nadie tenga que elegir. Secreto: a los ocho años vio a su verdadero padre fuera, en la nieve, y le mandaron correr la cortina.
written-mayor-clue-1 = Los bandos del alcalde ruegan «abstenerse de añorar en voz alta». El papel está amarillo: se imprimieron hace mucho.
written-mayor-clue-2 = «Mi padre me estaba leyendo un cuento. Y mi padre estaba en la ventana, con nieve en el pelo. Corrí la cortina».

written-bex-name = Yamila Ferrer
written-bex-note = 26 años, la cartera, y la única forastera. Se ríe fuerte y pregunta lo que nadie pregunta. Quiere una amistad de verdad aquí. Secreto: debía destruir una saca de cartas rehusadas, y no fue capaz. Añora su tierra, y está a punto de decirlo.
written-bex-clue-1 = Yamila no ha repartido ninguno de los paquetes. Están en las puertas antes de que ella se levante, y las únicas marcas llevan a la estación.
written-bex-clue-2 = Cada invierno llega una carta para Pilar Otal del otro lado del puerto, y ella la rehúsa. La letra es la misma que la de la pizarra de Fermín.

written-imrie-name = La doctora Beltrán
written-imrie-note = 47 años. Seca, cansada, con caramelos para pacientes de cualquier edad. Quiere que le hagan una pregunta directa. Secreto: a los quince pidió por la rendija de la persiana las canciones de su difunta madre. Las tiene en una cinta, y no le dicen nada.
written-imrie-clue-1 = «Tus padres no son fríos. A nosotros nos castigaban por echar de menos el verano. Fíjate en lo que hacen en vez de decirlo».
written-imrie-clue-2 = Tres pacientes de la doctora tienen siempre 39 grados justos, y están perfectamente: Fermín Lasa, Amparo Vidal y, desde el martes, Nuria.

written-nora-name = Amparo Vidal
written-nora-alias = un repuesto, hecho de los deseos de una madre
written-nora-note = 70 años, la bibliotecaria. Susurra y da la razón a todos. Quiere decir que no, una vez, y ensaya entre los estantes. Secreto: es un repuesto, descrito por una madre que soñaba con una hija callada. Cada sábado mira llegar el autobús.
written-nora-clue-1 = Amparo iba en el tren, pero no recuerda ni el accidente ni el rescate. «Es que mamá no estaba. Yo solo tengo lo que vio ella».
written-nora-clue-2 = Cada sábado, Amparo deja un termo de sopa en la parada. «Tiene mi barbilla. Y le ha sacado mucho más partido».

written-driver-name = La conductora
written-driver-alias = la primera Amparo Vidal
written-driver-note = 70 años. Gafas oscuras, la radio a tope, y aquí nunca pisa el suelo. Quiere que alguien la invite a pasar. Secreto: es la verdadera Amparo Vidal, la última de los siete. Lleva cincuenta y dos años enfadada, pero nunca con la otra Amparo, y podría liberarla con un regalo: su mal genio.
written-driver-clue-1 = Sin las gafas oscuras, la conductora tiene la cara de la bibliotecaria, con otras arrugas.
written-driver-clue-2 = «Salgo a las cinco porque amanece a las seis. Salimos los siete, ¿sabes? Mi madre me miró, la miró a ella, y eligió».

## Places

written-shelter-name = La parada del autobús
written-shelter-note = Los jóvenes van porque no va nadie más. Tres paredes, un banco y las iniciales de todos. El autobús llega el sábado al anochecer, y sale a las cinco de la madrugada.
written-shelter-clue-1 = La marca de un carrito de equipajes cruza la escarcha, de la estación al banco y vuelta. No hay ni una pisada.
written-shelter-clue-2 = Al pie de la pared hay siete pares de iniciales grabadas, y la palabra VOLVIMOS. Han pintado encima muchas veces.

written-cafe-name = El café de Fermín
written-cafe-note = Cristales empañados, una cafetera enorme y ni dos sillas iguales. Es el refugio: trae aquí a los personajes cuando necesiten curarse.
written-cafe-clue-1 = En una foto de antes del accidente, Fermín tiene mal gesto y un diente roto. El Fermín que conoces nunca ha tenido ni lo uno ni lo otro.

written-shop-name = El taller de bicis
written-shop-note = El taller de los Olmedo, con la vivienda encima. Del techo cuelgan ruedas, que giran un poco cuando Nuria pasa por debajo.
written-shop-clue-1 = Hay un pliego de papel de estraza doblado tras los cubos de basura. Mide dos metros, y sigue tibio.
written-shop-clue-2 = La maleta de Nuria no está. Su diario sí ha vuelto, y en cada página solo pone «Querido diario» y «chicos, supongo».

written-station-name = La vieja estación
written-station-note = Cerrada desde el accidente, tras una verja con pinchos. Ni una mota de polvo. Es una guarida: aquí cada criatura de más cuesta solo 1 escalofrío.
written-station-clue-1 = Los raíles están oxidados, salvo una línea brillante: cada noche, algo pequeño sale rodando de la montaña.
written-station-clue-2 = En la sala de espera quedan siete mantas y siete tazas. Alguien pasó aquí parte de una noche, días después del rescate.

written-square-name = La plaza mayor
written-square-note = Un reloj parado, una fuente seca y banderines para la cena del Regreso, que el sábado celebra el rescate. Nadie la disfruta.
written-square-clue-1 = El monumento al rescate tiene siete nombres y ningún rescatador. Debajo pone: NO PEDIMOS NADA MÁS.
written-square-clue-2 = Cada año, los viejos ponen en la cena siete cubiertos de más, en una mesa lejos de la luz. Dicen que es por simetría.

written-post-name = La oficina de correos
written-post-note = Un mostrador, una estufa y una trastienda que Yamila ha vuelto acogedora. La saca de cartas rehusadas está debajo de su abrigo.
written-post-clue-1 = Los paquetes llegan al techo. Uno se ha roto: es una novela con principio, final y doscientas páginas en blanco en medio.
written-post-clue-2 = Una saca guarda cincuenta años de cartas rehusadas, de siete remitentes. Cada uno se llama igual que alguien que ya vivía en esa casa.

written-library-name = La biblioteca
written-library-note = Dos salas encima del ayuntamiento. Tiene todos los números del periódico local, y el mejor radiador del pueblo.
written-library-clue-1 = Según el informe de los ingenieros, el derrumbe nunca se despejó. Está fechado un mes después de que volvieran los siete.
written-library-clue-2 = Un periódico del otro valle, esa misma semana: SIETE DESCONOCIDOS EN LA CARRETERA SE NIEGAN A DECIR DE DÓNDE VIENEN.

written-tunnel-name = El túnel
written-tunnel-note = Pasado el derrumbe todo son estantes, hasta perderse de vista. Aquí está cada recuerdo que se ha pagado, con su etiqueta, murmurando. Es una guarida: cada criatura de más cuesta solo 1 escalofrío.
written-tunnel-clue-1 = El estante más nuevo guarda dieciocho años de Nuria, en frascos, con la voz de su padre. Se fijaba en mucho más de lo que decía.
written-tunnel-clue-2 = El tren está vacío, sin apenas un rasguño. Más allá hay un agujero, cavado hacia fuera con una pala de carbón.

## Items

written-parcel-name = El paquete
written-parcel-note = Papel de estraza y cordel, tibio como una silla que alguien acaba de dejar. Contiene lo que describió un jugador, y nada de lo que omitió. Si lo tiran, por la mañana está de vuelta.
written-parcel-clue-1 = La etiqueta es del ferrocarril, de un modelo que no se usa desde hace cincuenta años. La tinta sigue fresca.
written-parcel-clue-2 = Lo que ha vuelto es exacto en cada detalle que dijiste en voz alta, y liso en todo lo demás. Ya no recuerdas haberlo tenido.

written-hatch-name = La ventanilla
written-hatch-note = Una persiana verde con el rótulo OBJETOS PERDIDOS, y un timbre de latón. Si llaman, el Encargado contesta con la voz del último que habló. Siempre dice la verdad sobre sus normas, y termina con «¿Alguna cosita más?».
written-hatch-clue-1 = Han cortado el candado esta semana. Tras la persiana, una voz repite bajito todo lo que se dice en el pueblo, y lo clasifica.
written-hatch-clue-2 = «Lamentamos que el original no estuviera disponible. Confiamos en que el repuesto sea de su agrado. Su descripción queda en depósito».

written-phone-name = La cabina
written-phone-note = El único teléfono del valle que funciona con mal tiempo. La verdadera Nuria llama cada tarde a las seis, así que los jugadores siempre pueden hablar con ella.
written-phone-clue-1 = Sobre el teléfono hay pegada una tarjeta vieja: «Si alguien que está en casa le llama desde otro sitio, sea amable y cuelgue».

written-book-name = El libro de reclamaciones
written-book-note = Grande como una losa, y encadenado a nada. Siempre está donde atiende el Encargado. En él se pueden aprender los tres rituales.
written-book-clue-1 = En el apartado PERSONAS hay siete asientos antiguos, y uno del lunes: «Hija, una. No hallada. Hecha según descripción».
written-book-clue-2 = Junto a cada uno de los siete: «Se presentó el original. Partió antes del alba. Archívese». Junto a Nuria: «Se espera el original el sábado».

## Session 1

written-scene-parcel-name = Con nuestros saludos
written-scene-parcel-text = En Valdevuelta nadie echa nada de menos. «En algún sitio estará», dicen los padres, y cambian de tema. Pero anoche, en el banco donde despediste a tu amiga de siempre cuando se fue a la universidad, alguien del grupo lo dijo en voz alta. Hoy es miércoles, el banco está cubierto de escarcha, y en medio de la escarcha hay un paquete. Humea un poco.
written-scene-parcel-notes =
    Pregunta quién lo dijo, qué objeto perdió en su infancia, y tres detalles. Está dentro, con esos detalles y ninguno más. Muestra la etiqueta.

    Enseña los **escalofríos**: son cuánto te afecta el pueblo. Tener más que PV o PE da −4 a las tiradas, así que conviene soltarlos. Di: «Cuando algo te inquiete, toca **{ $give }** y elígelo». Lo que alimenten se enciende en tu pantalla: déjalo por ahora.

    Si nadie se anima, el cordel vuelve a atarse despacio. Sigue en cuanto alguien haya dado uno.

written-scene-cafe-name = Tostadas quemadas adrede
written-scene-cafe-text = Los cristales están empañados, y la mesa de siempre está libre. «Buenos días, grumetes», dice Fermín, que puso tus tostadas al verte cruzar la calle. Pilar cuenta cucharillas. En el rincón, Quique, el de tu clase, lleva una chaqueta buenísima que ayer no tenía.
written-scene-cafe-notes =
    Enseña los **lazos**. Pregunta a cada jugador: «¿Qué hicieron por ti una vez Fermín o Pilar?». Dale un minuto de juego, con cariño. Luego toca **{ $ties }**, la persona y **{ $goodScene }** en su teléfono. Cualquiera podrá gastar esos lazos para curarse.

    Aquí no pasa nada malo: tienen que querer a Fermín Lasa. Si mencionan lo del banco, a Pilar Otal se le caen las cucharillas.

    Para seguir, Quique suelta: «¿Has visto a Nuria? Ha vuelto». No ha habido autobús desde el sábado.

written-scene-josie-name = Nuria ha vuelto
written-scene-josie-text = Nuria se fue hace tres semanas, con la cabeza rapada y dando un portazo. Aquí está, barriendo el taller de su padre, con la trenza larga que llevaba a los doce años. «¡Mis amigos!», dice, y te abraza. Desprende mucho calor. Su padre le sonríe, y se mira la muñeca de reojo.
written-scene-josie-notes =
    Nuria Olmedo solo sabe lo que sabía su padre. Pide a cada jugador un secreto que compartiera con ella: no le suena de nada.

    Enseña a **indagar**. El jugador toca a alguien o algo de la escena, y luego **{ $investigate }**. Arriba en tu pantalla aparece su siguiente pista, y 50 PX por cada escalofrío que guarde: primero dar, luego hurgar. Cada 2000 PX son un nivel. Si te ofrece una verdad, toca **{ $later }**.

    Tras dos o tres pistas, Andrés Olmedo los despide. Una marca de carrito va de su puerta a la estación.

written-scene-gate-name = Objetos perdidos
written-scene-gate-text = Aquí no para un tren desde que tus abuelos eran jóvenes, pero el andén está barrido. Tras la verja de pinchos hay una persiana verde con el rótulo OBJETOS PERDIDOS, levantada dos dedos. Enfrente, en una silla plegable, una anciana con gorra de ferroviaria la mira como quien vigila la leche al fuego.
written-scene-gate-notes =
    Enseña las **pruebas**: un d20 que debe llegar a 11. Saltar la verja es una prueba física. Convencer a Doña Casilda de que abra es una prueba social. Pídelas aquí abajo; el resultado sale arriba. Quien falle entra igual, pero sus padres se enterarán.

    Deja que indaguen. Quien trastee con la ventanilla toca **{ $interact }** y la elige. Con un 1, lo que guarda escalofríos se agita y debes gastar: desata *El siguiente, por favor*.

    Al irse, les pregunta con la voz de uno de ellos: «¿Alguna cosita más?».

written-scene-keys-name = No hay motivo de alarma
written-scene-keys-text = Al anochecer hay un paquete en una de cada tres puertas. Subido a la fuente, el alcalde se disculpa por un megáfono. «Se ruega no mencionar nada que hayan, ejem, tenido». Detrás de ti, alguien se palpa los bolsillos y suspira: «Cómo echo de menos todas las llaves que he perdido». Los adultos dejan de respirar.
written-scene-keys-notes =
    Aprende a **gastar**. Tienes 1 escalofrío por nivel en cada sesión. Pon el tuyo en la plaza mayor, con el **+** de su fila, aquí abajo. Bajo estas notas se enciende *Una granizada de llaves*. Tócala, lee el texto y desátala.

    Un suceso cuesta 1 escalofrío por dado. Cada cual resiste en su teléfono. Caer a 0 corrompe, pero no mata.

    Luego toca **{ $remains }**, que podrán **{ $study }**, y concede lo pendiente en **{ $xp }**.

written-scene-morning-name = Jueves
written-scene-morning-text = Por la mañana, alguien te ha dejado el desayuno tapado para que no se enfríe, y ha salido temprano. Encuentras a la mitad de los padres del pueblo haciendo cola en silencio, cada uno con un paquete sin abrir para devolver. «¿Devolver adónde?», repite la cartera. La doctora recorre la fila con vendas y caramelos.
written-scene-morning-notes =
    Enseña las **mañanas**. Toca **{ $morning }**: todos recuperan 1 PV y 1 PE. Para más, visitan a alguien con lazos y los gastan.

    Pregunta a cada jugador: «¿Quién de tu casa está en la cola, y qué hace en vez de decir que te quiere?». La doctora Beltrán y Yamila Ferrer responden sin rodeos, y se prestan a crear lazos.

    Si no les quedan escalofríos, toca **{ $creep }** y da 2 a cada uno: un paquete de la cola hace el tictac del reloj de su cocina.

written-scene-phone-name = Las seis
written-scene-phone-text = Esa tarde, Nuria viene a sentarse contigo en el banco. Ha traído sándwiches sin corteza. A las seis suena la cabina. «Por fin», dice la voz. «¿Qué está pasando ahí arriba? Mi padre me ha colgado. Vuelvo el sábado». Es Nuria. A tu lado, Nuria pregunta quién es.
written-scene-phone-notes =
    Deja que hablen con las dos. La otra Nuria conoce todos sus secretos. Pregunta: «¿Qué le dices a la del banco?». Dales un momento para repartir escalofríos.

    Cuenta la primera verdad, si aún no lo has hecho: está en **{ $prep }**, bajo **{ $truths }**. Pregunta qué quieren averiguar ante todo, y que lo apunten en **{ $town }**, **{ $clues }**.

    Para **terminar la sesión**, toca **{ $xp }** y concede lo pendiente; luego, **{ $session }**, y termínala. Lee el resumen en voz alta.

## Session 2

written-scene-seven-name = El milagro de los siete
written-scene-seven-text = Es viernes, y nieva. En la escuela coloreaste el milagro, como todo el mundo: el tren, las rocas, los siete que se salvaron. Ahora caes en que nadie ha dicho nunca quién los sacó. La bibliotecaria ya tiene el periódico abierto sobre la mesa. «No debería enseñarte esto», susurra, y no lo aparta.
written-scene-seven-notes =
    Empieza la sesión 2 desde **{ $session }**, toca **{ $morning }** y pon tus escalofríos en lo que más hayan alimentado. Muestra el recorte «Sanos y salvos».

    Amparo Vidal no sabe negarse a nada, y lo detesta. Quien lo note y le deje decir que no se gana una buena escena. Revisar el archivo antes de que se lo lleve el alcalde es una prueba mental: si fallan, logran la pista, pero él los ve.

    Si se atascan, Quique pregunta si en una reclamación se pone «madre» o «mamá». ¿Podrán disuadirlo?

written-scene-measure-name = Cosas que Nuria sabría
written-scene-measure-text = Nuria ha cerrado el taller y ha hecho una lista. Se titula COSAS QUE DEBERÍA SABER, y ocupa cuatro páginas. «He encontrado una nota con mi letra», dice, «y yo nunca sería tan maleducada. No soy ella, ¿verdad?». Fuera, en la nieve, chirría una ruedecita. Se detiene en la puerta.
written-scene-measure-notes =
    Muestra la nota de la nevera. Deja que le respondan. Pregunta: «¿Qué le gusta que a la Nuria de antes no?». Guárdalo para el final.

    La rueda es *El mozo de equipajes*, que viene a tomarle las medidas. Una criatura cuesta 2 escalofríos por dado, y se queda: la paga Nuria Olmedo. Para atacarla, se toca. A esta la hieren los golpes, y huir por detrás es una prueba física. Si no puedes pagar, pasa una cinta métrica bajo la puerta, la lee y se va.

    Andrés Olmedo le corta el paso, sin saber por qué.

written-scene-office-name = Horario de atención
written-scene-office-text = Esta noche la verja está abierta, y la persiana, subida del todo. En el mostrador hay una lámpara y un libro enorme; detrás, una oscuridad mucho más honda que el edificio. Junto al timbre descansa un par de guantes grises. Cuando te acercas, se llenan.
written-scene-office-notes =
    El Encargado es cortés y sincero. Muestra el reglamento, y que lo interroguen. Leer el libro de reclamaciones sin perderse en él es una prueba mental: a quien falle, dale 1 escalofrío.

    Pueden pedir un ritual a cualquier cosa de aquí que guarde escalofríos, por 1 de corrupción. Ofrece el que sirva a su plan. Si son groseros, desata *El murmullo*: solo lo hiere un ritual aprendido contra él.

    Cuenta la segunda verdad, desde **{ $prep }**. Si se atascan, Doña Casilda apunta: «Pregúntale por el artículo tres».

written-scene-letters-name = Devuélvase al remitente
written-scene-letters-text = Es casi medianoche cuando Yamila golpea el cristal y te hace pasar. Pilar Otal está en la trastienda, con abrigo y zapatillas, junto a una saca. Tiene un sobre en las rodillas. «Llegaba una cada invierno», dice. «Esta llegó en abril, y después, una tarjeta de una enfermera. No he traído las gafas». Lleva las gafas en la cabeza.
written-scene-letters-notes =
    Muestra la última carta, y pide a un jugador que la lea en voz alta. Deja un silencio.

    Pilar Otal cuenta el resto a quien la trate con dulzura o supere una prueba social. Pregunta: «¿Qué habrías hecho tú?». Que responda cada personaje. Consolarla es una buena escena; reprochárselo es una discusión, y cuesta lazos. Las dos cosas son justas.

    Acaba con Fermín Lasa fuera, con las botas de ella en la mano. «Hace años que lo sé, grumete. No se lo digas». Concede los PX y termina la sesión.

## Session 3

written-scene-bus-name = El autobús del sábado
written-scene-bus-text = Sábado, al anochecer. El alcalde ha cortado la carretera con un caballete y un cartel que dice PERDÓN. El autobús lo arrolla despacito. La puerta se pliega, y ahí está Nuria, con la cabeza rapada y todo lo que tiene. La conductora cruza el brazo ante el escalón. «Antes de que baje», dice, «más vale que alguien se lo cuente».
written-scene-bus-notes =
    Empieza la sesión 3 y toca **{ $morning }**. El libro de reclamaciones o el túnel son buen sitio para tus escalofríos.

    Que se lo cuenten los jugadores. La otra Nuria se enfurece, y luego calla. Evitar que corra a casa es una prueba social. El alcalde Bielsa le suplica que no baje, y se derrumba si le preguntan por qué.

    La conductora se quita las gafas: cuenta la tercera verdad. Luego pon el reloj en marcha. El autobús sale a las cinco, amanece a las seis, y Nuria no se irá si no la convencen.

written-scene-supper-name = La cena del Regreso
written-scene-supper-text = Mesas largas, farolillos, todo el pueblo con el abrigo bueno. Los abuelos se sientan juntos, y no comen. Fermín va sirviendo la sopa. Entonces las voces se apagan, de una punta a otra de la plaza, porque hay dos Nurias bajo el reloj, y su padre mira a una y a otra con una sonrisa educada y aterrada.
written-scene-supper-notes =
    Muestra el aviso de retirada: hay uno en cada plato. Pregunta a cada jugador qué le dice a su abuelo o abuela. Lograr que el pueblo confiese es una prueba social; si sale bien, al alba irán todos.

    Que cada cual diga qué quiere. Las dos Nurias: quedarse. Andrés Olmedo: recordar. Fermín Lasa: vivir. Amparo Vidal: invitar a pasar a la conductora. Nadie se ofrece como precio.

    Deja que se curen, planeen y aprendan rituales de Doña Casilda. Si se atascan, ella recita los artículos cuatro a seis.

written-scene-dawn-name = Todo se resuelve al alba
written-scene-dawn-text = Alguien ha apartado las rocas y las ha numerado. Más allá, los estantes suben hasta perderse de vista, llenos de frascos, y cada frasco habla bajito de alguien a quien quiere. Un mostrador cruza las vías. Muy atrás, el autobús arranca el motor. «Buenos días», dice la oscuridad, con la voz de todos. «¿Con cuál se queda?»
written-scene-dawn-notes =
    Pide escalofríos, y gástalo todo. *Los embaladores* llegan al empezar un ritual; contenerlos es una prueba física. *El Encargado* solo se alza si alguien hace trampa.

    La Dádiva libera a un repuesto: ¿a qué renuncia Nuria? El Cierre devuelve los recuerdos, pero se lleva a Fermín. El Relevo puede cambiar eso, y un personaje se queda para siempre. También vale un resquicio: la última carta habla de un abrigo.

    Si no hacen nada, Andrés elige a la que sonríe. Anota cada pérdida en la página de esa persona, y el grupo hará su duelo.

written-scene-after-name = En algún sitio estará
written-scene-after-text = Domingo. Ha dejado de nevar, y en las puertas no hay más que el pan. Alguien ha encendido la cafetera. Te sientas a la mesa de siempre y, sin querer, cuentas las sillas.
written-scene-after-notes =
    Toca **{ $morning }**. Di quién trae las tostadas, y si están quemadas. Si hay dos Nurias, pregunta a los jugadores qué nombre ha elegido la nueva.

    Pregunta a cada uno: «Dentro de un año, ¿te has ido de Valdevuelta? ¿Quién te despide, o viene a verte, y qué te dice?». Si el libro está cerrado, por fin puede decirlo.

    Termina la sesión. Luego quita el sello de tu libro, en **{ $prep }**, para enseñarles en qué se convirtieron sus escalofríos.

## Handouts

written-handout-label-name = La etiqueta
written-handout-label-text =
    ESTACIÓN DE VALDEVUELTA, OBJETOS PERDIDOS

    Artículo: uno, según descripción.
    Echado de menos: el martes, a las 21:14, con sentimiento.
    Importe: ya abonado.

    Se devuelve con nuestros saludos. Nos complace anunciar nuestra reapertura.

    ¿Alguna cosita más?

written-handout-clipping-name = Sanos y salvos
written-handout-clipping-text =
    MILAGRO EN VALDEVUELTA

    Los siete viajeros del tren de la tarde, a quienes se daba por perdidos desde el hundimiento del lunes, aparecieron el viernes por la mañana a la puerta de sus casas. Estaban secos, descansados y sin pizca de frío.

    «Está tal como lo recordaba», declaró doña Pilar Otal, de 20 años. Preguntada por cómo se conocieron, la emoción le impidió responder.

    Se han suspendido las excavaciones. Los golpes que se oyen en la otra boca se atribuyen al deshielo.

written-handout-note-name = La nota de la nevera
written-handout-note-text =
    Papá:

    Estuve toda la cena esperando a que lo dijeras. Cuatro palabras. Otros padres lo consiguen, en otros pueblos. Tú me dijiste que revisara las ruedas.

    Allí ni siquiera tengo bici.

    No vengas a decir adiós. Llamaré cuando se me pase el enfado, o sea, en unas tres semanas.

    N.

    P. D.: Hay lentejas en el congelador. Cómetelas, tonto.

written-handout-rules-name = El reglamento
written-handout-rules-text =
    OBJETOS PERDIDOS: AVISO AL PÚBLICO

    1. Cuanto se eche de menos será devuelto por la mañana.

    2. De no hallarse, se facilitará otro según la descripción del reclamante. La oficina se queda con la descripción.

    3. No se admiten duplicados. Si ambos están en el pueblo al alba, el reclamante elegirá uno, y el otro será retirado.

    4. El repuesto al que su original regale algo que vaya a echar de menos pasa a ser artículo por derecho propio, y no compete a esta oficina.

    5. Al cerrarse el libro, se devolverán todas las descripciones y se retirarán todos los repuestos.

    6. Todo nuevo empleado podrá modificar un artículo. El empleado no saldrá del pueblo.

written-handout-letter-name = La última carta
written-handout-letter-text =
    Querida Pilar:

    Dice el médico que esta es la última, así que ya puedes dejar de no leerlas.

    Estuve enfadado veinte años. Luego tuve un taller de barcas y un buen perro, y se me olvidaba estarlo. Lo vi aquella noche por la cortina, ¿sabes?, secando los platos. Yo no sequé un plato en mi vida. Si así me recordabas, me querías más de lo que merecía.

    Tenía mi abrigo bueno en su silla. Me he acordado de ese abrigo todos los inviernos. En fin, a él le quedará bien.

    Te echo de menos. Ya está: a este lado no hay peligro.

    Fermín

written-handout-notice-name = Aviso de retirada
written-handout-notice-text =
    Nos consta que el siguiente artículo se halla por duplicado:

    HIJA, una.

    Se ruega al reclamante que se persone en el túnel al alba e indique con cuál se queda. La otra no necesita traer nada.

    Cualquier otro duplicado presente en el pueblo se tramitará en el mismo acto.

    Esperamos haber sido de su agrado. Nos hemos esforzado tantísimo.

## Events and creatures

written-draft-keys-name = Una granizada de llaves
written-draft-keys-text = Algo tintinea en los adoquines. Luego otra cosa. Luego cae todo de golpe, de un cielo despejado: llaves de casa, llaves de candado, llavecitas de diario, cada una con su etiqueta marrón, y todas tibias.
written-draft-keys-remains = Un montón de llaves
written-draft-keys-clue = Ninguna de las llaves abriría nada. Tienen los dientes borrosos, como dibujados de memoria.

written-draft-delivery-name = Segunda entrega
written-draft-delivery-text = El papel de estraza cruje y se pliega en un paquete más pequeño, y luego en otro. Todos llevan tu nombre. Sabes, sin ninguna duda, que son para lo que aún no has perdido. En el último cabe justo el nombre.
written-draft-delivery-remains = Un nudo de cordel tibio
written-draft-delivery-clue = Pegado a la oreja, el cordel repite lo que dijiste en el banco, con tu voz. Después, alguien sella un impreso.

written-draft-profile-name = El lado que nadie describió
written-draft-profile-text = Nuria gira la cabeza, más de lo que la había girado hasta ahora, y le ves detrás de la oreja. Es papel de estraza, muy bien doblado. «¿Qué pasa? ¿Tengo algo?». Cuando se vuelve, es piel.
written-draft-profile-remains = Un pelo largo
written-draft-profile-clue = Por una punta es pelo de Nuria, del color que tenía a los doce años. Por la otra es cordel.

written-draft-next-name = El siguiente, por favor
written-draft-next-text = Suena un timbre de mostrador, justo detrás de tus dientes. Todas las personas que has echado de menos te vienen a la cabeza, en fila, y tu boca empieza a decir el primer nombre.
written-draft-next-remains = Un número de turno
written-draft-next-clue = Es el número 214. Al dorso: «Tenga preparados sus recuerdos».

written-draft-urn-name = El hombre del reflejo
written-draft-urn-text = Fermín pasa ante algo que brilla, y su reflejo se queda atrás. Tiene veintiún años, nieve en el pelo y un diente roto. Levanta la mano y llama, y lo notas en las costillas.
written-draft-urn-remains = Un charco de nieve derretida
written-draft-urn-clue = En el agua hay polvo de carbón, y la huella de una bota que ha andado muchísimo. Apunta a la puerta, desde fuera.

written-draft-summer-name = El verano pasado
written-draft-summer-text = «Yo lo que echo de menos es el verano», dice Quique, y se tapa la boca. La luz se vuelve dorada. La calle se llena de gente en pantalón corto que pasea por el frío, y él no se había fijado en ninguna de sus caras.
written-draft-summer-remains = Un helado que no se derrite
written-draft-summer-clue = Solo sabe a la palabra «fresa». Quique pregunta por qué habla todo el mundo de un verano. Que él sepa, no hubo.

written-draft-porter-name = El mozo de equipajes
written-draft-porter-text = Un uniforme de ferroviario, relleno de guantes desparejados, entra empujando un carrito vacío. Se toca la gorra. Desenrolla una cinta métrica y aparta lo que le estorba, muy fuerte.
written-draft-porter-remains = El albarán del mozo
written-draft-porter-clue = «Domingo, al alba: retirar una hija, cualquiera». Debajo hay siete órdenes mucho más viejas, todas con la nota «Nadie que retirar».

written-draft-murmur-name = El murmullo
written-draft-murmur-text = Un temblor del aire, alto como una persona, se desliza sobre el mostrador hablando con voz ronca de hombre. «Tararea cuando miente. Le dan miedo los gansos». Busca una cabeza donde ser recordado, y la tuya ya está llena.
written-draft-murmur-remains = Un frasco rajado
written-draft-murmur-clue = Pone: «Olmedo, A. Descripción de hija, parte 212 de 900. Devuélvase solo al cerrarse el libro».

written-draft-collectors-name = Los embaladores
written-draft-collectors-text = Se despliegan de los estantes como paraguas, porque eso es casi todo lo que son. Llevan entre todos un pliego de estraza de dos metros, y muchísimo cordel.
written-draft-collectors-remains = Un paraguas roto
written-draft-collectors-clue = A lo largo de una varilla está escrito: «No tocar los artículos que hayan recibido algo propio».

written-draft-attendant-name = El Encargado
written-draft-attendant-text = Los guantes se alzan del mostrador, y ves que los estantes son sus costillas, y que llevas toda la vida dentro de su atención. No está enfadado. Tiene tantas ganas de ayudar que empieza a rebuscar en ti, por si has perdido algo.
written-draft-attendant-remains = Un par de guantes grises
written-draft-attendant-clue = Dentro de uno hay una ficha que el Encargado extendió a su propio nombre. «Se echa de menos: la voz que me leía. No hallada».

## Rituals

written-ritual-giving-name = La Dádiva
written-ritual-giving-effect = Ante testigos, un original cede para siempre a su repuesto algo que echará de menos: un nombre, un cuarto, un año de su pasado. Ese repuesto pasa a ser una persona por derecho propio, y ya nadie podrá retirarlo.
written-ritual-closing-name = El Cierre
written-ritual-closing-effect = Lee en voz alta cada reclamación, de la última a la primera, y cierra el libro. La oficina cierra para siempre. Cada recuerdo vuelve a su dueño, y todo repuesto que ningún regalo haya liberado desaparece.
written-ritual-counter-name = El Relevo
written-ritual-counter-effect = Alguien del grupo se pone los guantes grises y ocupa el puesto. Reescribe uno de los seis artículos, en una frase, que se cumplirá al pie de la letra. Nunca más podrá salir del pueblo.
