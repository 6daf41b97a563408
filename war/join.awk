# Joins a Rust program into one file: each line `mod name;` gets the text of name.rs, beside it.

/^mod [a-z_]+;$/ {
    name = substr($2, 1, length($2) - 1)
    file = FILENAME
    sub(/[^\/]*$/, name ".rs", file)
    print "mod " name " {"
    while ((status = (getline line < file)) > 0) {
        # This hint speeds up the full program's millions of games.
        if (line ~ /^ *#\[inline\]$/) continue
        # `pub(crate)` hides an item from users of the library. A single file has none.
        sub(/pub\((crate|super)\)/, "pub", line)
        print (line == "" ? "" : "    " line)
    }
    if (status < 0) {
        print "cannot read " file > "/dev/stderr"
        exit 1
    }
    print "}"
    next
}

{ print }
