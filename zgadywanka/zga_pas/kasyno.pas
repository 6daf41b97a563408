{ The driver in Pascal. It draws, judges and prints as the Olympiad's judge did:
  three lines, with OK, the wins and the score. }
program kasyno;

{ The generator's sums are meant to wrap around. }
{$Q-}{$R-}

{ math comes last, so that a name in the module cannot hide one of math's. }
uses zga, math;

const
  { How many games are played. }
  ILE_ZESTAWOW = 1000000;

  { How many numbers a game draws. }
  COUNT = 9;

  { What a win pays and a loss costs, in hundredths. }
  PRIZE = 42399;
  STAKE = 1353;

var
  numbers: array[1..COUNT] of Double;
  ring: array[0..30] of LongWord;
  oldest: LongInt;

{ The judge's generator, the same on every system: glibc's rand. It is a lagged Fibonacci
  generator, each term the sum of those 31 and 3 places back. The last 31 are kept in a ring. }
function NextRandom: LongInt;
begin
  ring[oldest] := LongWord(ring[oldest] + ring[(oldest + 28) mod 31]);
  NextRandom := ring[oldest] shr 1;
  oldest := (oldest + 1) mod 31;
end;

{ What glibc's srandom does. }
procedure SeedRandom(seed: LongWord);
var
  i: LongInt;
begin
  ring[0] := seed;
  for i := 1 to 30 do
    ring[i] := Int64(ring[i - 1]) * 16807 mod 2147483647;
  oldest := 3;
  for i := 1 to 310 do
    NextRandom;
end;

{ Decimal places 7 to 12 are drawn first, then places 1 to 6. }
function DrawNumber: Double;
const
  TRILLION: Double = 1e12;
var
  trillionths: Double;
begin
  trillionths := NextRandom mod 1000000;
  trillionths := trillionths + Int64(NextRandom mod 1000000) * 1000000;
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
  for i := 1 to COUNT do
    Inc(rank, Ord(numbers[i] < x));
  RankOf := rank;
end;

{ Makes all nine calls, whatever the answers, and says whether the game was won. }
function PlayGame: Boolean;
var
  answers: array[1..COUNT] of LongInt;
  i: LongInt;
begin
  nowa_rozgrywka;
  for i := 1 to COUNT do
  begin
    repeat
      numbers[i] := DrawNumber;
    until (numbers[i] > 0) and not IsRepeat(i);
    answers[i] := kolejna_liczba(numbers[i]);
  end;
  for i := 1 to COUNT do
    if answers[i] <> RankOf(numbers[i]) then
      Exit(False);
  PlayGame := True;
end;

{ A point for every 10,000 of profit in 1,000,000 games, that is, for 0.01 per game. }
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
  SeedRandom(5);
  inicjalizuj;
  wins := 0;
  for game := 1 to ILE_ZESTAWOW do
    Inc(wins, Ord(PlayGame));
  WriteLn('OK');
  WriteLn(wins);
  WriteLn(Score(wins, ILE_ZESTAWOW));
  Flush(Output);
  if wins = 0 then
    WriteLn(StdErr, 'No game was won. Is the module still the empty template?');
end.
