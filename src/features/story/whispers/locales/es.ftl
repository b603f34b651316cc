## Showing a handout

show-title = Mostrar un documento
show-everyone = Todos
show-takeDown = Quitarlo de la pantalla
show-toOne = O a una sola persona, como un susurro que no se puede retirar:
show-again = { $name }, que ya lo tiene
show-shownTo = Mostrado solo a { $name }.
show-blank = Este documento está en blanco. Escríbelo antes en tu preparación.
show-gone = Este documento se ha eliminado.
