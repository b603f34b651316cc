game-name = Fireflies
game-about = Children lost in a meadow catch fireflies to light their way home.

newCharacter-title = Who is out after dark?
newCharacter-another = Add a child
newCharacter-explain = Each night you have three swings of your net. Hold as many fireflies as the night is dark, and you take a step. Home is three steps away.
newCharacter-name = Your name
newCharacter-roll = Go out

jar-holds = In your jar: { $count }
jar-swings = Swings left tonight: { $count }. A 1 spills the jar.
jar-home = You are home. Keep catching, to light the way for your friends.
jar-swing = Swing the net
jar-share = Share a firefly
jar-alone = Nobody else is here yet.

figure-jar = Jar
figure-steps = Steps
figure-catching = Still catching

night-dusk = Roll the dark
night-fall = Let night fall
night-next =
    { $dark ->
        [0] Roll the dark to begin a night. Only you will see it.
       *[other] The dark is { $dark }. Hint at it, and let night fall when everyone is ready.
    }

event-arrive = { $who } went out with a net and a jar.
event-catch = { $who } caught { $caught }.
event-spill = { $who } tripped, and lost { $lost }.
event-share = { $who } gave { $to } a firefly.
event-dusk = Dusk came.
event-dark = The dark is { $dark }.
event-night =
    { COUNT($to) ->
        [0] Night fell, with a dark of { $dark }. Nobody could see the path.
       *[other] Night fell, with a dark of { $dark }. { LIST($to) } took a step towards home.
    }

refusal-noSwings = You have no swings left until night falls.
refusal-emptyJar = Your jar is empty.
refusal-alreadyDusk = The dark has been rolled already.
refusal-notDusk = Roll the dark first.

account-jar = { $name }’s jar
account-swings = { $name }’s swings
account-steps = { $name }’s steps

houseRule-tightLids = Tight lids: a spill loses only one firefly
