# Print an optspec for argparse to handle cmd's options that are independent of any subcommand.
function __fish_mathgames_global_optspecs
    string join \n json seed= threads= q/quiet h/help V/version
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
complete -c mathgames -n "__fish_mathgames_needs_command" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_needs_command" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_needs_command" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_needs_command" -s V -l version -d 'Print version'
complete -c mathgames -n "__fish_mathgames_needs_command" -f -a "dobble" -d 'Decks in which any two cards share one symbol, and seatings in which no two players meet twice'
complete -c mathgames -n "__fish_mathgames_needs_command" -f -a "field" -d 'Calculate in finite fields, and solve linear systems over them'
complete -c mathgames -n "__fish_mathgames_needs_command" -f -a "lightsout" -d 'Lights Out: solve any board in the fewest presses, and make new ones'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and not __fish_seen_subcommand_from print deck check schedule explain" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and not __fish_seen_subcommand_from print deck check schedule explain" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and not __fish_seen_subcommand_from print deck check schedule explain" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and not __fish_seen_subcommand_from print deck check schedule explain" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and not __fish_seen_subcommand_from print deck check schedule explain" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and not __fish_seen_subcommand_from print deck check schedule explain" -f -a "print" -d 'Print a deck of pictures or words: sheets as a PDF, or one PNG or SVG file a card'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and not __fish_seen_subcommand_from print deck check schedule explain" -f -a "deck" -d 'Make a deck in which any two cards share exactly one symbol'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and not __fish_seen_subcommand_from print deck check schedule explain" -f -a "check" -d 'Check a deck, name its faults, and find its missing cards'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and not __fish_seen_subcommand_from print deck check schedule explain" -f -a "schedule" -d 'Seat players at tables for as many rounds as possible, so that no two meet twice'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and not __fish_seen_subcommand_from print deck check schedule explain" -f -a "explain" -d 'Show step by step how a field makes a seating, and the seating a deck'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -s o -l output -d 'The PDF to write; for png and svg, the folder to write one file a card into' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -l format -d 'What to write' -r -f -a "pdf\t''
png\t''
svg\t''"
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -l dpi -d 'The resolution of png files, in pixels to an inch' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -l images -d 'Use the pictures in this folder: PNG, JPEG, WebP or SVG' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -l words -d 'Use the words in this file, one on each line; with --images, use both' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -l font -d 'Set words in this TrueType or OpenType font [default: one for Latin, Greek, Cyrillic and Japanese]' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -s k -l symbols-per-card -d 'Symbols on each card, from 2 to 258 [default: chosen to suit the other options, or 8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -l cards -d 'Keep only this many cards, with the symbols evenly used' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -l symbols -d 'Use at most this many different symbols, and make as many cards as they allow' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -l deck -d 'Print this deck, in any form that `check` reads' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -l shape -d 'The outline of a card' -r -f -a "round\t''
square\t''
hexagon\t''"
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -l size -d 'The width of a card in millimetres, from 20 to 300' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -l bleed -d 'Carry the background this many millimetres beyond the cut' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -l paper -d 'The size of the pages' -r -f -a "a4\t''
letter\t''"
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -l back-image -d 'Add backs that show this picture' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -l pairs -d 'Show each picture on half of its cards, and its file\'s name on the others'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -l cut-lines -d 'Draw a line to cut along [default for pdf]'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -l no-cut-lines -d 'Draw no such line [default for png and svg]'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -l backs -d 'Follow each page with its cards\' backs, for two-sided printing that turns on the long edge'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -l legend -d 'End with a page that names every symbol'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from print" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from deck" -s k -l symbols-per-card -d 'Symbols on each card, from 2 to 258 [default: chosen to suit the other options, or 8]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from deck" -l cards -d 'Keep only this many cards, with the symbols evenly used' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from deck" -l symbols -d 'Use at most this many different symbols, and make as many cards as they allow' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from deck" -l names -d 'Name the symbols from this list, which has one name on each line' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from deck" -s o -l output -d 'Write the deck to this file, as JSON if its name ends in .json' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from deck" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from deck" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from deck" -l ranks -d 'Name the symbols A, 2, …, 10, J, Q, K: thirteen cards of four'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from deck" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from deck" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from deck" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from check" -l time-limit -d 'Stop looking for the missing cards after this long' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from check" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from check" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from check" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from check" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from check" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from schedule" -l players -d 'How many players there are, up to 4096 [default: as many as --names lists]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from schedule" -l table-size -d 'How many players sit at each table' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from schedule" -l names -d 'Name the players from this list, which has one name on each line' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from schedule" -l effort -d 'Search this many times as long; 0 is for no search at all' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from schedule" -l time-limit -d 'Stop searching after this long, and give the best schedule so far' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from schedule" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from schedule" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from schedule" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from schedule" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from schedule" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from explain" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from explain" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from explain" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from explain" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand dobble; and __fish_seen_subcommand_from explain" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and not __fish_seen_subcommand_from info table calc rank solve inverse" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and not __fish_seen_subcommand_from info table calc rank solve inverse" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and not __fish_seen_subcommand_from info table calc rank solve inverse" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and not __fish_seen_subcommand_from info table calc rank solve inverse" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and not __fish_seen_subcommand_from info table calc rank solve inverse" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and not __fish_seen_subcommand_from info table calc rank solve inverse" -f -a "info" -d 'Describe the field with Q elements'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and not __fish_seen_subcommand_from info table calc rank solve inverse" -f -a "table" -d 'Print the addition or multiplication table'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and not __fish_seen_subcommand_from info table calc rank solve inverse" -f -a "calc" -d 'Work out an expression with + - * / ^ and brackets'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and not __fish_seen_subcommand_from info table calc rank solve inverse" -f -a "rank" -d 'Find the rank of a matrix'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and not __fish_seen_subcommand_from info table calc rank solve inverse" -f -a "solve" -d 'Find every solution of a linear system, whose right-hand side is the last column'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and not __fish_seen_subcommand_from info table calc rank solve inverse" -f -a "inverse" -d 'Invert a square matrix'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from info" -l modulus -d 'Use another irreducible modulus: 0x11B, "x^2 + 1", or coefficients from low to high as 1,0,1' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from info" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from info" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from info" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from info" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from info" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from table" -l modulus -d 'Use another irreducible modulus: 0x11B, "x^2 + 1", or coefficients from low to high as 1,0,1' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from table" -l op -d 'The operation' -r -f -a "add\t''
mul\t''"
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from table" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from table" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from table" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from table" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from table" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from calc" -l modulus -d 'Use another irreducible modulus: 0x11B, "x^2 + 1", or coefficients from low to high as 1,0,1' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from calc" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from calc" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from calc" -l reduce -d 'For a prime Q: accept any integer, and take it modulo Q'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from calc" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from calc" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from calc" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from rank" -l modulus -d 'Use another irreducible modulus: 0x11B, "x^2 + 1", or coefficients from low to high as 1,0,1' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from rank" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from rank" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from rank" -l reduce -d 'For a prime Q: accept any integer, and take it modulo Q'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from rank" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from rank" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from rank" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from solve" -l modulus -d 'Use another irreducible modulus: 0x11B, "x^2 + 1", or coefficients from low to high as 1,0,1' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from solve" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from solve" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from solve" -l reduce -d 'For a prime Q: accept any integer, and take it modulo Q'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from solve" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from solve" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from solve" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from inverse" -l modulus -d 'Use another irreducible modulus: 0x11B, "x^2 + 1", or coefficients from low to high as 1,0,1' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from inverse" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from inverse" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from inverse" -l reduce -d 'For a prime Q: accept any integer, and take it modulo Q'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from inverse" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from inverse" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand field; and __fish_seen_subcommand_from inverse" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and not __fish_seen_subcommand_from solve analyze new audit explain" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and not __fish_seen_subcommand_from solve analyze new audit explain" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and not __fish_seen_subcommand_from solve analyze new audit explain" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and not __fish_seen_subcommand_from solve analyze new audit explain" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and not __fish_seen_subcommand_from solve analyze new audit explain" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and not __fish_seen_subcommand_from solve analyze new audit explain" -f -a "solve" -d 'Find the fewest presses that turn a board off, or show why none do'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and not __fish_seen_subcommand_from solve analyze new audit explain" -f -a "analyze" -d 'Say how many boards of a size are solvable, with its quiet patterns and its worst case'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and not __fish_seen_subcommand_from solve analyze new audit explain" -f -a "new" -d 'Make a solvable board'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and not __fish_seen_subcommand_from solve analyze new audit explain" -f -a "audit" -d 'Check that every level of a pack is solvable, and count its presses'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and not __fish_seen_subcommand_from solve analyze new audit explain" -f -a "explain" -d 'Solve a small board step by step, as a lesson in linear algebra'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from solve" -l time-limit -d 'Stop looking for a shorter solution after this long' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from solve" -s o -l output -d 'Write the presses to FILE: .txt, .json, .pbm, .svg or .png' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from solve" -l witness -d 'If there is no solution, write the witness to FILE, in any of those formats' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from solve" -l target -d 'Reach this board rather than all off' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from solve" -l colors -d 'A press adds 1 modulo K, from 2 to 10 [default: 2]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from solve" -l pattern -d 'The lights that a press changes besides its own [default: cross]' -r -f -a "cross\t''
x\t''
knight\t''"
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from solve" -l graph -d 'Play on the graph in FILE, which has an edge such as `a b` on each line; boards are one row' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from solve" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from solve" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from solve" -l any -d 'Take any solution, without looking for the shortest'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from solve" -l all-on -d 'Start with every light on: BOARD then gives only the size, as in 5x5, or the shape'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from solve" -l torus -d 'Join opposite edges'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from solve" -l no-self-toggle -d 'On a graph, a press changes only the neighbours'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from solve" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from solve" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from solve" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from analyze" -l time-limit -d 'Cut a table short after this long' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from analyze" -l colors -d 'A press adds 1 modulo K, from 2 to 10 [default: 2]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from analyze" -l pattern -d 'The lights that a press changes besides its own [default: cross]' -r -f -a "cross\t''
x\t''
knight\t''"
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from analyze" -l graph -d 'Play on the graph in FILE, which has an edge such as `a b` on each line; boards are one row' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from analyze" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from analyze" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from analyze" -l torus -d 'Join opposite edges'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from analyze" -l no-self-toggle -d 'On a graph, a press changes only the neighbours'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from analyze" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from analyze" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from analyze" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from new" -l presses -d 'The shortest solution has exactly N presses [default: any solvable board]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from new" -l time-limit -d 'Give up on --presses after this long' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from new" -s o -l output -d 'Write the board to FILE: .txt, .json, .pbm, .svg or .png' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from new" -l colors -d 'A press adds 1 modulo K, from 2 to 10 [default: 2]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from new" -l pattern -d 'The lights that a press changes besides its own [default: cross]' -r -f -a "cross\t''
x\t''
knight\t''"
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from new" -l graph -d 'Play on the graph in FILE, which has an edge such as `a b` on each line; boards are one row' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from new" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from new" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from new" -l torus -d 'Join opposite edges'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from new" -l no-self-toggle -d 'On a graph, a press changes only the neighbours'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from new" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from new" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from new" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from audit" -l time-limit -d 'After this long in all, only check the remaining levels, and do not look for short solutions' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from audit" -l colors -d 'A press adds 1 modulo K, from 2 to 10 [default: 2]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from audit" -l pattern -d 'The lights that a press changes besides its own [default: cross]' -r -f -a "cross\t''
x\t''
knight\t''"
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from audit" -l graph -d 'Play on the graph in FILE, which has an edge such as `a b` on each line; boards are one row' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from audit" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from audit" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from audit" -l torus -d 'Join opposite edges'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from audit" -l no-self-toggle -d 'On a graph, a press changes only the neighbours'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from audit" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from audit" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from audit" -s h -l help -d 'Print help'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from explain" -l time-limit -d 'Stop looking for a shorter solution after this long' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from explain" -l target -d 'Reach this board rather than all off' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from explain" -l colors -d 'A press adds 1 modulo K, from 2 to 10 [default: 2]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from explain" -l pattern -d 'The lights that a press changes besides its own [default: cross]' -r -f -a "cross\t''
x\t''
knight\t''"
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from explain" -l graph -d 'Play on the graph in FILE, which has an edge such as `a b` on each line; boards are one row' -r -F
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from explain" -l seed -d 'Make random choices repeatable: a seed gives the same result everywhere' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from explain" -l threads -d 'Use this many threads [default: one for each core]' -r
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from explain" -l every-matrix -d 'Show the matrix after every step, even for more than 9 lights'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from explain" -l all-on -d 'Start with every light on: BOARD then gives only the size, as in 5x5, or the shape'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from explain" -l torus -d 'Join opposite edges'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from explain" -l no-self-toggle -d 'On a graph, a press changes only the neighbours'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from explain" -l json -d 'Write one JSON document to standard output'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from explain" -s q -l quiet -d 'Show no notes and no progress on standard error'
complete -c mathgames -n "__fish_mathgames_using_subcommand lightsout; and __fish_seen_subcommand_from explain" -s h -l help -d 'Print help'
# Generated by `cargo xtask codegen` (xtask/src/codegen/manuals.rs). Do not edit.
