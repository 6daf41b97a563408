{ What greedy.pas and selfish.pas share: a game in which every move
  takes the free cell with the highest score. }
unit Scoring;

{$mode objfpc}

interface

type
  { Scores a cell by the longest row that each player would make by taking it. }
  TScore = function(Mine, Theirs: Integer): Integer;

var
  K: Integer;

procedure Play(Score: TScore);

implementation

uses Math;

type
  TOwner = (Nobody, Me, Opponent);

var
  Width, Height: Integer;
  { Unused cells surround the board, so a walk stops before it leaves the array. }
  Board: array[0..11, 0..11] of TOwner;

{ The length of the longest row that Owner has through a cell, once it is taken. }
function Longest(Column, Row: Integer; Owner: TOwner): Integer;

  function Count(DX, DY: Integer): Integer;
  begin
    Result := 0;
    while Board[Column + (Result + 1) * DX, Row + (Result + 1) * DY] = Owner do
      Inc(Result);
  end;

begin
  Result := 1 + MaxIntValue([Count(1, 0) + Count(-1, 0), Count(0, 1) + Count(0, -1),
    Count(1, 1) + Count(-1, -1), Count(1, -1) + Count(-1, 1)]);
end;

{ Finds the free cell with the highest score. Of equal cells, the most central one wins. }
procedure Choose(Score: TScore; out Column, Row: Integer);
var
  X, Y, Distance, Value, Best: Integer;
begin
  Best := Low(Integer);
  for Y := 1 to Height do
    for X := 1 to Width do
      if Board[X, Y] = Nobody then
      begin
        Distance := Abs(2 * X - Width - 1) + Abs(2 * Y - Height - 1);
        Value := 100 * Score(Longest(X, Y, Me), Longest(X, Y, Opponent)) - Distance;
        if Value > Best then
        begin
          Best := Value;
          Column := X;
          Row := Y;
        end;
      end;
end;

procedure Play(Score: TScore);
var
  Mark: Char;
  MyTurn: Boolean;
  Column, Row, FreeCells: Integer;
begin
  Read(Width, Height, K);
  Mark := ' ';
  while not (Mark in ['x', 'o']) and not Eof do
    Read(Mark);
  MyTurn := Mark = 'o';
  FreeCells := Width * Height;
  while (FreeCells > 0) and (MyTurn or not SeekEof) do
  begin
    if MyTurn then
    begin
      Choose(Score, Column, Row);
      Board[Column, Row] := Me;
      WriteLn(Column, ' ', Row);
      Flush(Output);
    end
    else
    begin
      Read(Column, Row);
      Board[Column, Row] := Opponent;
    end;
    if Longest(Column, Row, Board[Column, Row]) >= K then Exit;
    MyTurn := not MyTurn;
    Dec(FreeCells);
  end;
end;

end.
