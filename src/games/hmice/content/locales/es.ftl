oneShot-creature-scorpions = Lentos para enojarse y duros de pelar. Se van si arden las hojas.
oneShot-creature-shrews = Hambrientas, incansables y venenosas. Hacen prisioneros cuando pueden.
oneShot-creature-workers = Tallan y acarrean. Valientes tras un muro, y en ningún otro sitio.
oneShot-creature-runner = Llega envenenado, y cualquier ratón puede tratarlo desde su ficha.
oneShot-creature-barricades = Planchas de corteza. Mientras quede una, cada ratón tiene +2 a Esquiva.
oneShot-creature-cultists = Encapuchadas con mudas de serpiente. Se dispersan si cae la sacerdotisa.
oneShot-creature-priestess = Habla en nombre del dios, y lo teme más que nadie.
oneShot-creature-snake = Demasiado fuerte para una lucha limpia. Torpe por el frío, atrapa lo que tenga más cerca.
oneShot-creature-pumpkin = Hueca, y aún pesa como cuarenta ratones. Va sobre rodillos, con todos a las cuerdas.
oneShot-scene-road-text = Una sola calabaza silvestre alimentará a Oakendale hasta mediado el invierno. Seis obreros van a tallar una y arrastrarla a casa, y este año han contratado guardias: alguien vio escorpiones entre las matas. La marcha empieza al alba, sobre una fina escarcha.
oneShot-scene-road-notes =
    Muestra «Se buscan guardias». Que cada jugador diga quién es y por qué necesita la paga.
    - Una carreta se atasca en el arroyo: Acarreo o Maña contra 9, para enseñar los dados. Con un éxito parcial sale, pero se empapa ese ratón, o el almuerzo. Si todos fallan, llegan al anochecer.
    - Rastreo contra 9 da la pista. Con un éxito parcial, alguien los ve buscar desde la hierba.
oneShot-scene-patch-text = Las calabazas se alzan como colinas naranjas. Los obreros no dan un paso más. Delante, bajo las anchas hojas, suena un chasquido seco, y otro le responde.
oneShot-scene-patch-notes =
    Pide Vigilancia contra 9. Si alguien tiene éxito, actúan primero los ratones; si no, los escorpiones. Un éxito parcial llega a tiempo, pero ese ratón queda junto al aguijón.
    Su armadura detiene 2, así que el Enfoque y la magia importan. Un aguijón que hiere lleva veneno. El fuego o un buen Disfraz los ahuyenta sin lucha. Da la pista después.
oneShot-scene-carving-text = Los obreros abren una puerta en la mejor calabaza y empiezan a sacar semillas. Tardarán hasta mañana. Al anochecer ya se puede dormir dentro, y alguien le ha tallado una cara y encendido una vela.
oneShot-scene-carving-notes =
    Un respiro: deja que traten el veneno desde sus fichas y hablen con los obreros. Pregunta qué hacen con el campamento.
    Cada éxito en Acarreo o Maña contra 9, o con Moldeo, levanta una barricada de corteza, hasta tres: añádelas abajo. Un éxito parcial también levanta una, pero los martillazos se oyen de lejos.
    Si están malheridos, deja pasar una Noche y trae al mensajero en la segunda.
oneShot-scene-runner-text = Un ratón de otra cuadrilla se desploma en la puerta, con el hombro desgarrado. «Musarañas», dice. «Docenas. No mataron a los demás. Los ataron». Empieza a trabársele la lengua.
oneShot-scene-runner-notes =
    Sácalo. Está envenenado, así que cada ficha tiene un botón para tratarlo; un éxito parcial basta, pero gasta la última venda. Una vez tratado, da las pistas.
    Si no, lucha contra el veneno en cada escena nueva, y se desmaya al tercer fallo. No está para pelear.
oneShot-scene-ring-text = Los grillos han callado. Allí donde acaba la luz de la vela hay ojillos húmedos por todas partes, y empieza un cántico agudo. El cerco no tiene huecos.
oneShot-scene-ring-notes =
    Dales unos minutos para prepararse: todos pueden tomar Enfoque, y hay tiempo para otra barricada. El mapa muestra cómo están.
    - Escabullirse por la hierba alta es Sigilo contra 11. Con un éxito parcial pasan, pero sin su arma.
    - Un Susurro permite negociar: da la pista.
oneShot-scene-siege-text = El cántico se quiebra en un alarido. Entran por la puerta, por los ojos tallados y por la tapa, todas a la vez.
oneShot-scene-siege-notes =
    Abre el mapa, y pregunta quién defiende la puerta, los ojos y la tapa.
    - Empiezan las musarañas, y dedican su primer turno a las barricadas: toca las musarañas y luego las barricadas.
    - Después, toca **Atacar** para lanzarlas contra los ratones, y deja que los obreros respondan. Con cinco o seis jugadores, saca una segunda oleada de cuatro.
    - Huyen cuando quedan dos. Si ganan los ratones, quizá las sigan, por la otra cuadrilla.
    - Si caen todos los ratones, márcalos en cautiverio, reanímalos y pasa a la guarida.
oneShot-scene-hollow-text = Bajo las raíces de un olmo muerto cuelgan mudas de piel como estandartes. Una fila de ratones atados yace ante una piedra plana. Detrás, en la oscuridad, un anillo grueso como una carreta se desliza sobre otro.
oneShot-scene-hollow-notes =
    - Los cautivos no tienen armas hasta que se liberan: Acrobacias o Fuerza contra 11, o magia. Con un éxito parcial quedan libres, pero una sectaria lo ve.
    - Erudición contra 9 descifra la muda escrita. Con un éxito parcial les lleva su turno. Revela el rito, desde tu preparación, a quien la lea o escuche el cántico.
    - La sacerdotisa despierta al dios al final de la ronda 3: sácalo entonces. Atrapa a quien esté más cerca de la piedra, musaraña o ratón. Huir es un buen final.
oneShot-scene-haul-text = La mañana llega blanca de escarcha. Los obreros colocan rodillos, anudan las cuerdas y se escupen en las patas. Hasta Oakendale quedan un talud, un arroyo y una larga bajada, y la calabaza piensa ir a su aire en los tres.
oneShot-scene-haul-notes =
    Saca la calabaza. En cada tramo, pregunta cómo lo afrontan, pide su prueba y toca **Avanzar**: la app lleva la cuenta.
    - **El talud:** Acarreo o Escalada contra 11. El precio: se rompe una cuerda. El golpe: rueda hacia atrás sobre la carreta.
    - **El arroyo:** Natación o Maña contra 11. El precio: la corriente se lleva un morral. El golpe: encuentra una roca.
    - **La bajada:** Acrobacias o Vigilancia contra 11. El precio: alguien baja montado en ella. El golpe: choca con el portón.

    Si liberaron a la otra cuadrilla, o tienen un buen plan o conjuro, pide tú la prueba, 2 más fácil.
oneShot-scene-home-text = La calabaza sube por la calle mayor sobre rodillos, chamuscada, mordida y todavía sonriente. Hay un farol en cada ventana. Están contando a los que vuelven.
oneShot-scene-home-notes =
    Entera, la calabaza alimenta a Oakendale hasta mediado el invierno, y la paga se duplica. Magullada, da sopa para un mes. En pedazos, una sola y gloriosa noche de tartas.
    Pide a cada jugador una cosa que haga su ratón esa noche. Da un punto de héroe a quien la mesa diga que lo merece. Un sacerdote debe un informe y una crónica. Luego abre Las últimas páginas, en los resúmenes.
oneShot-rite-text = Tres vidas calientes sobre la piedra antes de la primera nieve, y el dios duerme hasta la primavera sin cazar a quienes lo alimentaron.
oneShot-rite-notes = No tienen por qué ser ratones. La sacerdotisa lo sabe, y no se lo ha dicho a nadie.
oneShot-campaign =
    # Qué está pasando
    Bajo el olmo muerto vive una serpiente, y las musarañas la llaman dios. Cada otoño le dan tres vidas, para que se duerma sin cazarlas. Este año la helada llegó pronto y sus trampas están vacías, así que la sacerdotisa las ha lanzado contra las cuadrillas de la cosecha. Sus túneles son lo que empujó a los escorpiones a las matas.
    A la serpiente le da igual lo que come. La sacerdotisa lo sabe, y teme lo que harían las demás si lo supieran.
    # La velada
    Unas tres horas, para entre dos y seis ratones. Lee cada escena, juega sus notas y pasa a la siguiente.
    - **Primera hora:** el camino, los escorpiones y el campamento. Enseña las pruebas y el combate.
    - **Segunda hora:** el mensajero, el cerco y el asedio.
    - **Última hora:** la guarida y el arrastre. Si falta tiempo y no se llevaron a nadie, sáltate la guarida: toca **Escena** y elige el arrastre.

    Con dos ratones, saca la mitad de musarañas y sectarias, desde **Criatura**.
    # Leer una tirada
    - **Un fallo** hace avanzar la historia, a peor. Nunca pidas dos veces la misma tirada.
    - **Un éxito parcial** logra lo que se intentaba, con un precio: tiempo, ruido o algo que se lleva. Las notas proponen uno para cada prueba.
    - **Un éxito aplastante** gana algo más. Pregunta al jugador qué.
oneShot-place-oakendale = Noventa ratones entre las raíces de un roble, con el granero a un tercio.
oneShot-place-brook = En el vado cubre hasta el pecho, y está helado. A estas alturas del año no vive en él nada mayor que un ratón.
oneShot-place-vines = Sombrías, ásperas y secas como la yesca. Un ratón puede ir por encima de los tallos; un escorpión, no.
oneShot-place-camp = La calabaza vaciada: una sala redonda, una vela y un montón de semillas resbaladizas. Tiene tres entradas.
oneShot-place-lid = Solo está apoyada. Quien la levanta cae sobre la vela, y desde arriba un ratón ve todo el cerco.
oneShot-place-eyes = Altos y estrechos: una musaraña cada vez, de cabeza. Buen puesto para un arco o una honda.
oneShot-place-door = Caben dos ratones codo con codo. Aquí van primero las barricadas, y también casi todas las musarañas.
oneShot-place-grass = Está llena de sendas de musaraña. Todas acaban llevando al olmo muerto.
oneShot-place-elm = Una entrada ancha, y una grieta del tamaño de un ratón tras la piedra. El aire frío entorpece a la serpiente.
oneShot-clue-road-1 = Unas huellas pequeñas y apresuradas van en la misma dirección. Hay docenas, y no son de ratón.
oneShot-clue-patch-1 = Los escorpiones no tienen nido aquí. Llevan el lomo cubierto de tierra negra: algo los sacó del suyo.
oneShot-clue-runner-1 = Las musarañas venían cantando sobre un dios que tiene hambre antes de su sueño invernal.
oneShot-clue-runner-2 = Arrastraron a la otra cuadrilla hacia un olmo muerto, con cuidado de no hacerles mucho daño.
oneShot-clue-ring-1 = Las musarañas quieren tres ratones vivos, les da igual cuáles. Suenan más asustadas que feroces.
oneShot-clue-hollow-1 = Entre los huesos viejos junto a la piedra hay de rana, de pajarillo y de muchísimas musarañas.
oneShot-handout-notice =
    Seis obreros salen el jueves a por la calabaza del invierno, y les gustaría volver.
    Se buscan ratones de nervios templados, con armas propias. Dos noches fuera. Algunos escorpiones.
    Doce avellanas por cabeza, el doble si llega entera.
    Razón: doña Bardana, en el granero. Abstenerse poetas.
oneShot-handout-skin =
    De la vieja sacerdotisa a la siguiente.
    Tres vidas calientes antes de la nieve, y duerme. Eso es verdad.
    Les dije que pide ratones. Nunca ha pedido nada. El año del hambre se llevó a mis hermanas, y durmió igual de bien.
    Atrapa lo que tiene más cerca. Ponte al fondo.
