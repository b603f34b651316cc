## Drafts

draft-title = Borradores
draft-empty = Prepara aquí un suceso o una criatura. Se enciende en tu pantalla de inicio en cuanto haya con qué pagarlo.
draft-add = Preparar un suceso o una criatura
draft-unnamed = Borrador nuevo
draft-field-name = Su nombre (todos lo ven)
draft-field-text = Lo que ven los jugadores
draft-field-remains = Lo que deja atrás (opcional)
draft-field-remainsClue = Lo que revela estudiarlo
draft-remainsShown = Sus restos son ya un objeto del pueblo, que guarda su pista.
draft-kind = Qué es
draft-kind-event = Suceso
draft-kind-hd = Criatura: la hieren golpes
draft-kind-sd = Criatura: la hieren rituales
draft-harms = El tipo de daño
draft-harms-hp = Daño, a los PV
draft-harms-sp = Conmoción, a los PE
draft-dice = Dados
draft-remove = Quitar este borrador
draft-happened = Ya ocurrió
draft-needsName = Le falta un nombre
draft-needs =
    { $points ->
        [0] Listo
        [one] Falta { $points } escalofrío
       *[other] Faltan { $points } escalofríos
    }
draft-unleash = Desatar…
unleash-ready = Borradores listos
unleash-for = Desatar por { $cost }
unleash-named = Desatar: { $name }
unleash-title = Todos los jugadores leerán esto
unleash-paidBy = Paga { $name }, que guarda { $holds }. Los jugadores no lo sabrán.
unleash-copies = Cuántas, en horda
unleash-now =
    { $cost ->
        [one] Desatar por { $cost } escalofrío
       *[other] Desatar por { $cost } escalofríos
    }
remains-due = Para estudiar: { $name }
remains-dueWhy = Tras «{ $of }», los jugadores pueden encontrar un objeto: «{ $name }». No se puede deshacer.
remains-show = Mostrar los restos
prepared-later = Más tarde

## Divined times

divined-title = Marcar una hora augurada
divined-next = Hora augurada: día { $day }
divined-explain = El día que marques, una horda puede surgir en cualquier parte. Solo tú ves la marca: que un presagio avise a los jugadores.
divined-day =
    { $ahead ->
        [0] Día { $day }: hoy
        [1] Día { $day }: mañana
       *[other] Día { $day }: en { $ahead } días
    }
divined-ahead = Dentro de cuántos días
divined-mark = Marcar el día { $day }
divined-unmark = Desmarcar el día { $day }
divined-due = El día { $day } es la hora augurada
divined-dueWhy = Hasta la próxima mañana, cada criatura extra cuesta 1 escalofrío, en todo el pueblo.
divined-seen = Entendido

## Truths

truth-title = Verdades
truth-explain = Cada nivel lleva al grupo más adentro. Escribe lo que descubre allí, y se te ofrecerá cuando llegue.
truth-of = La verdad del nivel { $level }
truth-told = Nivel { $level }: contada
truth-add = Escribir la verdad del nivel { $level }
truth-leadsTo = Lleva a la verdad
truth-none = Ninguna
truth-clues =
    { $all ->
        [0] Aún no hay pistas que lleven aquí
       *[other] Pistas halladas: { $found } de { $all }
    }
truth-tellNow = Contarla…
truth-due = Puedes contar la verdad del nivel { $level }
truth-tell = Contárselo

## Backgrounds

backgrounds-title = Quiénes son
backgrounds-empty = Los jugadores pueden responder a «¿Quién soy?» desde su ficha. La gente que nombren aparece aquí, para que la pongas en peligro.

## How to run an evening
##
## Each step has a text of the same number. The texts quote the labels of buttons.

evening-title = Cómo dirigir una velada
evening-offer = Ofrecerlo en el inicio en la primera sesión. Siempre está en Sesión.
evening-step-1 = Reúne a la mesa.
evening-text-1 = Invita a los jugadores, y acuerden líneas y velos en Mesa. Pregunta a cada cual dónde está su personaje al empezar el día.
evening-step-2 = Describe.
evening-text-2 = Muestra un lugar corriente con un detalle que no encaja, y pregunta qué hacen. Si puede salir mal, pide una prueba en Dados.
evening-step-3 = Sigue los escalofríos.
evening-text-3 = Los jugadores los dan a lo que les inquieta: muéstrales más de eso. Añade tu reserva con +. Si se quedan sin ellos, da más en Escalofrío.
evening-step-4 = Deja que indaguen.
evening-text-4 = Cuando indagan o estudian, una tarjeta te ofrece los PX. Que siempre descubran algo.
evening-step-5 = Golpea.
evening-text-5 = Dos o tres veces por noche, toca Gastar para un suceso o una criatura. Un dado basta al principio. Luego da PX por verlo y sobrevivir.
evening-step-6 = Déjales respirar.
evening-text-6 = Una buena escena con alguien da lazos, que curan. Mañana también. Caer a 0 corrompe al personaje, pero no lo mata.
evening-step-7 = Acaba con una pregunta.
evening-text-7 = Termina en Sesión, y lee la Gaceta en voz alta.

## Suggestions for an event
##
## By the kind of thing that pays, and by damage (hp) or shock (sp). Each is public as it stands, and becomes a
## name, so it has at most 80 characters.

idea-title = Ideas para un suceso
idea-andFears = { $count } más de los jugadores, e ideas
idea-others = Otras tres
idea-person-hp-1 = Te da la mano, y el frío te sube hasta el hombro
idea-person-hp-2 = Alguien tose, y son tus pulmones los que se llenan de agua turbia
idea-person-hp-3 = Tararea una nota grave hasta que se te aflojan los dientes
idea-person-hp-4 = Te pisa la sombra, y algo cede en tu tobillo
idea-person-hp-5 = El té que te sirvió todavía se mueve, por dentro
idea-person-hp-6 = Bosteza, y las avispas salen de una en una
idea-person-hp-7 = Corta un hilo suelto, y se te abren las viejas cicatrices
idea-person-hp-8 = Contiene el aliento, y tú no puedes tomar el tuyo
idea-person-hp-9 = Te abraza al despedirse, con más brazos de los que traía
idea-person-hp-10 = Silba una vez, y todos los perros de la calle van a por ti
idea-person-hp-11 = Te señala, y sus moretones se mudan a tu piel
idea-person-hp-12 = Rejuvenece diez años, y tú apenas te tienes en pie
idea-person-sp-1 = Dice lo que ibas a decir, un segundo antes
idea-person-sp-2 = Se da la vuelta, y la misma sonrisa está del otro lado
idea-person-sp-3 = Te cuenta lo bonito que fue tu entierro
idea-person-sp-4 = Sus labios se detienen, y la voz de tu madre sigue
idea-person-sp-5 = Te saluda desde la otra acera mientras sigue a tu lado
idea-person-sp-6 = Te pregunta por el sueño que nunca le contaste a nadie
idea-person-sp-7 = Parpadea, y toda la calle parpadea a la vez
idea-person-sp-8 = Su reflejo dice «corre» mientras la charla continúa
idea-person-sp-9 = Cuenta al grupo dos veces, y las dos le sobra alguien
idea-person-sp-10 = Sale en todas tus fotos de infancia, con la misma edad
idea-person-sp-11 = Se para a media palabra y cuelga, como un abrigo en su percha
idea-person-sp-12 = Te llama por otro nombre, y tú respondes
idea-place-hp-1 = El suelo toma aire, y te traga hasta las rodillas
idea-place-hp-2 = Todos los clavos se sueltan y se giran hacia ti
idea-place-hp-3 = Pasa una riada de hace sesenta años, a la altura del pecho
idea-place-hp-4 = La escarcha corre por el suelo y te sube por las piernas
idea-place-hp-5 = Durante tres segundos, abajo queda hacia la izquierda
idea-place-hp-6 = El aire se llena del humo de un fuego apagado hace años
idea-place-hp-7 = Unas raíces pálidas te han ido cosiendo los zapatos a la tierra
idea-place-hp-8 = Todos los cristales se abomban hacia ti, esperan y estallan
idea-place-hp-9 = La salida se estrecha contigo dentro
idea-place-hp-10 = Suena una campana muy abajo, y te sangran los oídos
idea-place-hp-11 = Caen estorninos como granizo, todavía tibios
idea-place-hp-12 = Algo enorme pasa caminando, y tú estás en medio
idea-place-sp-1 = Al salir, se cruzan con ustedes mismos entrando
idea-place-sp-2 = Sus nombres están grabados aquí, bajo cuarenta años de musgo
idea-place-sp-3 = El eco responde primero
idea-place-sp-4 = Todas las sombras giran hacia el mismo trozo de suelo
idea-place-sp-5 = Tu cuarto está aquí, y alguien duerme en tu cama
idea-place-sp-6 = Los grillos callan, y uno de ellos dice «perdón»
idea-place-sp-7 = Parpadeas, ya anochece, y tienes las manos llenas de barro
idea-place-sp-8 = Hay estrellas a mediodía, y no son las nuestras
idea-place-sp-9 = Alguien, bajo tus pies, copia tus pasos
idea-place-sp-10 = Tus abuelos pasan corriendo, de niños, sin mirar atrás
idea-place-sp-11 = Se va la luz, y alguien te toma con cuidado las dos manos
idea-place-sp-12 = Hay un plato puesto para cada uno, y todos están tibios
idea-item-hp-1 = Se vuelve tan pesado que arrastra a todos al suelo
idea-item-hp-2 = Se agrieta, y la misma grieta se abre en tu brazo
idea-item-hp-3 = Se bebe el calor de todo el que esté a diez pasos
idea-item-hp-4 = Hace tictac, y tu corazón intenta seguirle el ritmo
idea-item-hp-5 = De dentro sale un pelo largo y mojado que busca las gargantas
idea-item-hp-6 = Destella una vez, y te quema la piel bajo la ropa
idea-item-hp-7 = Suelta un polvo gris que echa raíces donde lo respiras
idea-item-hp-8 = Llaves, monedas y empastes se arrancan para ir hacia él
idea-item-hp-9 = Tiene dientecitos por el lado que no miraste
idea-item-hp-10 = Su óxido se te pasa a los dedos, y se te traban los nudillos
idea-item-hp-11 = Todos empiezan a toser trocitos de eso
idea-item-hp-12 = Se cae de la mesa, y son ustedes quienes dan contra el suelo
idea-item-sp-1 = Lo tiraron lejos, y ahora está en todos sus bolsillos
idea-item-sp-2 = Reproduce esta conversación, y también cómo termina
idea-item-sp-3 = Lleva una etiqueta con tu letra: «No dejen que me lo quede»
idea-item-sp-4 = Está tibio, y suspira cuando lo sueltas
idea-item-sp-5 = Todos recuerdan que se lo regalaron al cumplir seis años
idea-item-sp-6 = Refleja la habitación, sin ninguno de ustedes
idea-item-sp-7 = Dentro, algo diminuto golpea y llora tu nombre
idea-item-sp-8 = Proyecta la sombra de un niño arrodillado
idea-item-sp-9 = Lo tocas, y ya no recuerdas la cara de tu madre
idea-item-sp-10 = Está un poco más cerca cada vez que apartas la vista
idea-item-sp-11 = Le susurra una fecha a cada uno, y una es la semana que viene
idea-item-sp-12 = Por un momento están dentro, viendo sus propias caras desde abajo
