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
heading-past = { CAP($deed) }
heading-silence = Lo que saben los abuelos y callan los padres
heading-stirring = Por qué ahora
heading-people = Quién importa
heading-veils = Líneas y velos
heading-endings = Finales posibles

## Campaign

campaign-howToRun = Las tres verdades de abajo se cuentan una a una, según el grupo profundiza. Nunca escondas una pista tras una tirada: un fallo cuesta tiempo, confianza o 1 PV o PE, y la historia sigue.
campaign-signs = Aquí a todos los niños se les enseña: **«{ $rule }».** Si a una escena le falta un escalofrío, haz que alguien note { $sign }. Quien piense en usar { $ward } gana un momento de respiro. Su guarida es { $lair }.
campaign-lingers = Aquello nunca bastó del todo. Quedó lo suficiente para moldear el pueblo, y para atrapar a alguien de vez en cuando. Últimamente es mucho peor.
campaign-ask = Antes de jugar, comenta estos temas con la mesa, y cambia o salta lo que alguien prefiera evitar.

## Scene

scene-wants = - { $name } quiere { $want }

## Person

person-trade = { $age } años. { $trade }.
person-family = Parientes: { LIST($names) }.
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
aside-old-2-want = encontrar con quién echar la partida los jueves.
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
aside-adult-4-secret = Le debe un gran favor a { $culprit }, y le da coartadas falsas.
aside-adult-5-want = una foto que vender a un gran periódico.
aside-adult-5-secret = Trucó dos prodigios el mes pasado: nadie creerá el tercero, que es real.
aside-adult-6-want = que los jóvenes estén en casa a las nueve.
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
aside-young-3-want = encontrar con quién ir { A($festival) }.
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
setting-island-young4 = Bucea en el muelle a por monedas
setting-island-scene1 = El barco del viernes
setting-island-scene1-text = Medio pueblo ha bajado a esperar el ferri. { $friend } os ha guardado sitio en el muro. Cuando cada cual ha recogido lo suyo queda una caja, y { $neighbour } os pide que la llevéis.
setting-island-scene1-notes = Pregunta a cada jugador qué espera siempre que traiga el ferri. La caja va al barrio de los Prácticos, como cada mes; una prueba mental revela que el pedido tiene { $years } años. Dentro encuentran { $ward }. Todo adulto que la vea abierta dice «{ $rule }» y cambia de tema.
setting-island-scene2 = Una barca de más
setting-island-scene2-text = Cae la niebla, y todo el pueblo golpea cacerolas en el muelle para guiar a la flota. { $elder } cuenta las barcas en voz alta. Salieron siete. La cuenta llega a ocho.
setting-island-scene2-notes = La octava se perdió durante { $hardship }. Pasa a la deriva, vacía, tan cerca que se salta a bordo con una prueba física. En la cabina notan { $sign }, y hay un diario que acaba así: «Preguntad a { $keeper } qué se decidió». Quien se entretenga vuelve a nado.
setting-island-clue1 = Una lata cerrada la semana pasada en la conservera no tiene pescado. Al abrirla descubrís { $sign }.
setting-island-clue2 = La ermita nombra a todos los que se llevó el mar. Para { $hardship } solo hay una placa en blanco, a la que { $keeper } saca brillo.
setting-island-clue3 = El libro del ferri anota tres paquetes raros este mes, todos recogidos por { $culprit }.
setting-island-backway = la calzada que descubre la bajamar

## Setting: slate

setting-slate-names = Peñanegra, Valdeumbría, Canto Garrón, Fuenfría de Arriba
setting-slate-brief = Un pueblo de pizarreros al fondo de un valle, con una sola carretera. De noviembre a febrero, el sol no pasa de la cresta.
setting-slate-festival = la Cena del Sol
setting-slate-hardship = la huelga larga
setting-slate-alarm = la sirena de la cantera
setting-slate-cut = La nieve ha cerrado el puerto.
setting-slate-hall = el ateneo obrero
setting-slate-hall-look = El ateneo tiene un escenario, cuatrocientas sillas y un solo radiador que funciona.
setting-slate-hangout = la tienda de arriba
setting-slate-hangout-look = La tienda tiene dos taburetes, una máquina de chocolate y la única cobertura del valle.
setting-slate-school = el instituto del valle
setting-slate-school-look = El instituto está pegado al risco, y su pared del fondo suda.
setting-slate-archive = la oficina de la Compañía
setting-slate-archive-look = En la oficina se desempolvan a diario los libros para unos dueños que nunca vienen.
setting-slate-works = la nave de labrado
setting-slate-works-look = En la nave flota un polvo gris. Las pilas de pizarra crujen al enfriarse.
setting-slate-home = la colonia de los Canteros
setting-slate-home-look = Las casas de los viejos comparten un solo desván, y todas las toses.
setting-slate-edge = el puerto del Lobo
setting-slate-edge-look = En el puerto, unas pértigas a rayas marcan dónde quedará la carretera bajo la nieve.
setting-slate-lair = la galería Nueve
setting-slate-lair-look = Unos raíles se hunden en la montaña. El aire que sube por ellos es tibio.
setting-slate-old1 = Talla las lápidas del pueblo, algunas por adelantado
setting-slate-old2 = Dirige lo que queda de la banda
setting-slate-old3 = Puso los barrenos durante treinta años
setting-slate-old4 = Cría palomas mensajeras
setting-slate-adult1 = Conduce la quitanieves
setting-slate-adult2 = Da todas las asignaturas
setting-slate-adult3 = Lleva las nóminas de la cantera
setting-slate-adult4 = Dirige el rescate de montaña
setting-slate-young1 = Atiende la caja de la tienda
setting-slate-young2 = Toca la corneta, a regañadientes
setting-slate-young3 = Escala donde está prohibido
setting-slate-young4 = Aprende a labrar pizarra
setting-slate-scene1 = El último sol
setting-slate-scene1-text = Hoy el sol toca { $town } cuatro minutos, y no vuelve hasta febrero. Todos han salido. { $friend } ha traído un espejo, y { $neighbour } lleva la cuenta atrás. Al llegar a cero, los viejos se vuelven hacia la montaña.
setting-slate-scene1-notes = Pregunta a cada jugador cómo aguanta su personaje los meses oscuros. Al irse la luz, con una prueba mental notan { $sign }, justo donde cae primero la sombra. Los viejos recitan, como quien bendice la mesa: «{ $rule }». Luego reparten bollos.
setting-slate-scene2 = Los golpes
setting-slate-scene2-text = Las sierras se paran. Bajo el suelo, alguien golpea la vieja señal de «hombres abajo». { $elder } se quita un guante y contesta a golpes: «¿Cuántos?». La respuesta dura mucho rato.
setting-slate-scene2-notes = Nadie trabaja abajo desde { $hardship }. El capataz arranca las sierras para tapar el ruido. Con una prueba social, { $elder } enseña el código: tienen tres preguntas, de número o de sí o no. Quien responde es { $entity }, sin mentir. Después hace una pregunta a su vez.
setting-slate-clue1 = Cada año los alumnos abren una pizarra en busca de fósiles. Esta vez, en una piedra nunca abierta, descubrieron { $sign }.
setting-slate-clue2 = El tablero aún guarda la ficha de todos los que bajaron cierta noche, hace { $years } años. La primera es la de { $keeper }.
setting-slate-clue3 = La libreta de fiados apunta petróleo, cuerda y pilas, semana tras semana, a nombre de { $culprit }.
setting-slate-backway = el túnel del viejo tranvía

## Setting: dam

setting-dam-names = Villanueva del Embalse, Vegamiel Nuevo, Buenagua, San Telmo de Arriba
setting-dam-brief = Un pueblo modelo, levantado en un año junto al pantano que anegó el antiguo. Este verano el agua está muy baja.
setting-dam-festival = la fiesta de la Mudanza
setting-dam-hardship = la inundación del valle
setting-dam-alarm = la sirena de la presa
setting-dam-cut = La carretera de la presa está cortada por grietas.
setting-dam-hall = el centro cívico
setting-dam-hall-look = En el mural del centro cívico, gente feliz sube sus muebles monte arriba.
setting-dam-hangout = el chiringuito
setting-dam-hangout-look = El chiringuito vende polos en una playa que ha quedado a un kilómetro del agua.
setting-dam-school = el instituto La Ribera
setting-dam-school-look = Todas las aulas tienen buenas vistas al pantano, y las persianas bajadas.
setting-dam-archive = el museo de la maqueta
setting-dam-archive-look = La maqueta del pueblo anegado llena la sala, con una bombillita en cada casa.
setting-dam-works = la sala de turbinas
setting-dam-works-look = Las turbinas zumban con una nota que se siente en los dientes.
setting-dam-home = la barriada de los Realojados
setting-dam-home-look = Las casitas son idénticas. En cada porche cuelga la llave de una casa sumergida.
setting-dam-edge = la carretera de la presa
setting-dam-edge-look = La carretera corre sobre la presa, con agua a un lado y aire al otro.
setting-dam-lair = la cripta anegada
setting-dam-lair-look = La vieja iglesia asoma otra vez del fango. Bajan unos escalones, y están secos.
setting-dam-old1 = Fue quien más tardó en dejar el pueblo viejo
setting-dam-old2 = Repinta la maqueta
setting-dam-old3 = Echó el hormigón de la presa
setting-dam-old4 = Pesca a diario sobre su casa natal
setting-dam-adult1 = Vigila los indicadores de la presa
setting-dam-adult2 = Multa a quien riega
setting-dam-adult3 = Vende parcelas que nadie compra
setting-dam-adult4 = Bucea para limpiar las tomas
setting-dam-young1 = Es socorrista de una playa seca
setting-dam-young2 = Rastrea el fango con un detector de metales
setting-dam-young3 = Reparte el periódico
setting-dam-young4 = Enseña la presa a las visitas, y se lo inventa todo
setting-dam-scene1 = Aguas bajas
setting-dam-scene1-text = Nunca ha hecho tanto calor, y todo el pueblo ha venido a ver salir el campanario del agua. { $friend } trae prismáticos. { $neighbour } alquila un catalejo, hasta que alguien pregunta por qué humea una de las chimeneas.
setting-dam-scene1-notes = Pregunta a cada jugador qué dejó su familia allí abajo. Cruzar el fango es una prueba física; quien falle pierde un zapato, que amanece en su puerta, limpio. En la primera casa notan { $sign }. En la puerta, con tiza: «{ $rule }».
setting-dam-scene2 = Consumo de más
setting-dam-scene2-text = Las luces flaquean en todo el pueblo. En la presa, { $elder } señala una aguja que no se movía desde antes de que nacierais. Es la línea del pueblo viejo, y está gastando corriente.
setting-dam-scene2-notes = Desde la pasarela se ven farolas encendidas bajo el agua. Bajar el interruptor es una prueba física: se apagan una a una, hasta la cripta. Entonces suena el teléfono de pared. Es una llamada hecha durante { $hardship }, para { $keeper }. ¿Cogen el recado?
setting-dam-clue1 = Cada mañana limpian las rejillas y apuntan lo que notan. Desde hace tres semanas, siempre lo mismo: { $sign }.
setting-dam-clue2 = En la maqueta, unas figuritas hacen corro en torno a la iglesia. La primera lleva una etiqueta: { $keeper }.
setting-dam-clue3 = La cámara de la presa muestra a la misma persona yendo al pueblo viejo nueve noches. Es { $culprit }.
setting-dam-backway = el fondo agrietado del pantano

## Setting: plains

setting-plains-names = Meridiana, Todoviento, Campo Perdido, Buenavista del Llano
setting-plains-brief = Un pueblo de trigo, en un llano tan llano que puedes ver marcharse a alguien durante un día entero. Los trenes ya no paran.
setting-plains-festival = la fiesta de la Siega
setting-plains-hardship = la gran sequía
setting-plains-alarm = la sirena de los bomberos
setting-plains-cut = Una tormenta de polvo ha enterrado la carretera.
setting-plains-hall = el salón de la cooperativa
setting-plains-hall-look = El salón huele a cera y a empanada. Aún cuelgan estrellas de papel de un baile muy antiguo.
setting-plains-hangout = la venta Última Ocasión
setting-plains-hangout-look = El letrero de la venta zumba día y noche. La mitad de las mesas se guardan para muertos.
setting-plains-school = el instituto comarcal
setting-plains-school-look = El instituto se hizo para seis pueblos, y solo queda el vuestro.
setting-plains-archive = la redacción del Correo
setting-plains-archive-look = Los números atrasados forman pilas amarillas, con senderos entre ellas.
setting-plains-works = el gran silo
setting-plains-works-look = El silo es lo único alto en cien kilómetros. Suspira cuando el grano se asienta.
setting-plains-home = la residencia Poniente
setting-plains-home-look = En el porche de la residencia, una fila de mecedoras mira al trigo.
setting-plains-edge = el paso a nivel
setting-plains-edge-look = La carretera y la vía corren rectas hacia cuatro horizontes.
setting-plains-lair = el primer pozo
setting-plains-lair-look = Una escala baja por el pozo seco de los fundadores, hasta una puerta que no hicieron ellos.
setting-plains-old1 = Encuentra agua con una vara
setting-plains-old2 = Llevó la estación, y aún usa su reloj
setting-plains-old3 = Juzga el concurso de empanadas
setting-plains-old4 = Mide la lluvia a diario desde hace sesenta años
setting-plains-adult1 = Escribe, imprime y reparte el periódico
setting-plains-adult2 = Pilota la avioneta de fumigar
setting-plains-adult3 = Es toda la policía que hay
setting-plains-adult4 = Pesa el grano
setting-plains-young1 = Sirve mesas en la venta
setting-plains-young2 = Lleva el tractor desde los nueve años
setting-plains-young3 = Hace de mascota del equipo
setting-plains-young4 = Cría un ternero de concurso
setting-plains-scene1 = Desde arriba
setting-plains-scene1-text = Es la última noche de la siega, cuando los jóvenes trepan al silo. { $friend } va delante, y { $neighbour } hace como que no ve. Desde arriba descubrís que los campos segados forman un dibujo, y que no está terminado.
setting-plains-scene1-notes = Pregunta a cada jugador qué horizonte mira su personaje, y por qué. Subir es una prueba física; quien falle se bloquea junto a una trampilla, y nota { $sign }. El dibujo se enrosca hacia el pozo viejo. Cada labrador jura que fue recto. Pintado en el techo: «{ $rule }».
setting-plains-scene2 = El de las 21.14
setting-plains-scene2-text = Suena la campana y baja la barrera, con medio pueblo esperando. { $elder } mira un reloj. No llega ningún tren, pero el trigo se inclina, vagón tras vagón, y sentís pasar las ventanillas encendidas.
setting-plains-scene2-notes = Es el tren que se llevó a quienes se rindieron durante { $hardship }. Una prueba mental permite ver a los viajeros, que señalan todos hacia el pueblo. Uno tira una nota: «Decidle a { $keeper } que había otra manera». Luego sube la barrera, y se habla del precio del trigo.
setting-plains-clue1 = La caseta de agujas registra las incidencias de la vía. Cada noche de este mes ha anotado { $sign }.
setting-plains-clue2 = En la foto del baile de hace { $years } años, todos llevan tierra hasta las rodillas, y miran a { $keeper }.
setting-plains-clue3 = La báscula registra un camión que sale hacia el pozo viejo noche tras noche. Se lo habían prestado a { $culprit }.
setting-plains-backway = el terraplén de la vía

## Setting: spa

setting-spa-names = Fuentebella, Baños de Santa Odilia, Caldas de Marla, Termas del Leteo
setting-spa-brief = Un balneario entre pinos, antes espléndido y hoy casi vacío. Todo está listo para unos huéspedes que no llegan.
setting-spa-festival = el baile de apertura
setting-spa-hardship = la temporada de las fiebres
setting-spa-alarm = el gong de la cena
setting-spa-cut = El funicular se ha atascado a media ladera.
setting-spa-hall = el jardín de invierno
setting-spa-hall-look = Bajo la cúpula rajada, las palmeras han crecido a través del quiosco de música.
setting-spa-hangout = el salón de las Aguas
setting-spa-hangout-look = Aquí sirven un agua tibia que sabe a monedas, y muy buenos pasteles.
setting-spa-school = el antiguo casino
setting-spa-school-look = Las clases se dan en el antiguo casino, en mesas de tapete verde.
setting-spa-archive = la consigna de equipajes
setting-spa-archive-look = Un siglo de baúles sin reclamar cubre las paredes, bajo los libros de huéspedes.
setting-spa-works = la lavandería del Gran Hotel
setting-spa-works-look = Los grandes rodillos giran todo el día, planchando sábanas en las que nadie durmió.
setting-spa-home = el ala de los jubilados
setting-spa-home-look = El personal jubilado ocupa las mejores suites, y aún susurra en los pasillos.
setting-spa-edge = el funicular
setting-spa-edge-look = Un vagón de madera baja entre los pinos mientras el otro sube.
setting-spa-lair = el baño romano
setting-spa-lair-look = Bajo los baños de azulejo humea otro más antiguo, tallado en roca negra.
setting-spa-old1 = Llevó la recepción, y no olvida una cara
setting-spa-old2 = Toma las aguas a diario desde hace sesenta años
setting-spa-old3 = Toca el piano a la hora de la merienda
setting-spa-old4 = Enseñó el tango a duquesas
setting-spa-adult1 = Dirige el hotel, a crédito
setting-spa-adult2 = Lleva la última consulta médica
setting-spa-adult3 = Conduce el funicular
setting-spa-adult4 = Analiza el agua cada mañana
setting-spa-young1 = Maneja el ascensor, de uniforme
setting-spa-young2 = Dobla toallas en forma de cisne
setting-spa-young3 = Cambia de habitación vacía cada semana
setting-spa-young4 = Vende postales, y también las escribe
setting-spa-scene1 = Completo
setting-spa-scene1-text = Os pagan por poner trescientos cubiertos, como cada año, para nadie. { $friend } os echa una carrera con los tenedores. Entonces { $neighbour } llega corriendo con un telegrama. Han reservado todas las habitaciones.
setting-spa-scene1-notes = Pregunta a cada jugador qué rincón del hotel ha hecho suyo. La reserva va a un solo nombre, y se envió desde los baños del sótano. Mientras hablan, una servilleta se despliega en la mesa del fondo; con una prueba mental notan allí { $sign }. El reglamento empieza así: «{ $rule }».
setting-spa-scene2 = Servicio de habitaciones
setting-spa-scene2-text = En la pared empieza a sonar el timbre de la 114. { $elder } sigue doblando. Luego suena la 115, y la 116, una tras otra, como si alguien recorriera el pasillo probando cada cama.
setting-spa-scene2-notes = Esa planta está cerrada desde { $hardship }. Se sube por la escalera, o en el montacargas con una prueba física. Todas las camas están tibias. En la última habitación hay una comanda: «Lo mismo que la otra vez. { $keeper } ya sabe». Hay que contestarla, o sonará toda la noche.
setting-spa-clue1 = El agua se analiza a diario. En «otros componentes», desde hace tres semanas, pone: { $sign }.
setting-spa-clue2 = El cuadrante de una noche, hace { $years } años, manda a todo el personal a los baños. Lo firma { $keeper }.
setting-spa-clue3 = La ropa de una misma persona llega siempre manchada de barro negro. Lleva la marca de { $culprit }.
setting-spa-backway = el viejo camino de diligencias

## Setting: desert

setting-desert-names = Cruce Salado, Repetidor Nueve, Santa Sed, Paralaje
setting-desert-brief = Un pueblo del desierto, en torno a un radiotelescopio. Están prohibidas las emisoras, y se vive de noche por el calor.
setting-desert-festival = la noche de los Meteoros
setting-desert-hardship = el año de los pozos salados
setting-desert-alarm = la bocina de la antena
setting-desert-cut = Una riada se ha llevado el único puente.
setting-desert-hall = el autocine
setting-desert-hall-look = El pueblo se reúne aquí, bajo una enorme pantalla en blanco.
setting-desert-hangout = el motel Silencio
setting-desert-hangout-look = El motel tiene una barra de refrescos, y una piscina vacía donde todos patinan.
setting-desert-school = la escuela nocturna
setting-desert-school-look = Las clases empiezan al ponerse el sol, en tres caravanas plateadas.
setting-desert-archive = el depósito de cintas
setting-desert-archive-look = El depósito es la única sala fresca del pueblo. Guarda todos los ruidos del cielo.
setting-desert-works = la Gran Antena
setting-desert-works-look = La gran parábola cruje en lo alto, siguiendo algo que aún no ha salido.
setting-desert-home = el barrio de las cuevas
setting-desert-home-look = Los viejos viven dentro del cerro, con cortinas sobre ventanas pintadas.
setting-desert-edge = el último surtidor
setting-desert-edge-look = Tras el surtidor, un cartel da la distancia al pueblo siguiente. Alguien le añade cifras.
setting-desert-lair = el pozo de pruebas
setting-desert-lair-look = Una tapa de hormigón yace junto a un pozo que no sale en los mapas. Bajan unos peldaños.
setting-desert-old1 = Hacía a mano los cálculos del telescopio
setting-desert-old2 = Busca meteoritos
setting-desert-old3 = Maneja el proyector del autocine
setting-desert-old4 = Cultiva las únicas rosas del desierto
setting-desert-adult1 = Caza emisoras ilegales en furgoneta
setting-desert-adult2 = Conduce el camión cisterna
setting-desert-adult3 = Se dedica a la astronomía, y se le acaba la beca
setting-desert-adult4 = Lleva el motel
setting-desert-young1 = Barre la parábola
setting-desert-young2 = Retira serpientes, cobrando
setting-desert-young3 = Sirve gasolina, y cuenta los que se van
setting-desert-young4 = Se cartea con cuarenta personas
setting-desert-scene1 = Interferencias
setting-desert-scene1-text = Es medianoche, y por fin refresca para patinar. { $friend } va a intentar una tontería cuando aparca la furgoneta detectora. { $neighbour } baja con una antena en la mano, y la sigue derecho hasta vosotros.
setting-desert-scene1-notes = Pregunta a cada jugador qué aparato prohibido esconde. No es ninguno: la señal sale del desagüe de la piscina. Una prueba física levanta la rejilla, y descubren { $sign }. Por el altavoz, una voz infantil recita: «{ $rule }».
setting-desert-scene2 = El otro pueblo
setting-desert-scene2-text = Al alba se alza un espejismo en la carretera: vuestro pueblo, boca abajo, muy nítido. La gente sale a mirar. { $elder } dice que los coches están mal, que esos son los que tenían antes.
setting-desert-scene2-notes = Es una mañana durante { $hardship }. Acercarse es una prueba física, por el calor; se ve entonces a unos jóvenes que vuelven del pozo, detrás de { $keeper }. Que cada jugador reconozca a un abuelo y diga qué lleva. Uno alza la vista, y les hace señas de que se vayan.
setting-desert-clue1 = La parábola lleva tres semanas apuntando al suelo. Visto de lejos, el registro sugiere { $sign }.
setting-desert-clue2 = En la cápsula del tiempo de la escuela, todas las redacciones de hace { $years } años tratan de la misma noche. Todas acaban: «{ $keeper } dice que no lo contemos».
setting-desert-clue3 = La habitación 6 se alquila por semanas, y nadie duerme en ella. Dentro hay un plano del pozo, con letra de { $culprit }.
setting-desert-backway = el salar

## Entity: echo

entity-echo-entity = la Segunda Voz
entity-echo-brief = Te llama con una voz querida. Cada vez que respondes, se queda un poco de la tuya.
entity-echo-rule = Nunca respondas a la primera llamada
entity-echo-sign = un pequeño eco atrapado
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

## Entity: tide

entity-tide-entity = la Marea Seca
entity-tide-brief = El fantasma de un mar anterior a la gente. Está volviendo a subir, y lo que cubre se duerme.
entity-tide-rule = Duerme siempre en el piso de arriba
entity-tide-sign = una raya de sal muy recta
entity-tide-takes = a los durmientes
entity-tide-gift = el sueño más dulce del mundo
entity-tide-ward = una ristra de corchos
entity-tide-arrival = La luz se vuelve verde y el pelo os flota. Algo tan largo como una calle pasa nadando por encima.
entity-tide-manner = La cosa no tiene maldad ni oídos, como cualquier mar. Sigue un horario, y sostiene todo lo que flota.
entity-tide-truth = Mucho antes de que hubiera gente, esto era el fondo de un mar, y el mar no lo ha olvidado. Lo llaman { $entity }. No se ve ni moja, pero sube de noche, cada vez un poco más. Quien se acuesta bajo la raya duerme más hondo, y más tiempo, y una mañana se ha retirado con ella.
entity-tide-veils = Ahogarse, sin agua; gente a la que no se puede despertar.
entity-tide-ending = **Dejar que baje.** En lo más alto de la marea, { $rite } la hace cambiar. Se lleva todo lo que esté suelto en el pueblo, y desaparece durante una era.
entity-tide-touched-want = pasar despierto un día entero.
entity-tide-touched-secret = Su cuarto está en el sótano. Duerme diecinueve horas, y allí abajo es más feliz.
entity-tide-touched-clue = Bosteza, y le cae en la mano una gamba viva, de una especie extinguida. Dice que el agua sube sobre todo de noche.
entity-tide-watcher-want = que todos suban la cama al piso de arriba.
entity-tide-watcher-secret = Ha calculado el día en que cubrirá el tejado más alto, y ha hecho una barca de una plaza.
entity-tide-watcher-clue = El marco de su puerta tiene marcas con fechas, como para medir a un niño. Suben dos veces al día, y siguen a la luna.
entity-tide-token = el barco embotellado
entity-tide-item-note = Flota en el agua invisible, y así indica su altura.
entity-tide-item-clue = No hay agua en la botella, y aun así el barco flota. En un sótano, sube hasta el corcho.
entity-tide-site-clue = Todo lo que queda bajo las mesas tiene una fina costra de sal. Quien se sienta en el suelo se duerme a media frase.
entity-tide-page = la tabla de mareas
entity-tide-handout =
    PLEAMAR, { $town }

    Lunes, 2.10: los umbrales. Miércoles, 3.45: las mesas de cocina. Sábado, 5.20: cunas y literas de abajo.

    Para { $festival }: altura sin comunicar. Se avisa al vecindario.
entity-tide-rite = el Reflujo
entity-tide-ritual = Los oficiantes se sientan en algo con forma de barca, y reman al compás. Un durmiente que se llevó la marea vuelve a la orilla, despierto.
entity-tide-threat1 = La resaca
entity-tide-threat1-text = El suelo está seco, pero algo os tira de las piernas, y los muebles resbalan hacia la puerta.
entity-tide-threat1-remains = Una hebra de alga
entity-tide-threat1-clue = Está fresca, y es idéntica a un fósil del aula de ciencias.
entity-tide-threat2 = La Zancuda
entity-tide-threat2-text = Una especie de garza de madera de deriva sube por la calle con tiento, asomándose a los dormitorios.
entity-tide-threat2-remains = Una pluma de piedra
entity-tide-threat2-clue = Se hunde en el aire como en el agua, por debajo de la última marea.
entity-tide-threat3 = { CAP($entity) }
entity-tide-threat3-text = { $arrival }
entity-tide-threat3-remains = Una caracola
entity-tide-threat3-clue = En ella no se oye el mar, sino a mucha gente respirando dormida.
entity-tide-scene1 = A cámara lenta
entity-tide-scene1-text = { $touched } se ha vuelto a dormir sobre su vaso. Con el codo tira un barquito embotellado, que se hunde en el aire meciéndose y tarda un minuto entero en tocar el suelo.
entity-tide-scene1-notes = Quien meta la cabeza bajo la mesa oye olas, y necesita una prueba mental para no dormirse. Él solo despierta si lo levantan. Encontró la botella en su almohada. Pregunta a cada jugador en qué piso duerme, y quién duerme más abajo en su casa.
entity-tide-scene2 = La hora del cuento
entity-tide-scene2-text = Han venido los pequeños a oír un cuento, y todos duermen en la alfombra. El pelo les ondea. { $watcher } irrumpe con una cinta métrica y os grita que los subáis a las mesas.
entity-tide-scene2-notes = La marea ha llegado de día, hasta la cintura. Cada viaje sin respirar es una prueba física; hay nueve niños. Un buen plan, o algo que flote, funciona sin más. Después ella les da { $page }. Según el profesor, el aula estaba mal ventilada.
entity-tide-scene3 = Marea viva
entity-tide-scene3-text = Desde lo alto veis las farolas volverse verdes una a una. { $watcher } va soltando una cuerda. En el extremo, dormido y en pijama, { $touched } se aleja flotando sobre las chimeneas.
entity-tide-scene3-notes = La cuerda se queda corta. Hay que impulsarse y nadar por el aire: una prueba física, con el pueblo soñando allá abajo. Él no quiere volver; pregunta qué le dicen. Otros van a la deriva, fuera de alcance. Ella enseña { $rite }.

## Entity: lodger

entity-lodger-entity = el Inquilino
entity-lodger-brief = Entra en una familia, y todos lo recuerdan. El sitio es el que es, así que se olvidan de otro.
entity-lodger-rule = Cuenta los platos antes de sentarte
entity-lodger-sign = un servilletero que no es de nadie
entity-lodger-takes = a quienes nadie mira
entity-lodger-gift = el fin de la soledad
entity-lodger-ward = una foto firmada
entity-lodger-arrival = Entra sonriendo alguien a quien conocéis de toda la vida. No sabríais decir su nombre ni dibujar su cara.
entity-lodger-manner = La cosa es amable, servicial, y se muere por gustar. Sobre el pasado solo puede contestar después de otro.
entity-lodger-truth = En este pueblo hay una persona más de las que han nacido o llegado. La llaman { $entity }. Se sienta a la mesa de una familia, y todos lo recuerdan con cariño. Pero en una casa caben los que caben, y aquel en quien menos se fijan va quedando fuera, hasta que su propia madre le pregunta quién es.
entity-lodger-veils = Que tu familia te olvide; un intruso en casa.
entity-lodger-ending = **Hacerle sitio.** Cuando { $rite } lo haya desenmascarado, alguien que viva solo puede invitarlo, sabiendo lo que es. Nadie lo ha probado nunca.
entity-lodger-touched-want = que lo inviten a cenar, donde sea.
entity-lodger-touched-secret = Su familia le ha dado su cuarto a un hermano que nunca tuvo. Duerme en el cobertizo.
entity-lodger-touched-clue = En las fotos familiares está cada año más cerca del borde. En el centro hay alguien a quien casi reconocéis.
entity-lodger-watcher-want = que le cuadre el censo.
entity-lodger-watcher-secret = Tuvo una familia aquí. Su mujer lo saluda con educación por la calle.
entity-lodger-watcher-clue = Ha contado el pueblo once veces. Por nombres le sale un número; por cabezas, uno más.
entity-lodger-token = el plato que sobra
entity-lodger-item-note = Aparece en la casa siguiente.
entity-lodger-item-clue = Hace juego con la vajilla de vuestra casa, hasta en el desconchón. Y con la de vuestros amigos.
entity-lodger-site-clue = Una vivienda tiene aquí una puerta que no sale en los planos. Detrás hay una cama hecha, y un armario con algo de cada casa del pueblo.
entity-lodger-page = la nota de agradecimiento
entity-lodger-handout =
    Queridos todos:

    Gracias por estos años. Me ha encantado ser vuestro Álex. Siento lo del otro, cuyo nombre no nos viene.

    Ya he encontrado otra familia. Tienen un adolescente al que apenas miran.
entity-lodger-rite = el Recuento
entity-lodger-ritual = Cada oficiante cuenta un recuerdo cierto, y poco halagador, de una persona olvidada. Su familia la reconoce, y ve al invitado tal como es.
entity-lodger-threat1 = ¿Nos conocemos?
entity-lodger-threat1-text = Alguien de vuestra casa os mira a la cara, con educación, y pregunta si os habéis perdido.
entity-lodger-threat1-remains = Una etiqueta en blanco
entity-lodger-threat1-clue = Es de vuestro abrigo. Han descosido el nombre, y han guardado los hilos.
entity-lodger-threat2 = El Viejo Amigo
entity-lodger-threat2-text = Un abrigo y una bufanda, sin casi nadie dentro, corren con los brazos abiertos, encantados de veros.
entity-lodger-threat2-remains = Un puñado de fichas
entity-lodger-threat2-clue = Recogen vuestros motes, vuestras alergias y quién os echaría de menos.
entity-lodger-threat3 = { CAP($entity) }
entity-lodger-threat3-text = { $arrival }
entity-lodger-threat3-remains = Una llave gastada
entity-lodger-threat3-clue = Abre todas las casas donde se ha olvidado a alguien.
entity-lodger-scene1 = El nuevo
entity-lodger-scene1-text = El profesor os pide que deis la bienvenida a un alumno nuevo. Es { $touched }, que se sienta detrás de vosotros desde párvulos. { $friend } se inclina y susurra: «Parece majo. ¿De dónde es?».
entity-lodger-scene1-notes = Solo el grupo lo recuerda, y hace falta una prueba mental para retener su nombre. Ya ni llora por ello. Pide que lo acompañen a casa, donde su madre le ofrece una galleta y llama a su verdadero hijo. Pregunta a cada jugador en quién se fijan menos en su casa.
entity-lodger-scene2 = Uno más
entity-lodger-scene2-text = { $watcher } ha echado la llave y os ha dado un plato a cada uno. Os pide que os contéis en voz alta. La cuenta sale bien. Y aun así, alguien sostiene el plato que sobra.
entity-lodger-scene2-notes = Durante esta escena, habla como uno más del grupo, que siempre ha estado ahí. Dales la razón en sus recuerdos. Lo pillan preguntando por algo que nunca pasó, o con una prueba social. Se marcha, dolido, y se le cae { $page }.
entity-lodger-scene3 = La comida del domingo
entity-lodger-scene3-text = Coméis en casa de los abuelos, y habéis traído a { $touched }. Huele a asado. Alguien ocupa ya vuestra silla, lleva vuestro jersey y cuenta una de vuestras anécdotas.
entity-lodger-scene3-notes = Elige al personaje en quien menos se fijan, o a un voluntario. Su familia lo trata de visita. Los demás le devuelven el sitio diciendo lo que solo él haría: una prueba social cada uno. Una abuela cuenta los platos, comprende, y les susurra { $rite }.

## Entity: surveyor

entity-surveyor-entity = el Agrimensor
entity-surveyor-brief = Está trazando un mapa perfecto. Lo que mide con exactitud ya no hace falta, y lo pliega.
entity-surveyor-rule = Nunca digas tu verdadera estatura
entity-surveyor-sign = un alfiler con un hilo rojo
entity-surveyor-takes = calles y casas
entity-surveyor-gift = el camino más corto a todas partes
entity-surveyor-ward = una regla torcida
entity-surveyor-arrival = Tres patas finas y altísimas os pasan por encima. Arriba gira una lente, y la lejanía se pliega.
entity-surveyor-manner = La cosa es cortés y exacta, y solo pide cifras. Ante cualquier error tiene que volver a empezar.
entity-surveyor-truth = Algo está trazando el mapa de este pueblo, a tamaño natural. Lo llaman { $entity }. Cuando ha medido algo con exactitud, archiva el original, y los bordes se cierran tan bien que nadie lo echa en falta. Antes había más calles. Ya casi ha terminado con los edificios, y ha empezado con la gente.
entity-surveyor-veils = Espacios que encogen; un hogar que desaparece.
entity-surveyor-ending = **Estropear la medición.** Si el pueblo cambia más deprisa de lo que él mide, y { $rite } libera lo archivado, lo da por imposible.
entity-surveyor-touched-want = encontrar el camino a casa.
entity-surveyor-touched-secret = Su calle fue archivada la semana pasada, con su familia dentro. Duerme en casa de amigas, por turnos.
entity-surveyor-touched-clue = Tiene una llave, un carné de biblioteca y una cicatriz de la verja, todo de una dirección entre dos casas que ahora comparten pared.
entity-surveyor-watcher-want = mover todas las vallas unos centímetros.
entity-surveyor-watcher-secret = Fue su ayudante un verano, y sujetaba el otro extremo de la cinta.
entity-surveyor-watcher-clue = Lleva un solo tacón y miente sobre su edad. «No se lleva lo que mide mal», dice.
entity-surveyor-token = la plomada
entity-surveyor-item-note = Se inclina hacia lo que se está midiendo.
entity-surveyor-item-clue = No cuelga recta. Señala un edificio, y al día siguiente nadie ha oído hablar de él.
entity-surveyor-site-clue = Un viejo mojón dice que el centro queda a tres kilómetros. Llegáis en cuatro minutos.
entity-surveyor-page = el aviso de deslinde
entity-surveyor-handout =
    AL OCUPANTE

    Se declaran exactos, y se retiran: la calle de los Alisos, la charca de los patos, el camino largo a casa.

    Nuestro agente pasará en breve a tomarle las medidas. Póngase derecho, por favor.
entity-surveyor-rite = el Gran Rodeo
entity-surveyor-ritual = Los oficiantes recorren de memoria una calle perdida, discutiendo sobre su longitud. Se despliega otra vez, con todos los que estaban en ella.
entity-surveyor-threat1 = El pliegue
entity-surveyor-threat1-text = La pared del fondo está de pronto muy cerca. La habitación se cierra como un libro.
entity-surveyor-threat1-remains = Un doblez en el suelo
entity-surveyor-threat1-clue = Al abrirlo se ve una franja de césped, con el aspersor aún en marcha.
entity-surveyor-threat2 = El Compás
entity-surveyor-threat2-text = Dos puntas de latón, grandes como un perro, avanzan girando y se abren al ancho de vuestra cabeza.
entity-surveyor-threat2-remains = Una hoja de cifras
entity-surveyor-threat2-clue = Son vuestras medidas. Todas están marcadas, menos una.
entity-surveyor-threat3 = { CAP($entity) }
entity-surveyor-threat3-text = { $arrival }
entity-surveyor-threat3-remains = Una esquina del mapa
entity-surveyor-threat3-clue = Es de tamaño natural, y está tibia. Sopla por ella un viento muy pequeño.
entity-surveyor-scene1 = Antes de hora
entity-surveyor-scene1-text = Salís a la hora de siempre, y llegáis diez minutos antes. Como todo el mundo. De rodillas en la cuneta, con una plomada en la mano, { $watcher } arranca alfileres tan deprisa como puede.
entity-surveyor-scene1-notes = Algo del camino ha desaparecido. Pide a cada jugador un rincón que amara de niño, y elige uno: hace falta una prueba mental solo para recordarlo. Ella les da alfileres para que los esparzan, les pregunta cuánto miden, y se enfurece si contestan.
entity-surveyor-scene2 = La revisión médica
entity-surveyor-scene2-text = Nadie había anunciado la revisión de hoy. Tras un biombo, algo muy alto va llamando a los alumnos de uno en uno. { $touched } os agarra de la manga. «Con mi calle hizo lo mismo».
entity-surveyor-scene2-notes = A cada uno le piden tres cifras: estatura, edad y distancia a casa. Mentir es una prueba social; ayuda encorvarse o cambiarse los abrigos. A quien miden bien se le ve algo plano de perfil hasta la mañana. Ella les enseña { $page }.
entity-surveyor-scene3 = Entre dos paredes
entity-surveyor-scene3-text = { $watcher } ha encontrado una costura en el muro, y ha metido una palanca. Por la rendija se ve una calle entera, prensada como una flor. { $touched } reconoce la luz de su cocina.
entity-surveyor-scene3-notes = Una prueba física mantiene la rendija abierta cinco minutos. Dentro todo lleva etiqueta, y la gente está parada a medio paso. Pueden sacar a una persona o un objeto; deja que discutan. Algo se acerca por los tejados, comprobando. Después, { $watcher } enseña { $rite }.

## Entity: hour

entity-hour-entity = la Hora Trece
entity-hour-brief = Una hora de más tras la medianoche, para quien necesite tiempo. Es un préstamo.
entity-hour-rule = Para los relojes antes de acostarte
entity-hour-sign = un hilillo de arena de reloj
entity-hour-takes = los mejores días
entity-hour-gift = todo el tiempo del mundo
entity-hour-ward = un reloj parado
entity-hour-arrival = Suenan trece campanadas. El polvo se detiene en el aire, y algo se acerca con un libro de cuentas.
entity-hour-manner = La cosa no apremia ni amenaza, y siempre ofrece una prórroga. No puede tocar el tiempo que se pierde a gusto.
entity-hour-truth = Aquí hay una hora entre las doce y las doce y un minuto, y está viva. La llaman { $entity }. Quien esté despierto y desee más tiempo puede usarla, mientras el mundo se detiene. Pero presta, no regala. Se cobra con los días que más esperabais, y despertáis cuando ya han pasado.
entity-hour-veils = Envejecer demasiado deprisa; perder trozos de la propia vida.
entity-hour-ending = **Agotarle el tiempo.** Si bastante gente dedica la hora entera { A($rite) }, no le queda nada que prestar, y tras las doce llegan las doce y un minuto.
entity-hour-touched-want = las mejores notas, y la beca.
entity-hour-touched-secret = Lleva un año pidiendo prestado cada noche. Ya es mayor que su hermana mayor.
entity-hour-touched-clue = Tiene una cana, y ningún recuerdo de su cumpleaños. Todos dicen que estuvo, muy callada.
entity-hour-watcher-want = llegar tarde a algo, por una vez.
entity-hour-watcher-secret = Pidió prestado para velar a su padre, y le costó toda la infancia de su hija.
entity-hour-watcher-clue = Arregla los relojes para que se salten un minuto a medianoche. «Por ahí entra», dice.
entity-hour-token = el reloj de trece cifras
entity-hour-item-note = Quien lo toca a medianoche sigue despierto durante la hora.
entity-hour-item-clue = Su caja está llena de recibos. Cada uno vale una hora, con una boda, unas vacaciones o un primer beso como aval.
entity-hour-site-clue = El suelo tiene senderos gastados, como por siglos de ir y venir. Lo pusieron hace ocho años.
entity-hour-page = el extracto de cuenta
entity-hour-handout =
    Prestado: 412 horas.

    Cobrado, con intereses: un cumpleaños, el primer día de nieve, la tarde en que habría conocido a su mejor amiga.

    Próximo vencimiento: el verano que viene. Gracias por su confianza.
entity-hour-rite = la Holganza
entity-hour-ritual = Los oficiantes pasan una hora juntos sin hacer nada útil, y la disfrutan. Se devuelve un día cobrado, para vivirlo mañana.
entity-hour-threat1 = Los intereses
entity-hour-threat1-text = Parpadeáis, y es de noche. Os duelen las piernas, os han crecido las uñas, y os habéis perdido algo bueno.
entity-hour-threat1-remains = Una hoja de almanaque
entity-hour-threat1-clue = Es de un día del año que viene. Con vuestra letra: «El mejor de mi vida».
entity-hour-threat2 = El Cobrador
entity-hour-threat2-text = Una figura gris espera al otro lado de la calle. No se mueve, pero con cada tictac está más cerca.
entity-hour-threat2-remains = Una pizca de arena gris
entity-hour-threat2-clue = En la lengua, cada grano es un segundo de las vacaciones de un desconocido.
entity-hour-threat3 = { CAP($entity) }
entity-hour-threat3-text = { $arrival }
entity-hour-threat3-remains = Una página de cuentas
entity-hour-threat3-clue = Sale medio pueblo. Las deudas más viejas han pasado a los nietos.
entity-hour-scene1 = De un día para otro
entity-hour-scene1-text = El trabajo se mandó ayer. { $touched } entrega seiscientas páginas, encuadernadas a mano. Las mangas le quedan cortas, y el pelo le pasa de los hombros. Ayer le llegaba a la barbilla.
entity-hour-scene1-notes = Dice que se organiza bien. Con una prueba social, presume: basta con aguantar hasta medianoche y desearlo. En su mochila está { $page }. Pregunta a cada jugador para qué le falta tiempo, y qué día espera con más ganas. Anota las dos cosas.
entity-hour-scene2 = Trece
entity-hour-scene2-text = { $watcher } os hace poner a todos la mano en el reloj. Da doce campanadas, y luego otra. Una mosca se para en pleno vuelo. Fuera, en el pueblo inmóvil, unos pocos caminan evitando mirarse.
entity-hour-scene2-notes = Regálales la hora: pueden ir a cualquier parte y leerlo todo. Que sea maravilloso, y que se crucen con un padre que adelanta trabajo. Al final, a cada uno le tienden un recibo, avalado con el día que dijo. Rechazarlo es una prueba mental, y deshace lo ganado.
entity-hour-scene3 = Se acabó la fiesta
entity-hour-scene3-text = Lleváis semanas preparando esta noche. { $friend } sube la música y abre la puerta. Y ya es de día, hay vasos por todas partes, y { $touched } pide perdón una y otra vez.
entity-hour-scene3-notes = Se quedó sin días, y empeñó los de ellos. Que reconstruyan la fiesta por los restos: cada jugador dice un momento que nunca recordará. Impedir que pida más es una prueba social. Solo les quedan diez minutos de no hacer nada en el portal, y así aprenden { $rite }.

## Entity: gleaner

entity-gleaner-entity = la Espigadora
entity-gleaner-brief = Una gran polilla que se come la pena. El cariño se va con ella, y el pueblo está muy alegre.
entity-gleaner-rule = Cierra la ventana antes de llorar
entity-gleaner-sign = un rastro de polvo plateado
entity-gleaner-takes = las penas
entity-gleaner-gift = el fin de toda tristeza
entity-gleaner-ward = una ramita de cedro
entity-gleaner-arrival = Lo que tomabais por una sombra abre las alas. Es muy suave, y todo empieza a doler menos.
entity-gleaner-manner = La cosa se cree buena, y acude a quien más sufre. Una sola pena sincera la lleva adonde se quiera.
entity-gleaner-truth = Aquí algo acude a las ventanas de los desdichados, y por la mañana están bien. Lo llaman { $entity }. Se come la pena, pero la pena y el cariño son de una pieza, y no sabe dónde acaba una. Por eso aquí nadie visita una tumba, ni sigue enfadado, ni se preocuparía mucho si no volvierais a casa.
entity-gleaner-veils = El duelo; padres a los que deja de importarles; las polillas.
entity-gleaner-ending = **Recuperarlo todo.** Con { $rite }, el pueblo pasa medio siglo de luto en una noche. La cosa se va, ligera y hambrienta, y la gente se abraza.
entity-gleaner-touched-want = saber por qué todos le preguntan si está bien.
entity-gleaner-touched-secret = Dejó la ventana abierta a propósito, cuando murió su madre.
entity-gleaner-touched-clue = Usa la foto de su madre de marcapáginas, y tiene que pensar quién es. Lleva polvo de plata en las pestañas.
entity-gleaner-watcher-want = seguir siendo desgraciada, gracias.
entity-gleaner-watcher-secret = Guarda una pena desde hace veinte años, y el olor atrae a la cosa a su calle.
entity-gleaner-watcher-clue = Tiene las ventanas precintadas. Es la única adulta a la que habéis visto llorar, y la única que recuerda vuestro cumpleaños.
entity-gleaner-token = el capullo de seda gris
entity-gleaner-item-note = Contiene la pena de una persona, entera.
entity-gleaner-item-clue = Al sostenerlo, echáis muchísimo de menos a alguien: un hombre con una bici roja, al que nunca conocisteis.
entity-gleaner-site-clue = Las esquelas son cada año más cortas. La última dice, entera: «Qué se le va a hacer».
entity-gleaner-page = el consultorio sentimental
entity-gleaner-handout =
    Querido Corazón Roto:

    ¡A todos nos ha pasado! Deja una lámpara encendida y la ventana entornada. No te muevas, y no te preocupes por el peso. En el desayuno te preguntarás qué le veías.

    (Esta sección se publica igual desde hace años).
entity-gleaner-rite = el Velatorio
entity-gleaner-ritual = Los oficiantes velan una pena envuelta en seda y hablan de quien la causó, hasta que alguien llora. Vuelve a su dueño, con todo el cariño.
entity-gleaner-threat1 = Lluvia de plata
entity-gleaner-threat1-text = Cae un polvo brillante. Algo que siempre os ha dolido deja de doler, y ya no sabéis qué era.
entity-gleaner-threat1-remains = Una escama de ala
entity-gleaner-threat1-clue = Es grande como una mano. Su dibujo es una cara que alguien añoraba.
entity-gleaner-threat2 = El Edredón
entity-gleaner-threat2-text = Una especie de manta enrollada repta por el techo, y se descuelga hacia el más triste de vosotros.
entity-gleaner-threat2-remains = Un hilo de seda
entity-gleaner-threat2-clue = Al tensarlo, suena como alguien que intenta no llorar.
entity-gleaner-threat3 = { CAP($entity) }
entity-gleaner-threat3-text = { $arrival }
entity-gleaner-threat3-remains = Una antena plumosa
entity-gleaner-threat3-clue = Se curva hacia la persona más desdichada del pueblo, que siempre sonríe.
entity-gleaner-scene1 = Un entierro precioso
entity-gleaner-scene1-text = Entierran a la madre de { $touched }. Ayer él no se tenía en pie de tanto llorar. Hoy hace imitaciones junto a los bocadillos, y { $neighbour } comenta qué gusto da verlo ya repuesto.
entity-gleaner-scene1-notes = Todos están alegres, y las flores ya están en la basura. Una prueba mental descubre polvo en su cuello, y en el de casi todos los adultos. Él se ofrece a regalar las cosas de su madre. Pregunta a cada jugador a qué tristeza no renunciaría, y por qué.
entity-gleaner-scene2 = El desván
entity-gleaner-scene2-text = { $watcher } os hace subir una escalera, y os dice que penséis en algo aburrido. De las vigas cuelgan cientos de bultos grises, cada uno con un nombre. Descuelga uno. Lleva vuestro apellido.
entity-gleaner-scene2-notes = Es de un padre o una madre. Quien lo sostiene siente lo que perdió: decídelo con el jugador. Soltarlo sin llorar es una prueba mental, y las lágrimas hacen crujir algo al fondo. Ella enseña { $rite }, y les muestra { $page }. ¿Tienen derecho a devolverlo?
entity-gleaner-scene3 = Contra el cristal
entity-gleaner-scene3-text = { $friend } ha tenido un día horrible, y os ha pedido que os quedéis hasta el cierre. Algo grande topa con suavidad contra la ventana. «Sé lo que es», dice con un hilo de voz. «Quiero que le abráis».
entity-gleaner-scene3-notes = Que el dolor sea real y corriente: un divorcio, una amistad rota. Es una discusión, no un combate. Escuchar bien no pide tirada; sujetar la ventana es una prueba física. Si entra, mañana { $friend } será feliz, y no sentirá nada especial por el grupo.

## Entity: gardener

entity-gardener-entity = el Hortelano
entity-gardener-brief = Mantiene sanos a los vecinos, como quien cuida una cosecha. Los que prosperan echan raíces.
entity-gardener-rule = Nunca comas fruta fuera de temporada
entity-gardener-sign = flores en madera muerta
entity-gardener-takes = a quienes se acomodan
entity-gardener-gift = la salud perfecta
entity-gardener-ward = un billete de autobús usado
entity-gardener-arrival = El suelo se levanta en surcos. Algo que huele a lluvia se inclina, y os palpa el brazo con el pulgar.
entity-gardener-manner = La cosa es paciente y orgullosa, y habla de la gente como de plantas. No puede sujetar a quien de verdad quiere estar en otra parte.
entity-gardener-truth = Aquí nadie pasa mucho tiempo enfermo, porque nos cuidan. Lo llaman { $entity }. Nos alimenta, nos guarda de la helada y poda todo lo que podría hacernos marchar. Quien come su fruta tiene cada vez menos ganas de ir a ningún sitio. Al final se queda de pie, quieto. Contad los árboles de este pueblo, y luego contad las tumbas.
entity-gardener-veils = Cuerpos que se vuelven madera, sin dolor; que te cambien los deseos.
entity-gardener-ending = **Granar.** Un huerto está hecho para extenderse. Si { $rite } lo convence de que la gente debe esparcirse, abre la cancela y se queda en barbecho.
entity-gardener-touched-want = quedarse justo donde está.
entity-gardener-touched-secret = Hace un mes era la mejor corredora de la comarca, y se iba. Luego comió una pera fuera de temporada.
entity-gardener-touched-clue = Tras un rato parada, tiene que arrancar los pies del suelo. Unas raicillas blancas le atraviesan las suelas.
entity-gardener-watcher-want = no parar: nunca duerme dos veces en la misma cama.
entity-gardener-watcher-secret = Riega cierto árbol cada noche. Es su gemela.
entity-gardener-watcher-clue = Os enseña el registro del cementerio. Casi no figura nadie nacido aquí, y cada año hay unos árboles más.
entity-gardener-token = la navaja de podar
entity-gardener-item-note = Corta deseos, y nada más.
entity-gardener-item-clue = No cortaría un cordel. Pero al tocar la hoja, ya no recordáis por qué queríais ver mundo.
entity-gardener-site-clue = Un árbol ha atravesado el suelo. Lleva un reloj de pulsera, hundido en la corteza, y alguien le da cuerda.
entity-gardener-page = el fallo del concurso
entity-gardener-handout =
    CONCURSO AGRÍCOLA

    Mejor pera: hallada en un umbral. Mejor calabaza: hallada en un umbral.

    Gran premio: don Eladio, de 81 años, que no sale de su huerta desde mayo y está agarrando muy bien. Como siempre, nadie vio al juez.
entity-gardener-rite = el Trasplante
entity-gardener-ritual = Los oficiantes cavan en torno a una persona enraizada, mientras describen un lugar lejano que sueñan con ver. Vuelve a andar, y debe irse en una semana.
entity-gardener-threat1 = El estirón
entity-gardener-threat1-text = Todo lo que es de madera se cubre de hojas, y los brotes os buscan los tobillos.
entity-gardener-threat1-remains = Una etiqueta de semillero
entity-gardener-threat1-clue = Lleva vuestro nombre, una fecha de la próxima primavera y «Prefiere la sombra».
entity-gardener-threat2 = El Espantapájaros
entity-gardener-threat2-text = Un haz de cañas y cordel se acerca a zancadas, con una estaca justo de vuestra altura.
entity-gardener-threat2-remains = Una lazada de rafia
entity-gardener-threat2-clue = Está atada con holgura, para dejar crecer. El otro cabo va hacia vuestra casa.
entity-gardener-threat3 = { CAP($entity) }
entity-gardener-threat3-text = { $arrival }
entity-gardener-threat3-remains = Una semilla como un diente
entity-gardener-threat3-clue = Plantada, da en una noche una copia diminuta de vuestra calle.
entity-gardener-scene1 = La meta
entity-gardener-scene1-text = En la carrera campo a través, { $touched } va muy por delante, como siempre. En el límite del pueblo afloja, se para y vuelve la cara al cielo. Los demás la adelantan. Horas después, sigue allí.
entity-gardener-scene1-notes = Moverla exige una prueba física, y suena a arrancar hierbas. Se siente de maravilla. Pregunta a cada jugador adónde sueña con ir. Esa noche, cada uno encuentra una pera perfecta en su ventana: pregunta, de uno en uno, qué hace con ella.
entity-gardener-scene2 = El vivero
entity-gardener-scene2-text = Detrás del edificio, { $watcher } levanta una lona. Hay filas de plantones en macetas, cada uno con el nombre de alguien de vuestra edad. Los vuestros están recién podados. Junto a los recortes hay una navaja curva.
entity-gardener-scene2-notes = Cada recorte es un deseo: dile a cada jugador algo pequeño que su personaje quería antes. Injertarlo es una prueba mental. Lo que le pase a un plantón lo siente su tocayo: ¿dónde esconderlos? Bajo las macetas está { $page }. Ella enseña { $rite }.
entity-gardener-scene3 = Horas de visita
entity-gardener-scene3-text = { $elder } os lleva a la parte de atrás, a saludar a unos viejos amigos. Son frutales. Llevan rebecas abrochadas en los troncos. Al final de la hilera hay un hoyo reciente, y { $touched } se está descalzando.
entity-gardener-scene3-notes = Los árboles están a gusto, y susurran sí o no; uno es el bisabuelo de un personaje. Disuadirla es una prueba social, salvo que le recuerden adónde iba. Si se la llevan a rastras, todos los árboles se inclinan.

## Entity: audience

entity-audience-entity = el Público
entity-audience-brief = Algunas estrellas miran el pueblo, por diversión. Lo que les gusta, lo piden otra vez.
entity-audience-rule = Sé aburrido cuando oscurezca
entity-audience-sign = unos pétalos blancos y helados
entity-audience-takes = a la gente interesante
entity-audience-gift = la suerte de los héroes
entity-audience-ward = una hoja de la guía telefónica
entity-audience-arrival = En lo alto, unas estrellas se colocan en gradas. Un foco os encuentra, y cae un silencio enorme.
entity-audience-manner = La cosa no habla: ríe, suspira, contiene el aliento. Necesita un final, y no soporta aburrirse.
entity-audience-truth = Sobre este pueblo hay más estrellas que en ningún sitio, y las que sobran están mirando. Las llaman { $entity }. Preparan nuestras casualidades y nuestras peleas. Cuando un momento les encanta, lo piden otra vez, y quien estuvo en él debe repetirlo cada noche, hasta no ser nada más. Vuestros padres son aburridos a propósito.
entity-audience-veils = Ser observado; no controlar lo que se dice y se hace.
entity-audience-ending = **Bajar el telón.** Darle un gran final, cerrar con { $rite } y ser un tostón durante un año. Las estrellas van saliendo.
entity-audience-touched-want = retirar una sola frase.
entity-audience-touched-secret = Lleva diecinueve noches rompiendo con la misma persona, palabra por palabra.
entity-audience-touched-clue = Mueve los labios con vuestras frases justo antes que vosotros. Dice que lo peor es cuando se ríen.
entity-audience-watcher-want = ser el hombre más soso del mundo.
entity-audience-watcher-secret = Fue acróbata, y su favorito. Su compañero sigue dando el salto.
entity-audience-watcher-clue = Viste de beis, y habla de desagües hasta que el cielo se nubla. Entonces susurra: «Bien. Ya no miran».
entity-audience-token = el anteojo de teatro
entity-audience-item-note = Cayó del cielo, y muestra la vista desde allí.
entity-audience-item-clue = Por él os veis a vosotros, desde muy arriba, detrás de muchísimas nucas.
entity-audience-site-clue = El suelo está aplastado en filas curvas, todas de cara al pueblo. Está sembrado de algo como envoltorios de caramelo.
entity-audience-page = la reseña
entity-audience-handout =
    { $town }, en su enésima temporada, perdía fuelle. ¡Qué alegría, pues, estos jóvenes fichajes! Nos encantó su susto del martes.

    Está claro que uno no va a durar, y estamos impacientes. Cinco estrellas, y llegan más.
entity-audience-rite = el Saludo Final
entity-audience-ritual = Los oficiantes dan la mano a alguien atrapado en su escena, le ponen otra última frase y saludan. No tendrá que repetirla más.
entity-audience-threat1 = ¡Otra!
entity-audience-threat1-text = El peor momento de vuestra semana vuelve a empezar, y la boca ya está diciendo su papel.
entity-audience-threat1-remains = Una rosa blanca y helada
entity-audience-threat1-clue = La han lanzado desde muy arriba. La tarjeta dice: «¡Bravo!».
entity-audience-threat2 = El Acomodador
entity-audience-threat2-text = Un haz de linterna, sin nadie detrás, baja por la calle llevando a cada cual a su sitio.
entity-audience-threat2-remains = Un resguardo de entrada
entity-audience-threat2-clue = Da derecho a ver vuestra vida. Trae impresa la fecha de la última función.
entity-audience-threat3 = { CAP($entity) }
entity-audience-threat3-text = { $arrival }
entity-audience-threat3-remains = Un programa de mano
entity-audience-threat3-clue = Todo el pueblo sale en el reparto. Vuestros padres figuran como «retirados».
entity-audience-scene1 = Palabra por palabra
entity-audience-scene1-text = { $touched } se levanta, vuelca un vaso y le dice a una silla vacía que se acabó. Anoche hizo lo mismo. { $friend } ya ha apartado el vaso, pero la mano hace el gesto, y se rompe igual.
entity-audience-scene1-notes = Represéntalo dos veces, idéntico. Interrumpirlo es una prueba social; quien falle hereda el otro papel. Después, agotado, pregunta si han oído los aplausos. Pide a cada jugador lo más teatral que haya hecho su personaje, y dile que esa noche estaba muy despejada.
entity-audience-scene2 = El gallinero
entity-audience-scene2-text = { $watcher } os ha traído a ver una alcantarilla. Con la misma voz plana os dice que no miréis arriba, y os pasa un pequeño anteojo. En lo alto, una estrella se corre para hacerle sitio a otra.
entity-audience-scene2-notes = Para hablar sin ser vistos, deben decirlo todo del modo más soso: exígeselo a los jugadores. Cualquier emoción pide una prueba mental, o atrae el foco y un accidente improbable. Él les da { $page }, y enseña { $rite } como si fuera un impreso de Hacienda.
entity-audience-scene3 = A petición popular
entity-audience-scene3-text = Truena, justo a tiempo. Las puertas se cierran, se va la luz, y quedáis encerrados con { $touched } y con { $neighbour }, que dice con asombro: «Tengo algo que confesar». Vosotros también, por lo visto.
entity-audience-scene3-notes = Les han escrito una gran escena. Cada uno debe revelar un secreto, o resistir con una prueba mental; vale mentir, si entretiene. { $neighbour } suelta el suyo de verdad. Las puertas se abren con un golpe de efecto, o tras cinco minutos de tedio. El mejor pasa a ser un favorito.

## Past: bargain

past-bargain-deed = el trato
past-bargain-brief = Hicieron un trato, y les fue muy bien. Cada familia sigue pagando, por turnos.
past-bargain-breach = impidió el pago de este año
past-bargain-trace = Aquí hay una repisa tallada, con un cerco en el polvo por cada ofrenda anual. El último hueco está vacío, y alguien ha barrido sus propias huellas.
past-bargain-truth = Hace { $years } años, durante { $hardship }, vuestros abuelos bajaron { A($lair) } e hicieron un trato. Les cambió la suerte, y además obtuvieron { $gift }. A cambio, { $entity }, que se lleva { $takes }, puede servirse de una casa al año, elegida por sorteo. El sorteo lo lleva { $keeper }. Nunca ha sido limpio.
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
    Los abajo firmantes, tras padecer { $hardship }, aceptamos días mejores y { $gift }, y convenimos el precio. Una casa al año. No se avisará a nadie. Quedan incluidos los hijos por nacer.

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

## Past: burial

past-burial-deed = el emparedamiento
past-burial-brief = Atraparon a la cosa y la emparedaron. Una de los suyos seguía dentro.
past-burial-breach = sacó una piedra del muro
past-burial-trace = Aquí abajo, a un muro le falta una piedra. Rasparon el mortero desde este lado, con una cuchara de cocina.
past-burial-truth = Hace { $years } años, durante { $hardship }, { $entity } se llevaba { $takes }, y vuestros abuelos plantaron cara. Atrajeron a la cosa { A($lair) } y levantaron un muro. El cebo tenía diecinueve años: era la hermana de { $witness }. Debía darle tiempo a salir. { $keeper } mandó poner la última piedra, y todos la oían pedir que esperasen.
past-burial-known = Cada abuelo puso una piedra, para que nadie tuviera la culpa. Dicen que la chica se fue a la capital.
past-burial-avoided = De niños, los padres iban cada año a cantarle a un muro, y lo oían hacer los coros. Dejan todas las puertas entornadas.
past-burial-veils = Alguien encerrado y abandonado; los espacios estrechos.
past-burial-ending = **Sacarla.** Sigue teniendo diecinueve años, y lleva todo este tiempo conteniendo a la cosa. { CAP($amends) } la libera, pero habrá que ocuparse de lo que viene detrás.
past-burial-keeper-want = más cemento, y ninguna pregunta.
past-burial-keeper-secret = Había tiempo para esperarla. Le entró el pánico, y deja que todos crean que no.
past-burial-keeper-clue = Tiene las manos agrietadas de cal fresca. En sueños dice «Diez segundos más», y los cuenta.
past-burial-witness-want = carta de su hermana, la de la capital.
past-burial-witness-secret = Esas cartas las escribe ella. Puso su piedra como todos.
past-burial-witness-clue = Las postales de su hermana tienen la misma letra que su lista de la compra. Ninguna lleva sello.
past-burial-relic = la paleta de albañil
past-burial-item-note = Está fría, y da golpecitos sola sobre la piedra.
past-burial-item-clue = En el mango hay cuarenta iniciales grabadas. La cuarenta y una se quedó a medias.
past-burial-site-clue = Tras el muro, alguien golpea el ritmo de una canción de comba. Una voz de chica pregunta si ya es hora de salir.
past-burial-record = el aviso de desaparición
past-burial-handout =
    UNA JOVEN «SE VA A LA CAPITAL»

    No se prevé búsqueda. Los vecinos, muchos con las manos vendadas, coinciden en que hablaba a menudo de irse. No se llevó abrigo.

    Por otra parte, se prohíbe el acceso { A($lair) } hasta nuevo aviso.
past-burial-amends = el Derribo
past-burial-ritual = Cada oficiante saca una piedra, y nombra a quien la puso. Se abre un hueco diez segundos, por el que cabe un solo ser humano.
past-burial-threat1 = La última piedra
past-burial-threat1-text = El aire se vuelve espeso y negro. Junto a vuestra cara, por todos lados, oís poner ladrillos.
past-burial-threat1-remains = Un trozo de mortero
past-burial-threat1-clue = Lleva atrapado un pelo largo, todavía castaño.
past-burial-scene1 = Un trabajillo
past-burial-scene1-text = { $keeper } paga bien por cargar sacos de cemento, de noche. No dice para qué son. Cuando su vieja paleta cae al suelo, sigue dando golpecitos, y él la pisa.
past-burial-scene1-notes = La carga es una prueba física, y se paga de verdad. Hay que dejarla cerca { DE($lair) }. La paleta va envuelta en { $record }. Al verles cal en la ropa, una madre lo lava todo dos veces, sin preguntar.
past-burial-scene2 = Día de visita
past-burial-scene2-text = Sentada en una silla plegable ante un muro tosco, { $witness } lee en voz alta las noticias de la semana. Hace una pausa tras cada una. Al otro lado, alguien joven se ríe donde toca.
past-burial-scene2-notes = La chica cree que ha pasado una hora. Pregunta quiénes son, y si a los demás les falta mucho. ¿Qué le dicen? Conoce a la entidad mejor que nadie, y responde a tres preguntas. Con una prueba social, { $witness } confiesa y enseña { $amends }.

## Past: substitution

past-substitution-deed = el cambiazo
past-substitution-brief = La cosa pidió a uno de ellos. Fabricaron un doble y lo entregaron. O esa era la idea.
past-substitution-breach = le reveló el engaño a la cosa
past-substitution-trace = Alguien ha escrito con tiza, hace poco: EL DE ARRIBA ES EL FALSO. Debajo hay un calcetín de punto, hecho trizas.
past-substitution-truth = Hace { $years } años, durante { $hardship }, { $entity } se llevaba { $takes }, y ofreció parar a cambio de una persona, entregada de buen grado. Vuestros abuelos fabricaron una, con cera, lana y un recuerdo de cada uno, a imagen del más joven de la pandilla. Les salió demasiado bien. En la oscuridad { DE($lair) }, { $keeper } hizo bajar al que no era. El que volvió a casa es { $witness }.
past-substitution-known = Cada abuelo cedió un recuerdo al doble, y ha notado quién lo cuenta ahora. Todos son muy amables con él.
past-substitution-avoided = Los padres lo vieron una vez cerrarse un corte con una vela. Nunca quisieron muñecos en casa.
past-substitution-veils = Descubrir que uno no es real; un amigo entregado.
past-substitution-ending = **Traer a los dos.** { CAP($amends) } convierte al doble en persona, y ya no sirve de pago. Entonces se puede reclamar al chico de abajo, entregado por error.
past-substitution-keeper-want = que { $witness } no se acerque al fuego.
past-substitution-keeper-secret = No fue un error. El doble la quería, y el de verdad, no.
past-substitution-keeper-clue = Teje una y otra vez el mismo jersey, de talla de muchacho. Hizo dos, dice, y debió hacerlos distintos.
past-substitution-witness-want = un recuerdo que sea solo suyo.
past-substitution-witness-secret = Es el doble, y empieza a sospecharlo.
past-substitution-witness-clue = Os cuenta cómo aprendió a nadar. Es la historia de vuestra abuela, palabra por palabra, con bañador amarillo y todo.
past-substitution-relic = el molde de escayola
past-substitution-item-note = Las dos mitades de la cara de un joven, del fondo del armario de plástica.
past-substitution-item-clue = Es la cara de { $witness }, de joven. Hay cera en los pliegues, y los párpados están gastados por dentro.
past-substitution-site-clue = Una vieja foto de clase muestra dos veces al mismo chico, en cada punta de la fila. Solo uno ha parpadeado.
past-substitution-record = el patrón de costura
past-substitution-handout =
    Cera: cinco kilos. Lana, para el pelo. De cada uno, un recuerdo, de los buenos, sin trampas.

    Basta con engañar { A($entity) } una noche. Atar un hilo rojo al DE VERDAD, para distinguirlos.

    Con otra letra: «El hilo lo tengo yo».
past-substitution-amends = el Bautizo
past-substitution-ritual = Cada oficiante da un recuerdo nuevo a un ser fabricado, haciendo con él algo por primera vez. Desde entonces es real.
past-substitution-threat1 = Cera
past-substitution-threat1-text = Tenéis los dedos lisos, algo brillantes. Buscáis un solo recuerdo que sea vuestro con seguridad.
past-substitution-threat1-remains = Un hilo rojo
past-substitution-threat1-clue = No se perdió ni se rompió. Lo desataron con cuidado.
past-substitution-scene1 = Historia viva
past-substitution-scene1-text = { $witness } ha venido a hablaros de los viejos tiempos. Se arrima demasiado a una lámpara. Mientras habla, un lado de su sonrisa resbala despacio, y alguien encuentra una cara de escayola en el armario.
past-substitution-scene1-notes = Se la recoloca sin darse cuenta, y el profesor corta la clase. Una prueba mental reconoce sus anécdotas: pide a cada jugador una que su abuelo ya no sepa terminar. El grupo le cae bien, y les pregunta con timidez si lo ven normal.
past-substitution-scene2 = Retoques
past-substitution-scene2-text = Las cortinas no cierran del todo. { $witness } duerme en un sillón, y { $keeper } calienta una cuchara sobre una vela. Con mucha ternura, empieza a ponerle las arrugas de un año más.
past-substitution-scene2-notes = Sorprendida, ruega que no lo despierten. Una prueba social consigue { $record }, de su costurero, y el modo de celebrar { $amends }. Él lo ha oído todo. Mañana preguntará al grupo qué es, y si debería bajar a cambiarse por el otro.

## Past: denial

past-denial-deed = la gran negación
past-denial-brief = La cosa se alimenta de ser conocida. Acordaron que no había pasado nada, y que sus víctimas nunca existieron.
past-denial-breach = pronunció los nombres de los desaparecidos
past-denial-trace = Aquí han ardido hace poco once velas, cada una sobre un papel con un nombre. Los nombres no os suenan, pero todos los apellidos sí.
past-denial-truth = Hace { $years } años, durante { $hardship }, { $entity } se llevaba { $takes }, y se perdieron once personas. Vuestros abuelos descubrieron que la cosa se debilitaba si nadie hablaba de ella. Así que juraron que no había pasado nada, y que los once nunca nacieron. { $keeper } reescribió todos los registros. Funcionó. Cada uno de vosotros tiene un tío abuelo o una tía abuela de quien nunca ha oído hablar.
past-denial-known = Los abuelos lo saben todo, y ensayan la versión falsa cada invierno, con merienda.
past-denial-avoided = A los padres los castigaban por preguntar de quién era la cama vacía. Dicen «No digas tonterías» con verdadero terror.
past-denial-veils = Que te nieguen lo que viste; parientes borrados.
past-denial-ending = **Contarlo todo.** { CAP($amends) } devuelve a los once, al menos de nombre. La cosa recobra toda su fuerza, pero a la vista, donde se le puede hacer frente.
past-denial-keeper-want = que el grupo admita que se lo ha imaginado.
past-denial-keeper-secret = Lo falsificó todo, empezando por su prometida, cuyo anillo guarda en el zapato.
past-denial-keeper-clue = Os corrige antes de que digáis la fecha. Ese año no tiene nada de raro, dice, y lleva tinta en el puño.
past-denial-witness-want = que la crean, una vez.
past-denial-witness-secret = Se negó a jurar, y desde entonces dicen que chochea. Tiene la cabeza perfecta.
past-denial-witness-clue = Canturrea una retahíla de once nombres. Todos los viejos que la oyen se ponen a tararear para taparla.
past-denial-relic = la caja de recortes
past-denial-item-note = Todo lo que se recortó de las fotos del pueblo. { $keeper } no pudo quemarlo.
past-denial-item-clue = Está llena de caritas recortadas. Una encaja en el hueco de una foto de vuestra escalera.
past-denial-site-clue = Los registros de un año están en papel más nuevo, con una sola letra. Todos los días hace un tiempo «templado».
past-denial-record = la fe de erratas
past-denial-handout =
    FE DE ERRATAS

    Nuestra última edición informaba de ciertos sucesos en { $lair }. No hubo sucesos. Las once personas citadas eran errores de imprenta.

    Se ruega a quien recuerde otra cosa que visite a { $keeper }, que lo repasará con mucho gusto.
past-denial-amends = la Letanía de los Nombres
past-denial-ritual = Los oficiantes dicen quién fue una persona borrada, ante alguien que la quiso. Vuelve todo rastro de ella, y ya no puede alterarse.
past-denial-threat1 = No pasa nada
past-denial-threat1-text = Algo espantoso ocurre delante de vosotros. Los demás siguen charlando, un poco más alto, con la cara llena de lágrimas.
past-denial-threat1-remains = Una tarjeta de mesa
past-denial-threat1-clue = Lleva vuestro apellido, y un nombre que hace salir a vuestra abuela de la habitación.
past-denial-scene1 = Árboles genealógicos
past-denial-scene1-text = Solo son deberes: dibujar el árbol genealógico. { $keeper } tiene vuestros expedientes listos de antemano, e impecables. Al darse la vuelta, una caja resbala del estante, y nievan caras diminutas.
past-denial-scene1-notes = Una prueba física permite guardarse unas cuantas antes de que barra. Pregunta a cada jugador qué hueco hay en su casa: un columpio, una inicial, un cuarto. Él lo explica todo tan amablemente que acaban dudando. En el fondo de la caja está { $record }.
past-denial-scene2 = El ensayo
past-denial-scene2-text = Sentados en filas, los viejos recitan a coro lo que hicieron cierto verano. «Fuimos de merienda. Hacía un tiempo templado». Al fondo, { $witness } se levanta, como cada año, y dice: «Mentira».
past-denial-scene2-notes = Nadie se vuelve. Si el grupo la apoya en voz alta, una prueba social hace flaquear a un abuelo, y la sala se llena de señales de la entidad: hablar sí la alimenta. ¿Hicieron mal en mentir? Fuera, ella enseña { $amends }.

## Past: sending

past-sending-deed = la gran comitiva
past-sending-brief = Se libraron de la cosa llevándola al pueblo de al lado. Ya no hay pueblo de al lado.
past-sending-breach = giró el poste indicador hacia el pueblo
past-sending-trace = Algo ha vuelto aquí hace poco, y se ha instalado. Siguió unas marcas de pintura fresca, hechas por alguien que conocía el camino.
past-sending-truth = Hace { $years } años, durante { $hardship }, { $entity } se llevaba { $takes }, y vuestros abuelos descubrieron que la cosa seguía a los desfiles. Se disfrazaron, sacaron la banda y la guiaron desde { $lair } hasta la aldea vecina, donde les dieron de cenar. Se escabulleron antes del alba. { $keeper } llevaba el estandarte. De doscientos vecinos, solo salió { $witness }.
past-sending-known = Todos los abuelos desfilaron. Aún se saben la marcha, y salen de una tienda si alguien la silba.
past-sending-avoided = Los padres crecieron con muebles, juguetes y bicis marcados con nombres ajenos. Nunca toman el camino viejo.
past-sending-veils = Una aldea entera perdida; aprovecharse del daño ajeno.
past-sending-ending = **Asumirlo.** El mismo desfile podría mandarla a otro pueblo, y habrá quien lo proponga. { CAP($amends) } la ata aquí, donde se la conoce y se la puede vigilar.
past-sending-keeper-want = que la banda vuelva a ensayar.
past-sending-keeper-secret = Ya ha elegido el siguiente pueblo, y ha ido a verlo.
past-sending-keeper-clue = Tiene un mapa de carreteras nuevo, con un pueblecito rodeado en rojo. Pregunta si alguno toca el tambor.
past-sending-witness-want = oír a alguien decir el nombre de su aldea.
past-sending-witness-secret = Vino a vengarse y, para su disgusto, hizo amigos.
past-sending-witness-clue = Sabe dónde estaba antes cada cosa de vuestra cocina. «Ese reloj era de mi madre», dice, muy tranquila.
past-sending-relic = el estandarte del desfile
past-sending-item-note = Enrollado desde aquella noche. Lo que va detrás, lo sigue.
past-sending-item-clue = Dice BUENOS VECINOS. Tiene el bajo rasgado, como si algo enorme lo hubiera ido pisando.
past-sending-site-clue = Al poste le han serrado un brazo. Bajo la maleza sale un buen camino, con huellas en el alquitrán: andando a la ida, corriendo a la vuelta.
past-sending-record = la carta de los vecinos
past-sending-handout =
    Queridos vecinos:

    ¡Qué sorpresa, vuestro desfile! Os fuisteis tan temprano que no pudimos daros las gracias. Parece que uno de los vuestros se ha quedado, y lo estamos atendiendo bien.

    Volved cuando queráis. Esto se ha quedado muy tranquilo.
past-sending-amends = la Vuelta a Casa
past-sending-ritual = Los oficiantes desandan de espaldas la ruta del desfile, y cada uno devuelve algo que se cogió. La entidad ya nunca podrá pasarse a otros.
past-sending-threat1 = Pasa la banda
past-sending-threat1-text = Por la carretera vacía sube una marcha alegre, y vuestros pies cogen el paso, hacia la salida del pueblo.
past-sending-threat1-remains = Una escarapela de papel
past-sending-threat1-clue = Por detrás lleva el nombre de una aldea que no sale en ningún mapa.
past-sending-scene1 = El rastrillo
past-sending-scene1-text = Se venden trastos viejos, y acabáis de desenrollar un estandarte espléndido. Cesan las charlas. { $witness } recorre la mesa tocando una tetera, un patín, una muñeca, y dice un nombre distinto para cada cosa.
past-sending-scene1-notes = Son los nombres de los dueños. Pregunta a cada jugador qué objeto de familia lleva las iniciales equivocadas. Varios viejos ofrecen sumas absurdas por el estandarte; quedárselo es una prueba social. Ella desliza { $record } en un bolsillo.
past-sending-scene2 = El camino viejo
past-sending-scene2-text = { $keeper } mide la cuneta a pasos, cronómetro en mano, tarareando una marcha. Tras él, donde siempre os han dicho que no hay nada, la luz rasante dibuja una hilera de tejados.
past-sending-scene2-notes = La aldea queda a una hora. La cena sigue servida, y por todas partes notan { $sign }. Así quedará su pueblo. Una prueba mental da con los apuntes de la maestra sobre { $amends }, terminados un día tarde. Él los espera a la vuelta, para pedirles que desfilen.

## Past: sharing

past-sharing-deed = el reparto
past-sharing-brief = No se podía matar a la cosa. La dividieron, y cada uno se tragó una parte. Las partes se heredan.
past-sharing-breach = volvió a juntar dos de las partes
past-sharing-trace = Aquí hay siete tazas en corro. Hace poco han enjuagado dos y las han encajado, y ya no se pueden separar.
past-sharing-truth = Hace { $years } años, durante { $hardship }, siete amigos bajaron { A($lair) } porque { $entity } se llevaba { $takes }. No se podía matar a la cosa, así que { $keeper } la cortó en siete, y cada uno se bebió su parte. Separados, los trozos solo sueñan. Por eso aquellos amigos no han vuelto a reunirse. Eran vuestros abuelos, las partes se heredan, y últimamente pasáis mucho tiempo juntos.
past-sharing-known = Los siete siguen un horario para no coincidir nunca. Dejan que el pueblo crea que riñeron.
past-sharing-avoided = A los padres les prohibían jugar juntos, sin decirles por qué. Nunca les han gustado vuestros amigos.
past-sharing-veils = Algo dentro del propio cuerpo; amistades separadas a la fuerza.
past-sharing-ending = **Repartir más.** Con { $amends }, cada vecino da un sorbo. Nadie carga con más que un mal sueño, pero hay que pedírselo a todos.
past-sharing-keeper-want = que el grupo deje de verse.
past-sharing-keeper-secret = Tomó dos partes, para librar a alguien, y la segunda se le escapa.
past-sharing-keeper-clue = Lleva un cuadro de dónde están otros seis viejos a cada hora. Acaba de añadir vuestros nombres.
past-sharing-witness-want = ver otra vez a sus viejos amigos, todos juntos.
past-sharing-witness-secret = Solo fingió beber. Su parte está en un tarro de mermelada.
past-sharing-witness-clue = En su foto, siete amigos van del brazo. Al mirarla, el estómago os gira hacia vuestros compañeros, como una brújula.
past-sharing-relic = la jarra de siete picos
past-sharing-item-note = Divide todo lo que se vierte con ella.
past-sharing-item-clue = Todo sale de ella a partes iguales, hasta una sombra. Los picos llevan iniciales, y conocéis varias.
past-sharing-site-clue = Los sillones de los viejos están atornillados al suelo, a doce pasos justos. Entre ellos, la alfombra está chamuscada.
past-sharing-record = la lista de las siete normas
past-sharing-handout =
    1. Nunca más de dos en un cuarto. 2. Nada de bodas entre nuestros hijos. 3. Si sueñas su sueño, avisa. 4. Si notas { $sign }, díselo a { $keeper }.

    La 5 y la 6 están tachadas.

    7. Cuánto os voy a echar de menos.
past-sharing-amends = la Copa Común
past-sharing-ritual = Los oficiantes pasan una copa a gente que sabe lo que contiene, y bebe de buen grado. Una parte de la entidad se diluye hasta ser inofensiva.
past-sharing-threat1 = El tirón
past-sharing-threat1-text = Algo bajo las costillas se inclina con fuerza hacia vuestros amigos, y todos resbaláis unos hacia otros.
past-sharing-threat1-remains = Un moratón compartido
past-sharing-threat1-clue = Cada uno tiene un trozo. Juntos, dibujan una sola criatura.
past-sharing-scene1 = La foto de grupo
past-sharing-scene1-text = Quieren haceros una foto con la jarra vieja y rara del pueblo. Al apretaros, la jarra empieza a cantar. { $keeper } cruza la sala más deprisa de lo que creíais posible, y os separa.
past-sharing-scene1-notes = A su alrededor, por un instante, todos notan { $sign }. Ella culpa a las cañerías. Por la tarde están todos castigados, cada uno con una excusa; escaparse es una prueba física o una prueba social. Pregunta a cada jugador qué sueña desde siempre. Los sueños encajan.
past-sharing-scene2 = El reencuentro
past-sharing-scene2-text = { $witness } ha mandado invitaciones, y todas dicen que no viene nadie más. Os ha pedido que sirváis la tarta. Uno a uno, vuestros abuelos llegan, se ven y se paran. Luego empiezan a sonreír.
past-sharing-scene2-notes = Dales un minuto de felicidad. Después sus sombras empiezan a juntarse, y hay que apartarlos doce pasos: una prueba física o una prueba social por cada uno. Afectado, él entrega { $record } y explica { $amends }, que nunca se atrevieron a pedirle al pueblo.

## Stirring: mourner

stirring-mourner-title = La esperanza de un viudo
stirring-mourner-brief = Un anciano cree que la cosa puede devolverle a su mujer. Todo acaba con un descenso a la guarida.
stirring-mourner-truth = Fue { $culprit } quien { $breach }. Su mujer murió en primavera, y él cree que nada se va del todo allí donde vive { $entity }. Quería despertar a la cosa para pedírsela. La cosa le ha mostrado algo que anda como ella, y a cambio solo quiere a alguien joven que abra camino.
stirring-mourner-shape = Deja primero que el grupo se encariñe con { $culprit }. La tercera sesión es un descenso: el umbral, el país de abajo y el regreso.
stirring-mourner-veils = El duelo; perderse bajo tierra.
stirring-mourner-ending = **Dejar que se despida.** Si { $culprit } admite que no es su mujer, el paso se cierra tras ellos. La entidad duerme, por ahora.
stirring-mourner-failure = **Si fracasan,** { $pawn } se queda abajo, y en la ventana del viudo se ve a una mujer casi igual.
stirring-mourner-culprit-want = una tarde más con su mujer.
stirring-mourner-culprit-secret = { CAP($breach) }, para despertar a la cosa y pedírsela.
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
stirring-mourner-scene1-text = { $culprit } sonríe por primera vez desde que enviudó. Os invita a todo y manda a { $pawn } a por otra taza, que coloca frente a él. Más tarde os fijáis en que está vacía.
stirring-mourner-scene1-notes = Interprétalo como el adulto más amable del pueblo: pregunta por cada uno y recuerda las respuestas. Buena escena para crear lazos. Con una prueba mental notan { $sign } junto a la silla vacía. Si le preguntan por su buen humor, espera visita.
stirring-mourner-scene2 = El dobladillo
stirring-mourner-scene2-text = Por una ventana iluminada veis a { $pawn } subida a un taburete, con un abrigo verde que le queda grande. Alguien le ha prendido el bajo. Está sola, y asiente como si le indicaran un camino.
stirring-mourner-scene2-notes = Cree que ayuda a un hombre solo; una prueba social la hace dudar. En la mesa está { $paper }. Pase lo que pase, cierra la sesión con una noticia: su cama está vacía, y la de { $culprit } también.
stirring-mourner-scene3 = El umbral
stirring-mourner-scene3-text = Entran dos rastros de pisadas. { $keeper } os corta el paso, y { $watcher } ha traído una cuerda. A vuestra espalda, el pueblo se apaga calle a calle.
stirring-mourner-scene3-notes = { $cut } No vendrá ayuda. { $keeper } cede ante una prueba social, o ante la verdad sobre { $deed }. Deja que aprendan el ritual que les falte y que lleven { $ward }. Pregunta qué deja cada uno en la entrada para volver a buscarlo, y quién sujeta la cuerda.
stirring-mourner-scene4 = El pueblo de abajo
stirring-mourner-scene4-text = Bajáis durante demasiado tiempo, y salís a vuestra propia calle. La ha hecho de memoria algo que nunca ha entrado en una casa. { $touched } también está aquí, y no sabe cómo.
stirring-mourner-scene4-notes = Aquí es adonde la cosa se lleva { $takes }. Da a cada uno un cuarto de su casa, con un detalle equivocado y algo que añora; salir es una prueba mental. { $touched } está soñando, y puede guiarlos. Gasta escalofríos en una criatura: en la guarida, las siguientes salen baratas.
stirring-mourner-scene5 = El regreso
stirring-mourner-scene5-text = { $culprit } baila despacio con un abrigo verde. { $pawn } sostiene el farol, casi apagado. { $arrival }
stirring-mourner-scene5-notes = Hay que preguntar algo que solo sabría su mujer, y que { $culprit } oiga la respuesta: prueba social, salvo que hayan sido buenos con él. Luego, la subida: una prueba física cada uno; quien falle necesita ayuda o deja algo atrás. Termina en la entrada, con lo que dejaron allí.

## Stirring: profit

stirring-profit-title = Un negocio redondo
stirring-profit-brief = Alguien ha encontrado cómo vender lo que da la cosa. Todo acaba con un golpe, la noche del lanzamiento.
stirring-profit-truth = Fue { $culprit } quien { $breach }. El pueblo se muere, y él ha encontrado lo único que tiene para vender: { $gift }. Reparte muestras, y cada una le abre otra casa { A($entity) }. En { $festival } dará una a todo el mundo, y el lunes empieza a enviarlas al resto del planeta.
stirring-profit-shape = { $culprit } es encantador, y tiene razón en que hay que salvar el pueblo. La tercera sesión es un golpe: el plan, el asalto y el desenlace en el escenario.
stirring-profit-veils = Las deudas y el paro; un adulto que hace trabajar de más a un adolescente.
stirring-profit-ending = **Arruinar el lanzamiento.** Con la mercancía en la guarida y la verdad contada, la cosa no puede extenderse. El pueblo sigue necesitando un futuro: pídeselo al grupo.
stirring-profit-failure = **Si fracasan,** el pueblo se hace rico. Termina con un paquete que llega a algún sitio, muy lejos.
stirring-profit-culprit-want = salvar el pueblo, y que se lo agradezcan.
stirring-profit-culprit-secret = { CAP($breach) } para llegar a la mercancía. Nunca la ha probado.
stirring-profit-culprit-clue = Ha pagado todas sus deudas en un mes. Se pone guantes para tocar su propio producto.
stirring-profit-pawn-want = ganar lo bastante para sacar a su familia de deudas.
stirring-profit-pawn-secret = Va a buscar la mercancía { A($lair) }, y sirve de cobaya.
stirring-profit-pawn-clue = Sus nóminas, firmadas por { $culprit }, incluyen un «plus de peligrosidad». Tiene que mirar en ellas cómo se llama.
stirring-profit-tool = el maletín de muestras
stirring-profit-item-note = Filas de latitas, cada una con un poco de la guarida.
stirring-profit-item-clue = Cada lata dice «Aires de { $town }», y promete { $gift }. La empresa está a nombre de { $culprit }.
stirring-profit-site-clue = Un almacén cerrado guarda diez mil latitas, dirigidas a todas las ciudades que conocéis. El pedido lo firma { $culprit }.
stirring-profit-paper = el anuncio
stirring-profit-handout =
    ¡MUY PRONTO, desde { $town }!

    ¿Quién no ha deseado { $gift }? Nuestros abuelos se guardaban el secreto. Ahora es suyo, por correo.

    Muestra gratis para cada vecino en { $festival }. Ábrase a solas, de noche.
stirring-profit-threat1 = El Vigilante
stirring-profit-threat1-text = Unas cajas y cinta de embalar han tomado la forma de un hombretón. Algo salido de las latas las lleva puestas.
stirring-profit-threat1-remains = Un albarán
stirring-profit-threat1-clue = Va a nombre de { $culprit }. En «precio», algo ha escrito «luego».
stirring-profit-scene1 = Buenas noticias para todos
stirring-profit-scene1-text = Hay reunión vecinal, con bocadillos. { $culprit } promete cuarenta empleos y un tejado nuevo para las aulas. Da palmaditas a un maletín, y busca unos jóvenes voluntarios. Los viejos se levantan y se van.
stirring-profit-scene1-notes = Paga bien por probar una muestra, y reparte { $paper }. Quien abre una lata conoce un instante, de verdad, { $gift }: que sea delicioso. Con una prueba mental notan después { $sign }. Pregunta a cada jugador qué haría su familia con el sueldo.
stirring-profit-scene2 = El turno de noche
stirring-profit-scene2-text = Hay luz mucho después del cierre. Solo ante una mesa larga, { $pawn } llena latas con un cubo que parece vacío. No os oye entrar. Todas las latas giran un poco hacia vosotros.
stirring-profit-scene2-notes = Lleva tres días así, y cree que ha sido una hora. Sacarlo de allí es una prueba social. Puede contarles lo del lanzamiento, las cerraduras y el guarda. Cierra la sesión cuando unos faros barren el patio.
stirring-profit-scene3 = El plan
stirring-profit-scene3-text = { $pawn } ha dibujado el muelle de carga en una servilleta. { $watcher } tiene furgoneta, y { $witness } ha traído un termo y quiere vigilar. Fuera están colgando los farolillos. Tenéis hasta las ocho.
stirring-profit-scene3-notes = { $cut } Así que la mercancía sigue en el pueblo. Hay tres obstáculos: una cerradura, un guarda y algo con que rellenar las latas. Deja que planeen; reclutar a alguien es una prueba social. Da a cada uno un salto atrás, para usarlo luego, con algo que dejó preparado.
stirring-profit-scene4 = El golpe
stirring-profit-scene4-text = Llega música de la plaza. { $neighbour } guarda la entrada, con una linterna y un crucigrama. Detrás, las cajas suben hasta el techo, con el maletín encima. Todas susurran.
stirring-profit-scene4-notes = Una prueba física o una prueba social por obstáculo; cada fallo sube la alerta, y el tercero dispara { $alarm }. Las latas ofrecen { $gift } a cada personaje, en persona. Casi al final, descubren que una caja ya ha salido hacia el escenario.
stirring-profit-scene5 = El lanzamiento
stirring-profit-scene5-text = Todos vuestros conocidos sostienen una lata. { $keeper } intenta llegar al micrófono, y { $touched } ocupa la primera fila. { $culprit } empieza la cuenta atrás. { $arrival }
stirring-profit-scene5-notes = Tienen diez segundos, y luego el caos. Bastaría con hacer que { $culprit } abra su propia lata, o con contarle { $deed } a la gente, con una prueba social. Cada lata abierta añade una criatura. Pregunta qué familia tiene ya el pulgar bajo la tapa.

## Stirring: failing

stirring-failing-title = La última guardiana
stirring-failing-brief = La anciana que mantenía dormida a la cosa pierde la memoria. Nadie tiene la culpa. Todo acaba con un asedio, hasta el alba.
stirring-failing-truth = Nadie quería hacer daño. Cada noche desde { $deed }, { $culprit } da la vuelta al pueblo haciendo las cien pequeñas cosas que adormecen { A($entity) }. Nadie se lo agradeció, y nadie las aprendió. Ahora se le va la memoria. Una noche, confundida y queriendo ayudar, { $breach }. { $pawn } la ha estado encubriendo, y su última protección cederá durante { $festival }.
stirring-failing-shape = Deja que al principio { $culprit } parezca la mala. La tercera sesión es un asedio: reunir al pueblo, defender un sitio y aguantar hasta el alba.
stirring-failing-veils = La demencia; cuidar de alguien que se apaga.
stirring-failing-ending = **Heredar la ronda.** Si aguantan hasta el alba, la cosa se retira. Alguien tendrá que caminar cada noche, pero pueden turnarse.
stirring-failing-failure = **Si fracasan,** ella sale sola a su encuentro, y le compra al pueblo un año más.
stirring-failing-culprit-want = terminar su ronda, si recordara qué viene ahora.
stirring-failing-culprit-secret = Solo ella mantenía dormida a la cosa. En su confusión, { $breach }.
stirring-failing-culprit-clue = Os llama por el nombre de vuestra abuela, y pregunta si habéis hecho las verjas. Tiene las suelas agujereadas.
stirring-failing-pawn-want = una noche de sueño, y nada de médicos.
stirring-failing-pawn-secret = Hace la ronda por ella, a ojo, para que no se la lleven al hospital.
stirring-failing-pawn-clue = Lleva { $ward } en cada bolsillo, sin saber para qué. «Lo hacía ella», dice. «Lo estoy haciendo mal, ¿verdad?».
stirring-failing-tool = la cuerda de nudos
stirring-failing-item-note = Cien nudos, uno por cada parada de su ronda.
stirring-failing-item-clue = Cada nudo lleva el nombre de un sitio, con letra de { $culprit }. Allí donde se ha soltado un nudo, ha pasado algo.
stirring-failing-site-clue = Aquí hay miles de rayas de tiza, una por noche, firmadas por { $culprit }. Hace tres semanas empiezan a torcerse, y luego cesan.
stirring-failing-paper = el recordatorio
stirring-failing-handout =
    Te llamas { $culprit }. Sales a las diez. Lleva { $ward }.

    A la izquierda en { $school }, tres vueltas { A($hall) }, y luego lo importante.

    De lo importante te acordarás.

    Si no, mete a todos en un solo sitio hasta que amanezca.
stirring-failing-threat1 = La Corriente
stirring-failing-threat1-text = Algo muy fino tantea el bajo de la puerta, buscando el punto que ella se saltó.
stirring-failing-threat1-remains = Un cabo de tiza
stirring-failing-threat1-clue = Está gastado con la forma de los dedos de { $culprit }.
stirring-failing-scene1 = La mujer del camino
stirring-failing-scene1-text = Es tarde. En camisón, { $culprit } dibuja en el suelo. Os mira con verdadero odio. «Lo habéis movido», dice. Entonces llega { $pawn } corriendo, con una manta.
stirring-failing-scene1-notes = Haz que dé miedo. Él dice que es sonámbula; una prueba social revela que está aterrado. Donde el dibujo quedó sin acabar notan { $sign }. Quien la siga otra noche la verá pararse ante cada una de sus casas.
stirring-failing-scene2 = Etiquetas
stirring-failing-scene2-text = Aquí todo lleva etiqueta: CAFETERA, PUERTA, ESTA PUERTA NO. { $pawn } duerme sobre la mesa, con una larga cuerda de nudos en las manos. Ante vuestros ojos, un nudo se deshace solo.
stirring-failing-scene2-notes = Despierta, demasiado cansado para mentir. En la puerta está { $paper }. Una prueba mental permite leer en la cuerda cuánto queda: hasta { $festival }. Les pide que no se lo digan a nadie. ¿Qué prometen?
stirring-failing-scene3 = Todos adentro
stirring-failing-scene3-text = Se ha soltado el último nudo. Queda una hora de luz, y { $friend } ha encontrado un megáfono. { $watcher } cuenta mantas. { $keeper } dice que no hay motivo de alarma, y ha hecho la maleta.
stirring-failing-scene3-notes = { $cut } Hay que reunir al pueblo en { $hall }. Nombra tres casas que se niegan; da tiempo a dos, con una prueba social o una buena mentira. Hacer sonar { $alarm } trae al resto. Luego, que dibujen el lugar y marquen dónde ponen { $ward }.
stirring-failing-scene4 = La noche larga
stirring-failing-scene4-text = Las entradas están atrancadas, y los niños duermen bajo las mesas. { $neighbour } hace café. A medianoche, { $witness } alza la mano pidiendo silencio. { $touched } se ha puesto junto a la puerta, a escuchar.
stirring-failing-scene4-notes = Juega tres guardias. En la primera, la cosa tantea los muros: prueba física. En la segunda, usa a quien quedó fuera: prueba mental. En la tercera, alguien quiere abrir: prueba social. Cada fallo cuesta una zona. Entre guardias, un padre habla por fin.
stirring-failing-scene5 = Lo importante
stirring-failing-scene5-text = Casi amanece cuando ceden las puertas. { $culprit } se levanta, aparta a { $pawn } y os mira, muy lúcida. «A ver, ¿cómo era?». { $arrival }
stirring-failing-scene5-notes = La anciana necesita tres asaltos, y ayuda: cada cosa que sepan de su vida da derecho a una prueba mental. Lo importante es darle las buenas noches a la cosa, de corazón. Quien lo diga por ella hereda la ronda.

## Stirring: dare

stirring-dare-title = El juego
stirring-dare-brief = Un club de adolescentes rompe la regla del pueblo con sus retos. Todo acaba con una carrera para encontrar a los escondidos.
stirring-dare-truth = Empezó como un juego. { $culprit } estaba harta de reglas que nadie explica, así que fundó un club para romperlas y, por un reto, { $breach }. Pero lleva tres semanas sin escribir ninguno. Aparecen solos en la caja, y los pone { $entity }. El último es un escondite, durante { $festival }, y la cosa se queda con quien encuentra.
stirring-dare-shape = Haz que el club sea divertido, y deja entrar al grupo. La tercera sesión es una carrera: encontrar a los niños antes que la cosa, en cualquier orden.
stirring-dare-veils = La presión del grupo; niños en peligro.
stirring-dare-ending = **Ganar la partida.** La cosa ha aceptado unas reglas, y la obligan. Si todos se salvan, los ganadores pueden ponerle un reto.
stirring-dare-failure = **Si fracasan,** los que encontró vuelven a clase el lunes, muy formales, y fundan un club.
stirring-dare-culprit-want = que un solo adulto le diga la verdad.
stirring-dare-culprit-secret = { CAP($breach) }, por un reto. El juego se le ha ido de las manos, y es demasiado orgullosa para decirlo.
stirring-dare-culprit-clue = Palidece al leer los retos, como si los viera por primera vez. Se supone que los escribe ella.
stirring-dare-pawn-want = que dejen de llamarlo crío.
stirring-dare-pawn-secret = Ha cumplido todos los retos, hasta los que solo él veía en la caja.
stirring-dare-pawn-clue = Os enseña su tarjeta de puntos, firmada por { $culprit }. Los tres últimos retos son de otra tinta, que aún se mueve.
stirring-dare-tool = la caja de los retos
stirring-dare-item-note = Una lata de galletas con ranura. Nunca está vacía.
stirring-dare-item-clue = Los primeros papeles tienen la letra de { $culprit }. Los siguientes la imitan, cada vez mejor.
stirring-dare-site-clue = En una taquilla hay puntuaciones grabadas, bajo el nombre de la fundadora, { $culprit }. Un jugador nuevo, sin nombre, remonta deprisa.
stirring-dare-paper = el reglamento del club
stirring-dare-handout =
    1. Ellos dicen: «{ $rule }». Nosotros: ¿por qué?

    2. Un reto es un reto. 3. Nadie se chiva. 4. Puede jugar cualquiera.

    5. Quien toque casa y grite «Por todos mis compañeros» los salva a todos.

    La regla 4 la ha subrayado algo que atravesó el papel.
stirring-dare-threat1 = La prenda
stirring-dare-threat1-text = Una voz cuenta hacia atrás, justo detrás de la oreja. Vuestro cuerpo se prepara para hacer una tontería.
stirring-dare-threat1-remains = Un papel doblado
stirring-dare-threat1-clue = Es un reto a vuestro nombre, que imita bien la letra de { $culprit }.
stirring-dare-scene1 = ¿A que no te atreves?
stirring-dare-scene1-text = Después de clase, una docena de chavales hacen corro tras los contenedores. { $culprit } os agita una lata de galletas. { $pawn }, el más bajito, acaba de cumplir su reto: se ríe, tiembla, y no puede parar.
stirring-dare-scene1-notes = Cada jugador escribe un reto inofensivo; baraja y reparte, con uno tuyo que rompa la regla del pueblo. Cada uno pide una prueba física o una prueba social. Los socios ganan { $paper }, y amigos de verdad. Quien saque el tuyo nota { $sign }.
stirring-dare-scene2 = Noche de club
stirring-dare-scene2-text = Todos traen linterna. { $friend } saca el papel y lee: «La próxima vez, escondeos todos. Me la quedo yo». Hay risas, y miran a { $culprit }. Ella también se ríe, un poco tarde.
stirring-dare-scene2-notes = A solas, y con una prueba social, admite que no lo escribió. Intenta dejar el juego, y pierde la votación. Cuenta las linternas a la salida: hay una más que a la entrada. Déjalo ahí.
stirring-dare-scene3 = Noventa y nueve, cien
stirring-dare-scene3-text = Todo el pueblo está de fiesta, y nadie ha echado aún en falta a los niños. { $culprit } tiene la lista de jugadores. { $neighbour } pregunta quién está contando. El sonido sube del suelo, y va por sesenta.
stirring-dare-scene3-notes = { $cut } No vendrá ayuda. Esto es casa. Hay niños escondidos en { $school }, { $archive } y { $works }, y la cosa registra un sitio cada vez que el grupo registra otro: tira a la vista para saber cuál. Llegar antes es una prueba mental. Separarse es más rápido, y { $alarm } la distrae una vez.
stirring-dare-scene4 = ¡Voy!
stirring-dare-scene4-text = Aquí dentro, alguien aguanta la risa. { $watcher } sujeta la puerta, y { $witness } señala el suelo en silencio. Otra cosa ha entrado antes que vosotros, y va abriendo los armarios uno a uno.
stirring-dare-scene4-notes = Jugad en susurros. Cruzar sin ser visto es una prueba física; con { $ward } se salva un fallo. Los gemelos que hay aquí aún creen que es un juego; si se asustan, gritarán. Saben adónde fue { $pawn }: adonde nadie se atrevería a mirar.
stirring-dare-scene5 = Por todos mis compañeros
stirring-dare-scene5-text = { $pawn } ha ganado. Está acurrucado en el último rincón, sin atreverse a moverse. { $culprit } sale al descubierto y dice bien alto: «Aquí estoy». { $arrival }
stirring-dare-scene5-notes = La chica les está dando ventaja. Por la regla 5, un solo corredor que llegue { A($hangout) } salva a todos, incluso a los ya encontrados. Juégalo como un relevo, con una prueba física por personaje, por sitios que conozcan. Pregunta a cada uno cómo frena a la cosa.

## Stirring: reckoning

stirring-reckoning-title = El ajuste de cuentas
stirring-reckoning-brief = Alguien ha sabido lo que se hizo, y quiere que el pueblo responda. Todo acaba con un juicio.
stirring-reckoning-truth = Fue { $culprit } quien { $breach }, y sabía muy bien lo que hacía. Hace un año supo la verdad sobre { $deed }. Acudió a la policía, a los periódicos y a sus propios padres, y todos le dijeron que no dijera tonterías. Así que ha citado al único otro testigo. En { $festival } juzgará al pueblo, con { $entity } como juez, y no ha preguntado cuál será la pena.
stirring-reckoning-shape = { $culprit } tiene razón en los hechos, y debe tentar al grupo a unirse a ella. La tercera sesión es un juicio: los testigos, la vista y la sentencia.
stirring-reckoning-veils = La humillación pública; juzgar a la propia familia.
stirring-reckoning-ending = **Dictar una sentencia mejor.** Si los culpables confiesan y los jóvenes fijan un precio justo, no queda nada que juzgar.
stirring-reckoning-failure = **Si fracasan,** la cosa condena a todos, hasta a los bebés, empezando por la acusadora.
stirring-reckoning-culprit-want = oírles decir lo que hicieron.
stirring-reckoning-culprit-secret = { CAP($breach) }, para forzar una confesión. No ha dormido desde entonces.
stirring-reckoning-culprit-clue = Pregunta qué os han contado vuestros abuelos, y lo apunta. Su cuaderno tiene pestañas, como un sumario.
stirring-reckoning-pawn-want = que lo castiguen, y acabar de una vez.
stirring-reckoning-pawn-secret = Se lo contó todo a ella, y reparte sus citaciones.
stirring-reckoning-pawn-clue = Ha regalado sus muebles y ha llevado el traje al tinte. Dice que { $culprit } solo hace lo que alguien debía hacer.
stirring-reckoning-tool = el fajo de sobres negros
stirring-reckoning-item-note = Uno por cada participante. Atraen a la entidad hacia quien los lee.
stirring-reckoning-item-clue = Cada uno cita a una vista durante { $festival }. La máquina se salta la e, como la de { $culprit }.
stirring-reckoning-site-clue = Todos los expedientes de un mismo año los ha sacado, una y otra vez, la misma persona: { $culprit }.
stirring-reckoning-paper = la citación
stirring-reckoning-handout =
    Se le cita para responder { DE($deed) }.

    La vista será en { $hall }, durante { $festival }. Asistirá la parte perjudicada. También { $entity }.

    Si no comparece, lo harán sus nietos en su lugar.
stirring-reckoning-threat1 = El Escribano
stirring-reckoning-threat1-text = Una figura encorvada, de papel carbón, se despliega y empieza a leer todo aquello de lo que os habéis avergonzado.
stirring-reckoning-threat1-remains = Una hoja de calco
stirring-reckoning-threat1-clue = Al trasluz se leen los cargos que escribió { $culprit }. Algo ha añadido más nombres.
stirring-reckoning-scene1 = El correo de mediodía
stirring-reckoning-scene1-text = Es la comida de los mayores, y os toca servir. Hay un sobre negro bajo cada plato. Uno a uno, leen, doblan y bajan la vista. Solo { $pawn } se lo ha comido todo, y pide repetir.
stirring-reckoning-scene1-notes = Hacerse con uno es una prueba física: es { $paper }. Esa noche, cada destinatario nota { $sign } en su casa. Pregunta a cada jugador qué es lo que más quiere de su abuelo, y muéstralo haciéndolo ahora.
stirring-reckoning-scene2 = La acusación
stirring-reckoning-scene2-text = { $culprit } os espera, con una mesa llena de papeles y una silla para cada uno. «Estáis haciendo las preguntas correctas», dice. «A mí tampoco me contestaron. Preguntadme lo que queráis».
stirring-reckoning-scene2-notes = Responde con franqueza, y rellena los huecos de la segunda verdad. Luego les pide que declaren contra sus familias. Una prueba social revela que no tiene modo de despedir al juez. Termina preguntando a cada jugador, aparte, de qué lado está.
stirring-reckoning-scene3 = Los testigos
stirring-reckoning-scene3-text = Es la mañana del juicio. { $keeper } quema papeles, { $witness } no abre la puerta, y { $pawn } espera en el escalón con su mejor traje. Alguien tiene que defender al pueblo, y nadie más se ha ofrecido.
stirring-reckoning-scene3-notes = { $cut } Da tiempo a tres visitas. Cada persona convencida, con una prueba social o una pista puesta delante, es un testigo esta noche. Pregunta qué piensan alegar: que era necesario, que ya se ha pagado, o culpables.
stirring-reckoning-scene4 = La vista
stirring-reckoning-scene4-text = Han colocado las sillas como un tribunal. La grande, al frente, está vacía, y cruje. { $culprit } lee los cargos. { $keeper } y { $witness } se miran las manos. Luego ella se vuelve hacia vosotros.
stirring-reckoning-scene4-notes = Plantea tres preguntas: qué se hizo, quién ganó y quién ha pagado. En cada una, el grupo llama a un testigo o lee una pista del tablón, y hace una prueba social. Cada mentira acerca al juez: que noten { $sign }. Deja la última palabra a un padre.
stirring-reckoning-scene5 = La sentencia
stirring-reckoning-scene5-text = Hacen pasar a { $touched } como evidencia. { $elder } empieza a pedir perdón, y no puede parar. { $culprit } pide orden, pero ya no es su tribunal. { $arrival }
stirring-reckoning-scene5-notes = La cosa piensa llevarse el pueblo entero. El grupo puede proponer otra, con una prueba social, o sin ella si ganó dos de las tres preguntas. Tiene que costar de verdad. { $culprit } debe retirar los cargos, y solo ellos pueden pedírselo.

## Stirring: flight

stirring-flight-title = El que se marcha
stirring-flight-brief = Un chico sale por fin del pueblo, y la cosa piensa irse con él. Todo acaba con una persecución.
stirring-flight-truth = Nadie nacido aquí se ha ido nunca del todo: algo los trae siempre de vuelta. { $culprit } fue a preguntar por qué { A($lair) }, y recibió una oferta. Él { $breach } y, a cambio, puede irse, siempre que lleve una maleta que no ha hecho él. Cree que transporta un recuerdo. Es { $entity }, un poco más cada noche, y sale durante { $festival } hacia una ciudad de dos millones de habitantes.
stirring-flight-shape = Haz de { $culprit } un amigo, cuya huida desee el grupo. La tercera sesión es una persecución: el cuarto vacío, la carrera y el límite del pueblo.
stirring-flight-veils = Sentirse atrapado en casa; la traición de un amigo; un accidente de tráfico.
stirring-flight-ending = **Dejar que se vaya, sin ella.** Si alguien devuelve la maleta por voluntad propia, él es el primero en escapar, y el camino queda abierto.
stirring-flight-failure = **Si fracasan, o lo dejan ir,** el pueblo queda libre, y precioso. Luego empiezan a llegar noticias de la capital.
stirring-flight-culprit-want = irse, y no mirar atrás.
stirring-flight-culprit-secret = { CAP($breach) }: era el precio de irse. Procura no preguntarse qué hay en la maleta.
stirring-flight-culprit-clue = Ha intentado irse cuatro veces, y siempre ha despertado en su cama. Esta vez, dice, lo ha «arreglado con alguien».
stirring-flight-pawn-want = ver salir adelante a un chaval de aquí.
stirring-flight-pawn-secret = A ella la trajeron de vuelta a los dieciocho. Lo llevará, digan lo que digan.
stirring-flight-pawn-clue = Ha cambiado dos veces los amortiguadores desde que probó el equipaje de { $culprit } en el maletero.
stirring-flight-tool = la maleta marrón
stirring-flight-item-note = Pesa más cada día. No tiene cierre ni bisagras.
stirring-flight-item-clue = La etiqueta tiene la letra de { $culprit }. Con la oreja en la tapa, se oye el interior { DE($lair) }.
stirring-flight-site-clue = Cuatro rastros de las mismas pisadas salen del pueblo y vuelven en curva. Junto a un quinto, aún sin pisar, pone con tiza: «{ $culprit } y acompañante».
stirring-flight-paper = la carta de despedida
stirring-flight-handout =
    Cuando leáis esto ya me habré ido. No os enfadéis. Aquí todo irá mejor después. Me lo han prometido.

    Solo tengo que llevar una maleta, y abrirla donde haya mucha gente.

    Vosotros habríais hecho lo mismo. ¿No?
stirring-flight-threat1 = El Mozo
stirring-flight-threat1-text = Una figura de brazos largos, con algo parecido a un uniforme, se planta entre vosotros y el equipaje, y tiende la mano.
stirring-flight-threat1-remains = Una etiqueta de equipaje
stirring-flight-threat1-clue = Dos viajeros, solo ida. El primero es { $culprit }.
stirring-flight-scene1 = Admitido
stirring-flight-scene1-text = { $culprit } se sube a una mesa agitando una carta. Tiene plaza en la capital, desde el mes que viene. { $pawn } invita a una ronda. Los viejos no aplauden, y uno dice: «Qué bien, hijo. Ya veremos».
stirring-flight-scene1-notes = Todos lo adoran: pregunta a cada jugador qué hizo por él una vez. Buena escena para crear lazos. Pregunta también quién de su familia intentó irse, y qué lo trajo de vuelta. Con una prueba mental notan { $sign } donde él estaba.
stirring-flight-scene2 = Exceso de equipaje
stirring-flight-scene2-text = { $culprit } os pide ayuda para pesar una maleta en la báscula grande. Hacéis falta todos para levantarla. La aguja da dos vueltas y luego, despacio, empieza a subir y bajar.
stirring-flight-scene2-notes = Levantarla es una prueba física. Él bromea, suplica y acaba enfadándose. Comenta que el resto del pueblo parece más ligero últimamente. Jura que no se va hasta dentro de una semana, y miente.
stirring-flight-scene3 = Se ha ido
stirring-flight-scene3-text = Se fue hace una hora. { $keeper } tiene su nota, y ha rejuvenecido diez años. { $touched } ya se encuentra mejor. «Se está yendo», dice { $watcher }. «Basta con no hacer nada».
stirring-flight-scene3-notes = Dales { $paper }. Esta es la verdadera decisión, deja que discutan: su pueblo, o unos desconocidos. { $cut } Eso lo ha retrasado, así que aún pueden alcanzarlo. Pedir algo rápido a unos adultos que preferirían verlos quedarse es una prueba social.
stirring-flight-scene4 = La persecución
stirring-flight-scene4-text = Ahí están sus luces traseras. { $pawn } va al volante, rumbo { A($backway) }. { $neighbour } os grita que os agarréis. Tras ellos, el paisaje se despega.
stirring-flight-scene4-notes = Tres tramos: un atajo, prueba física; la misma curva una y otra vez, prueba mental; ponerse a su altura y hacerse oír, prueba social. Con dos éxitos lo paran antes del límite. Con menos, ya tiene un pie fuera. Hacer sonar { $alarm } la obliga a frenar.
stirring-flight-scene5 = El límite
stirring-flight-scene5-text = { $pawn } ha apagado el motor. { $culprit } arrastra la maleta los últimos metros, llorando del esfuerzo. Se abre una rendija a lo largo de la tapa. { $arrival }
stirring-flight-scene5-notes = Él soltará la maleta a cambio de una promesa creíble: una prueba social. Luego la cosa hace la misma oferta a cada personaje. Quien la devuelva no podrá irse nunca. Pregunta quién la levanta, o si cogen una esquina cada uno.
