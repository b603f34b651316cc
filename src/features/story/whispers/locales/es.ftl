## Showing a handout

show-title = Mostrar un documento
show-everyone = Todos
show-takeDown = Quitarlo de la pantalla
show-toOne = O a una sola persona, como un susurro que no se puede retirar:
show-again = { $name }, que ya lo tiene
show-shownTo = Mostrado solo a { $name }.
show-blank = Este documento está en blanco. Escríbelo antes en tu preparación.
show-gone = Este documento se ha eliminado.

## A handout on a player’s phone

handout-title = Documentos
handout-unnamed = Sin título
handout-forAll = El DJ te enseña esto
handout-forOne = Solo para { $name }
handout-shield = El DJ te lo pasa en secreto. Cuidado con quién mira.
handout-unfold = Desdoblarlo
handout-keep = Guardarlo en el bolsillo

## The pocket

pocket-of = El bolsillo { DE($name) }
pocket-empty = Nada todavía. Las cartas, recortes e imágenes que te enseñe el DJ se quedan aquí.
pocket-alone = Recibido en secreto

## Whispers

whisper-title = Susurros
whisper-with = Susurros con { $name }
whisper-to = Susurrar { A($name) }
whisper-toGm = Susurrar al DJ
whisper-send = Susurrar
whisper-final = Ningún otro teléfono lo muestra. No se puede retirar.
whisper-for = Un susurro para { $name }, en el bolsillo.
whisper-mark = Susurro
whisper-from = { $name } te ha susurrado algo.
whisper-openThread = Leerlo
whisper-unfold =
    { $count ->
        [one] Leer el susurro nuevo
       *[other] Leer { $count } susurros nuevos
    }
whisper-showEarlier =
    { $count ->
        [one] Ver el anterior
       *[other] Ver los { $count } anteriores
    }
whisper-handout = Documento: { $name }
whisper-state-sent = aún no le ha llegado al DJ
whisper-state-lost = no llegó: la mesa tiene otro DJ
whisper-standingIn = Estás sustituyendo { A($name) }. Sus susurros se quedan en su propio teléfono.
whisper-hasStandIn = Los susurros van al teléfono { DE($name) }, no a quien juega en su lugar.
whisper-earlierMayCome = Si hubo susurros antes de este teléfono, llegarán aquí cuando el DJ lo apruebe.
whisper-newPhone = { $name } está en otro teléfono
whisper-newPhoneWhy =
    { $count ->
        [one] Cualquiera puede tomar un personaje. ¿Debe recibir ese teléfono el susurro anterior? No se puede retirar.
       *[other] Cualquiera puede tomar un personaje. ¿Debe recibir ese teléfono los { $count } susurros anteriores? No se pueden retirar.
    }
whisper-withhold = No enviar
whisper-pass =
    { $count ->
        [one] Enviarlo
       *[other] Enviarlos
    }
whisper-passAfterAll =
    { $count ->
        [one] Enviar el susurro anterior a su nuevo teléfono, sin vuelta atrás
       *[other] Enviar los { $count } susurros anteriores a su nuevo teléfono, sin vuelta atrás
    }
whisper-passed =
    { $count ->
        [one] Se envió el susurro anterior al nuevo teléfono { DE($name) }.
       *[other] Se enviaron { $count } susurros al nuevo teléfono { DE($name) }.
    }

## The GM’s list of threads and handouts

tell-nobody = Cuando alguien tenga un personaje, podrás susurrarle aquí.
tell-unread = { $count } sin leer
tell-newPhone = En otro teléfono
tell-noHandouts = Escribe una carta o un recorte, o añade una imagen, en tu preparación. Luego muéstralo desde aquí.
tell-shown = Mostrado
tell-takeDown = Quitar «{ $name }» de la pantalla
