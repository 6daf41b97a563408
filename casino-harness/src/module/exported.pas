{ A shared library that gives the unit zga the three calls of a module in C. }
library exported;

uses as_program, zga;

procedure CallInicjalizuj; cdecl;
begin
  inicjalizuj;
end;

procedure CallNowaRozgrywka; cdecl;
begin
  nowa_rozgrywka;
end;

function CallKolejnaLiczba(x: Double): LongInt; cdecl;
begin
  CallKolejnaLiczba := kolejna_liczba(x);
end;

exports
  CallInicjalizuj name 'inicjalizuj',
  CallNowaRozgrywka name 'nowa_rozgrywka',
  CallKolejnaLiczba name 'kolejna_liczba';

end.
