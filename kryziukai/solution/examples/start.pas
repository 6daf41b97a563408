{ A starting program: it follows the protocol and takes the first free cell.
  Copy this file and improve Choose. }
program Start;

var
  Width, Height, K: LongInt;
  { Each cell holds 'x', 'o', or #0 if it is free. Unused cells surround the board,
    so a walk along a row of marks stops before it leaves the array. }
  Board: array[0..11, 0..11] of Char;

{ Counts the equal marks that follow a cell in the direction (DX, DY). }
function Count(Column, Row, DX, DY: LongInt; Mark: Char): LongInt;
begin
  if Board[Column + DX, Row + DY] = Mark then
    Count := 1 + Count(Column + DX, Row + DY, DX, DY, Mark)
  else
    Count := 0;
end;

{ Tells whether Mark in a cell makes K in a row. }
function Wins(Column, Row: LongInt; Mark: Char): Boolean;

  function Along(DX, DY: LongInt): Boolean;
  begin
    Along := 1 + Count(Column, Row, DX, DY, Mark) + Count(Column, Row, -DX, -DY, Mark) >= K;
  end;

begin
  Wins := Along(1, 0) or Along(0, 1) or Along(1, 1) or Along(1, -1);
end;

{ Chooses our move: the first free cell, row by row. }
procedure Choose(var Column, Row: LongInt);
var
  X, Y: LongInt;
begin
  for Y := 1 to Height do
    for X := 1 to Width do
      if Board[X, Y] = #0 then
      begin
        Column := X;
        Row := Y;
        Exit;
      end;
end;

var
  Opponent, Turn: Char;
  Moves, Column, Row: LongInt;
begin
  Read(Width, Height, K);
  { The judge names the opponent's mark, not ours. Spaces and line ends come before it. }
  repeat
    if Eof then Halt;
    Read(Opponent);
  until Opponent in ['x', 'o'];

  Turn := 'x';
  for Moves := 1 to Width * Height do
  begin
    if Turn = Opponent then
    begin
      if SeekEof then Break;
      Read(Column, Row);
    end
    else
    begin
      Choose(Column, Row);
      WriteLn(Column, ' ', Row);
      { Without this, the move stays in a buffer and the judge waits. }
      Flush(Output);
    end;
    Board[Column, Row] := Turn;
    if Wins(Column, Row, Turn) then Break;
    if Turn = 'x' then Turn := 'o' else Turn := 'x';
  end;
end.
