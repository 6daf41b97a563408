# What the three tasks' makefiles share. Paths are relative to a task's folder.

TARGET_DIR := $(or $(CARGO_TARGET_DIR),../target)
RELEASE := $(TARGET_DIR)/release
DIST := ../dist

# A task builds itself with `$(BUILD) -p NAME`. Cargo chooses a dependency's features by the packages
# that it is asked for, so after building those in BUILT_TOGETHER it must be asked for them all again.
BUILD := cargo build --release --locked $(addprefix -p ,$(BUILT_TOGETHER))

# `make dist` builds with `$(BUILD_STATIC) -p NAME`, which leaves the program in $(STATIC). That is a
# folder of its own, so the ordinary build is not undone. Only on x86-64 Linux is the program static.
HOST := $(shell rustc -vV | sed -n 's/^host: //p')
STATIC := $(TARGET_DIR)/$(HOST)/release
BUILD_STATIC := cargo build --release --locked --target $(HOST)
ifeq ($(HOST),x86_64-unknown-linux-gnu)
# Unless told to ask the kernel, a static program would take its seeds from the file /dev/urandom.
STATIC_FLAGS := -C target-feature=+crt-static -C strip=symbols --cfg getrandom_backend="linux_getrandom"
BUILD_STATIC := RUSTFLAGS='$(STATIC_FLAGS)' $(BUILD_STATIC)
else
dist: not-static
.PHONY: not-static
not-static:
	@echo 'The programs in dist are built for $(HOST), and are not static.'
	@echo 'For a judge that takes a program, run make dist on x86-64 Linux. The source files suit any judge.'
.DEFAULT_GOAL := all
endif
