include ../.make/common.mk

.PHONY: all run clean

all:
	cargo build --release --locked -p kryziukai
	cp -f $(RELEASE)/kryziukai .

clean:
	rm -f kryziukai

-include weights.mk proofs.mk
