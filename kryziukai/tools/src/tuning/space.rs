//! The constants as a vector: where the tuning starts, and how far each is changed at a time.

use kryziukai_solver::training::{PairingParameters, Parameters, SideParameters};

/// The number of constants.
pub const DIMENSIONS: usize = 34;

/// Round values. A shorter line is more dangerous, the attacker wins by threats more often than by
/// quiet moves, and the defender's fours mostly just put the question off.
pub const START: Parameters = Parameters {
    line_weights: [24.0, 10.0, 3.5, 1.6, 1.3],
    counterplay: 0.3,
    cell_credit: 0.4,
    slopes: [0.2, -0.12],
    sides: [
        SideParameters {
            offsets: [0.5, 6.5],
            trailing: [0.1, 0.07],
            threats: [-1.0, -0.3, -2.0, 1.0],
            threshold_factor: 1.5,
        },
        SideParameters {
            offsets: [-1.5, -1.5],
            trailing: [1.0, -0.1],
            threats: [2.5, 0.0, 0.0, 0.5],
            threshold_factor: 1.4,
        },
    ],
    killer_factors: [0.5, 0.6],
    pairing: PairingParameters {
        weights: [60.0, 18.0],
        repair_weight: 25.0,
        reach_bonus: 19.0,
        cell_penalty: 3.0,
    },
};

/// One constant, with the size of its perturbation and its least value.
type Coordinate<'a> = (&'a mut f32, f32, f32);

fn coordinates(parameters: &mut Parameters) -> Vec<Coordinate<'_>> {
    const ANY: f32 = f32::MIN;
    let Parameters {
        line_weights,
        counterplay,
        cell_credit,
        slopes,
        sides,
        killer_factors,
        pairing,
    } = parameters;
    let mut all = vec![(counterplay, 0.08, 0.0), (cell_credit, 0.1, 0.0)];
    let weights = line_weights.iter_mut().zip(START.line_weights);
    all.extend(weights.map(|(weight, start)| (weight, start / 8.0, 0.1)));
    all.extend(slopes.iter_mut().map(|slope| (slope, 0.025, ANY)));
    for side in sides {
        all.extend(side.offsets.iter_mut().map(|offset| (offset, 0.6, ANY)));
        all.extend(side.trailing.iter_mut().map(|slope| (slope, 0.05, ANY)));
        all.extend(side.threats.iter_mut().map(|term| (term, 0.5, ANY)));
        all.push((&mut side.threshold_factor, 0.1, 1.05));
    }
    all.extend(killer_factors.iter_mut().map(|factor| (factor, 0.1, 0.05)));
    all.extend(pairing.weights.iter_mut().map(|weight| (weight, 4.0, 1.0)));
    all.push((&mut pairing.repair_weight, 4.0, 1.0));
    all.push((&mut pairing.reach_bonus, 3.0, 0.0));
    all.push((&mut pairing.cell_penalty, 1.0, 0.0));
    all
}

/// The constants after a move of `distance` perturbations, each in the direction of its sign.
pub fn moved(mut parameters: Parameters, signs: [f32; DIMENSIONS], distance: f32) -> Parameters {
    for ((value, perturbation, least), sign) in coordinates(&mut parameters).into_iter().zip(signs)
    {
        *value = least.max(*value + sign * distance * perturbation);
    }
    parameters
}

/// The constants with three decimal places.
pub fn rounded(mut parameters: Parameters) -> Parameters {
    for (value, ..) in coordinates(&mut parameters) {
        *value = (*value * 1000.0).round() / 1000.0;
    }
    parameters
}

#[test]
fn every_constant_is_tuned() {
    assert_eq!(coordinates(&mut { START }).len(), DIMENSIONS);
    assert_eq!(size_of::<Parameters>(), DIMENSIONS * size_of::<f32>());
}
