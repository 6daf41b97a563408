# make          builds the driver with your module: make && ./kasyno --help
# cargo bench   prints the time of a call, and your profit beside the optimum's
# make dist     writes the files to hand in to dist
#
# The driver comes from the project. If you have moved this folder, say once where that is:
#     make PROJECT=path/to/the/project

TARGET_DIR = $(or $(CARGO_TARGET_DIR),target)

# Cargo.toml remembers where the project is. A value on the command line overrides this one.
PROJECT := $(shell sed -n 's|.*{ path = "\(.*\)/casino-harness".*|\1|p' Cargo.toml)
export PROJECT

.PHONY: kasyno dist project clean

kasyno: project
	cargo build --release
	install "$(TARGET_DIR)/release/kasyno-rs" kasyno

dist: project
	@KIT="$$PWD" $(MAKE) -s --no-print-directory -C "$$PROJECT/zgadywanka" dist-kit

project:
	@test -d "$$PROJECT/casino-harness" || \
		{ echo "The project is not in $$PROJECT. Say where it is: make PROJECT=path/to/the/project" >&2; exit 1; }
ifeq ($(origin PROJECT),command line)
	@path=$$(printf '%s\n' "$$PROJECT" | sed 's/[&|]/\\&/g') && \
		sed "s|{ path = \"[^\"]*/\([a-z-]*\)\"|{ path = \"$$path/\1\"|" Cargo.toml > Cargo.new
	@mv Cargo.new Cargo.toml
endif
	@test -e Cargo.lock || cp "$$PROJECT/Cargo.lock" .

clean:
	rm -rf kasyno dist target
