{ Free Pascal stops at a floating-point exception. This program calls the module in every order,
  with extreme and repeated numbers, and prints OK if it survives and every answer is a rank. }
program any_order;

uses zga;

const
  AWKWARD: array[0..7] of Double = (
    4.9406564584124654e-324, 9.8813129168249309e-324, 2.2250738585072014e-308, 1e-12,
    0.5, 0.50000000000000011, 0.99999999999999978, 0.99999999999999989);

procedure Ask(x: Double);
var
  rank: LongInt;
begin
  rank := kolejna_liczba(x);
  if (rank < 1) or (rank > ILE_LICZB) then
    Halt(1);
end;

var
  call: LongInt;
begin
  RandSeed := 1;
  Ask(0.5);
  for call := 1 to 1000000 do
    case Random(20) of
      0: inicjalizuj;
      1: nowa_rozgrywka;
      2..9: Ask((Random(999) + 1) / 1000);
    else
      Ask(AWKWARD[Random(Length(AWKWARD))]);
    end;
  WriteLn('OK');
end.
