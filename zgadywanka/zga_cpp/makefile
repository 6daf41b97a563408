# Builds the driver with your module: make && ./kasyno

CXXFLAGS = -std=gnu++17 -O2 -Wall -Wextra

kasyno: kasyno.cpp zga.cpp zga.h
	$(CXX) $(CXXFLAGS) kasyno.cpp zga.cpp -o kasyno

.PHONY: clean
clean:
	rm -f kasyno kasyno.exe
