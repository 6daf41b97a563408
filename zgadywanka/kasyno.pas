{ The driver in Pascal. It takes its numbers from the C library, as the Olympiad's judge did, and
  prints the same three lines: OK, the wins and the score. }
program kasyno;

uses math, zga;

const
  { How many games are played. }
  ILE_ZESTAWOW = 1000000;

  { In hundredths. }
  PRIZE = 42399;
  STAKE = 1353;

var
  numbers: array[1..ILE_LICZB] of Double;

procedure srandom(seed: LongWord); cdecl; external 'c';
function rand: LongInt; cdecl; external 'c';

{ Decimal places 7 to 12 are drawn first, then places 1 to 6. }
function DrawNumber: Double;
const
  TRILLION: Double = 1e12;
var
  trillionths: Double;
begin
  trillionths := rand mod 1000000;
  trillionths := trillionths + Int64(rand mod 1000000) * 1000000;
  DrawNumber := trillionths / TRILLION;
end;

function IsRepeat(index: LongInt): Boolean;
var
  i: LongInt;
begin
  IsRepeat := False;
  for i := 1 to index - 1 do
    if numbers[i] = numbers[index] then
      IsRepeat := True;
end;

function RankOf(x: Double): LongInt;
var
  i, rank: LongInt;
begin
  rank := 1;
  for i := 1 to ILE_LICZB do
    Inc(rank, Ord(numbers[i] < x));
  RankOf := rank;
end;

{ Makes all nine calls, whatever the answers, and says whether the game was won. }
function PlayGame: Boolean;
var
  answers: array[1..ILE_LICZB] of LongInt;
  i: LongInt;
begin
  nowa_rozgrywka;
  for i := 1 to ILE_LICZB do
  begin
    repeat
      numbers[i] := DrawNumber;
    until (numbers[i] > 0) and not IsRepeat(i);
    answers[i] := kolejna_liczba(numbers[i]);
  end;
  for i := 1 to ILE_LICZB do
    if answers[i] <> RankOf(numbers[i]) then
      Exit(False);
  PlayGame := True;
end;

{ A point for every 10,000 of profit in 1,000,000 games, which is a hundredth a game. }
function Score(wins, games: Int64): Int64;
var
  profit: Int64;
begin
  profit := wins * PRIZE - (games - wins) * STAKE;
  Score := EnsureRange((2 * profit + games) div (2 * games), 0, 100);
end;

var
  game, wins: LongInt;
begin
  srandom(5);
  inicjalizuj;
  wins := 0;
  for game := 1 to ILE_ZESTAWOW do
    Inc(wins, Ord(PlayGame));
  WriteLn('OK');
  WriteLn(wins);
  WriteLn(Score(wins, ILE_ZESTAWOW));
end.
