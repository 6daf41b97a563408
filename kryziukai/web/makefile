# The page. Only these targets need Node.js and Rust's WebAssembly target.

TARGET_DIR := $(abspath $(or $(CARGO_TARGET_DIR),../../target))
WASM := wasm32-unknown-unknown
PAGE := ../../dist/kryziukai.html
PACKAGES := node_modules/.package-lock.json

WASM_FLAGS := -C target-feature=+simd128
# A panic names its source file, which must not give away the builder's home folder.
WASM_FLAGS += --remap-path-prefix=$(or $(CARGO_HOME),$(HOME)/.cargo)=cargo
FOR_WASM := --locked -p kryziukai-web --target $(WASM)
BUILD_MODULE := RUSTFLAGS='$(WASM_FLAGS)' cargo rustc --lib --crate-type cdylib $(FOR_WASM)

# The most that the book of proofs may take in the module. Its longest chapters are left out until
# it fits. This much compresses into a page under the 5 MB that build.js allows.
KRYZIUKAI_BOOK_BYTES ?= 6000000

.PHONY: all tools lint test bench picture clean

all: tools $(PACKAGES)
	KRYZIUKAI_BOOK_BYTES=$(KRYZIUKAI_BOOK_BYTES) CARGO_PROFILE_RELEASE_LTO=true $(BUILD_MODULE) --release
	node build.js $(TARGET_DIR)/$(WASM)/release/kryziukai_web.wasm $(PAGE)

tools:
	@sh check-tools.sh $(WASM)

$(PACKAGES): package-lock.json | tools
	npm ci --ignore-scripts --no-audit --no-fund

lint: $(PACKAGES)
	RUSTFLAGS='$(WASM_FLAGS)' cargo clippy $(FOR_WASM) -- -D warnings
	npm run lint

# The tests also use the program, a native build of this crate, and a module with a small book.
test: all
	cargo build --locked -p kryziukai -p kryziukai-web --bins --example native
	KRYZIUKAI_BOOK_BYTES=100000 $(BUILD_MODULE)
	KRYZIUKAI=$(TARGET_DIR)/debug/kryziukai \
		KRYZIUKAI_NATIVE=$(TARGET_DIR)/debug/examples/native \
		KRYZIUKAI_SMALL_MODULE=$(TARGET_DIR)/$(WASM)/debug/kryziukai_web.wasm \
		npx playwright test --project chromium --project firefox

bench: all
	cargo build --release --locked -p kryziukai-web --example native
	KRYZIUKAI_NATIVE=$(TARGET_DIR)/release/examples/native npx playwright test --project bench

picture: all
	npx playwright test --project picture

clean:
	rm -rf node_modules test-results
