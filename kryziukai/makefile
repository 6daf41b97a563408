include ../.make/common.mk

# `make dist TIME_MS=…` sets the time for a move where no flag does.
TIME_MS ?= 1000
# `make dist MEMORY_MB=…` is the judge's limit on the whole program. The tables are sized to fit it.
MEMORY_MB ?= 256
BARE := $(TARGET_DIR)/bare
BARE_RUSTC := rustc -O --out-dir $(BARE)
BARE_MATCH := $(DIST)/kryziukai match --seed 1 --margin-ms 10000 --player $(BARE)/kryziukai
BARE_AUDIT := $(DIST)/kryziukai audit --budget-s 600 --player $(BARE)/kryziukai
# `$(call IN_16_MB,COMMAND)` is that player in the address space of an old judge.
IN_16_MB = --player "sh -c 'ulimit -v 16384; exec $1'"

.PHONY: all run dist test-dist clean

# `install` makes a new file. Apple Silicon may kill a program that `cp` has overwritten in place.
all:
	$(BUILD) -p kryziukai
	install $(RELEASE)/kryziukai .

run: all
	@echo 'Noughts and crosses on boards up to 10×10, where K marks in a row win.'
	@echo 'Here the engine (x) plays four in a row on 6×5 against the practice player `medium` (o).'
	@echo
	@./kryziukai match 6 5 4 --player engine:nodes=20000 --player medium --games 1 --seed 1 --play-out --show
	@echo
	@echo 'Try next: target/release/kryziukai play'

dist:
	mkdir -p $(DIST)
	KRYZIUKAI_TIME_MS='$(TIME_MS)' KRYZIUKAI_MEMORY_MB='$(MEMORY_MB)' $(BUILD_STATIC) -p kryziukai
	install $(STATIC)/kryziukai $(DIST)
	cp -f solution/saziningai.rs $(DIST)
	sed 's/^const TIME_MS: u64 = 1000;/const TIME_MS: u64 = $(TIME_MS);/' solution/kryziukai.rs > $(DIST)/kryziukai.rs

# Builds each source as a judge would, and has the static program referee the result.
test-dist: dist
	test $$(wc -c < $(DIST)/kryziukai) -lt 10000000
	readelf -d $(DIST)/kryziukai | awk '/NEEDED/ { shared = 1 } END { exit shared || !NR }'
	$(DIST)/kryziukai --help | grep -F 'milliseconds [default: $(TIME_MS)]'
	grep -Fx 'const TIME_MS: u64 = $(TIME_MS);' $(DIST)/kryziukai.rs
	$(BARE_RUSTC) $(DIST)/saziningai.rs
	$(BARE)/saziningai | grep -Fx 'Aš sąžiningai isšprendžiau šį uždavinį.'
	$(BARE)/saziningai $(BARE)/declaration
	$(BARE)/saziningai | cmp - $(BARE)/declaration
	$(BARE_RUSTC) $(DIST)/kryziukai.rs
	$(BARE_AUDIT) 3 3 3 | grep 'Verdict: perfect'
	$(BARE_AUDIT) 4 3 3 | grep 'Verdict: perfect'
	$(BARE_MATCH) 6 5 4 --player engine:nodes=200000 --games 1 | grep 'Wins: 1 .* Forfeits: 0'
	$(BARE_MATCH) 10 10 5 --player random --games 2 | grep 'Wins: 2 .* Forfeits: 0'
	for game in '3 3 3' '9 4 4' '10 7 5' '9 8 5' '9 9 5' '10 10 5'; do \
		$(DIST)/kryziukai match $$game --seed 1 --margin-ms 10000 --games 1 \
			$(call IN_16_MB,$(DIST)/kryziukai) $(call IN_16_MB,$(BARE)/kryziukai) \
			| grep 'Forfeits: 0' || exit; \
	done

clean:
	rm -f kryziukai

-include weights.mk proofs.mk
