// Written by `make guide`.
Calibration {
    usual_error: 5.39,
    quiet_expectation: 33.0,
    exponent: 1.58,
}
