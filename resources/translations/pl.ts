<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl">
<context>
    <name></name>
    <message>
        <source>Start a new game?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game of {game} is not finished. It would be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the new game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit Kitchen Table?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game is not finished. It would be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table is covered, and nothing moves until you go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is {name} leaving?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The others play on. There is no way back into this game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>{others} and {last}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>+%n run(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>no penalty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Just for {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The window switches to it on this player&apos;s turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same</source>
        <comment>the language of everyone else</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extra runs of sand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no clock, the re-roll stays open all turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding no word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spare a young player the lost points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Costs points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Costs nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words that count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any word: all that the spell checker knows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nouns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two games, one laptop, everybody plays</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <comment>players</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>*{game}* with {names} · {progress}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>House rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play by the printed rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step {step} of {steps}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat the lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip the lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this lesson, go on here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Firefly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shooting Star</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full Moon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Galaxy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number by number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round by round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone marks, then the next number is turned over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each plays all nine numbers, then passes the laptop on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>round {round} of {rounds}</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n moon(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Your rank: {rank}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{rank} starts at {points}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level on points, so the most moons decide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lucky Box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark numbers and chain bonuses. 1–12 players.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep three cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You score by *filling cards*. Pick the three that the arrow shows, then *Keep*.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark the 4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number is turned over, and you mark *one* square. Gold squares fit for free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>*Done* ends your turn, and the next number comes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the 9 into a 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each *lightning* moves the number one step, and after ^9^ comes ^1^. A dashed square shows its price.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That cost one lightning. You have three left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark the 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work on one row: a *full row or column* earns the bonus at its end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One more square, and the top row is full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark this 3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let&apos;s make a slip on purpose, on the wrong card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase the mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until you press Done, the *eraser* takes back any mark of this turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now fill the row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This 3 fills the row, and earns its bonus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use your bonus 5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bonus is a *free mark*. This one fills a column too: that is a *chain*.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column gave you a *star*. Stars and moons score too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game has *4 rounds* of 9 numbers. A full card scores *15* in round 1, less later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill your cards to score. You start with *4 lightning* and keep *3 cards of 5*. There are *4 rounds*. In each, *9 numbers* are turned over from a deck that has 1 to 9 twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards lie face up, so nothing that a player holds is secret: click a player to see theirs. The 60 cards are our own. Seven or more players use two decks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For each number, everyone marks *one free square* that shows it, on any of their cards. Until you press Done, you can erase this turn&apos;s marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you have a free square with the very number, you must mark something. If not, you may skip. You never have to spend lightning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each lightning that you spend moves the number *one step* up or down, for you alone. The numbers form a ring: *after 9 comes 1*. A dashed square shows its price.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shorter way round is always taken, so a mark costs 4 lightning at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bonuses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A full row or column earns the bonus at its end. A *number* marks that number on any of your cards, and *?* marks any square. These marks can fill more lines: a *chain*. Take waiting bonuses in any order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bonus mark can&apos;t be saved or changed with lightning. It must be used while a square fits it, and it is lost as soon as none does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End of a round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each full card scores *15, 12, 10 or 8* in rounds 1 to 4, and is wiped and discarded. The round&apos;s stars score *1, 4 or 9* in all. Then you keep *1 new card of 3*. Unfinished cards keep their marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fourth star in a round does nothing. If all your cards are full, you rest until the next round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Final score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every *two marks* on unfinished cards score 1. The *most moons* score +6, and with three or more players the fewest score ^−6^. Alone, 0 to 6 moons score −6, −2, 0, 1, 3, 6, 10. A tie for the win goes to the most moons.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players level on moons each get the full +6 or −6, or both if all are level. A tie on points and moons is a shared win. Only those who finish count for moons.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to a lit square with that number, or pick that card of a draft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space</source>
        <comment>the key</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark the square that has the ring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase the last mark; Backspace does it too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number {place} of 9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each lightning moves the number by 1, for you alone. 9 and 1 are neighbours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as they were when the round began</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards of {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Pick %n more</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Keep</source>
        <comment>the picked cards</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass the laptop to {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone else, look away: you will get the same nine numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show my numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round {round} of {rounds} · a full card scores {points}</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{name}, keep %n card(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} filled %n card(s)!</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>or pick another waiting bonus first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bonus, {name}: mark any square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bonus, {name}: mark {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>or erase, and try another way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a fourth star in a round does nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a bonus was lost: no square fits it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marked!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, press Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, all your cards are full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>you can rest until the next round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, nothing fits {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the turn passes by itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, no free {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spend lightning on a dashed square, or skip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>or spend lightning on a dashed square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, mark {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a full row or column earns the bonus at its end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round {round} scored {cards} for cards + {stars} for stars</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>This needs %n lightning, and you have {have}</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>This bonus marks only {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marked in an earlier turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One mark for each number. To move it, erase it first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the end, 0 to 6 moons score −6, −2, 0, 1, 3, 6, 10</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the end, the most moons score +6</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the end, the most moons score +6 and the fewest −6</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>playing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>done</source>
        <comment>a player</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>next</source>
        <comment>a player</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waiting</source>
        <comment>a player</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a name, or let someone leave. The others play on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Well played, {name}!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>A win shared by %n player(s)!</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>{names} share the win!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Got it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gold button, or what has the ring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the ring to the next thing to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the ring to any symbol, to have it explained</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back, or pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The spell checker is missing, so there are no spelling hints and no “any word” help. Install Enchant with Polish and English; on Debian: {packages}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the window. The words are chosen for each game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice, cards, the marker and the last seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wherever there is room for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black tables and white cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Less motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing tumbles, flips or flies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a television. F11 does it too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quick solo play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alone at Lucky Box, a turn ends without Done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write your names in the order that you sit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the sound off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the sound on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dice show: {faces}</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) left</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Ten dice make ten letters at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A re-roll is only for the first run of the sand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This re-roll is spent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ogonek needs an A, C, E, L, N, O, S or Z in the rack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are Polish or English.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Polish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>English</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs of sand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{time} for a turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points to win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reaching the target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a last round, everyone gets as many turns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wins at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One ogonek serves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With one letter each, Polish words are harder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One letter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The points that it costs. The printed rules say 20.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run of sand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its length in seconds. The usual is 30.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{points} of {target} points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No joker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ogonek</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No word</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Target reached in %n throw(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Word of the game: “{word}” for {points}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Word Dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw ten dice and beat the sand. 1–10 players.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End your turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw the dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You throw ten dice and make the *longest noun* that you can. Follow the arrow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay the word PARK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the dice ^P A R K^, or type the letters. Then press *Check word*.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw one die again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PARK is safe; now try for more. Click ^?^ and then ^T^, or type those two keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay GRAM, turning W over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay ^G R A W^, then press the tab under W to turn it into ^M^. Typing M does it too. Z and N turn the same way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay PROGRAM with the joker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is only one R. The *star* is a joker: click it and choose ^R^ for the second one. Long words score far more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try as many words as you like. Only your *best* one counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seven letters score 12</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no joker there would be *4 more*. Now take your second throw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay BĄK with the ogonek</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is Polish for a bumblebee. Lay ^B A^, click the *hook* to make ^Ą^, then add ^K^. On the keyboard the hook is ~.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each ogonek earns *4 points*. English dice have none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a real game you have *one minute* of sand for a turn. The first to *100* wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The youngest starts, and play goes clockwise. Throw all ten dice and make the best noun that you can while the sand runs through *twice*. Each die gives one letter at most. The first to *100 points* wins at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run of sand is 30 seconds. Try any number of words: the best one counts, even if it still lies in the rack when time is up. You may end your turn early.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A word is a *noun* of *3 letters or more*, singular or plural. Abbreviations don&apos;t count. A refused word costs nothing but time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only common nouns in their base form: in Polish pies and psy, but not psa; bieganie, but not niebieganie. No names. After the turn, the table may vote to accept a word that the list lacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turning a die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>*W* turned over is *M*, and *Z* on its side is *N*. It works both ways, and it is not a joker. Type the letter that you want, or press the tab under the die.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A turned die takes an ogonek too, so N can become Ż. The letters on the dice are our own choice, and so are the English dice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jokers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The big star stands for *any letter*, BCD for any *consonant*, and AEO for any *vowel*. A word with no joker in it earns *4 more points*.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A joker can stand for a letter such as Ą by itself, but that earns no ogonek points, and an ogonek never attaches to a joker. English Y is both a vowel and a consonant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On Polish dice, the hook turns A, C, E, L, N, O, S and Z into *Ą, Ć, Ę, Ł, Ń, Ó, Ś* and *Ź or Ż*. It adds no length, but earns *4 points* each time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One ogonek serves every letter of the word that needs it. A house rule can limit it to one letter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re-roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The question mark lets you throw *any one die* again, but only during the *first run* of the sand. It adds no time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each question mark works once. It may re-roll itself, and a new one gives another re-roll. A word counts only if the dice can still spell it when the turn ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words of 3 to 10 letters score *1, 2, 4, 8, 12, 16, 20* and *25*. Add *4* if there is no joker, and *4* for each ogonek. With no word you ^lose 20^, and a total can go below zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If a word can be laid in several ways, the best one counts. With the house rule of a last round, everyone gets as many turns, and a tie is shared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay a letter; the dice follow by themselves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put an ogonek on the letter before it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re-roll: then type the face of the die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a letter back; Left and Right move along the word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shuffle the dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, your turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes, end it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep looking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Don&apos;t re-roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The word list would not take this from {name}. If the table agrees, it counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No, keep “{word}” for {points}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No, score {points}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See the result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next throw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next: {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Polish nouns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>English nouns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone, does it count?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No word this time, {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{name} scores %n point(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>{name}, pick a die to throw again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, end the turn with no word?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, make a word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, make a noun</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) to go.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The sand waits until you throw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Helps: {helps}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>*{word}* is too short: a word needs 3 letters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>*{word}* is an abbreviation, and those don&apos;t count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>*{word}* is a word, but not a common noun in its base form.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>*{word}* is not in the word list. The table can vote on it after the turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Having no word costs %n point(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>*{word}* counts only while the dice can still spell it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dice no longer spell *{word}*.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>^{word}^ counts, for {points}! Try for more, or end the turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s): worth {points} if it counts.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No Polish keys? Type ~ after a letter for its ogonek.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a word, or click or drag the dice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best so far: *{word}* {sum} = ^{points}^</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instead of *{word}*, did you mean: ^{spellings}^?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click one of the best words to see it laid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>re-roll open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>re-roll open for {time}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No die is left for *{letters}*.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {line}: {bonus}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column {line}: {bonus}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card {id}</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Costs %n lightning</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>marked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>free</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>fits for %n lightning</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>fits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{number}, {state}. Card {id}, row {row}, column {column}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card {id} on offer: {numbers}. Rows: {rows}. Columns: {columns}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting bonus: {bonus}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take your bonuses in any order: pick one, then a square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This turn: {marks}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your marks in this turn, each with the bonuses that it earned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cards that you hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbers so far: {numbers}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nine numbers are turned over in each round. The gold one is in play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck has each number twice. A dot is a card that has not come up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still in the number deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leftover marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round {round}. Full cards: {cards}. Stars: {stars}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this round a full card scores {points}, and stars score 1, 4 or 9 in all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round {round}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the end, every two marks on unfinished cards score 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>star</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>moon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one lightning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two lightning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no bonus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill this line to mark any free square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill this line for a star. One, two or three in a round score 1, 4 or 9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill this line for a moon. Moons score at the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill this line for one lightning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill this line for two lightning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line has no bonus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill this line to mark a {number} on any of your cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most {count} letters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That name is taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Youngest?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Youngest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The youngest starts, and play goes clockwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Helps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More time, no penalty, any word, or a language of their own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A language of their own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Die: {face}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Die: {face}, as letter {place} of the word: {letter}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn it over to get {letter}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any-letter joker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>consonant joker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vowel joker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ogonek</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>re-roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joker: stands for any letter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joker: stands for any consonant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joker: stands for any vowel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ogonek: turns A into Ą, L into Ł and so on, for +4 each time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re-roll any one die, in the first run of the sand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No die gives {letter}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change {letter} to {other}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change {letter} to another letter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sandglass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the sand has run through, the glass turns over for its next run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run {run} of {runs}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take your time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+{points} no joker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+{points} each ogonek</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{points} no word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In each box: a word&apos;s length above, its points below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no joker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no word</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Best everyday words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best rarer words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This throw held no noun</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept “{word}” for {points}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More words…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
