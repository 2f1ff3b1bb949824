using namespace System.Management.Automation
using namespace System.Management.Automation.Language

Register-ArgumentCompleter -Native -CommandName 'mathgames' -ScriptBlock {
    param($wordToComplete, $commandAst, $cursorPosition)

    $commandElements = $commandAst.CommandElements
    $command = @(
        'mathgames'
        for ($i = 1; $i -lt $commandElements.Count; $i++) {
            $element = $commandElements[$i]
            if ($element -isnot [StringConstantExpressionAst] -or
                $element.StringConstantType -ne [StringConstantType]::BareWord -or
                $element.Value.StartsWith('-') -or
                $element.Value -eq $wordToComplete) {
                break
        }
        $element.Value
    }) -join ';'

    $completions = @(switch ($command) {
        'mathgames' {
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'Make random choices repeatable: a seed gives the same result everywhere')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: one for each core]')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Write one JSON document to standard output')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Show no notes and no progress on standard error')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Show no notes and no progress on standard error')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('-V', '-V ', [CompletionResultType]::ParameterName, 'Print version')
            [CompletionResult]::new('--version', '--version', [CompletionResultType]::ParameterName, 'Print version')
            [CompletionResult]::new('dobble', 'dobble', [CompletionResultType]::ParameterValue, 'Decks in which any two cards share one symbol, and seatings in which no two players meet twice')
            [CompletionResult]::new('field', 'field', [CompletionResultType]::ParameterValue, 'Calculate in finite fields, and solve linear systems over them')
            [CompletionResult]::new('lightsout', 'lightsout', [CompletionResultType]::ParameterValue, 'Lights Out: solve any board in the fewest presses, and make new ones')
            break
        }
        'mathgames;dobble' {
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'Make random choices repeatable: a seed gives the same result everywhere')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: one for each core]')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Write one JSON document to standard output')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Show no notes and no progress on standard error')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Show no notes and no progress on standard error')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('print', 'print', [CompletionResultType]::ParameterValue, 'Print a deck of pictures or words: sheets as a PDF, or one PNG or SVG file a card')
            [CompletionResult]::new('deck', 'deck', [CompletionResultType]::ParameterValue, 'Make a deck in which any two cards share exactly one symbol')
            [CompletionResult]::new('check', 'check', [CompletionResultType]::ParameterValue, 'Check a deck, name its faults, and find its missing cards')
            [CompletionResult]::new('schedule', 'schedule', [CompletionResultType]::ParameterValue, 'Seat players at tables for as many rounds as possible, so that no two meet twice')
            [CompletionResult]::new('explain', 'explain', [CompletionResultType]::ParameterValue, 'Show step by step how a field makes a seating, and the seating a deck')
            break
        }
        'mathgames;dobble;print' {
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'The PDF to write; for png and svg, the folder to write one file a card into')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'The PDF to write; for png and svg, the folder to write one file a card into')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'What to write')
            [CompletionResult]::new('--dpi', '--dpi', [CompletionResultType]::ParameterName, 'The resolution of png files, in pixels to an inch')
            [CompletionResult]::new('--images', '--images', [CompletionResultType]::ParameterName, 'Use the pictures in this folder: PNG, JPEG, WebP or SVG')
            [CompletionResult]::new('--words', '--words', [CompletionResultType]::ParameterName, 'Use the words in this file, one on each line; with --images, use both')
            [CompletionResult]::new('--font', '--font', [CompletionResultType]::ParameterName, 'Set words in this TrueType or OpenType font [default: one for Latin, Greek, Cyrillic and Japanese]')
            [CompletionResult]::new('-k', '-k', [CompletionResultType]::ParameterName, 'Symbols on each card, from 2 to 258 [default: chosen to suit the other options, or 8]')
            [CompletionResult]::new('--symbols-per-card', '--symbols-per-card', [CompletionResultType]::ParameterName, 'Symbols on each card, from 2 to 258 [default: chosen to suit the other options, or 8]')
            [CompletionResult]::new('--cards', '--cards', [CompletionResultType]::ParameterName, 'Keep only this many cards, with the symbols evenly used')
            [CompletionResult]::new('--symbols', '--symbols', [CompletionResultType]::ParameterName, 'Use at most this many different symbols, and make as many cards as they allow')
            [CompletionResult]::new('--deck', '--deck', [CompletionResultType]::ParameterName, 'Print this deck, in any form that `check` reads')
            [CompletionResult]::new('--shape', '--shape', [CompletionResultType]::ParameterName, 'The outline of a card')
            [CompletionResult]::new('--size', '--size', [CompletionResultType]::ParameterName, 'The width of a card in millimetres, from 20 to 300')
            [CompletionResult]::new('--bleed', '--bleed', [CompletionResultType]::ParameterName, 'Carry the background this many millimetres beyond the cut')
            [CompletionResult]::new('--paper', '--paper', [CompletionResultType]::ParameterName, 'The size of the pages')
            [CompletionResult]::new('--back-image', '--back-image', [CompletionResultType]::ParameterName, 'Add backs that show this picture')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'Make random choices repeatable: a seed gives the same result everywhere')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: one for each core]')
            [CompletionResult]::new('--pairs', '--pairs', [CompletionResultType]::ParameterName, 'Show each picture on half of its cards, and its file''s name on the others')
            [CompletionResult]::new('--cut-lines', '--cut-lines', [CompletionResultType]::ParameterName, 'Draw a line to cut along [default for pdf]')
            [CompletionResult]::new('--no-cut-lines', '--no-cut-lines', [CompletionResultType]::ParameterName, 'Draw no such line [default for png and svg]')
            [CompletionResult]::new('--backs', '--backs', [CompletionResultType]::ParameterName, 'Follow each page with its cards'' backs, for two-sided printing that turns on the long edge')
            [CompletionResult]::new('--legend', '--legend', [CompletionResultType]::ParameterName, 'End with a page that names every symbol')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Write one JSON document to standard output')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Show no notes and no progress on standard error')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Show no notes and no progress on standard error')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'mathgames;dobble;deck' {
            [CompletionResult]::new('-k', '-k', [CompletionResultType]::ParameterName, 'Symbols on each card, from 2 to 258 [default: chosen to suit the other options, or 8]')
            [CompletionResult]::new('--symbols-per-card', '--symbols-per-card', [CompletionResultType]::ParameterName, 'Symbols on each card, from 2 to 258 [default: chosen to suit the other options, or 8]')
            [CompletionResult]::new('--cards', '--cards', [CompletionResultType]::ParameterName, 'Keep only this many cards, with the symbols evenly used')
            [CompletionResult]::new('--symbols', '--symbols', [CompletionResultType]::ParameterName, 'Use at most this many different symbols, and make as many cards as they allow')
            [CompletionResult]::new('--names', '--names', [CompletionResultType]::ParameterName, 'Name the symbols from this list, which has one name on each line')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write the deck to this file, as JSON if its name ends in .json')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the deck to this file, as JSON if its name ends in .json')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'Make random choices repeatable: a seed gives the same result everywhere')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: one for each core]')
            [CompletionResult]::new('--ranks', '--ranks', [CompletionResultType]::ParameterName, 'Name the symbols A, 2, …, 10, J, Q, K: thirteen cards of four')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Write one JSON document to standard output')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Show no notes and no progress on standard error')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Show no notes and no progress on standard error')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'mathgames;dobble;check' {
            [CompletionResult]::new('--time-limit', '--time-limit', [CompletionResultType]::ParameterName, 'Stop looking for the missing cards after this long')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'Make random choices repeatable: a seed gives the same result everywhere')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: one for each core]')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Write one JSON document to standard output')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Show no notes and no progress on standard error')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Show no notes and no progress on standard error')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'mathgames;dobble;schedule' {
            [CompletionResult]::new('--players', '--players', [CompletionResultType]::ParameterName, 'How many players there are, up to 4096 [default: as many as --names lists]')
            [CompletionResult]::new('--table-size', '--table-size', [CompletionResultType]::ParameterName, 'How many players sit at each table')
            [CompletionResult]::new('--names', '--names', [CompletionResultType]::ParameterName, 'Name the players from this list, which has one name on each line')
            [CompletionResult]::new('--effort', '--effort', [CompletionResultType]::ParameterName, 'Search this many times as long; 0 is for no search at all')
            [CompletionResult]::new('--time-limit', '--time-limit', [CompletionResultType]::ParameterName, 'Stop searching after this long, and give the best schedule so far')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'Make random choices repeatable: a seed gives the same result everywhere')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: one for each core]')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Write one JSON document to standard output')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Show no notes and no progress on standard error')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Show no notes and no progress on standard error')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'mathgames;dobble;explain' {
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'Make random choices repeatable: a seed gives the same result everywhere')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: one for each core]')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Write one JSON document to standard output')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Show no notes and no progress on standard error')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Show no notes and no progress on standard error')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'mathgames;field' {
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'Make random choices repeatable: a seed gives the same result everywhere')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: one for each core]')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Write one JSON document to standard output')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Show no notes and no progress on standard error')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Show no notes and no progress on standard error')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('info', 'info', [CompletionResultType]::ParameterValue, 'Describe the field with Q elements')
            [CompletionResult]::new('table', 'table', [CompletionResultType]::ParameterValue, 'Print the addition or multiplication table')
            [CompletionResult]::new('calc', 'calc', [CompletionResultType]::ParameterValue, 'Work out an expression with + - * / ^ and brackets')
            [CompletionResult]::new('rank', 'rank', [CompletionResultType]::ParameterValue, 'Find the rank of a matrix')
            [CompletionResult]::new('solve', 'solve', [CompletionResultType]::ParameterValue, 'Find every solution of a linear system, whose right-hand side is the last column')
            [CompletionResult]::new('inverse', 'inverse', [CompletionResultType]::ParameterValue, 'Invert a square matrix')
            break
        }
        'mathgames;field;info' {
            [CompletionResult]::new('--modulus', '--modulus', [CompletionResultType]::ParameterName, 'Use another irreducible modulus: 0x11B, "x^2 + 1", or coefficients from low to high as 1,0,1')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'Make random choices repeatable: a seed gives the same result everywhere')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: one for each core]')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Write one JSON document to standard output')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Show no notes and no progress on standard error')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Show no notes and no progress on standard error')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'mathgames;field;table' {
            [CompletionResult]::new('--modulus', '--modulus', [CompletionResultType]::ParameterName, 'Use another irreducible modulus: 0x11B, "x^2 + 1", or coefficients from low to high as 1,0,1')
            [CompletionResult]::new('--op', '--op', [CompletionResultType]::ParameterName, 'The operation')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'Make random choices repeatable: a seed gives the same result everywhere')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: one for each core]')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Write one JSON document to standard output')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Show no notes and no progress on standard error')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Show no notes and no progress on standard error')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'mathgames;field;calc' {
            [CompletionResult]::new('--modulus', '--modulus', [CompletionResultType]::ParameterName, 'Use another irreducible modulus: 0x11B, "x^2 + 1", or coefficients from low to high as 1,0,1')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'Make random choices repeatable: a seed gives the same result everywhere')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: one for each core]')
            [CompletionResult]::new('--reduce', '--reduce', [CompletionResultType]::ParameterName, 'For a prime Q: accept any integer, and take it modulo Q')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Write one JSON document to standard output')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Show no notes and no progress on standard error')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Show no notes and no progress on standard error')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'mathgames;field;rank' {
            [CompletionResult]::new('--modulus', '--modulus', [CompletionResultType]::ParameterName, 'Use another irreducible modulus: 0x11B, "x^2 + 1", or coefficients from low to high as 1,0,1')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'Make random choices repeatable: a seed gives the same result everywhere')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: one for each core]')
            [CompletionResult]::new('--reduce', '--reduce', [CompletionResultType]::ParameterName, 'For a prime Q: accept any integer, and take it modulo Q')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Write one JSON document to standard output')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Show no notes and no progress on standard error')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Show no notes and no progress on standard error')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'mathgames;field;solve' {
            [CompletionResult]::new('--modulus', '--modulus', [CompletionResultType]::ParameterName, 'Use another irreducible modulus: 0x11B, "x^2 + 1", or coefficients from low to high as 1,0,1')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'Make random choices repeatable: a seed gives the same result everywhere')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: one for each core]')
            [CompletionResult]::new('--reduce', '--reduce', [CompletionResultType]::ParameterName, 'For a prime Q: accept any integer, and take it modulo Q')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Write one JSON document to standard output')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Show no notes and no progress on standard error')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Show no notes and no progress on standard error')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'mathgames;field;inverse' {
            [CompletionResult]::new('--modulus', '--modulus', [CompletionResultType]::ParameterName, 'Use another irreducible modulus: 0x11B, "x^2 + 1", or coefficients from low to high as 1,0,1')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'Make random choices repeatable: a seed gives the same result everywhere')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: one for each core]')
            [CompletionResult]::new('--reduce', '--reduce', [CompletionResultType]::ParameterName, 'For a prime Q: accept any integer, and take it modulo Q')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Write one JSON document to standard output')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Show no notes and no progress on standard error')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Show no notes and no progress on standard error')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'mathgames;lightsout' {
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'Make random choices repeatable: a seed gives the same result everywhere')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: one for each core]')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Write one JSON document to standard output')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Show no notes and no progress on standard error')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Show no notes and no progress on standard error')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('solve', 'solve', [CompletionResultType]::ParameterValue, 'Find the fewest presses that turn a board off, or show why none do')
            [CompletionResult]::new('analyze', 'analyze', [CompletionResultType]::ParameterValue, 'Say how many boards of a size are solvable, with its quiet patterns and its worst case')
            [CompletionResult]::new('new', 'new', [CompletionResultType]::ParameterValue, 'Make a solvable board')
            [CompletionResult]::new('audit', 'audit', [CompletionResultType]::ParameterValue, 'Check that every level of a pack is solvable, and count its presses')
            [CompletionResult]::new('explain', 'explain', [CompletionResultType]::ParameterValue, 'Solve a small board step by step, as a lesson in linear algebra')
            break
        }
        'mathgames;lightsout;solve' {
            [CompletionResult]::new('--time-limit', '--time-limit', [CompletionResultType]::ParameterName, 'Stop looking for a shorter solution after this long')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write the presses to FILE: .txt, .json, .pbm, .svg or .png')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the presses to FILE: .txt, .json, .pbm, .svg or .png')
            [CompletionResult]::new('--witness', '--witness', [CompletionResultType]::ParameterName, 'If there is no solution, write the witness to FILE, in any of those formats')
            [CompletionResult]::new('--target', '--target', [CompletionResultType]::ParameterName, 'Reach this board rather than all off')
            [CompletionResult]::new('--colors', '--colors', [CompletionResultType]::ParameterName, 'A press adds 1 modulo K, from 2 to 10 [default: 2]')
            [CompletionResult]::new('--pattern', '--pattern', [CompletionResultType]::ParameterName, 'The lights that a press changes besides its own [default: cross]')
            [CompletionResult]::new('--graph', '--graph', [CompletionResultType]::ParameterName, 'Play on the graph in FILE, which has an edge such as `a b` on each line; boards are one row')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'Make random choices repeatable: a seed gives the same result everywhere')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: one for each core]')
            [CompletionResult]::new('--any', '--any', [CompletionResultType]::ParameterName, 'Take any solution, without looking for the shortest')
            [CompletionResult]::new('--all-on', '--all-on', [CompletionResultType]::ParameterName, 'Start with every light on: BOARD then gives only the size, as in 5x5, or the shape')
            [CompletionResult]::new('--torus', '--torus', [CompletionResultType]::ParameterName, 'Join opposite edges')
            [CompletionResult]::new('--no-self-toggle', '--no-self-toggle', [CompletionResultType]::ParameterName, 'On a graph, a press changes only the neighbours')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Write one JSON document to standard output')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Show no notes and no progress on standard error')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Show no notes and no progress on standard error')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'mathgames;lightsout;analyze' {
            [CompletionResult]::new('--time-limit', '--time-limit', [CompletionResultType]::ParameterName, 'Cut a table short after this long')
            [CompletionResult]::new('--colors', '--colors', [CompletionResultType]::ParameterName, 'A press adds 1 modulo K, from 2 to 10 [default: 2]')
            [CompletionResult]::new('--pattern', '--pattern', [CompletionResultType]::ParameterName, 'The lights that a press changes besides its own [default: cross]')
            [CompletionResult]::new('--graph', '--graph', [CompletionResultType]::ParameterName, 'Play on the graph in FILE, which has an edge such as `a b` on each line; boards are one row')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'Make random choices repeatable: a seed gives the same result everywhere')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: one for each core]')
            [CompletionResult]::new('--torus', '--torus', [CompletionResultType]::ParameterName, 'Join opposite edges')
            [CompletionResult]::new('--no-self-toggle', '--no-self-toggle', [CompletionResultType]::ParameterName, 'On a graph, a press changes only the neighbours')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Write one JSON document to standard output')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Show no notes and no progress on standard error')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Show no notes and no progress on standard error')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'mathgames;lightsout;new' {
            [CompletionResult]::new('--presses', '--presses', [CompletionResultType]::ParameterName, 'The shortest solution has exactly N presses [default: any solvable board]')
            [CompletionResult]::new('--time-limit', '--time-limit', [CompletionResultType]::ParameterName, 'Give up on --presses after this long')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write the board to FILE: .txt, .json, .pbm, .svg or .png')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the board to FILE: .txt, .json, .pbm, .svg or .png')
            [CompletionResult]::new('--colors', '--colors', [CompletionResultType]::ParameterName, 'A press adds 1 modulo K, from 2 to 10 [default: 2]')
            [CompletionResult]::new('--pattern', '--pattern', [CompletionResultType]::ParameterName, 'The lights that a press changes besides its own [default: cross]')
            [CompletionResult]::new('--graph', '--graph', [CompletionResultType]::ParameterName, 'Play on the graph in FILE, which has an edge such as `a b` on each line; boards are one row')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'Make random choices repeatable: a seed gives the same result everywhere')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: one for each core]')
            [CompletionResult]::new('--torus', '--torus', [CompletionResultType]::ParameterName, 'Join opposite edges')
            [CompletionResult]::new('--no-self-toggle', '--no-self-toggle', [CompletionResultType]::ParameterName, 'On a graph, a press changes only the neighbours')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Write one JSON document to standard output')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Show no notes and no progress on standard error')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Show no notes and no progress on standard error')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'mathgames;lightsout;audit' {
            [CompletionResult]::new('--time-limit', '--time-limit', [CompletionResultType]::ParameterName, 'After this long in all, only check the remaining levels, and do not look for short solutions')
            [CompletionResult]::new('--colors', '--colors', [CompletionResultType]::ParameterName, 'A press adds 1 modulo K, from 2 to 10 [default: 2]')
            [CompletionResult]::new('--pattern', '--pattern', [CompletionResultType]::ParameterName, 'The lights that a press changes besides its own [default: cross]')
            [CompletionResult]::new('--graph', '--graph', [CompletionResultType]::ParameterName, 'Play on the graph in FILE, which has an edge such as `a b` on each line; boards are one row')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'Make random choices repeatable: a seed gives the same result everywhere')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: one for each core]')
            [CompletionResult]::new('--torus', '--torus', [CompletionResultType]::ParameterName, 'Join opposite edges')
            [CompletionResult]::new('--no-self-toggle', '--no-self-toggle', [CompletionResultType]::ParameterName, 'On a graph, a press changes only the neighbours')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Write one JSON document to standard output')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Show no notes and no progress on standard error')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Show no notes and no progress on standard error')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'mathgames;lightsout;explain' {
            [CompletionResult]::new('--time-limit', '--time-limit', [CompletionResultType]::ParameterName, 'Stop looking for a shorter solution after this long')
            [CompletionResult]::new('--target', '--target', [CompletionResultType]::ParameterName, 'Reach this board rather than all off')
            [CompletionResult]::new('--colors', '--colors', [CompletionResultType]::ParameterName, 'A press adds 1 modulo K, from 2 to 10 [default: 2]')
            [CompletionResult]::new('--pattern', '--pattern', [CompletionResultType]::ParameterName, 'The lights that a press changes besides its own [default: cross]')
            [CompletionResult]::new('--graph', '--graph', [CompletionResultType]::ParameterName, 'Play on the graph in FILE, which has an edge such as `a b` on each line; boards are one row')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'Make random choices repeatable: a seed gives the same result everywhere')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: one for each core]')
            [CompletionResult]::new('--every-matrix', '--every-matrix', [CompletionResultType]::ParameterName, 'Show the matrix after every step, even for more than 9 lights')
            [CompletionResult]::new('--all-on', '--all-on', [CompletionResultType]::ParameterName, 'Start with every light on: BOARD then gives only the size, as in 5x5, or the shape')
            [CompletionResult]::new('--torus', '--torus', [CompletionResultType]::ParameterName, 'Join opposite edges')
            [CompletionResult]::new('--no-self-toggle', '--no-self-toggle', [CompletionResultType]::ParameterName, 'On a graph, a press changes only the neighbours')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Write one JSON document to standard output')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Show no notes and no progress on standard error')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Show no notes and no progress on standard error')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
    })

    $completions.Where{ $_.CompletionText -like "$wordToComplete*" } |
        Sort-Object -Property ListItemText
}
# Generated by `cargo xtask codegen` (xtask/src/codegen/manuals.rs). Do not edit.
