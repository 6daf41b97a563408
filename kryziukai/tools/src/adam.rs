//! Adam, the optimiser of both trainers (Kingma and Ba, "Adam: A Method for Stochastic
//! Optimization", 2015).
//!
//! Plain gradient descent moves each weight by its gradient, so the weight of a rare input hardly
//! learns. Adam keeps running means of each weight's gradient and of its square, and moves the
//! weight by the first divided by the root of the second. A steady gradient then moves it by about
//! the learning rate, whatever its size, and a noisy one moves it far less. With a rate of 1, a
//! steady gradient of 0.01 or of 50 gives steps of 1, and one that alternates between 50 and −50
//! gives steps below 0.1.
//!
//! The paper also corrects the means for starting at zero. The trainers instead raise the learning
//! rate from zero over their first steps.

/// The settings of the optimiser.
#[derive(Clone, Copy, Debug)]
pub struct Adam {
    /// It is added to the divisor, so gradients smaller than this move a weight less.
    pub epsilon: f32,
    /// How the running means are computed.
    pub rounding: Rounding,
}

/// Two formulas for a running mean, which are equal except for their rounding errors. Training
/// magnifies those, so a trainer gives its shipped weights only with the formula that made them.
#[derive(Clone, Copy, Debug)]
pub enum Rounding {
    /// `mean + (1 − β) · (value − mean)`
    Difference,
    /// `β · mean + (1 − β) · value`
    WeightedSum,
}

/// The running means of one weight's gradient (β = 0.9) and of its square (β = 0.995).
#[derive(Clone, Copy, Debug, Default)]
pub struct Moments {
    mean: f32,
    square: f32,
}

impl Adam {
    /// Adds a weight's gradient to its moments, and returns what to subtract from the weight.
    #[inline]
    pub fn step(self, moments: &mut Moments, gradient: f32, rate: f32) -> f32 {
        let Moments { mean, square } = moments;
        match self.rounding {
            Rounding::Difference => {
                *mean += 0.1 * (gradient - *mean);
                *square += 0.005 * (gradient * gradient - *square);
            }
            Rounding::WeightedSum => {
                *mean = 0.9 * *mean + (1.0 - 0.9) * gradient;
                *square = 0.995 * *square + (1.0 - 0.995) * gradient * gradient;
            }
        }
        rate * *mean / (square.sqrt() + self.epsilon)
    }
}

#[test]
fn a_steady_gradient_moves_a_weight_by_the_rate_and_a_noisy_one_far_less() {
    for rounding in [Rounding::Difference, Rounding::WeightedSum] {
        let adam = Adam {
            epsilon: 1e-6,
            rounding,
        };
        let last_step = |gradients: [f32; 2]| {
            let mut moments = Moments::default();
            (0..2000).fold(0.0, |_, i| adam.step(&mut moments, gradients[i % 2], 1.0))
        };
        assert!((last_step([0.01, 0.01]) - 1.0).abs() < 0.01);
        assert!((last_step([50.0, 50.0]) - 1.0).abs() < 0.01);
        assert!(last_step([50.0, -50.0]).abs() < 0.1);
    }
}
