{ The module zga for Free Pascal: the calls of libzga.a, which must be beside the program or in a
  folder named with -Fl. It has one game in progress, so call it from one thread at a time. }
unit zga;

{$linklib libzga.a}
{$linklib c}
{$linklib m}
{$ifdef linux}
  {$linklib gcc_s}
{$endif}

interface

const
  { How many numbers a game draws. }
  ILE_LICZB = 9;

{ Called once, before the first game. }
procedure inicjalizuj; cdecl; external name 'inicjalizuj';

{ Called before each game. }
procedure nowa_rozgrywka; cdecl; external name 'nowa_rozgrywka';

{ Names the rank of x, which is in (0, 1), among the game's nine numbers: 1 for the smallest. }
function kolejna_liczba(x: Double): LongInt; cdecl; external name 'kolejna_liczba';

implementation

end.
