# The page. Only these targets need Node.js and Rust's WebAssembly target.

TARGET_DIR := $(abspath $(or $(CARGO_TARGET_DIR),../../target))
WASM := wasm32-unknown-unknown
PAGE := ../../dist/kryziukai.html
PACKAGES := node_modules/.package-lock.json

WASM_FLAGS := -C target-feature=+simd128
# A panic names its source file, which must not give away the builder's home folder.
WASM_FLAGS += --remap-path-prefix=$(or $(CARGO_HOME),$(HOME)/.cargo)=cargo
FOR_WASM := --locked -p kryziukai-web --target $(WASM)

.PHONY: all tools lint test test-built bench picture clean

all: tools $(PACKAGES)
	RUSTFLAGS='$(WASM_FLAGS)' CARGO_PROFILE_RELEASE_LTO=true \
		cargo rustc --release --lib --crate-type cdylib $(FOR_WASM)
	node build.js $(TARGET_DIR)/$(WASM)/release/kryziukai_web.wasm $(PAGE)

tools:
	@sh check-tools.sh $(WASM)

$(PACKAGES): package-lock.json | tools
	npm ci --ignore-scripts --no-audit --no-fund

lint: $(PACKAGES)
	RUSTFLAGS='$(WASM_FLAGS)' cargo clippy $(FOR_WASM) -- -D warnings
	npm run lint

test: all
	$(MAKE) test-built

# Tests the page that was built last. The tests compare it with the program, and with a native
# build of this crate. With --workspace, cargo reuses what `make test` has built.
test-built:
	cargo build --locked --workspace --bin kryziukai --example native
	KRYZIUKAI=$(TARGET_DIR)/debug/kryziukai KRYZIUKAI_NATIVE=$(TARGET_DIR)/debug/examples/native \
		npx playwright test --project chromium --project firefox

bench: all
	cargo build --release --locked -p kryziukai-web --example native
	KRYZIUKAI_NATIVE=$(TARGET_DIR)/release/examples/native npx playwright test --project bench

picture: all
	npx playwright test --project picture

clean:
	rm -rf node_modules test-results
