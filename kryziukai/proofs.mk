# The programs that make the solver's data. `docs/proofs.md` tells when to run them.

TOOLS := cargo run --release --locked -p kryziukai-tools --

# `ONLY=9,9,5` works on that game alone, and `ONLY='9,9,5 10,8,5'` on several.
ONLY :=
# `VERIFY=1` proves the leaves of a large chapter again, even if nothing has changed since it was
# built. It does the shares that the folder `verified` does not list yet.
VERIFY :=
# `REPAIR=1` deepens the leaves that the solver no longer proves within their budget.
REPAIR :=
# `AFRESH=1` builds every chapter again. An old chapter stays until its successor is whole.
AFRESH :=
# A game is skipped if it looks larger than this many nodes, unless it is begun and named by `ONLY`.
# It is left unfinished after them.
NODES := 1000000000
# `JOBS=1000` only cuts each large game into jobs and lists them, for a cluster.
JOBS :=

.PHONY: proofs guide tune

proofs:
	$(TOOLS) book .. --nodes $(NODES) $(addprefix --only ,$(ONLY)) $(if $(JOBS),--jobs $(JOBS)) \
		$(if $(VERIFY),--verify) $(if $(REPAIR),--repair) $(if $(AFRESH),--afresh)

guide:
	$(TOOLS) models blocking solver/data/maker_breaker.bin
	$(TOOLS) models full-rules solver/data/full_rules.bin
	$(TOOLS) calibrate prove/data/calibration.rs

tune:
	$(TOOLS) tune solver/data/parameters.rs
