# The page. Only these targets need Node.js and Rust's WebAssembly target.

TARGET_DIR := $(abspath $(or $(CARGO_TARGET_DIR),../../target))
WASM := wasm32-unknown-unknown
PAGE := ../../dist/kryziukai.html
PACKAGES := node_modules/.package-lock.json

WASM_FLAGS := -C target-feature=+simd128
# A panic names its source file, which must not give away the builder's home folder.
WASM_FLAGS += --remap-path-prefix=$(or $(CARGO_HOME),$(HOME)/.cargo)=cargo
FOR_WASM := --locked -p kryziukai-web --target $(WASM)

# The tests and the benchmark compare the page with this native build of the same code.
export KRYZIUKAI_NATIVE := $(TARGET_DIR)/release/examples/native
# A test makes a smaller page from the same module.
export KRYZIUKAI_MODULE := $(TARGET_DIR)/$(WASM)/release/kryziukai_web.wasm

.PHONY: all tools native lint test bench picture clean

all: tools $(PACKAGES)
	RUSTFLAGS='$(WASM_FLAGS)' CARGO_PROFILE_RELEASE_LTO=true \
		cargo rustc --release --lib --crate-type cdylib $(FOR_WASM)
	node build.js $(KRYZIUKAI_MODULE) $(PAGE)

tools:
	@sh check-tools.sh $(WASM)

$(PACKAGES): package-lock.json | tools
	npm ci --ignore-scripts --no-audit --no-fund

native:
	cargo build --release --locked -p kryziukai-web --example native

lint: $(PACKAGES)
	RUSTFLAGS='$(WASM_FLAGS)' cargo clippy $(FOR_WASM) -- -D warnings
	npm run lint

test: all native
	cargo build --locked -p kryziukai
	KRYZIUKAI=$(TARGET_DIR)/debug/kryziukai npx playwright test --project tests

bench: all native
	npx playwright test --project bench

picture: all
	npx playwright test --project picture

clean:
	rm -rf node_modules test-results
