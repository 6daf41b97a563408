# `make proofs` re-cuts the book from itself and checks all of it, then rewrites the book, the table
# and its picture. It can be stopped at any time, and goes on from the folder `unfinished`.
# `make guide` trains the solver's models. The book has to be cut again after that.

# A game is not begun if it looks larger than this many nodes, and is left unfinished after them.
NODES := 1000000000
# `make proofs AFRESH=1` starts from nothing.
AFRESH :=

.PHONY: proofs guide

proofs:
	cargo run --release --locked -p kryziukai -- proofs \
		--work unfinished --publish .. --nodes $(NODES) $(if $(AFRESH),--afresh)

guide:
	cargo run --release --locked -p kryziukai-guide -- blocking solver/data/maker_breaker.bin
	cargo run --release --locked -p kryziukai-guide -- full-rules solver/data/full_rules.bin
