# make              the programs zgadywanka and kasyno
# make kasyno-c     the C driver over libzga.a; likewise kasyno-cpp and kasyno-pas
# make zga.so       the module ZGA as a shared library, for kasyno --module
#
# ZGA=path/to/zga.c (or .cpp, .cc or .pas) puts your own module under a driver.
# ILE_ZESTAWOW=N sets how many games a driver plays.

include ../.make/common.mk

FPC ?= fpc
CFLAGS ?= -O2 -Wall -Wextra
CXXFLAGS ?= -std=gnu++17 -O2 -Wall -Wextra

PROGRAMS := zgadywanka kasyno
DRIVERS := kasyno-c kasyno-cpp kasyno-pas
WORK := $(TARGET_DIR)/zgadywanka

# A driver goes to OUT, and takes zga.h and libzga.a from these folders.
OUT := .
HEADERS := zga_c
LIBRARY := $(RELEASE)

# With ZGA, no Rust is built. `-include` gives a C++ module's functions C linkage, even if the module
# does not include zga.h itself.
MODULE := $(or $(ZGA),$(LIBRARY)/libzga.a)
NEEDS := $(or $(ZGA),release)
WITH_HEADER := -I$(HEADERS) -include $(HEADERS)/zga.h
GAMES := $(if $(ILE_ZESTAWOW),-DILE_ZESTAWOW=$(ILE_ZESTAWOW))

# Drivers are always built again, since make cannot see that ZGA has changed.
.PHONY: all release $(PROGRAMS) $(DRIVERS) zga.so run test-drivers dist dist-kit test-dist clean

all: $(PROGRAMS)

release:
	$(BUILD) -p zgadywanka

$(PROGRAMS): release
	install $(RELEASE)/$@ $@

run: release
	@echo 'zgadywanka: nine random numbers arrive one by one. Guess the rank of each at once.'
	@echo 'Here is one game of the optimal strategy, and then the result of a million.'
	@$(RELEASE)/kasyno --olympiad --show 1
	@echo
	@echo 'Even this strategy loses 97% of its games. It still makes a profit, because one win'
	@echo 'pays for 31 losses. Next, get advice on a simple first try (or on your own module):'
	@echo '  target/release/kasyno --module zgadywanka/examples/first_try.rs --mistakes'

kasyno-c: $(NEEDS)
	$(CC) $(CFLAGS) $(GAMES) $(WITH_HEADER) zga_c/kasyno.c $(MODULE) $(LDFLAGS) -lm -o $(OUT)/$@

kasyno-cpp: $(NEEDS)
	$(CXX) $(CXXFLAGS) $(GAMES) $(WITH_HEADER) -x c++ zga_c/kasyno.c $(if $(ZGA),,-x none) $(MODULE) $(LDFLAGS) -o $(OUT)/$@

# Free Pascal would prefer the zga.pas of this folder, so it compiles copies in a separate folder.
PASCAL := $(WORK)/pascal
COPY_UNIT := rm -rf $(PASCAL) && mkdir -p $(PASCAL) && cp $(or $(ZGA),zga.pas) $(PASCAL)/zga.pas
RUN_FPC := cd $(PASCAL) && $(FPC) -O2 -v0 -l- -Fl'$(abspath $(LIBRARY))'

kasyno-pas: $(NEEDS)
	$(COPY_UNIT)
	sed '$(if $(ILE_ZESTAWOW),s/ILE_ZESTAWOW = .*/ILE_ZESTAWOW = $(ILE_ZESTAWOW);/)' zga_pas/kasyno.pas > $(PASCAL)/kasyno.pas
	$(RUN_FPC) kasyno.pas
	install $(PASCAL)/kasyno $(OUT)/$@

zga.so: $(ZGA)
	$(if $(ZGA),,$(error name your module, as in: make zga.so ZGA=zga_c/zga.c))
ifneq ($(filter %.pas,$(ZGA)),)
	$(COPY_UNIT)
	cp ../casino-harness/src/module/*.pas $(PASCAL)
	$(RUN_FPC) -Cg -o./zga.so exported.pas
	install $(PASCAL)/zga.so $(OUT)/$@
else
	$(if $(filter %.c,$(ZGA)),$(CC) $(CFLAGS),$(CXX) $(CXXFLAGS)) $(WITH_HEADER) -shared -fPIC $(ZGA) -lm -o $(OUT)/$@
endif

CHECK := MAKE='$(MAKE)' CC='$(CC)' CXX='$(CXX)' FPC='$(FPC)' sh tests/routes.sh $(WORK)/test

test-drivers: release
	@$(CHECK) drivers $(RELEASE)

# The sources and kits come first, so they are written even where a static program cannot be linked.
dist: release
	mkdir -p $(DIST)/zga_c $(DIST)/zga_cpp $(DIST)/zga_pas
	AR='$(AR)' sh bundle.sh $(DIST)
	$(RELEASE)/zgadywanka --c-source > $(DIST)/zga.c
	$(RELEASE)/zgadywanka --pascal-source > $(DIST)/zga.pas
	cp zga_c/makefile zga_c/kasyno.c zga_c/zga.h $(DIST)/zga.c $(DIST)/zga_c
	cp zga_cpp/makefile zga_cpp/kasyno.cpp zga_cpp/zga.h $(DIST)/zga_cpp
	cp $(DIST)/zga.c $(DIST)/zga_cpp/zga.cpp
	cp zga_pas/makefile zga_pas/kasyno.pas $(DIST)/zga.pas $(DIST)/zga_pas
	$(BUILD_STATIC) -p zgadywanka --bin zgadywanka
	install $(STATIC)/zgadywanka $(DIST)

# What `make dist` does in zga_rs. KIT is that folder, wherever it has been moved.
dist-kit: $(if $(STATIC_FLAGS),,not-static)
	AR='$(AR)' STATIC_FLAGS='$(STATIC_FLAGS)' sh bundle.sh "$$KIT/dist" "$$KIT/zga.rs"
	@echo 'Written to dist: the program zgadywanka, its source zgadywanka.rs, and libzga.a with zga.h.'

test-dist: dist
	@$(CHECK) dist $(DIST)

clean:
	rm -rf $(PROGRAMS) $(DRIVERS) zga.so $(WORK)
	@for kit in zga_c zga_cpp zga_pas zga_rs; do $(MAKE) -C $$kit clean || exit; done
