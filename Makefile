# Each task has a makefile of its own; this one drives them together.

TASKS := war kryziukai zgadywanka

.PHONY: all $(TASKS) run test lint bench proofs guide tune weights openings web dist dist-windows test-dist clean

all:
	cargo build --release --locked $(addprefix -p ,$(TASKS))

$(TASKS):
	$(MAKE) -C $@

run: export BUILT_TOGETHER := $(TASKS)
run: all
	@for task in $(TASKS); do printf '\n=== %s ===\n' $$task; $(MAKE) -s -C $$task run || exit; done

test:
	cargo test --workspace --locked
	$(MAKE) -C zgadywanka test-drivers

lint:
	cargo fmt --all --check
	cargo clippy --workspace --all-targets --locked -- -D warnings
	RUSTDOCFLAGS='-D warnings' cargo doc --workspace --no-deps --locked

bench:
	cargo bench --locked

proofs guide tune weights openings:
	$(MAKE) -C kryziukai $@

web:
	$(MAKE) -C kryziukai/web

dist:
	@for task in $(TASKS); do $(MAKE) -C $$task dist || exit; done

# Needs `rustup target add x86_64-pc-windows-gnu` and MinGW's gcc.
dist-windows: WINDOWS := x86_64-pc-windows-gnu
dist-windows:
	$(if $(TIME_MS),KRYZIUKAI_TIME_MS='$(TIME_MS)') $(if $(MEMORY_MB),KRYZIUKAI_MEMORY_MB='$(MEMORY_MB)') \
		CARGO_PROFILE_RELEASE_STRIP=symbols \
		cargo build --release --locked --target $(WINDOWS) $(addprefix -p ,$(TASKS))
	mkdir -p dist/windows
	cp -f $(patsubst %,$(or $(CARGO_TARGET_DIR),target)/$(WINDOWS)/release/%.exe,$(TASKS) kasyno) dist/windows

test-dist: dist
	$(MAKE) -C kryziukai $@
	$(MAKE) -C zgadywanka $@
	sh .make/portable.sh dist

clean:
	@for task in $(TASKS); do $(MAKE) -C $$task clean || exit; done
	$(MAKE) -C kryziukai/web clean
	cargo clean
	rm -rf dist
