// Written by `make guide`.
Calibration {
    usual_error: 2.92,
    quiet_expectation: 33.0,
    exponent: 1.58,
}
