{ Takes the cell that makes its own longest row. It never blocks. }
program Selfish;

{$mode objfpc}

uses Scoring;

function Score(Mine, Theirs: Integer): Integer;
begin
  Result := Mine;
end;

begin
  Play(@Score);
end.
