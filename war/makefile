include ../.make/common.mk

.PHONY: all run dist clean

all:
	cargo build --release --locked -p war
	install $(RELEASE)/war .

run: all
	./war --seed 2 --auto

dist:
	$(BUILD_STATIC) -p war
	mkdir -p $(DIST)
	install $(STATIC)/war $(DIST)

clean:
	rm -f war
