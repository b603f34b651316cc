## Showing a handout

show-title = Show a handout
show-everyone = Everyone
show-takeDown = Take it off the screen
show-toOne = Or to one player, as a whisper that cannot be taken back:
show-again = { $name }, who has it already
show-shownTo = Shown to { $name } alone.
show-blank = This handout is blank. Write it in Prep first.
show-gone = This handout has been removed.
