#!/bin/sh
# handed-in.sh SOURCE PROGRAM: builds the single file as a teacher would, away from the checkout,
# and checks that it plays the same games as the full program.
set -eu

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cp "$1" "$folder/war.rs"
cp "$2" "$folder/full"
cd "$folder"

fail() {
    echo "war.rs: $*" >&2
    exit 1
}

# The deck that was dealt in a transcript: the first two hands, card by card in turn.
deck_of() {
    awk '/^Player 1:/ { split($0, first) }
         /^Player 2:/ { for (i = 3; i <= NF; i++) printf "%s %s ", first[i], $i; exit }' "$1"
}

# A transcript without the prompts, which only the single file prints there.
without_prompts() {
    grep -v 'Type n for the next step'
}

# Plays the keys in the file `keys` with both programs, on the deal of the single file.
compare() {
    ./war <keys >game
    deck_of game >>decks
    echo >>decks
    without_prompts <game >found
    ./full --deck "$(deck_of game)" <keys >expected
    diff expected found || fail "differs from the full program"
}

# refuses MESSAGE ARGUMENT...
refuses() {
    expected=$1
    shift
    if ./war "$@" >/dev/null 2>message; then fail "took bad input: $expected"; fi
    grep -q -e "$expected" message || fail "did not say '$expected'"
}

# converses KEYS LINES: the first words of the prompts, the steps and the result.
converses() {
    said=$(printf '%b' "$1" | ./war | grep -oE '^(Type|Wrong|Step|Result)' | xargs)
    [ "$said" = "$2" ] || fail "answered '$1' with '$said', not '$2'"
}

lines=$(wc -l <war.rs)
[ "$lines" -le 700 ] || fail "has $lines lines, over 700"
if grep -nE 'Vec|u128|select_unpredictable' war.rs; then fail "holds more than lists"; fi
first=$(grep -oE 'fn [a-z_]+' war.rs | head -n 7 | cut -c 4- | xargs)
[ "$first" = 'tworz_talie tasuj podziel zagranie wypisz main play' ] || fail "begins with $first"
rustc -O -D warnings -F unsafe_code war.rs

yes n | head -n 5000 >keys
games=0
while [ $((games += 1)) -le 200 ]; do
    compare
    grep -qE '^Result: (player . wins|draw)' found || fail "did not finish a game"
done
[ "$(sort -u decks | wc -l)" -eq 200 ] || fail "dealt one deck twice"

for typed in '' k nk 'n\nn\nk\nn\n' '\0357\0273\0277N\r\n\r\n x\rn\r\n\0032' '\0377\0376n\0k\0n\0'; do
    printf '%b' "$typed" >keys
    compare
done

# A game ends in its first step only after six ties in a row.
converses 'n\nk\n' 'Type Step Type Result'
converses 'nk\n' 'Type Step Result'
converses 'hello\n\n next\r\nx\nK\n' 'Type Wrong Wrong Step Type Wrong Result'

yes '' | refuses 'over 1 MB'
refuses '--seed' --seed 2 </dev/null
refuses 'no arguments' "$(printf '\377')" </dev/null

# The reader leaves while the program waits for its first key.
mkfifo typed shown
./war <typed >shown 2>message &
exec 3>typed
sed '/^Type/q' <shown >/dev/null
echo n >&3
exec 3>&-
wait $! || fail "failed on a closed output"
[ ! -s message ] || fail "complained of a closed output"

echo "war.rs: $lines lines, and 200 games as the full program plays them"
