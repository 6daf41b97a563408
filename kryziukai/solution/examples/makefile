# Builds the example programs in Pascal and C++. Those in Python need no build.

PROGRAMS := greedy selfish start-pas start-cpp
FPC := fpc
FPCFLAGS := -O2 -l- -v0ew
CXXFLAGS := -O2 -Wall -Wextra

# Each Pascal program has its own folder for object files, so that `make -j` is safe.
PASCAL = mkdir -p build/$@ && $(FPC) $(FPCFLAGS) -FUbuild/$@ -o$@ $<

.PHONY: all clean

all: $(PROGRAMS)

greedy selfish: %: %.pas scoring.pas
	$(PASCAL)

start-pas: start.pas
	$(PASCAL)

start-cpp: start.cpp
	$(CXX) $(CXXFLAGS) -o $@ $<

clean:
	rm -rf $(PROGRAMS) build __pycache__
