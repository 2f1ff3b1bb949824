# Print an optspec for argparse to handle cmd's options that are independent of any subcommand.
function __fish_mathgames_global_optspecs
    string join \n json seed= threads= encoding= q/quiet h/help V/version
end

function __fish_mathgames_needs_command
    # Figure out if the current invocation already has a command.
    set -l cmd (commandline -opc)
    set -e cmd[1]
    argparse -s (__fish_mathgames_global_optspecs) -- $cmd 2>/dev/null
    or return
    if set -q argv[1]
        # Also print the command, so this can be used to figure out what it is.
        echo $argv[1]
        return 1
    end
    return 0
end

function __fish_mathgames_using_subcommand
    set -l cmd (__fish_mathgames_needs_command)
    test -z "$cmd"
    and return 1
    contains -- $cmd[1] $argv
end

complete -c mathgames -n "__fish_mathgames_needs_command" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_needs_command" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_needs_command" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_needs_command" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_needs_command" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_needs_command" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_needs_command" -s V -l version -d 'Print version'
complete -c mathgames -n "__fish_mathgames_needs_command" -f -a "daifugo" -d 'Daifugo in which each winner adds a rule'
complete -c mathgames -n "__fish_mathgames_needs_command" -f -a "dobble" -d 'Decks in which any two cards share one symbol, and seatings in which no two players meet twice'
complete -c mathgames -n "__fish_mathgames_needs_command" -f -a "field" -d 'Calculate in finite fields, with matrices and polynomials'
complete -c mathgames -n "__fish_mathgames_needs_command" -f -a "lightsout" -d 'Lights Out: solve any board in the fewest presses, and make new ones'
complete -c mathgames -n "__fish_mathgames_needs_command" -f -a "nqueens" -d 'Place queens that do not attack each other: find, check, count, complete'
complete -c mathgames -n "__fish_mathgames_needs_command" -f -a "octal" -d 'Octal games such as Kayles: proved periods, Grundy values and winning moves'
complete -c mathgames -n "__fish_mathgames_needs_command" -f -a "prime" -d 'Play, referee and solve Prime Daifugo, Prime Chinchiro and prime chains'
complete -c mathgames -n "__fish_mathgames_needs_command" -f -a "ricochet" -d 'Sliding-robot puzzles: solve them in the fewest moves, make them and play'
complete -c mathgames -n "__fish_mathgames_needs_command" -f -a "sasuge" -d 'A solo gauntlet: eight speed puzzles against one 12-minute clock'
complete -c mathgames -n "__fish_mathgames_needs_command" -f -a "subtraction" -d 'Subtraction games (cloud-walking): periods, winning moves, diagrams and censuses'
complete -c mathgames -n "__fish_mathgames_needs_command" -f -a "trig" -d 'Sine approximations from the mnemonic √k/2'
complete -c mathgames -n "__fish_mathgames_needs_command" -f -a "serve" -d 'Serve every game to the browser, and to the phones in the room'
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and not __fish_seen_subcommand_from replay rules play simulate" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and not __fish_seen_subcommand_from replay rules play simulate" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and not __fish_seen_subcommand_from replay rules play simulate" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and not __fish_seen_subcommand_from replay rules play simulate" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and not __fish_seen_subcommand_from replay rules play simulate" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and not __fish_seen_subcommand_from replay rules play simulate" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and not __fish_seen_subcommand_from replay rules play simulate" -f -a "replay" -d 'Check a recorded game, and tell it move by move'
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and not __fish_seen_subcommand_from replay rules play simulate" -f -a "rules" -d 'List the rules that can be added'
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and not __fish_seen_subcommand_from replay rules play simulate" -f -a "play" -d 'Play in the terminal'
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and not __fish_seen_subcommand_from replay rules play simulate" -f -a "simulate" -d 'Let bots play many games, and sum them up'
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and __fish_seen_subcommand_from replay" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and __fish_seen_subcommand_from replay" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and __fish_seen_subcommand_from replay" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and __fish_seen_subcommand_from replay" -l tables -d 'Draw the table after every deal, and after every move as the player who made it saw it'
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and __fish_seen_subcommand_from replay" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and __fish_seen_subcommand_from replay" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and __fish_seen_subcommand_from replay" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and __fish_seen_subcommand_from rules" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and __fish_seen_subcommand_from rules" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and __fish_seen_subcommand_from rules" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and __fish_seen_subcommand_from rules" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and __fish_seen_subcommand_from rules" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and __fish_seen_subcommand_from rules" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and __fish_seen_subcommand_from play" -l players -d 'How many play, from 3 to 6 [default: 4]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and __fish_seen_subcommand_from play" -l seats -d 'Who sits where, with commas between: each a kind of bot, or else a person\'s name [default: You]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and __fish_seen_subcommand_from play" -l bot -d 'The kind of bot in the other seats [default: steady]' -r -f -a "random\t'makes any move, and now and then a wrong one'
steady\t'sheds weak cards and saves strong ones; unhurried in a race'
quick\t'the same, with twice the speed in a race and more words'"
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and __fish_seen_subcommand_from play" -l record -d 'Save the game to this new file after every move' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and __fish_seen_subcommand_from play" -l resume -d 'Go on with a saved game, and keep saving to its file unless --record names another' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and __fish_seen_subcommand_from play" -l rules -d 'Start with these rules, and play one game unless --match is given: 1..14, or 3,4,10,runs, or none. `daifugo rules` lists them' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and __fish_seen_subcommand_from play" -l clock -d 'Under rule 2, the seconds without a play that clear the table. The bots keep in step [default: 10]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and __fish_seen_subcommand_from play" -l words -d 'Under rule 6, a list of words in kana to use instead of the built-in nouns' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and __fish_seen_subcommand_from play" -l match -d 'Play a match of up to N games, 9 if N is left out, in which the winners add rules' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and __fish_seen_subcommand_from play" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and __fish_seen_subcommand_from play" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and __fish_seen_subcommand_from play" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and __fish_seen_subcommand_from play" -l plain -d 'Play line by line, as on a pipe, instead of on the full screen'
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and __fish_seen_subcommand_from play" -l self-clear -d 'Under rule 1, let a player also clear the table and lead again'
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and __fish_seen_subcommand_from play" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and __fish_seen_subcommand_from play" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and __fish_seen_subcommand_from play" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and __fish_seen_subcommand_from simulate" -l games -d 'How many games to play' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and __fish_seen_subcommand_from simulate" -l players -d 'How many play, from 3 to 6 [default: 4]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and __fish_seen_subcommand_from simulate" -l bots -d 'The kind of bot in each seat, with commas between. A short list repeats' -r -f -a "random\t'makes any move, and now and then a wrong one'
steady\t'sheds weak cards and saves strong ones; unhurried in a race'
quick\t'the same, with twice the speed in a race and more words'"
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and __fish_seen_subcommand_from simulate" -l time-limit -d 'Start no more games after this long' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and __fish_seen_subcommand_from simulate" -l rules -d 'Start with these rules, and play one game unless --match is given: 1..14, or 3,4,10,runs, or none. `daifugo rules` lists them' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and __fish_seen_subcommand_from simulate" -l match -d 'Play a match of up to N games, 9 if N is left out, in which the winners add rules' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and __fish_seen_subcommand_from simulate" -l clock -d 'Under rule 2, the seconds without a play that clear the table. The bots keep in step [default: 10]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and __fish_seen_subcommand_from simulate" -l words -d 'Under rule 6, a list of words in kana to use instead of the built-in nouns' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and __fish_seen_subcommand_from simulate" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and __fish_seen_subcommand_from simulate" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and __fish_seen_subcommand_from simulate" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and __fish_seen_subcommand_from simulate" -l rotate -d 'Move the bots on by a seat after each game, to compare bots and not seats'
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and __fish_seen_subcommand_from simulate" -l self-clear -d 'Under rule 1, let a player also clear the table and lead again'
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and __fish_seen_subcommand_from simulate" -l compare -d 'Tabulate each rule, or each of --rules, alone and stacked on those before it'
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and __fish_seen_subcommand_from simulate" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and __fish_seen_subcommand_from simulate" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand daifugo; and __fish_seen_subcommand_from simulate" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and not __fish_seen_subcommand_from print deck check schedule explain race quadruplet" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and not __fish_seen_subcommand_from print deck check schedule explain race quadruplet" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and not __fish_seen_subcommand_from print deck check schedule explain race quadruplet" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and not __fish_seen_subcommand_from print deck check schedule explain race quadruplet" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and not __fish_seen_subcommand_from print deck check schedule explain race quadruplet" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and not __fish_seen_subcommand_from print deck check schedule explain race quadruplet" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and not __fish_seen_subcommand_from print deck check schedule explain race quadruplet" -f -a "print" -d 'Print a deck of pictures or words: sheets as a PDF, or one PNG or SVG file a card'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and not __fish_seen_subcommand_from print deck check schedule explain race quadruplet" -f -a "deck" -d 'Make a deck in which any two cards share exactly one symbol'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and not __fish_seen_subcommand_from print deck check schedule explain race quadruplet" -f -a "check" -d 'Check a deck, name its faults, and find its missing cards'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and not __fish_seen_subcommand_from print deck check schedule explain race quadruplet" -f -a "schedule" -d 'Seat players at tables, round after round, so that they meet as many others as can be'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and not __fish_seen_subcommand_from print deck check schedule explain race quadruplet" -f -a "explain" -d 'Show step by step how a field makes a seating, and the seating a deck'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and not __fish_seen_subcommand_from print deck check schedule explain race quadruplet" -f -a "race" -d 'Race to spot the symbol that your card shares with the one in the centre'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and not __fish_seen_subcommand_from print deck check schedule explain race quadruplet" -f -a "quadruplet" -d 'A memory game: turn up the four cards that share a number'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -s o -l output -d 'The PDF to write; for png and svg, the folder to write one file a card into' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -l format -d 'What to write' -r -f -a "pdf\t''
png\t''
svg\t''"
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -l dpi -d 'The resolution of png files, in pixels to an inch: from 30 to 600 [default: 300]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -l images -d 'Use the pictures in this folder: PNG, JPEG, WebP, GIF, BMP, TIFF or SVG' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -l words -d 'Use the words in this file, one on each line; with --images, use both' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -l column -d 'Take the names from this column of the list, by its header or its number; several are joined' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -l header-rows -d 'Skip the file\'s first N rows that are not empty, and no others' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -l captions -d 'As --pairs, with the captions in this file: a picture\'s file name and its caption on each line' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -l font -d 'Set words in this TrueType or OpenType font [default: a built-in one, and the system\'s where that lacks a letter]' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -l forms -d 'Whose forms of Chinese characters to use [default: told from the words]' -r -f -a "ja\t''
zh-hans\t''
zh-hant\t''
ko\t''"
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -s k -l symbols-per-card -d 'Symbols on each card, from 2 to 258, or to 33 in print [default: chosen to suit the other options, or 8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -l cards -d 'Keep only this many cards, with the symbols evenly used' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -l symbols -d 'Use at most this many different symbols, and make as many cards as they allow' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -l deck -d 'Print this deck, in any form that `check` reads' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -l first-column -d 'What the deck\'s first column holds, where that is not clear' -r -f -a "labels\t'The cards\' own numbers or names'
symbols\t'Symbols, as the other columns do'"
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -l shape -d 'The outline of a card [default: round, or a rectangle if --size has two sides]' -r -f -a "round\t''
square\t''
hexagon\t''
rectangle\t''"
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -l size -d 'The width of a card in millimetres, from 20 to 300, or a width and a height, as in 63x88 [default: 85]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -l min-size -d 'Make every symbol at least this many millimetres along its longer side' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -l bleed -d 'Carry the background this many millimetres beyond the cut, up to 20' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -l paper -d 'The size of the pages [default: a4]' -r -f -a "a4\t''
letter\t''"
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -l back-image -d 'Add backs that show this picture' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -l replace -d 'Delete an earlier deck\'s cards from the folder, where this deck has fewer'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -l pairs -d 'Show each picture on half of its cards, and its file\'s name on the others; or each word of --words, and the word in the column beside it'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -l keep-duplicates -d 'Print pictures and words even if they are the same as others'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -l fill -d 'Use every picture and word, and make up the next full deck with built-in pictures'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -l cut-lines -d 'Draw a line to cut along [default for pdf]'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -l no-cut-lines -d 'Draw no such line [default for png and svg]'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -l backs -d 'Follow each page with its cards\' backs, for two-sided printing that turns on the long edge'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -l legend -d 'End with a page that names every symbol'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from deck" -s k -l symbols-per-card -d 'Symbols on each card, from 2 to 258, or to 33 in print [default: chosen to suit the other options, or 8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from deck" -l cards -d 'Keep only this many cards, with the symbols evenly used' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from deck" -l symbols -d 'Use at most this many different symbols, and make as many cards as they allow' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from deck" -l names -d 'Name the symbols from this list, which has one name on each line' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from deck" -l column -d 'Take the names from this column of the list, by its header or its number; several are joined' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from deck" -l header-rows -d 'Skip the file\'s first N rows that are not empty, and no others' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from deck" -s o -l output -d 'Write the deck to this file, as JSON if its name ends in .json' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from deck" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from deck" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from deck" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from deck" -l ranks -d 'Name the symbols A, 2, …, 10, J, Q, K: thirteen cards of four'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from deck" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from deck" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from deck" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from check" -l header-rows -d 'Skip the file\'s first N rows that are not empty, and no others' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from check" -l first-column -d 'What the deck\'s first column holds, where that is not clear' -r -f -a "labels\t'The cards\' own numbers or names'
symbols\t'Symbols, as the other columns do'"
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from check" -l time-limit -d 'Stop looking for the missing cards after this long' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from check" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from check" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from check" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from check" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from check" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from check" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from schedule" -l players -d 'How many players there are, up to 4096 [default: those of --names, or else of --history]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from schedule" -l names -d 'Name the players from this list, which has one name on each line' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from schedule" -l column -d 'Take the names from this column of the list, by its header or its number; several are joined' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from schedule" -l header-rows -d 'Skip the file\'s first N rows that are not empty, and no others' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from schedule" -l table-size -d 'How many players sit at each table [default: as in --history]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from schedule" -l rounds -d 'Make exactly this many rounds, with as few repeats as can be found [default: as many as have none]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from schedule" -l effort -d 'Search this many times as long, up to 1000; 0 is for no search at all' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from schedule" -l time-limit -d 'Stop searching after this long, and give the best schedule so far' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from schedule" -l apart -d 'No two of these share a table; give names or numbers' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from schedule" -l together -d 'These always share a table' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from schedule" -l balance -d 'Spread this column of the list, such as a level or a team, evenly over the tables' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from schedule" -l history -d 'Go on from the rounds in this schedule, as JSON or CSV' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from schedule" -l held -d 'Only the first N rounds of the history took place [default: all]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from schedule" -l away -d 'These are in none of the new rounds' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from schedule" -s o -l output -d 'Write to this file: CSV, JSON or PDF by its ending, or else text; may be given several times' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from schedule" -l by -d 'List by round or by person, or make table cards [default: round; all three in a PDF]' -r -f -a "round\t''
person\t''
table\t''"
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from schedule" -l language -d 'The language of the headings in CSV and PDF' -r -f -a "en\t''
ja\t''"
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from schedule" -l paper -d 'The size of a PDF\'s pages' -r -f -a "a4\t''
letter\t''"
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from schedule" -l font -d 'Set a PDF in this TrueType or OpenType font [default: a built-in one, and the system\'s where that lacks a letter]' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from schedule" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from schedule" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from schedule" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from schedule" -l uneven -d 'Seat everybody, with some tables smaller, where the remainder would sit out'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from schedule" -l all-meet -d 'Make the fewest rounds in which every two meet, with everybody seated'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from schedule" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from schedule" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from schedule" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from explain" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from explain" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from explain" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from explain" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from explain" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from explain" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from race" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from race" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from race" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from race" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from race" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from race" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from race" -f -a "play" -d 'Play in the terminal'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from race" -f -a "simulate" -d 'Let bots play many games, and sum them up'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from race" -f -a "replay" -d 'Check a recorded game, and tell it move by move'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from quadruplet" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from quadruplet" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from quadruplet" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from quadruplet" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from quadruplet" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from quadruplet" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from quadruplet" -f -a "play" -d 'Play in the terminal'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from quadruplet" -f -a "simulate" -d 'Let bots play many games, and sum them up'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from quadruplet" -f -a "replay" -d 'Check a recorded game, and tell it move by move'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from quadruplet" -f -a "print" -d 'Print a freshly relabelled deck, and its tiles'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and not __fish_seen_subcommand_from info table calc rank solve inverse det kernel echelon multiply factor roots gcd divide minpoly polynomials" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and not __fish_seen_subcommand_from info table calc rank solve inverse det kernel echelon multiply factor roots gcd divide minpoly polynomials" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and not __fish_seen_subcommand_from info table calc rank solve inverse det kernel echelon multiply factor roots gcd divide minpoly polynomials" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and not __fish_seen_subcommand_from info table calc rank solve inverse det kernel echelon multiply factor roots gcd divide minpoly polynomials" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and not __fish_seen_subcommand_from info table calc rank solve inverse det kernel echelon multiply factor roots gcd divide minpoly polynomials" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and not __fish_seen_subcommand_from info table calc rank solve inverse det kernel echelon multiply factor roots gcd divide minpoly polynomials" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and not __fish_seen_subcommand_from info table calc rank solve inverse det kernel echelon multiply factor roots gcd divide minpoly polynomials" -f -a "info" -d 'Describe the field with Q elements'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and not __fish_seen_subcommand_from info table calc rank solve inverse det kernel echelon multiply factor roots gcd divide minpoly polynomials" -f -a "table" -d 'Print the addition or multiplication table'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and not __fish_seen_subcommand_from info table calc rank solve inverse det kernel echelon multiply factor roots gcd divide minpoly polynomials" -f -a "calc" -d 'Work out an expression with + - * / ^, brackets, log, sqrt, order, trace and norm'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and not __fish_seen_subcommand_from info table calc rank solve inverse det kernel echelon multiply factor roots gcd divide minpoly polynomials" -f -a "rank" -d 'Find the rank of a matrix'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and not __fish_seen_subcommand_from info table calc rank solve inverse det kernel echelon multiply factor roots gcd divide minpoly polynomials" -f -a "solve" -d 'Find every solution of a linear system, whose right-hand side is the last column'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and not __fish_seen_subcommand_from info table calc rank solve inverse det kernel echelon multiply factor roots gcd divide minpoly polynomials" -f -a "inverse" -d 'Invert a square matrix'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and not __fish_seen_subcommand_from info table calc rank solve inverse det kernel echelon multiply factor roots gcd divide minpoly polynomials" -f -a "det" -d 'Find the determinant of a square matrix'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and not __fish_seen_subcommand_from info table calc rank solve inverse det kernel echelon multiply factor roots gcd divide minpoly polynomials" -f -a "kernel" -d 'Find a basis of the vectors that a matrix takes to zero, one in each row'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and not __fish_seen_subcommand_from info table calc rank solve inverse det kernel echelon multiply factor roots gcd divide minpoly polynomials" -f -a "echelon" -d 'Bring a matrix to reduced row echelon form'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and not __fish_seen_subcommand_from info table calc rank solve inverse det kernel echelon multiply factor roots gcd divide minpoly polynomials" -f -a "multiply" -d 'Multiply two matrices'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and not __fish_seen_subcommand_from info table calc rank solve inverse det kernel echelon multiply factor roots gcd divide minpoly polynomials" -f -a "factor" -d 'Factor a polynomial'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and not __fish_seen_subcommand_from info table calc rank solve inverse det kernel echelon multiply factor roots gcd divide minpoly polynomials" -f -a "roots" -d 'Find the roots of a polynomial'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and not __fish_seen_subcommand_from info table calc rank solve inverse det kernel echelon multiply factor roots gcd divide minpoly polynomials" -f -a "gcd" -d 'Find the greatest common divisor of two polynomials'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and not __fish_seen_subcommand_from info table calc rank solve inverse det kernel echelon multiply factor roots gcd divide minpoly polynomials" -f -a "divide" -d 'Divide one polynomial by another'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and not __fish_seen_subcommand_from info table calc rank solve inverse det kernel echelon multiply factor roots gcd divide minpoly polynomials" -f -a "minpoly" -d 'Find the minimal polynomial of an element over the prime field'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and not __fish_seen_subcommand_from info table calc rank solve inverse det kernel echelon multiply factor roots gcd divide minpoly polynomials" -f -a "polynomials" -d 'List the irreducible or primitive polynomials of a degree'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from info" -l modulus -d 'Use another irreducible modulus: 0x11B, "x^2 + 1", or coefficients from low to high as 1,0,1' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from info" -l format -d 'How to show elements' -r -f -a "integer\t'11'
hex\t'0xb'
polynomial\t'x^3 + x + 1'
power\t'g^7, a power of the primitive element'"
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from info" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from info" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from info" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from info" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from info" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from info" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from table" -l modulus -d 'Use another irreducible modulus: 0x11B, "x^2 + 1", or coefficients from low to high as 1,0,1' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from table" -l format -d 'How to show elements' -r -f -a "integer\t'11'
hex\t'0xb'
polynomial\t'x^3 + x + 1'
power\t'g^7, a power of the primitive element'"
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from table" -l op -d 'The operation' -r -f -a "add\t''
mul\t''"
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from table" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from table" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from table" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from table" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from table" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from table" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from calc" -l modulus -d 'Use another irreducible modulus: 0x11B, "x^2 + 1", or coefficients from low to high as 1,0,1' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from calc" -l format -d 'How to show elements' -r -f -a "integer\t'11'
hex\t'0xb'
polynomial\t'x^3 + x + 1'
power\t'g^7, a power of the primitive element'"
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from calc" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from calc" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from calc" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from calc" -l reduce -d 'For a prime Q: accept any integer, and take it modulo Q'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from calc" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from calc" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from calc" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from rank" -l modulus -d 'Use another irreducible modulus: 0x11B, "x^2 + 1", or coefficients from low to high as 1,0,1' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from rank" -l format -d 'How to show elements' -r -f -a "integer\t'11'
hex\t'0xb'
polynomial\t'x^3 + x + 1'
power\t'g^7, a power of the primitive element'"
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from rank" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from rank" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from rank" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from rank" -l reduce -d 'For a prime Q: accept any integer, and take it modulo Q'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from rank" -l steps -d 'Show the working, for up to 12 rows'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from rank" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from rank" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from rank" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from solve" -l modulus -d 'Use another irreducible modulus: 0x11B, "x^2 + 1", or coefficients from low to high as 1,0,1' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from solve" -l format -d 'How to show elements' -r -f -a "integer\t'11'
hex\t'0xb'
polynomial\t'x^3 + x + 1'
power\t'g^7, a power of the primitive element'"
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from solve" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from solve" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from solve" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from solve" -l reduce -d 'For a prime Q: accept any integer, and take it modulo Q'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from solve" -l steps -d 'Show the working, for up to 12 rows'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from solve" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from solve" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from solve" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from inverse" -l modulus -d 'Use another irreducible modulus: 0x11B, "x^2 + 1", or coefficients from low to high as 1,0,1' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from inverse" -l format -d 'How to show elements' -r -f -a "integer\t'11'
hex\t'0xb'
polynomial\t'x^3 + x + 1'
power\t'g^7, a power of the primitive element'"
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from inverse" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from inverse" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from inverse" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from inverse" -l reduce -d 'For a prime Q: accept any integer, and take it modulo Q'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from inverse" -l steps -d 'Show the working, for up to 12 rows'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from inverse" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from inverse" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from inverse" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from det" -l modulus -d 'Use another irreducible modulus: 0x11B, "x^2 + 1", or coefficients from low to high as 1,0,1' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from det" -l format -d 'How to show elements' -r -f -a "integer\t'11'
hex\t'0xb'
polynomial\t'x^3 + x + 1'
power\t'g^7, a power of the primitive element'"
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from det" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from det" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from det" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from det" -l reduce -d 'For a prime Q: accept any integer, and take it modulo Q'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from det" -l steps -d 'Show the working, for up to 12 rows'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from det" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from det" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from det" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from kernel" -l modulus -d 'Use another irreducible modulus: 0x11B, "x^2 + 1", or coefficients from low to high as 1,0,1' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from kernel" -l format -d 'How to show elements' -r -f -a "integer\t'11'
hex\t'0xb'
polynomial\t'x^3 + x + 1'
power\t'g^7, a power of the primitive element'"
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from kernel" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from kernel" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from kernel" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from kernel" -l reduce -d 'For a prime Q: accept any integer, and take it modulo Q'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from kernel" -l steps -d 'Show the working, for up to 12 rows'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from kernel" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from kernel" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from kernel" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from echelon" -l modulus -d 'Use another irreducible modulus: 0x11B, "x^2 + 1", or coefficients from low to high as 1,0,1' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from echelon" -l format -d 'How to show elements' -r -f -a "integer\t'11'
hex\t'0xb'
polynomial\t'x^3 + x + 1'
power\t'g^7, a power of the primitive element'"
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from echelon" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from echelon" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from echelon" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from echelon" -l reduce -d 'For a prime Q: accept any integer, and take it modulo Q'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from echelon" -l steps -d 'Show the working, for up to 12 rows'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from echelon" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from echelon" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from echelon" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from multiply" -l modulus -d 'Use another irreducible modulus: 0x11B, "x^2 + 1", or coefficients from low to high as 1,0,1' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from multiply" -l format -d 'How to show elements' -r -f -a "integer\t'11'
hex\t'0xb'
polynomial\t'x^3 + x + 1'
power\t'g^7, a power of the primitive element'"
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from multiply" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from multiply" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from multiply" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from multiply" -l reduce -d 'For a prime Q: accept any integer, and take it modulo Q'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from multiply" -l steps -d 'Show the working, for up to 12 rows'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from multiply" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from multiply" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from multiply" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from factor" -l modulus -d 'Use another irreducible modulus: 0x11B, "x^2 + 1", or coefficients from low to high as 1,0,1' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from factor" -l format -d 'How to show elements' -r -f -a "integer\t'11'
hex\t'0xb'
polynomial\t'x^3 + x + 1'
power\t'g^7, a power of the primitive element'"
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from factor" -l time-limit -d 'Give up after this long' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from factor" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from factor" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from factor" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from factor" -l reduce -d 'For a prime Q: accept any integer, and take it modulo Q'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from factor" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from factor" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from factor" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from roots" -l modulus -d 'Use another irreducible modulus: 0x11B, "x^2 + 1", or coefficients from low to high as 1,0,1' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from roots" -l format -d 'How to show elements' -r -f -a "integer\t'11'
hex\t'0xb'
polynomial\t'x^3 + x + 1'
power\t'g^7, a power of the primitive element'"
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from roots" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from roots" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from roots" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from roots" -l reduce -d 'For a prime Q: accept any integer, and take it modulo Q'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from roots" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from roots" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from roots" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from gcd" -l modulus -d 'Use another irreducible modulus: 0x11B, "x^2 + 1", or coefficients from low to high as 1,0,1' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from gcd" -l format -d 'How to show elements' -r -f -a "integer\t'11'
hex\t'0xb'
polynomial\t'x^3 + x + 1'
power\t'g^7, a power of the primitive element'"
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from gcd" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from gcd" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from gcd" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from gcd" -l reduce -d 'For a prime Q: accept any integer, and take it modulo Q'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from gcd" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from gcd" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from gcd" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from divide" -l modulus -d 'Use another irreducible modulus: 0x11B, "x^2 + 1", or coefficients from low to high as 1,0,1' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from divide" -l format -d 'How to show elements' -r -f -a "integer\t'11'
hex\t'0xb'
polynomial\t'x^3 + x + 1'
power\t'g^7, a power of the primitive element'"
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from divide" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from divide" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from divide" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from divide" -l reduce -d 'For a prime Q: accept any integer, and take it modulo Q'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from divide" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from divide" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from divide" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from minpoly" -l modulus -d 'Use another irreducible modulus: 0x11B, "x^2 + 1", or coefficients from low to high as 1,0,1' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from minpoly" -l format -d 'How to show elements' -r -f -a "integer\t'11'
hex\t'0xb'
polynomial\t'x^3 + x + 1'
power\t'g^7, a power of the primitive element'"
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from minpoly" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from minpoly" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from minpoly" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from minpoly" -l reduce -d 'For a prime Q: accept any integer, and take it modulo Q'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from minpoly" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from minpoly" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from minpoly" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from polynomials" -l modulus -d 'Use another irreducible modulus: 0x11B, "x^2 + 1", or coefficients from low to high as 1,0,1' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from polynomials" -l format -d 'How to show elements' -r -f -a "integer\t'11'
hex\t'0xb'
polynomial\t'x^3 + x + 1'
power\t'g^7, a power of the primitive element'"
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from polynomials" -l degree -d 'Their degree, from 1 to 2000' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from polynomials" -l limit -d 'List no more than this many' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from polynomials" -l time-limit -d 'Stop after this long, with those found so far' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from polynomials" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from polynomials" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from polynomials" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from polynomials" -l primitive -d 'List only the primitive ones'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from polynomials" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from polynomials" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from polynomials" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and not __fish_seen_subcommand_from solve analyze new audit explain play simulate replay" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and not __fish_seen_subcommand_from solve analyze new audit explain play simulate replay" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and not __fish_seen_subcommand_from solve analyze new audit explain play simulate replay" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and not __fish_seen_subcommand_from solve analyze new audit explain play simulate replay" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and not __fish_seen_subcommand_from solve analyze new audit explain play simulate replay" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and not __fish_seen_subcommand_from solve analyze new audit explain play simulate replay" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and not __fish_seen_subcommand_from solve analyze new audit explain play simulate replay" -f -a "solve" -d 'Find the fewest presses that turn a board off, or show why none do'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and not __fish_seen_subcommand_from solve analyze new audit explain play simulate replay" -f -a "analyze" -d 'Say how many boards of a size are solvable, with its quiet patterns and its worst case'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and not __fish_seen_subcommand_from solve analyze new audit explain play simulate replay" -f -a "new" -d 'Make solvable boards, or a worksheet of them'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and not __fish_seen_subcommand_from solve analyze new audit explain play simulate replay" -f -a "audit" -d 'Check that every level of a pack is solvable, and count its presses'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and not __fish_seen_subcommand_from solve analyze new audit explain play simulate replay" -f -a "explain" -d 'Solve a small board step by step, as a lesson in linear algebra'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and not __fish_seen_subcommand_from solve analyze new audit explain play simulate replay" -f -a "play" -d 'Play in the terminal'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and not __fish_seen_subcommand_from solve analyze new audit explain play simulate replay" -f -a "simulate" -d 'Let bots play many games, and sum them up'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and not __fish_seen_subcommand_from solve analyze new audit explain play simulate replay" -f -a "replay" -d 'Check a recorded game, and tell it move by move'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from solve" -l time-limit -d 'Stop after this long [default: 10 for the search for a shorter solution, and none before it]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from solve" -s o -l output -d 'Write the presses to FILE: .txt, .json, .pbm, .svg or .png' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from solve" -l witness -d 'If there is no solution, write the witness to FILE, in any of those formats' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from solve" -l target -d 'Reach this board rather than all off; `same` is any with all lights alike' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from solve" -l colors -d 'A press adds 1 modulo K, from 2 to 10 [default: 2]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from solve" -l pattern -d 'The lights that a press changes besides its own [default: cross]' -r -f -a "cross\t''
x\t''
knight\t''"
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from solve" -l graph -d 'Play on the graph in FILE, which has an edge such as `a b` on each line; boards are one row' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from solve" -l width -d 'Cut a flat list of lights into rows of N' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from solve" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from solve" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from solve" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from solve" -l any -d 'Take any solution, without looking for the shortest'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from solve" -l all-on -d 'Start with every light on: BOARD then gives only the size, as in 5x5, or the shape'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from solve" -l torus -d 'Join opposite edges'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from solve" -l no-self-toggle -d 'On a graph, a press changes only the neighbours'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from solve" -l directed -d 'Links go one way: `1: 1 2` says that button 1 changes lights 1 and 2; with solve, `A: 1 2+2` is a button that is no light, and adds 2 to light 2'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from solve" -l undirected -d 'Links go both ways, even where the graph\'s lines list them one way'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from solve" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from solve" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from solve" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from analyze" -l time-limit -d 'Stop after this long; a table keeps the sizes that are done' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from analyze" -l colors -d 'A press adds 1 modulo K, from 2 to 10 [default: 2]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from analyze" -l pattern -d 'The lights that a press changes besides its own [default: cross]' -r -f -a "cross\t''
x\t''
knight\t''"
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from analyze" -l graph -d 'Play on the graph in FILE, which has an edge such as `a b` on each line; boards are one row' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from analyze" -l width -d 'Cut a flat list of lights into rows of N' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from analyze" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from analyze" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from analyze" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from analyze" -l torus -d 'Join opposite edges'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from analyze" -l no-self-toggle -d 'On a graph, a press changes only the neighbours'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from analyze" -l directed -d 'Links go one way: `1: 1 2` says that button 1 changes lights 1 and 2; with solve, `A: 1 2+2` is a button that is no light, and adds 2 to light 2'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from analyze" -l undirected -d 'Links go both ways, even where the graph\'s lines list them one way'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from analyze" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from analyze" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from analyze" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from new" -l presses -d 'The shortest solution has exactly N presses [default: any solvable board]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from new" -l count -d 'Make this many boards, all different' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from new" -l time-limit -d 'Give up after this long [default: 10 for the search of --presses, and none before it]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from new" -s o -l output -d 'Write the board to FILE: .txt, .json, .pbm, .svg or .png. A .pdf is a worksheet, as is an .svg of several' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from new" -l colors -d 'A press adds 1 modulo K, from 2 to 10 [default: 2]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from new" -l pattern -d 'The lights that a press changes besides its own [default: cross]' -r -f -a "cross\t''
x\t''
knight\t''"
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from new" -l graph -d 'Play on the graph in FILE, which has an edge such as `a b` on each line; boards are one row' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from new" -l width -d 'Cut a flat list of lights into rows of N' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from new" -l per-page -d 'How many puzzles go on a page [default: all, up to 6]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from new" -l paper -d 'The size of a page [default: a4]' -r -f -a "a4\t''
letter\t''"
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from new" -l language -d 'The language of the sheets [default: en]' -r -f -a "en\t''
ja\t''"
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from new" -l title -d 'Put this at the top of each page [default: the name of the game]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from new" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from new" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from new" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from new" -l unique -d 'There is exactly one shortest solution'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from new" -l torus -d 'Join opposite edges'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from new" -l no-self-toggle -d 'On a graph, a press changes only the neighbours'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from new" -l directed -d 'Links go one way: `1: 1 2` says that button 1 changes lights 1 and 2; with solve, `A: 1 2+2` is a button that is no light, and adds 2 to light 2'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from new" -l undirected -d 'Links go both ways, even where the graph\'s lines list them one way'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from new" -l no-answers -d 'Leave the answers out of the sheets'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from new" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from new" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from new" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from audit" -l time-limit -d 'After this long in all, do not look for short solutions, and stop at a level that needs a long elimination [default: 60 for the first, and none for the second]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from audit" -l colors -d 'A press adds 1 modulo K, from 2 to 10 [default: 2]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from audit" -l pattern -d 'The lights that a press changes besides its own [default: cross]' -r -f -a "cross\t''
x\t''
knight\t''"
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from audit" -l graph -d 'Play on the graph in FILE, which has an edge such as `a b` on each line; boards are one row' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from audit" -l width -d 'Cut a flat list of lights into rows of N' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from audit" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from audit" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from audit" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from audit" -l torus -d 'Join opposite edges'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from audit" -l no-self-toggle -d 'On a graph, a press changes only the neighbours'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from audit" -l directed -d 'Links go one way: `1: 1 2` says that button 1 changes lights 1 and 2; with solve, `A: 1 2+2` is a button that is no light, and adds 2 to light 2'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from audit" -l undirected -d 'Links go both ways, even where the graph\'s lines list them one way'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from audit" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from audit" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from audit" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from explain" -l time-limit -d 'Stop looking for a shorter solution after this long' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from explain" -l target -d 'Reach this board rather than all off; `same` is any with all lights alike' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from explain" -l colors -d 'A press adds 1 modulo K, from 2 to 10 [default: 2]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from explain" -l pattern -d 'The lights that a press changes besides its own [default: cross]' -r -f -a "cross\t''
x\t''
knight\t''"
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from explain" -l graph -d 'Play on the graph in FILE, which has an edge such as `a b` on each line; boards are one row' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from explain" -l width -d 'Cut a flat list of lights into rows of N' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from explain" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from explain" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from explain" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from explain" -l every-matrix -d 'Show the matrix after every step, even for more than 9 lights'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from explain" -l all-on -d 'Start with every light on: BOARD then gives only the size, as in 5x5, or the shape'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from explain" -l torus -d 'Join opposite edges'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from explain" -l no-self-toggle -d 'On a graph, a press changes only the neighbours'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from explain" -l directed -d 'Links go one way: `1: 1 2` says that button 1 changes lights 1 and 2; with solve, `A: 1 2+2` is a button that is no light, and adds 2 to light 2'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from explain" -l undirected -d 'Links go both ways, even where the graph\'s lines list them one way'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from explain" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from explain" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from explain" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from play" -l players -d 'How many play, from 1 to 1 [default: 1]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from play" -l seats -d 'Who sits where, with commas between: each a kind of bot, or else a person\'s name [default: You]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from play" -l bot -d 'The kind of bot in the other seats [default: solver]' -r -f -a "solver\t'presses what the hints would say'"
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from play" -l record -d 'Save the game to this new file after every move' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from play" -l resume -d 'Go on with a saved game, and keep saving to its file unless --record names another' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from play" -l presses -d 'Make boards whose shortest solution has exactly N presses [default: any solvable board]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from play" -l colors -d 'A press adds 1 modulo K, from 2 to 10 [default: 2]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from play" -l pattern -d 'The lights that a press changes besides its own [default: cross]' -r -f -a "cross\t''
x\t''
knight\t''"
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from play" -l graph -d 'Play on the graph in FILE, which has an edge such as `a b` on each line; boards are one row' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from play" -l width -d 'Cut a flat list of lights into rows of N' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from play" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from play" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from play" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from play" -l plain -d 'Play line by line, as on a pipe, instead of on the full screen'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from play" -l all-on -d 'Start with every light on'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from play" -l torus -d 'Join opposite edges'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from play" -l no-self-toggle -d 'On a graph, a press changes only the neighbours'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from play" -l directed -d 'Links go one way: `1: 1 2` says that button 1 changes lights 1 and 2; with solve, `A: 1 2+2` is a button that is no light, and adds 2 to light 2'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from play" -l undirected -d 'Links go both ways, even where the graph\'s lines list them one way'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from play" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from play" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from play" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from simulate" -l games -d 'How many games to play' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from simulate" -l players -d 'How many play, from 1 to 1 [default: 1]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from simulate" -l bots -d 'The kind of bot in each seat, with commas between. A short list repeats' -r -f -a "solver\t'presses what the hints would say'"
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from simulate" -l time-limit -d 'Start no more games after this long' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from simulate" -l presses -d 'Make boards whose shortest solution has exactly N presses [default: any solvable board]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from simulate" -l colors -d 'A press adds 1 modulo K, from 2 to 10 [default: 2]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from simulate" -l pattern -d 'The lights that a press changes besides its own [default: cross]' -r -f -a "cross\t''
x\t''
knight\t''"
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from simulate" -l graph -d 'Play on the graph in FILE, which has an edge such as `a b` on each line; boards are one row' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from simulate" -l width -d 'Cut a flat list of lights into rows of N' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from simulate" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from simulate" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from simulate" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from simulate" -l rotate -d 'Move the bots on by a seat after each game, to compare bots and not seats'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from simulate" -l all-on -d 'Start with every light on'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from simulate" -l torus -d 'Join opposite edges'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from simulate" -l no-self-toggle -d 'On a graph, a press changes only the neighbours'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from simulate" -l directed -d 'Links go one way: `1: 1 2` says that button 1 changes lights 1 and 2; with solve, `A: 1 2+2` is a button that is no light, and adds 2 to light 2'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from simulate" -l undirected -d 'Links go both ways, even where the graph\'s lines list them one way'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from simulate" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from simulate" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from simulate" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from replay" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from replay" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from replay" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from replay" -l tables -d 'Draw the table after every deal, and after every move as the player who made it saw it'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from replay" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from replay" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from replay" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and not __fish_seen_subcommand_from solve check count merge list complete new regions" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and not __fish_seen_subcommand_from solve check count merge list complete new regions" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and not __fish_seen_subcommand_from solve check count merge list complete new regions" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and not __fish_seen_subcommand_from solve check count merge list complete new regions" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and not __fish_seen_subcommand_from solve check count merge list complete new regions" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and not __fish_seen_subcommand_from solve check count merge list complete new regions" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and not __fish_seen_subcommand_from solve check count merge list complete new regions" -f -a "solve" -d 'Find a random solution of an N × N board'
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and not __fish_seen_subcommand_from solve check count merge list complete new regions" -f -a "check" -d 'Check that no queen attacks another'
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and not __fish_seen_subcommand_from solve check count merge list complete new regions" -f -a "count" -d 'Count all the solutions'
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and not __fish_seen_subcommand_from solve check count merge list complete new regions" -f -a "merge" -d 'Add up the shards of a count'
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and not __fish_seen_subcommand_from solve check count merge list complete new regions" -f -a "list" -d 'Print every solution in lexicographic order, one a line'
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and not __fish_seen_subcommand_from solve check count merge list complete new regions" -f -a "complete" -d 'Fill a board that has queens, blocked squares or excluded diagonals'
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and not __fish_seen_subcommand_from solve check count merge list complete new regions" -f -a "new" -d 'Make completion puzzles with exactly one solution, or a worksheet of them'
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and not __fish_seen_subcommand_from solve check count merge list complete new regions" -f -a "regions" -d 'Queens in coloured regions, and Star Battle'
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from solve" -l method -d 'How to find the solution' -r -f -a "random\t'Random placement and repair, up to N = 10^9'
construction\t'The closed form: always the same, streamed in constant memory, up to N = 2^53'
backtrack\t'Randomised backtracking with restarts, up to N = 10,000'"
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from solve" -s o -l output -d 'Write the board to FILE: a picture if it ends in .svg or .png, JSON if in .json, else text' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from solve" -l time-limit -d 'Stop after this long, and exit with 3' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from solve" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from solve" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from solve" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from solve" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from solve" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from solve" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from check" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from check" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from check" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from check" -l toroidal -d 'The diagonals wrap round the edges of the board'
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from check" -l superqueens -d 'The queens move as knights too'
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from check" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from check" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from check" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from count" -l shard -d 'Do only share I of K (I from 1); `merge` adds up the shares\' JSON' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from count" -l checkpoint -d 'Save the work in FILE as it goes, and go on from FILE if it exists' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from count" -l time-limit -d 'Stop after this long, and exit with 3' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from count" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from count" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from count" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from count" -l fundamental -d 'Count solutions that are rotations or reflections of each other as one'
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from count" -l toroidal -d 'The diagonals wrap round the edges of the board'
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from count" -l superqueens -d 'The queens move as knights too'
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from count" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from count" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from count" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from merge" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from merge" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from merge" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from merge" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from merge" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from merge" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from list" -l limit -d 'Stop after this many solutions' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from list" -l time-limit -d 'Stop after this long, and exit with 3' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from list" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from list" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from list" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from list" -l fundamental -d 'List only the first of each solution\'s rotations and reflections'
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from list" -l toroidal -d 'The diagonals wrap round the edges of the board'
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from list" -l superqueens -d 'The queens move as knights too'
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from list" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from list" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from list" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from complete" -l diagonals -d 'Use only the first D of a .param file\'s excluded diagonals' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from complete" -s o -l output -d 'Write the board to FILE: a picture if it ends in .svg or .png, JSON if in .json, else text' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from complete" -l time-limit -d 'Stop after this long, and exit with 3' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from complete" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from complete" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from complete" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from complete" -l count -d 'Count the completions'
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from complete" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from complete" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from complete" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from new" -l difficulty -d 'The reasoning that a puzzle needs [default: whatever it takes with no spare clue]' -r -f -a "easy\t''
medium\t''
hard\t''"
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from new" -l count -d 'Make this many puzzles, all different; -o FILE.pdf or FILE.svg makes them a worksheet' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from new" -s o -l output -d 'Write the board to FILE: a picture if it ends in .svg or .png, JSON if in .json, else text' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from new" -l answer -d 'Also write the solution to FILE, in any form that --output has' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from new" -l time-limit -d 'Stop after this long, and exit with 3' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from new" -l per-page -d 'How many puzzles go on a page [default: all, up to 6]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from new" -l paper -d 'The size of a page [default: a4]' -r -f -a "a4\t''
letter\t''"
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from new" -l language -d 'The language of the sheets [default: en]' -r -f -a "en\t''
ja\t''"
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from new" -l title -d 'Put this at the top of each page [default: the name of the game]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from new" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from new" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from new" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from new" -l no-answers -d 'Leave the answers out of the sheets'
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from new" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from new" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from new" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from regions" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from regions" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from regions" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from regions" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from regions" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from regions" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from regions" -f -a "solve" -d 'Put a queen in each row, column and region, with no two touching'
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from regions" -f -a "explain" -d 'Solve it by the deductions that a person makes, with a sentence for each'
complete -c mathgames -n "__fish_mathgames_using_subcommand nqueens; and __fish_seen_subcommand_from regions" -f -a "new" -d 'Make puzzles with one solution that needs no guess, or a worksheet of them'
complete -c mathgames -n "__fish_mathgames_using_subcommand octal; and not __fish_seen_subcommand_from period sequence value plot" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand octal; and not __fish_seen_subcommand_from period sequence value plot" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand octal; and not __fish_seen_subcommand_from period sequence value plot" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand octal; and not __fish_seen_subcommand_from period sequence value plot" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand octal; and not __fish_seen_subcommand_from period sequence value plot" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand octal; and not __fish_seen_subcommand_from period sequence value plot" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand octal; and not __fish_seen_subcommand_from period sequence value plot" -f -a "period" -d 'Prove the least period and pre-period of the Grundy values'
complete -c mathgames -n "__fish_mathgames_using_subcommand octal; and not __fish_seen_subcommand_from period sequence value plot" -f -a "sequence" -d 'List the Grundy values, as text or as an OEIS b-file'
complete -c mathgames -n "__fish_mathgames_using_subcommand octal; and not __fish_seen_subcommand_from period sequence value plot" -f -a "value" -d 'Give the Grundy values of heaps, who wins their sum, and a winning move'
complete -c mathgames -n "__fish_mathgames_using_subcommand octal; and not __fish_seen_subcommand_from period sequence value plot" -f -a "plot" -d 'Draw the Grundy values as SVG'
complete -c mathgames -n "__fish_mathgames_using_subcommand octal; and __fish_seen_subcommand_from period" -l time-limit -d 'Stop after this long, and say how far it got' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand octal; and __fish_seen_subcommand_from period" -l checkpoint -d 'Keep the values in this file, and go on from those that it has' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand octal; and __fish_seen_subcommand_from period" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand octal; and __fish_seen_subcommand_from period" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand octal; and __fish_seen_subcommand_from period" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand octal; and __fish_seen_subcommand_from period" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand octal; and __fish_seen_subcommand_from period" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand octal; and __fish_seen_subcommand_from period" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand octal; and __fish_seen_subcommand_from sequence" -l time-limit -d 'Stop after this long, and say how far it got' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand octal; and __fish_seen_subcommand_from sequence" -l checkpoint -d 'Keep the values in this file, and go on from those that it has' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand octal; and __fish_seen_subcommand_from sequence" -l to -d 'The last heap; the first is 0' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand octal; and __fish_seen_subcommand_from sequence" -s o -l output -d 'Write the result to this file' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand octal; and __fish_seen_subcommand_from sequence" -l format -d 'How to write the values' -r -f -a "text\t'The values, forty to a line'
b-file\t'A heap and its value on each line, as the OEIS takes them'"
complete -c mathgames -n "__fish_mathgames_using_subcommand octal; and __fish_seen_subcommand_from sequence" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand octal; and __fish_seen_subcommand_from sequence" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand octal; and __fish_seen_subcommand_from sequence" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand octal; and __fish_seen_subcommand_from sequence" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand octal; and __fish_seen_subcommand_from sequence" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand octal; and __fish_seen_subcommand_from sequence" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c mathgames -n "__fish_mathgames_using_subcommand octal; and __fish_seen_subcommand_from value" -l time-limit -d 'Stop after this long, and say how far it got' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand octal; and __fish_seen_subcommand_from value" -l checkpoint -d 'Keep the values in this file, and go on from those that it has' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand octal; and __fish_seen_subcommand_from value" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand octal; and __fish_seen_subcommand_from value" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand octal; and __fish_seen_subcommand_from value" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand octal; and __fish_seen_subcommand_from value" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand octal; and __fish_seen_subcommand_from value" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand octal; and __fish_seen_subcommand_from value" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand octal; and __fish_seen_subcommand_from plot" -l time-limit -d 'Stop after this long, and say how far it got' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand octal; and __fish_seen_subcommand_from plot" -l checkpoint -d 'Keep the values in this file, and go on from those that it has' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand octal; and __fish_seen_subcommand_from plot" -l to -d 'The last heap; the first is 0' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand octal; and __fish_seen_subcommand_from plot" -s o -l output -d 'Write the result to this file' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand octal; and __fish_seen_subcommand_from plot" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand octal; and __fish_seen_subcommand_from plot" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand octal; and __fish_seen_subcommand_from plot" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand octal; and __fish_seen_subcommand_from plot" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand octal; and __fish_seen_subcommand_from plot" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand octal; and __fish_seen_subcommand_from plot" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and not __fish_seen_subcommand_from daifugo judge test best plays finish review quiz learn puzzle list chinchiro chain" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and not __fish_seen_subcommand_from daifugo judge test best plays finish review quiz learn puzzle list chinchiro chain" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and not __fish_seen_subcommand_from daifugo judge test best plays finish review quiz learn puzzle list chinchiro chain" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and not __fish_seen_subcommand_from daifugo judge test best plays finish review quiz learn puzzle list chinchiro chain" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and not __fish_seen_subcommand_from daifugo judge test best plays finish review quiz learn puzzle list chinchiro chain" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and not __fish_seen_subcommand_from daifugo judge test best plays finish review quiz learn puzzle list chinchiro chain" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and not __fish_seen_subcommand_from daifugo judge test best plays finish review quiz learn puzzle list chinchiro chain" -f -a "daifugo" -d 'Prime Daifugo, the card game of spelling primes'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and not __fish_seen_subcommand_from daifugo judge test best plays finish review quiz learn puzzle list chinchiro chain" -f -a "judge" -d 'Rule on a Prime Daifugo play, and say why'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and not __fish_seen_subcommand_from daifugo judge test best plays finish review quiz learn puzzle list chinchiro chain" -f -a "test" -d 'Say whether a number is prime, and factor it if not'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and not __fish_seen_subcommand_from daifugo judge test best plays finish review quiz learn puzzle list chinchiro chain" -f -a "best" -d 'Find the strongest prime that a hand can spell'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and not __fish_seen_subcommand_from daifugo judge test best plays finish review quiz learn puzzle list chinchiro chain" -f -a "plays" -d 'List the plays of a hand, composites included, strongest first within each size'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and not __fish_seen_subcommand_from daifugo judge test best plays finish review quiz learn puzzle list chinchiro chain" -f -a "finish" -d 'Find ways to empty a hand, and say when a win is forced'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and not __fish_seen_subcommand_from daifugo judge test best plays finish review quiz learn puzzle list chinchiro chain" -f -a "review" -d 'Replay records in the players\' notation, and point out contradictions and thrown wins'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and not __fish_seen_subcommand_from daifugo judge test best plays finish review quiz learn puzzle list chinchiro chain" -f -a "quiz" -d 'Drill primes, quadruplets and composite plays'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and not __fish_seen_subcommand_from daifugo judge test best plays finish review quiz learn puzzle list chinchiro chain" -f -a "learn" -d 'Suggest the primes to learn next, by how many deals each would help'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and not __fish_seen_subcommand_from daifugo judge test best plays finish review quiz learn puzzle list chinchiro chain" -f -a "puzzle" -d 'Make "Win in N" puzzles, each with a link'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and not __fish_seen_subcommand_from daifugo judge test best plays finish review quiz learn puzzle list chinchiro chain" -f -a "list" -d 'List the strongest primes, quadruplets or composite plays of so many cards, to learn'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and not __fish_seen_subcommand_from daifugo judge test best plays finish review quiz learn puzzle list chinchiro chain" -f -a "chinchiro" -d 'Prime Chinchiro, the dice game'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and not __fish_seen_subcommand_from daifugo judge test best plays finish review quiz learn puzzle list chinchiro chain" -f -a "chain" -d 'Follow a chain such as 31, 331, 3331, or search for the longest'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from daifugo" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from daifugo" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from daifugo" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from daifugo" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from daifugo" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from daifugo" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from daifugo" -f -a "play" -d 'Play in the terminal'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from daifugo" -f -a "simulate" -d 'Let bots play many games, and sum them up'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from daifugo" -f -a "replay" -d 'Check a recorded game, and tell it move by move'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from daifugo" -f -a "export" -d 'Write a recorded game in the players\' notation'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from judge" -l field -d 'The play to beat [default: an empty field]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from judge" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from judge" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from judge" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from judge" -l revolution -d 'Smaller numbers are the stronger, as after 1729'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from judge" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from judge" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from judge" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from test" -l time-limit -d 'Look for factors for this long' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from test" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from test" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from test" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from test" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from test" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from test" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from best" -l field -d 'The play to beat [default: an empty field]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from best" -l cards -d 'Use this many of the cards [default: as many as the field has, or else all]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from best" -l known -d 'You know only the plays in this list: cards or numbers, such as 2Q9, 1213 or 82X' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from best" -l level -d 'You know only what this bot knows' -r -f -a "beginner\t'The primes below 100, and a few more'
amateur\t'Those below 1000, all of two cards, and some of up to four'
expert\t'All of three cards, and some of up to eight'
master\t'All of four cards, and many of up to twelve'
perfect\t'Every play'"
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from best" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from best" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from best" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from best" -l revolution -d 'Smaller numbers are the stronger, as after 1729'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from best" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from best" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from best" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from plays" -l field -d 'The play to beat [default: an empty field]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from plays" -l cards -d 'Only plays that put this many cards on the field' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from plays" -l per-size -d 'At most this many of each size [default: 5, unless --limit, --cards or --field is given]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from plays" -l known -d 'You know only the plays in this list: cards or numbers, such as 2Q9, 1213 or 82X' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from plays" -l level -d 'You know only what this bot knows' -r -f -a "beginner\t'The primes below 100, and a few more'
amateur\t'Those below 1000, all of two cards, and some of up to four'
expert\t'All of three cards, and some of up to eight'
master\t'All of four cards, and many of up to twelve'
perfect\t'Every play'"
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from plays" -l limit -d 'List at most this many in all [default: 20, if they are of one size]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from plays" -l time-limit -d 'Stop after this long [default: 10, unless --limit is given]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from plays" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from plays" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from plays" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from plays" -l revolution -d 'Smaller numbers are the stronger, as after 1729'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from plays" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from plays" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from plays" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from finish" -l field -d 'The play to beat [default: an empty field]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from finish" -l seen -d 'Cards that have been played and have gone under the stock, besides those of --field' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from finish" -l opponent-cards -d 'How many cards the opponent holds [default: 11]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from finish" -l opponent -d 'The opponent\'s whole hand; what they draw is still unknown' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from finish" -l opponent-known -d 'Some of the opponent\'s cards, such as those that a foul has shown' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from finish" -l max-size -d 'Allow nobody more than this many cards on the field' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from finish" -l known -d 'You know only the plays in this list: cards or numbers, such as 2Q9, 1213 or 82X' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from finish" -l level -d 'You know only what this bot knows' -r -f -a "beginner\t'The primes below 100, and a few more'
amateur\t'Those below 1000, all of two cards, and some of up to four'
expert\t'All of three cards, and some of up to eight'
master\t'All of four cards, and many of up to twelve'
perfect\t'Every play'"
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from finish" -l packs -d 'How many packs are in use' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from finish" -l limit -d 'Show at most this many ways' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from finish" -l time-limit -d 'Stop after this long, with the ways found so far [default: when a fixed effort is spent]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from finish" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from finish" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from finish" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from finish" -l revolution -d 'Smaller numbers are the stronger, as after 1729'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from finish" -l no-composites -d 'Allow nobody composite plays'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from finish" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from finish" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from finish" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from review" -l known -d 'You know only the plays in this list: cards or numbers, such as 2Q9, 1213 or 82X' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from review" -l level -d 'You know only what this bot knows' -r -f -a "beginner\t'The primes below 100, and a few more'
amateur\t'Those below 1000, all of two cards, and some of up to four'
expert\t'All of three cards, and some of up to eight'
master\t'All of four cards, and many of up to twelve'
perfect\t'Every play'"
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from review" -l preset -d 'The rules to start from' -r -f -a "tournament\t'Factors go under the stock at once, and a short stock has no effect'
casual\t'No drawing against a lone king, factors stay on the table, and the others discard what a penalty is short of'"
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from review" -l packs -d 'Mix this many packs' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from review" -l remove -d 'Take these cards out, as in 22446688' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from review" -l penalty -d 'How many cards a foul draws' -r -f -a "all\t'As many as were played, factors included'
field\t'As many as were put on the field'
one\t'One'"
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from review" -l max-size -d 'Allow at most this many cards on the field' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from review" -l hand-limit -d 'Put out a player who holds this many cards' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from review" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from review" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from review" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from review" -l no-composites -d 'Allow no composite plays'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from review" -l revolution -d 'Start in revolution'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from review" -l play-on -d 'Play on for the lower places'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from review" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from review" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from review" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from quiz" -l drill -d 'What to ask [default: each kind in turn]' -r -f -a "judge\t'Say whether a row is prime'
arrange\t'Put some cards in an order that is prime'
quadruplet\t'Say which of A, 3, 7 and 9 make a row prime, where often all four do'
composite\t'Give the factors of a composite play'"
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from quiz" -l cards -d 'How many cards a question is about, from 2 to 12' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from quiz" -l questions -d 'How many questions to ask' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from quiz" -l known -d 'Drill this list of your own, in place of random questions' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from quiz" -l progress -d 'Keep your progress in this file: misses come back first, and the rest at growing intervals' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from quiz" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from quiz" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from quiz" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from quiz" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from quiz" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from quiz" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from learn" -l known -d 'You know only the plays in this list: cards or numbers, such as 2Q9, 1213 or 82X' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from learn" -l level -d 'You know only what this bot knows' -r -f -a "beginner\t'The primes below 100, and a few more'
amateur\t'Those below 1000, all of two cards, and some of up to four'
expert\t'All of three cards, and some of up to eight'
master\t'All of four cards, and many of up to twelve'
perfect\t'Every play'"
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from learn" -l cards -d 'How many cards the primes have, from 2 to 6' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from learn" -l limit -d 'How many to suggest' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from learn" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from learn" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from learn" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from learn" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from learn" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from learn" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from puzzle" -l plays -d 'How many plays the win takes, from 1 to 4' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from puzzle" -l count -d 'How many puzzles to make' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from puzzle" -l known -d 'You know only the plays in this list: cards or numbers, such as 2Q9, 1213 or 82X' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from puzzle" -l level -d 'You know only what this bot knows' -r -f -a "beginner\t'The primes below 100, and a few more'
amateur\t'Those below 1000, all of two cards, and some of up to four'
expert\t'All of three cards, and some of up to eight'
master\t'All of four cards, and many of up to twelve'
perfect\t'Every play'"
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from puzzle" -l time-limit -d 'Stop after this long, with the puzzles found so far' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from puzzle" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from puzzle" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from puzzle" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from puzzle" -l answers -d 'Show the solutions too'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from puzzle" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from puzzle" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from puzzle" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from list" -l cards -d 'How many cards go on the field' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from list" -l kind -d 'What to list' -r -f -a "primes\t'Prime plays'
quadruplets\t'Rows such as 82X, which are prime when X is any of A, 3, 7 and 9'
composites\t'Composite plays, with their factors'"
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from list" -l packs -d 'How many packs supply the cards' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from list" -s o -l output -d 'Write the whole list, or --limit entries: as CSV to a .csv file, or for Anki to a .txt or .tsv file' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from list" -l limit -d 'List at most this many in all [default: 20, if they are of one size]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from list" -l time-limit -d 'Stop after this long [default: 10, unless --limit is given]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from list" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from list" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from list" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from list" -l jokers -d 'Use the jokers too'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from list" -l revolution -d 'Start from the smallest, which is the strongest in revolution'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from list" -l best-per-set -d 'Only the strongest prime of each set of cards'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from list" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from list" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from list" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from chinchiro" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from chinchiro" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from chinchiro" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from chinchiro" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from chinchiro" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from chinchiro" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from chinchiro" -f -a "play" -d 'Play in the terminal'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from chinchiro" -f -a "simulate" -d 'Let bots play many games, and sum them up'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from chinchiro" -f -a "replay" -d 'Check a recorded game, and tell it move by move'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from chinchiro" -f -a "judge" -d 'Find the primes in a throw'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from chinchiro" -f -a "odds" -d 'Give the exact chances of a prime, of a bust, and of winning with each declaration'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from chain" -l search -d 'Find the longest chains whose starts have so many digits, as in 5 or 2..7; starts stay below 2^56' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from chain" -l repeat -d 'The digit to repeat: units, tens, hundreds, or its place from the right [default: a multiple of 3]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from chain" -l base -d 'The base of the digits, from 2 to 36' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from chain" -l time-limit -d 'Stop a search after this long' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from chain" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from chain" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from chain" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from chain" -l table -d 'List the chains of all the two-digit primes'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from chain" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from chain" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand prime; and __fish_seen_subcommand_from chain" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and not __fish_seen_subcommand_from solve new play simulate replay" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and not __fish_seen_subcommand_from solve new play simulate replay" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and not __fish_seen_subcommand_from solve new play simulate replay" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and not __fish_seen_subcommand_from solve new play simulate replay" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and not __fish_seen_subcommand_from solve new play simulate replay" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and not __fish_seen_subcommand_from solve new play simulate replay" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and not __fish_seen_subcommand_from solve new play simulate replay" -f -a "solve" -d 'Find a shortest solution for each puzzle of a file, or prove that there is none'
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and not __fish_seen_subcommand_from solve new play simulate replay" -f -a "new" -d 'Make puzzles whose shortest solutions have a chosen length'
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and not __fish_seen_subcommand_from solve new play simulate replay" -f -a "play" -d 'Play in the terminal'
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and not __fish_seen_subcommand_from solve new play simulate replay" -f -a "simulate" -d 'Let bots play many games, and sum them up'
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and not __fish_seen_subcommand_from solve new play simulate replay" -f -a "replay" -d 'Check a recorded game, and tell it move by move'
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from solve" -l target -d 'Go for this one of the board\'s targets, such as c5' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from solve" -l memory-limit -d 'Stop a search that needs more than this many MiB' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from solve" -l time-limit -d 'Stop after this long' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from solve" -s o -l output -d 'Draw the solutions in a .svg or .pdf file, or with --no-answers the puzzles alone; any other name takes the report' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from solve" -l per-page -d 'How many puzzles go on a page [default: all, up to 6]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from solve" -l paper -d 'The size of a page [default: a4]' -r -f -a "a4\t''
letter\t''"
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from solve" -l language -d 'The language of the sheets [default: en]' -r -f -a "en\t''
ja\t''"
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from solve" -l title -d 'Put this at the top of each page [default: the name of the game]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from solve" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from solve" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from solve" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from solve" -l ricochet-rule -d 'The robot that takes the target must turn on its way'
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from solve" -l no-answers -d 'Leave the answers out of the sheets'
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from solve" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from solve" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from solve" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from new" -l moves -d 'The length of the shortest solution: a number, or a range that includes both ends' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from new" -l size -d 'The board\'s width and height, each from 5 to 16' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from new" -l robots -d 'How many robots there are, from 1 to 5' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from new" -l board -d 'Make them on this board, for its targets and its robots: a file or a code, as solve takes' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from new" -l count -d 'How many puzzles to make, all different' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from new" -l time-limit -d 'Stop after this long, with the puzzles that are made' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from new" -s o -l output -d 'Write sheets to a .pdf or .svg file, with the answers last; any other name takes the report' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from new" -l per-page -d 'How many puzzles go on a page [default: all, up to 6]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from new" -l paper -d 'The size of a page [default: a4]' -r -f -a "a4\t''
letter\t''"
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from new" -l language -d 'The language of the sheets [default: en]' -r -f -a "en\t''
ja\t''"
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from new" -l title -d 'Put this at the top of each page [default: the name of the game]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from new" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from new" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from new" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from new" -l any-robot -d 'Let any robot take the target'
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from new" -l ricochet-rule -d 'The robot that takes the target must turn on its way'
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from new" -l no-answers -d 'Leave the answers out of the sheets'
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from new" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from new" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from new" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from play" -l players -d 'How many play, from 1 to 1 [default: 1]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from play" -l seats -d 'Who sits where, with commas between: each a kind of bot, or else a person\'s name [default: You]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from play" -l bot -d 'The kind of bot in the other seats [default: solver]' -r -f -a "solver\t'plays a shortest solution'"
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from play" -l record -d 'Save the game to this new file after every move' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from play" -l resume -d 'Go on with a saved game, and keep saving to its file unless --record names another' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from play" -l puzzle -d 'Play the file\'s puzzle with this id, or else this number from 1 [default: the first]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from play" -l target -d 'Go for this one of the board\'s targets, such as c5' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from play" -l moves -d 'The length of the shortest solution: a number, or a range that includes both ends' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from play" -l size -d 'The board\'s width and height, each from 5 to 16' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from play" -l robots -d 'How many robots there are, from 1 to 5' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from play" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from play" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from play" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from play" -l plain -d 'Play line by line, as on a pipe, instead of on the full screen'
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from play" -l any-robot -d 'Let any robot take the target'
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from play" -l ricochet-rule -d 'The robot that takes the target must turn on its way'
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from play" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from play" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from play" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from simulate" -l games -d 'How many games to play' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from simulate" -l players -d 'How many play, from 1 to 1 [default: 1]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from simulate" -l bots -d 'The kind of bot in each seat, with commas between. A short list repeats' -r -f -a "solver\t'plays a shortest solution'"
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from simulate" -l time-limit -d 'Start no more games after this long' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from simulate" -l puzzle -d 'Play the file\'s puzzle with this id, or else this number from 1 [default: the first]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from simulate" -l target -d 'Go for this one of the board\'s targets, such as c5' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from simulate" -l moves -d 'The length of the shortest solution: a number, or a range that includes both ends' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from simulate" -l size -d 'The board\'s width and height, each from 5 to 16' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from simulate" -l robots -d 'How many robots there are, from 1 to 5' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from simulate" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from simulate" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from simulate" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from simulate" -l rotate -d 'Move the bots on by a seat after each game, to compare bots and not seats'
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from simulate" -l any-robot -d 'Let any robot take the target'
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from simulate" -l ricochet-rule -d 'The robot that takes the target must turn on its way'
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from simulate" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from simulate" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from simulate" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from replay" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from replay" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from replay" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from replay" -l tables -d 'Draw the table after every deal, and after every move as the player who made it saw it'
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from replay" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from replay" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand ricochet; and __fish_seen_subcommand_from replay" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and not __fish_seen_subcommand_from play simulate replay course bests" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and not __fish_seen_subcommand_from play simulate replay course bests" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and not __fish_seen_subcommand_from play simulate replay course bests" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and not __fish_seen_subcommand_from play simulate replay course bests" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and not __fish_seen_subcommand_from play simulate replay course bests" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and not __fish_seen_subcommand_from play simulate replay course bests" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and not __fish_seen_subcommand_from play simulate replay course bests" -f -a "play" -d 'Play in the terminal'
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and not __fish_seen_subcommand_from play simulate replay course bests" -f -a "simulate" -d 'Let bots play many games, and sum them up'
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and not __fish_seen_subcommand_from play simulate replay course bests" -f -a "replay" -d 'Check a recorded game, and tell it move by move'
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and not __fish_seen_subcommand_from play simulate replay course bests" -f -a "course" -d 'Write a course file to start from, or check one'
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and not __fish_seen_subcommand_from play simulate replay course bests" -f -a "bests" -d 'List your personal bests'
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from play" -l players -d 'How many play, from 1 to 1 [default: 1]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from play" -l seats -d 'Who sits where, with commas between: each a kind of bot, or else a person\'s name [default: You]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from play" -l bot -d 'The kind of bot in the other seats [default: solver]' -r -f -a "novice\t'is slow, guesses one move in 16, and seldom finishes'
steady\t'goes at a practised person\'s pace, and guesses one move in 25'
solver\t'makes ten moves a second, and no mistake'"
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from play" -l record -d 'Save the game to this new file after every move' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from play" -l resume -d 'Go on with a saved game, and keep saving to its file unless --record names another' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from play" -l bests -d 'The file of personal bests [default: mathgames/sasuge-bests.json in your data directory]' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from play" -l stage -d 'Practise one stage. In the 1st course: 1 Spot It, 2 Word Basket, 3 Ubongo Trigo, 4 Ubongo Extreme, 5 Ghost Blitz, 6 Ghost Blitz 2.0, 7 Cockroach Salad, 8 Ricochet Robots' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from play" -l course -d 'A course file, or a built-in course: 1st or 2nd [default: 1st]' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from play" -l language -d 'The language of Word Basket: japanese or english [default: the course\'s]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from play" -l words -d 'Play Word Basket with your own list of words in that language, one to a line' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from play" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from play" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from play" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from play" -l plain -d 'Play line by line, as on a pipe, instead of on the full screen'
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from play" -l no-bests -d 'Neither read nor keep personal bests'
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from play" -l advanced -d 'Add the book, frog and towel rules to Ghost Blitz'
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from play" -l hesitation -d 'Make it a mistake in Cockroach Salad to hesitate for more than 3 seconds'
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from play" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from play" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from play" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from simulate" -l games -d 'How many games to play' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from simulate" -l players -d 'How many play, from 1 to 1 [default: 1]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from simulate" -l bots -d 'The kind of bot in each seat, with commas between. A short list repeats' -r -f -a "novice\t'is slow, guesses one move in 16, and seldom finishes'
steady\t'goes at a practised person\'s pace, and guesses one move in 25'
solver\t'makes ten moves a second, and no mistake'"
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from simulate" -l time-limit -d 'Start no more games after this long' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from simulate" -l stage -d 'Practise one stage. In the 1st course: 1 Spot It, 2 Word Basket, 3 Ubongo Trigo, 4 Ubongo Extreme, 5 Ghost Blitz, 6 Ghost Blitz 2.0, 7 Cockroach Salad, 8 Ricochet Robots' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from simulate" -l course -d 'A course file, or a built-in course: 1st or 2nd [default: 1st]' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from simulate" -l language -d 'The language of Word Basket: japanese or english [default: the course\'s]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from simulate" -l words -d 'Play Word Basket with your own list of words in that language, one to a line' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from simulate" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from simulate" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from simulate" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from simulate" -l rotate -d 'Move the bots on by a seat after each game, to compare bots and not seats'
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from simulate" -l advanced -d 'Add the book, frog and towel rules to Ghost Blitz'
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from simulate" -l hesitation -d 'Make it a mistake in Cockroach Salad to hesitate for more than 3 seconds'
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from simulate" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from simulate" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from simulate" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from replay" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from replay" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from replay" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from replay" -l tables -d 'Draw the table after every deal, and after every move as the player who made it saw it'
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from replay" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from replay" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from replay" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from course" -l course -d 'A course file, or a built-in course: 1st or 2nd [default: 1st]' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from course" -l language -d 'The language of Word Basket: japanese or english [default: the course\'s]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from course" -l words -d 'Play Word Basket with your own list of words in that language, one to a line' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from course" -s o -l output -d 'Write the course to this file' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from course" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from course" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from course" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from course" -l advanced -d 'Add the book, frog and towel rules to Ghost Blitz'
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from course" -l hesitation -d 'Make it a mistake in Cockroach Salad to hesitate for more than 3 seconds'
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from course" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from course" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from course" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from bests" -l bests -d 'The file of personal bests [default: mathgames/sasuge-bests.json in your data directory]' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from bests" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from bests" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from bests" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from bests" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from bests" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand sasuge; and __fish_seen_subcommand_from bests" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and not __fish_seen_subcommand_from period value sequence draw worksheet find quiz census merge play simulate replay" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and not __fish_seen_subcommand_from period value sequence draw worksheet find quiz census merge play simulate replay" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and not __fish_seen_subcommand_from period value sequence draw worksheet find quiz census merge play simulate replay" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and not __fish_seen_subcommand_from period value sequence draw worksheet find quiz census merge play simulate replay" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and not __fish_seen_subcommand_from period value sequence draw worksheet find quiz census merge play simulate replay" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and not __fish_seen_subcommand_from period value sequence draw worksheet find quiz census merge play simulate replay" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and not __fish_seen_subcommand_from period value sequence draw worksheet find quiz census merge play simulate replay" -f -a "period" -d 'Prove the least period and pre-period of the outcomes and of the Grundy values'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and not __fish_seen_subcommand_from period value sequence draw worksheet find quiz census merge play simulate replay" -f -a "value" -d 'Give the Grundy values of heaps, who wins their sum, and a winning move'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and not __fish_seen_subcommand_from period value sequence draw worksheet find quiz census merge play simulate replay" -f -a "sequence" -d 'List the Grundy values, as text or as an OEIS b-file'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and not __fish_seen_subcommand_from period value sequence draw worksheet find quiz census merge play simulate replay" -f -a "draw" -d 'Draw a cloud-walking diagram, in the terminal or as SVG or PNG'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and not __fish_seen_subcommand_from period value sequence draw worksheet find quiz census merge play simulate replay" -f -a "worksheet" -d 'Make a worksheet: colour the losing heaps, find their pattern and winning moves, and cloud-walk'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and not __fish_seen_subcommand_from period value sequence draw worksheet find quiz census merge play simulate replay" -f -a "find" -d 'Find every set with a given period, sorted into families'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and not __fish_seen_subcommand_from period value sequence draw worksheet find quiz census merge play simulate replay" -f -a "quiz" -d 'Play the inverse game: name sets that have a given period'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and not __fish_seen_subcommand_from period value sequence draw worksheet find quiz census merge play simulate replay" -f -a "census" -d 'Count the periods of every set up to a largest move'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and not __fish_seen_subcommand_from period value sequence draw worksheet find quiz census merge play simulate replay" -f -a "merge" -d 'Add up the shards of a census'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and not __fish_seen_subcommand_from period value sequence draw worksheet find quiz census merge play simulate replay" -f -a "play" -d 'Play in the terminal'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and not __fish_seen_subcommand_from period value sequence draw worksheet find quiz census merge play simulate replay" -f -a "simulate" -d 'Let bots play many games, and sum them up'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and not __fish_seen_subcommand_from period value sequence draw worksheet find quiz census merge play simulate replay" -f -a "replay" -d 'Check a recorded game, and tell it move by move'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from period" -l from -d 'Run each set in a file and write CSV: a set a line, or a table with a column `set`' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from period" -l family -d 'Run a family of sets and write CSV: moves as expressions in one letter' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from period" -l range -d 'The values of the family\'s letter, both ends included' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from period" -l time-limit -d 'Stop after this long, and report what is known' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from period" -s o -l output -d 'Write the result to this file' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from period" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from period" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from period" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from period" -l misere -d 'Whoever cannot move wins. Grundy values do not apply, so only outcomes are given'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from period" -l outcomes-only -d 'Leave out the Grundy values'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from period" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from period" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from period" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from value" -l time-limit -d 'Stop after this long' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from value" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from value" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from value" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from value" -l misere -d 'Whoever cannot move wins'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from value" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from value" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from value" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from sequence" -l to -d 'The last heap; the first is 0' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from sequence" -l format -d 'How to write the values' -r -f -a "text\t'The values, forty to a line'
b-file\t'A heap and its value on each line, as the OEIS takes them'"
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from sequence" -s o -l output -d 'Write the result to this file' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from sequence" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from sequence" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from sequence" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from sequence" -l misere -d 'Whoever cannot move wins: a heap with no move has the value 1, and the heaps of value 0 lose'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from sequence" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from sequence" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from sequence" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from draw" -l view -d 'What to show' -r -f -a "clouds\t'Ground below, sky above, and each move as a parallelogram between them'
steps\t'Eye-filling, a row for each feather'
mex\t'The upper slot (the values of the options) and lower slot (their mex) of each heap'
tape\t'Grundy values as colours, with a shifted copy of the tape for each move'"
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from draw" -l to -d 'The last heap to show, or to grow a feather from [default: enough to see it repeat]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from draw" -s o -l output -d 'Write a picture: FILE.svg or FILE.png, or - for SVG on standard output' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from draw" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from draw" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from draw" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from draw" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from draw" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from draw" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from worksheet" -l to -d 'The last heap to colour, up to 199 [default: enough to see the pattern three times]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from worksheet" -s o -l output -d 'The .pdf or .svg file to write' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from worksheet" -l paper -d 'The size of a page [default: a4]' -r -f -a "a4\t''
letter\t''"
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from worksheet" -l language -d 'The language of the sheets [default: en]' -r -f -a "en\t''
ja\t''"
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from worksheet" -l title -d 'Put this at the top of each page [default: the name of the game]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from worksheet" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from worksheet" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from worksheet" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from worksheet" -l no-answers -d 'Leave the answers out of the sheets'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from worksheet" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from worksheet" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from worksheet" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from find" -l outcome-period -d 'The least period of the outcomes (bit_p)' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from find" -l grundy-period -d 'The least period of the Grundy values (p)' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from find" -l size -d 'Only sets of this many moves' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from find" -l max -d 'The largest move allowed: up to 32, or with --size up to 10000' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from find" -l limit -d 'Stop after this many sets' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from find" -l time-limit -d 'Stop after this long, and report the sets found' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from find" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from find" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from find" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from find" -l pure -d 'Only sets whose sequence has no pre-period'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from find" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from find" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from find" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from quiz" -l outcome-period -d 'The least period of the outcomes (bit_p)' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from quiz" -l grundy-period -d 'The least period of the Grundy values (p)' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from quiz" -l size -d 'Only sets of this many moves' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from quiz" -l max -d 'The largest move allowed. With no period given, one is drawn at random' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from quiz" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from quiz" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from quiz" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from quiz" -l pure -d 'Only sets whose sequence has no pre-period'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from quiz" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from quiz" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from quiz" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from census" -l max -d 'The largest move: up to 32, or with --size up to 10000' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from census" -l size -d 'Only sets of this many moves' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from census" -l csv -d 'Write a row of CSV for each set, with its periods and pre-periods' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from census" -l heat-map -d 'Draw the periods of the sets {a, b, M}: FILE.svg or FILE.png' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from census" -l histogram -d 'Write as CSV how many sets have each period' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from census" -s o -l output -d 'Write the result to this file' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from census" -l shard -d 'Do only share I of K (I from 1); `merge` adds up the shares\' JSON' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from census" -l checkpoint -d 'Save the work in FILE as it goes, and go on from FILE if it exists' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from census" -l time-limit -d 'Stop after this long, and report the sets counted' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from census" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from census" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from census" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from census" -l outcomes-only -d 'Leave out the Grundy values, which is several times as fast'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from census" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from census" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from census" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from merge" -l histogram -d 'Write as CSV how many sets have each period' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from merge" -s o -l output -d 'Write the result to this file' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from merge" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from merge" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from merge" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from merge" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from merge" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from merge" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from play" -l players -d 'How many play, from 2 to 2 [default: 2]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from play" -l seats -d 'Who sits where, with commas between: each a kind of bot, or else a person\'s name [default: You]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from play" -l bot -d 'The kind of bot in the other seats [default: fallible]' -r -f -a "random\t'makes any legal move'
fallible\t'is sure near the end, and before that guesses half the time'
perfect\t'never lets a win go'"
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from play" -l record -d 'Save the game to this new file after every move' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from play" -l resume -d 'Go on with a saved game, and keep saving to its file unless --record names another' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from play" -l heaps -d 'How many heaps to draw' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from play" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from play" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from play" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from play" -l plain -d 'Play line by line, as on a pipe, instead of on the full screen'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from play" -l misere -d 'Whoever cannot move wins'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from play" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from play" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from play" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from simulate" -l games -d 'How many games to play' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from simulate" -l players -d 'How many play, from 2 to 2 [default: 2]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from simulate" -l bots -d 'The kind of bot in each seat, with commas between. A short list repeats' -r -f -a "random\t'makes any legal move'
fallible\t'is sure near the end, and before that guesses half the time'
perfect\t'never lets a win go'"
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from simulate" -l time-limit -d 'Start no more games after this long' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from simulate" -l heaps -d 'How many heaps to draw' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from simulate" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from simulate" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from simulate" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from simulate" -l rotate -d 'Move the bots on by a seat after each game, to compare bots and not seats'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from simulate" -l misere -d 'Whoever cannot move wins'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from simulate" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from simulate" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from simulate" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from replay" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from replay" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from replay" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from replay" -l tables -d 'Draw the table after every deal, and after every move as the player who made it saw it'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from replay" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from replay" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand subtraction; and __fish_seen_subcommand_from replay" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand trig; and not __fish_seen_subcommand_from table fit eval plot" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand trig; and not __fish_seen_subcommand_from table fit eval plot" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand trig; and not __fish_seen_subcommand_from table fit eval plot" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand trig; and not __fish_seen_subcommand_from table fit eval plot" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand trig; and not __fish_seen_subcommand_from table fit eval plot" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand trig; and not __fish_seen_subcommand_from table fit eval plot" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand trig; and not __fish_seen_subcommand_from table fit eval plot" -f -a "table" -d 'Show the mnemonic: the sines of 0°, 30°, 45°, 60° and 90° are √k/2'
complete -c mathgames -n "__fish_mathgames_using_subcommand trig; and not __fish_seen_subcommand_from table fit eval plot" -f -a "fit" -d 'Derive the approximations, and give the largest error of each'
complete -c mathgames -n "__fish_mathgames_using_subcommand trig; and not __fish_seen_subcommand_from table fit eval plot" -f -a "eval" -d 'Give the sine, cosine and tangent of an angle by each fit, beside the true values'
complete -c mathgames -n "__fish_mathgames_using_subcommand trig; and not __fish_seen_subcommand_from table fit eval plot" -f -a "plot" -d 'Draw the curves and their errors as SVG'
complete -c mathgames -n "__fish_mathgames_using_subcommand trig; and __fish_seen_subcommand_from table" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand trig; and __fish_seen_subcommand_from table" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand trig; and __fish_seen_subcommand_from table" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand trig; and __fish_seen_subcommand_from table" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand trig; and __fish_seen_subcommand_from table" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand trig; and __fish_seen_subcommand_from table" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand trig; and __fish_seen_subcommand_from fit" -l fit -d 'Only these fits, by the names that `fit` lists [default: all]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand trig; and __fish_seen_subcommand_from fit" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand trig; and __fish_seen_subcommand_from fit" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand trig; and __fish_seen_subcommand_from fit" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand trig; and __fish_seen_subcommand_from fit" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand trig; and __fish_seen_subcommand_from fit" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand trig; and __fish_seen_subcommand_from fit" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand trig; and __fish_seen_subcommand_from eval" -l fit -d 'Only these fits, by the names that `fit` lists [default: all]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand trig; and __fish_seen_subcommand_from eval" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand trig; and __fish_seen_subcommand_from eval" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand trig; and __fish_seen_subcommand_from eval" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand trig; and __fish_seen_subcommand_from eval" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand trig; and __fish_seen_subcommand_from eval" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand trig; and __fish_seen_subcommand_from eval" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand trig; and __fish_seen_subcommand_from plot" -l fit -d 'Only these fits, by the names that `fit` lists [default: all]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand trig; and __fish_seen_subcommand_from plot" -s o -l output -d 'Write the picture to this file [default: standard output]' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand trig; and __fish_seen_subcommand_from plot" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand trig; and __fish_seen_subcommand_from plot" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand trig; and __fish_seen_subcommand_from plot" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand trig; and __fish_seen_subcommand_from plot" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand trig; and __fish_seen_subcommand_from plot" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand trig; and __fish_seen_subcommand_from plot" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand serve" -l port -d 'The port to listen on; 0 takes any that is free [default: 8357, or a free one if that is taken]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand serve" -l data -d 'Keep games in this folder, so that they outlast the server' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand serve" -l allow-host -d 'Answer under this host name too, as behind a proxy; may be given several times' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand serve" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand serve" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand serve" -l encoding -d 'Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand serve" -l lan -d 'Let in every device on the local network, and show a QR code for them'
complete -c mathgames -n "__fish_mathgames_using_subcommand serve" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand serve" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand serve" -s h -l help -d 'Print help'
# Generated by `cargo xtask codegen` (xtask/src/codegen/manuals.rs). Do not edit.
