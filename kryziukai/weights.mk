# `make weights` trains the network from random weights, and `make openings` then searches the opening book.
# Every step is seeded and limited by nodes. Each leaves a file in $(TRAINING), so an interrupted run
# goes on where it stopped. Remove that folder after a change to the search or to the trainer.

TRAINING := $(TARGET_DIR)/training
TRAINER := cargo run --release --locked --quiet -p kryziukai-tools -- network

.PHONY: weights openings

# A round plays games with the weights of the round before it, and fits those weights to the games
# of the last few rounds. Its number is its seed.
define round
$(TRAINING)/$1.games: $(LATEST) | $(TRAINING)
	$(TRAINER) play $(LATEST:%=--weights %) --seed $1 --games $2 --nodes $3 --out $$@
$(TRAINING)/$1.weights: $(foreach round,$6,$(TRAINING)/$(round).games)
	$(TRAINER) fit $(LATEST:%=--weights %) --seed $1 --passes $4 --rate $5 --out $$@ $$^
LATEST := $(TRAINING)/$1.weights
endef

LATEST :=
# The arguments: the round's number, its games, nodes a move, passes, learning rate, and the rounds that it learns from.
$(eval $(call round,1,2000,200,4,0.01,1))
$(eval $(call round,2,3000,500,5,0.01,2))
$(eval $(call round,3,5000,1000,6,0.01,2 3))
$(eval $(call round,4,8000,2000,6,0.01,3 4))
$(eval $(call round,5,15000,2500,10,0.01,4 5))
$(eval $(call round,6,30000,3000,12,0.01,5 6))
$(eval $(call round,7,45000,5000,20,0.008,5 6 7))

weights: $(LATEST)
	cp $< engine/src/search/network/weights.bin

# The book of one board: its width and height, the positions, and the nodes to search for each.
define book
$(TRAINING)/$1x$2.book: engine/src/search/network/weights.bin | $(TRAINING)
	$(TRAINER) openings $1 $2 --entries $3 --nodes $4 --out $$@
BOOKS += $(TRAINING)/$1x$2.book
endef

BOOKS :=
$(eval $(call book,10,10,36,8000000))
$(eval $(call book,9,9,16,8000000))

openings: $(BOOKS)
	cat $^ > engine/src/search/openings.bin

$(TRAINING):
	mkdir -p $@
