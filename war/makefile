include ../.make/common.mk

.PHONY: all run dist test-dist clean
.DELETE_ON_ERROR:

all:
	$(BUILD) -p war
	install $(RELEASE)/war .

# The program's path from the root of the checkout.
PROGRAM := $(patsubst ../%,%,$(RELEASE))/war

run: all
	@echo 'War is a card game for two players, played here on singly linked lists.'
	@echo 'This is one step, with a tie. MemAvail is the free memory, in bytes.'
	@echo
	@echo nk | ./war --seed 17
	@echo
	@echo 'Try next (n plays a step, k stops): $(PROGRAM)'

dist: $(DIST)/war.rs
	$(BUILD_STATIC) -p war
	install $(STATIC)/war $(DIST)

$(DIST)/war.rs: join.awk $(wildcard src/assignment/*.rs)
	mkdir -p $(DIST)
	awk -f join.awk src/assignment/main.rs >$@

test-dist: all $(DIST)/war.rs
	sh tests/handed-in.sh $(DIST)/war.rs ./war

clean:
	rm -f war
