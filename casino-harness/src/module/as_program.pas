{ Makes a shared library treat errors as a Pascal program does. A program turns a division by zero
  or a bad address into an exception, which try..except can catch. A library does neither by
  itself. This unit is used before zga, so it also covers that unit's initialization section. }
unit as_program;

interface

implementation

uses math, sysutils;

begin
  SetExceptionMask([exDenormalized, exUnderflow, exPrecision]);
  {$ifdef unix}
  HookSignal(RTL_SIGDEFAULT);
  {$endif}
end.
