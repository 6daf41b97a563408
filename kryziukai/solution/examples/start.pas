{ A starting program: it follows the protocol and takes the first free cell.
  Copy this file and improve choose. This is step 1 of docs/tutorial.md. }
program Player;

{$mode objfpc}  { An Integer has 32 bits, and a function may set Result. }
{$packset 8}    { A set of cells takes 16 bytes: two QWords. }

uses SysUtils, Math;  { For the later steps: GetTickCount64 and Max. }

type
  TCell = 0..99;  { 10 * row + column, both counted from 0. }
  TCells = set of TCell;
  TLines = array of TCells;

  { A position, as the player to move ("I") sees it. It stores the lines that each player
    can still complete, each as the set of cells that it still needs. }
  TPosition = record
    free: TCells;    { The cells without a mark. }
    mine: TLines;    { The lines without a mark of the opponent. }
    theirs: TLines;  { The lines without a mark of mine. }
  end;

{ The number of cells in a set. Testing 100 cells one by one is slow, and so is PopCnt.
  So this reads the set as two numbers, with a bit for each cell, and counts their 1 bits. }
function size(const cells: TCells): Integer;
var
  bits: array[0..1] of QWord absolute cells;
  rest: QWord;
  i: Integer;
begin
  Result := 0;
  for i := 0 to 1 do
  begin
    rest := bits[i];
    while rest <> 0 do
    begin
      rest := rest and (rest - 1);  { This clears the lowest 1 bit. }
      Inc(Result);
    end;
  end;
end;

{ The smallest cell of a set that is not empty. BsfQWord finds the lowest 1 bit. }
function first(const cells: TCells): TCell;
var
  bits: array[0..1] of QWord absolute cells;
begin
  if bits[0] <> 0 then
    Result := BsfQWord(bits[0])
  else
    Result := 64 + BsfQWord(bits[1]);
end;

{ The position after I take the cell, as the opponent sees it. }
function after(const position: TPosition; cell: TCell): TPosition;
var
  next: TPosition;
  i, count: Integer;
begin
  next.free := position.free - [cell];
  { The opponent's lines through the cell are blocked. }
  next.mine := Copy(position.theirs);
  count := 0;
  for i := 0 to High(position.theirs) do
    if not (cell in position.theirs[i]) then
    begin
      next.mine[count] := position.theirs[i];
      Inc(count);
    end;
  SetLength(next.mine, count);
  { My lines no longer need the cell. }
  next.theirs := Copy(position.mine);
  for i := 0 to High(next.theirs) do
    Exclude(next.theirs[i], cell);
  Result := next;
end;

{ Has the opponent won? Then one of their lines needs no more cells. }
function is_lost(const position: TPosition): Boolean;
var
  line: TCells;
begin
  for line in position.theirs do
    if size(line) = 0 then Exit(True);
  Result := False;
end;

{ Chooses our move. }
function choose(const position: TPosition): TCell;
begin
  Result := first(position.free);
end;

{ The empty board, on which both players have every line. }
function start(width, height, k: Integer): TPosition;
const
  { A line may run right, down, down and right, or down and left. }
  DX: array[1..4] of Integer = (1, 0, 1, -1);
  DY: array[1..4] of Integer = (0, 1, 1, 1);
var
  row, column, direction, i: Integer;
  last_column, last_row: Int64;
  line: TCells;
begin
  Result.free := [];
  Result.mine := nil;
  for row := 0 to height - 1 do
    for column := 0 to width - 1 do
    begin
      Include(Result.free, 10 * row + column);
      for direction := 1 to 4 do
      begin
        last_column := column + (k - 1) * DX[direction];
        last_row := row + (k - 1) * DY[direction];
        if (last_column < 0) or (last_column >= width) or (last_row >= height) then Continue;
        line := [];
        for i := 0 to k - 1 do
          Include(line, 10 * (row + i * DY[direction]) + column + i * DX[direction]);
        SetLength(Result.mine, Length(Result.mine) + 1);
        Result.mine[High(Result.mine)] := line;
      end;
    end;
  Result.theirs := Result.mine;
end;

var
  width, height, k, column, row: Integer;
  opponent: Char;
  our_turn: Boolean;
  position: TPosition;
  cell: TCell;
begin
  Read(width, height, k);
  { The judge names the opponent's mark, not ours. Spaces and line ends come before it. }
  repeat
    if Eof then Halt;
    Read(opponent);
  until opponent in ['x', 'o'];

  position := start(width, height, k);
  our_turn := opponent = 'o';
  while (position.free <> []) and not is_lost(position) do
  begin
    if our_turn then
    begin
      cell := choose(position);
      WriteLn(cell mod 10 + 1, ' ', cell div 10 + 1);
      { Without this, the move stays in a buffer and the judge waits. }
      Flush(Output);
    end
    else
    begin
      if SeekEof then Break;
      Read(column, row);
      cell := 10 * (row - 1) + (column - 1);
    end;
    position := after(position, cell);
    our_turn := not our_turn;
  end;
end.
