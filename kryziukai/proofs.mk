# `make proofs` proves and checks every game, then rewrites the book, the table and its picture.
# It can be stopped at any time, and goes on with the game that it was working on.

# A game is given up after this many nodes.
NODES := 40000000

.PHONY: proofs

# Huge pages, where the C library has them, speed up the solver's table.
proofs:
	GLIBC_TUNABLES=glibc.malloc.hugetlb=1 cargo run --release --locked -p kryziukai -- proofs \
		--work $(TARGET_DIR)/proofs --publish .. --nodes $(NODES)
