{ An empty module to start from. Play it with:
      make kasyno-pas ZGA=skeleton/zga.pas && ./kasyno-pas }
unit zga;

interface

const
  ILE_LICZB = 9;

procedure inicjalizuj;
procedure nowa_rozgrywka;
function kolejna_liczba(x: Double): LongInt;

implementation

{ Called once, before the first game. }
procedure inicjalizuj;
begin
end;

{ Called before each game. }
procedure nowa_rozgrywka;
begin
end;

{ Names the rank of x among the game's ILE_LICZB numbers: 1 for the smallest. }
function kolejna_liczba(x: Double): LongInt;
begin
  kolejna_liczba := 1;
end;

end.
