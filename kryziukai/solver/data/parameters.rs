// Written by `make tune`.
Parameters {
    line_weights: [
        20.541,
        9.474,
        3.461,
        1.486,
        1.183,
    ],
    counterplay: 0.473,
    cell_credit: 0.273,
    slopes: [
        0.151,
        -0.128,
    ],
    sides: [
        SideParameters {
            offsets: [
                0.455,
                5.841,
            ],
            trailing: [
                0.127,
                0.126,
            ],
            threats: [
                -1.44,
                -1.762,
                -1.743,
                1.746,
            ],
            threshold_factor: 2.316,
        },
        SideParameters {
            offsets: [
                -1.667,
                -1.865,
            ],
            trailing: [
                0.914,
                0.061,
            ],
            threats: [
                1.939,
                1.257,
                0.718,
                -0.552,
            ],
            threshold_factor: 1.546,
        },
    ],
    killer_factors: [
        0.731,
        1.086,
    ],
    pairing: PairingParameters {
        weights: [
            58.957,
            8.062,
        ],
        repair_weight: 30.628,
        reach_bonus: 24.67,
        cell_penalty: 2.061,
    },
}
