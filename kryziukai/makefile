include ../.make/common.mk

# `make dist TIME_MS=…` sets the time for a move where no flag does.
WITH_TIME := $(if $(TIME_MS),KRYZIUKAI_TIME_MS='$(TIME_MS)')
BARE := $(TARGET_DIR)/bare

.PHONY: all run dist test-dist clean

all:
	cargo build --release --locked -p kryziukai
	cp -f $(RELEASE)/kryziukai .

run: all
	./kryziukai match 10 10 5 --player './kryziukai --time-ms 100' --player medium --games 1 --show

dist:
	mkdir -p $(DIST)
	$(WITH_TIME) $(BUILD_STATIC) -p kryziukai
	cp -f $(STATIC)/kryziukai examples/saziningai.rs $(DIST)
	$(WITH_TIME) cargo run --locked -p kryziukai-bundler -- \
		engine/src/lib.rs examples/submission.rs $(DIST)/kryziukai.rs

# Builds each source as a judge would, and has the static program referee the result.
test-dist: dist
	rustc --edition 2021 -O --out-dir $(BARE) $(DIST)/saziningai.rs
	$(BARE)/saziningai | grep -Fx 'Aš sąžiningai isšprendžiau šį uždavinį.'
	$(BARE)/saziningai $(BARE)/declaration
	$(BARE)/saziningai | cmp - $(BARE)/declaration
	rustc --edition 2021 -O --out-dir $(BARE) $(DIST)/kryziukai.rs
	for game in '6 5 4' '10 10 5'; do \
		$(DIST)/kryziukai match $$game --player $(BARE)/kryziukai --player random \
			--games 2 --seed 1 --margin-ms 2000 | grep 'Wins: 2 .* Forfeits: 0' || exit; \
	done
	cargo test --locked -p kryziukai-bundler -- --ignored

clean:
	rm -f kryziukai

-include weights.mk proofs.mk
