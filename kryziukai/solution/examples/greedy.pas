{ Takes the cell that makes its own longest row or blocks the opponent's.
  It never looks ahead. }
program Greedy;

{$mode objfpc}

uses Scoring;

function Score(Mine, Theirs: Integer): Integer;
begin
  if Mine >= K then
    Result := 2000
  else if Theirs >= K then
    Result := 1000
  else
    Result := Mine * Mine + Theirs * Theirs;
end;

begin
  Play(@Score);
end.
