# The programs that make the solver's data. `docs/proofs.md` tells when to run them.

# A game is not begun if it looks larger than this many nodes, and is left unfinished after them.
NODES := 1000000000
# `AFRESH=1` builds every chapter again, even one that still passes.
AFRESH :=
# `ONLY=9,9,5` works on that game alone.
ONLY :=
# `JOBS=1000` only cuts each large game into jobs and lists them, for a cluster.
JOBS :=

.PHONY: proofs guide tune

proofs:
	cargo run --release --locked -p kryziukai-book -- make .. --nodes $(NODES) \
		$(if $(AFRESH),--afresh) $(addprefix --only ,$(ONLY)) $(if $(JOBS),--jobs $(JOBS))

guide:
	cargo run --release --locked -p kryziukai-guide -- blocking solver/data/maker_breaker.bin
	cargo run --release --locked -p kryziukai-guide -- full-rules solver/data/full_rules.bin
	cargo run --release --locked -p kryziukai-calibrator -- prove/data/calibration.rs

tune:
	cargo run --release --locked -p kryziukai-tuner -- solver/data/parameters.rs
