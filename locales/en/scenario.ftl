# Errors in a scenario file.

error = error
warning = warning
help = help
errors-found = { $count } { $count ->
        [one] error
       *[other] errors
    } in all.
errors-cut = These are the first { $count } errors; there may be more.
did-you-mean = did you mean `{ $word }`?
turn-order-listed = as listed
turn-order-any = any order
turn-order-rotating = rotating
one-of = use one of: { $words }
none-to-choose = the scenario has none; add one to the file first
write-this = write: { $line }
expected = write { $kind }
unknown-system = there is no game called `{ $word }`
unknown-key = unknown key `{ $key }`
key-twice = the key `{ $key }` is given twice in one table
key-twice-fix = remove one; if the second begins a new character or zone, put a header such as [[party]] above it
key-in-tactics = `{ $key }` stands under [tactics], where it would be the name of a tactic
home-top = `{ $key }` belongs at the top of the file: move it above the first header in square brackets
home-table = `{ $key }` belongs under { $table }: move it there
home-inside = `{ $key }` is a key of `{ $table }`: write it inside that
home-beside = `{ $key }` is a key of { $table }; was that header left out above it?
home-above = `{ $key }` stands under the header of `{ $table }`; if it is meant for the table before, move it above that header
keys-here = the keys that belong here are: { $keys }
keys-of-rules = `onslaught rules` lists the keys that belong here
home-other-game = this key is of another game; to play that one, put system = "{ $system }" at the top of the file
name-twice = the name `{ $name }` is used twice
name-twice-fix = give each its own name; letter case and extra spaces do not tell names apart
missing-key = `{ $key }` is missing
add-key = add `{ $key } = ...` with { $kind }
add-record = add at least one [[{ $key }]] with a name; `onslaught init` writes a file to start from
add-record-with = add at least one [[{ $key }]], with the keys { $keys }
bad-value = `{ $key }` cannot be `{ $value }`
bad-shape = `{ $key }` has the wrong form
not-ascending = `{ $key }` must ascend, but is { $value }
one-table-for-list = `{ $key }` is a list, but is written as one table
double-brackets = write [[{ $key }]], with double brackets, above each one
square-brackets = put square brackets round it: { $key } = [{"{"} ... {"}"}]
too-many = `{ $key }` has { $count } entries; the limit is { $most }
too-many-lines = this tactic has { $count } lines; the limit is { $most }
too-many-fix = remove some, or split the scenario in two
chance-above-one = `{ $key }` is a chance from 0 to 1, and cannot be { $value }
chance-as-percent = write { $fraction } or "{ $percent }%"
empty-name = the name is empty
long-name = this name has { $count } characters; the limit is { $most }
long-name-fix = shorten it
schema-title = Onslaught file
schema-scenario = Onslaught scenario
schema-party = Onslaught party
schema-rules = Onslaught house rules
schema-targets = Onslaught balance targets

# What a value should be.

kind-whole = a whole number from { $min } to { $max }
kind-chance = a chance from 0 to 1, such as 0.5 or "50%"
kind-weight = a number from −{ $most } to { $most }
kind-weights = a table of metrics and their weights, such as {"{"} escaped = 1 {"}"}
kind-wholes = a table of names and whole numbers from { $min } to { $max }, such as {"{"} Commuters = 5 {"}"}
kind-one-or-more = a whole number from { $min } to { $max }, or a list of up to { $most } of them
kind-flag = true or false
kind-name = a name in quotes
kind-text = a text in quotes
kind-texts = a list of texts, such as ["rounds=6"]
kind-word = one of: { $words }
kind-words = a list in square brackets, of: { $words }
kind-names = a list of names
kind-numbers = a list of { $len } whole numbers from { $min } to { $max }
kind-ascending = a list of { $len } ascending whole numbers from { $min } to { $max }
kind-record = a table in braces, with the keys { $keys }
kind-records = a list of up to { $most } tables
kind-tactic = a tactic's name, or a list of lines
kind-lines = a list of lines, such as ["rescue", "hold-position"]
kind-table = a table, under a header in single square brackets
origin-book = book
origin-ruling = ruling
origin-scenario = scenario

# Files that cannot be read as they are.

file-too-large = the file is larger than the limit of 1 MiB
file-too-large-fix = check that this is the scenario; one is usually a page or two of text
file-damaged = the file has bytes that are no character in its encoding
file-damaged-fix = retype the marked place and save the file as UTF-8
file-not-text = this is not a plain text file
file-not-text-fix = save the scenario as plain text in UTF-8, for example from Notepad
file-guessed = the file is not UTF-8, so it was read as { $encoding }
file-guessed-fix = if the names look wrong, save it as UTF-8
syntax-curly-quotes = curly quotes and «» do not work as quotes here; use straight ones
syntax-open-quote = a quote is opened and not closed
syntax-open-quote-fix = end the text with " on the same line
syntax-decimal-comma = a number has a decimal comma; it needs a point
syntax-dash = a long dash stands where a plain minus is needed
syntax-table-twice = the header `{ $key }` clashes with an earlier one
syntax-table-twice-fix = for a list, such as the party, write [[{ $key }]] with double brackets every time; [rules] and [tactics] stand only once
syntax-bare-key = a key with spaces or non-Latin letters needs quotes
syntax-too-deep = brackets or dots are nested too deeply
syntax-too-deep-fix = no key of a scenario needs more than three levels
syntax-backslash = a backslash inside double quotes starts an escape
syntax-backslash-fix = write it twice, or put the text in single quotes
syntax-list = a comma or a closing bracket is missing or misplaced here or just above
syntax-list-fix = put one comma between items, and close every [ and {"{"}
syntax-colon = a key is followed by = here, not by a colon
syntax-no-value = the key has no value
syntax-no-value-fix = write one after the =, or remove the line
syntax-unquoted = text needs quotes; only numbers, true and false go without
syntax-other = this line is not valid TOML
syntax-other-fix = a line is `key = value`, a header such as [[zone]], or a comment after #

# --set and --party.

setting-form = { $flag } takes KEY=VALUE, but `{ $text }` has no =. For example: { $flag } rounds=5
setting-too-deep = the key has a part too many: `{ $part }`
setting-too-deep-fix = end the key before it
setting-no-such = the scenario has no `{ $part }` here
index-range = use an index from 0 to { $last }
party-missing = the file given to --party has no party
file-other-game = this file is for { $theirs }, and the scenario for { $ours }
file-other-game-fix = use a file of the same game
rules-missing = the file given to --rules has no rules
rules-missing-fix = write [rules] on a line of its own, and the keys under it; `onslaught rules` lists them

syntax-comment = a comment starts with #, not //
syntax-line-end = a line needs no semicolon or comma at its end
syntax-bare-point = a fraction needs a digit before its point
syntax-leading-zero = a number cannot begin with a needless 0
syntax-leading-zero-fix = remove the 0
syntax-mixed-key = the key `{ $key }` has a look-alike letter from another alphabet
syntax-mixed-key-fix = type it again with the English keyboard layout
party-rules = --party takes only the party and its tactics, so these rules are not used
party-rules-fix = put them in the scenario, or give this file to --rules too
syntax-fence = three backticks mark code on a web page, and are no part of a scenario
syntax-fence-fix = remove this line

# A file of targets.

target-unread = cannot read { $path }: { $cause }
target-path-fix = a path is counted from the file of targets; `onslaught init --list` names the examples
target-setting = `{ $text }` is not a setting
target-setting-fix = write KEY=VALUE, such as "rounds=6"
target-unknown-metric = this scenario has no metric `{ $name }`
target-expect-chance = { $name } is a chance: write one such as "25%" or 0.25
target-within-chance = { $name } is a chance: write a margin above 0, such as "5%" or 0.05
target-expect-mean = { $name } is an average and not a chance: write a plain number, such as 3.5
target-within-mean = { $name } is an average and not a chance: write a plain number above 0, such as 0.2
scenario-for-targets = this is a scenario, not a file of targets
scenario-for-targets-fix = write a file of [[target]] sections, each with name, scenario, metric, expect and within, and name this scenario there
targets-for-scenario = this is a file of targets, not a scenario
targets-for-scenario-fix = give it to `onslaught verify` or `onslaught fit`
targets-rules = A file of rules for every target, as --rules; its path is counted from this file
targets-target = What the balance should be, a target each
targets-target-name = What the target is called in the results
targets-target-scenario = A file, counted from this one, or a bundled example
targets-target-set = Changes for this target, as --set
targets-target-play = The tactic that everyone plays, as --play
targets-target-metric = The metric to judge
targets-target-expect = What the metric should be, such as "25%" or 3.5
targets-target-within = How far from that it may be, such as "5%" or 0.2
setting-form--do = { $flag } takes NAME=ACTION, but `{ $text }` has no =. An action of several words goes in quotes: { $flag } "Ada=move to hall"
setting-form--roll = { $flag } takes KEY=DICE, but `{ $text }` has no =. For example: { $flag } Ada.action=4,5,2
setting-form--choose = { $flag } takes KEY=VALUE, but `{ $text }` has no =. For example: { $flag } Ada.action.spend=boost
kind-dice = dice such as 3d6, 2d10, d20, 3d6! or 4d6kh3: from 1 to 6 dice of 2 to 20 sides, then ! if a top face is rolled once more, then khK or klK to keep the K highest or lowest of them
