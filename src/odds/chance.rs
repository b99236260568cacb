//! A probability that can be far smaller than any float.

use std::fmt;

use crate::numbers::{scientific, superscript};

/// How far a chance from a series or a contour integral can be from the truth.
pub(super) const CHANCE_ERROR: f64 = 1e-12;

/// A probability.
///
/// It prints the digits that hold: `≈ 77.3614%`, `≈ 2.098 × 10⁻⁷`, `under 10⁻¹²`.
#[derive(Clone, Copy, Debug)]
pub struct Chance(Known);

#[derive(Clone, Copy, Debug)]
enum Known {
    Impossible,
    Certain,
    /// Good to about twelve digits, however small it is.
    Relative(f64),
    /// Within `CHANCE_ERROR`.
    Absolute(f64),
    /// Its logarithm is good to about twelve digits.
    Log10(f64),
}

impl Chance {
    pub(super) const IMPOSSIBLE: Self = Self(Known::Impossible);
    pub(super) const CERTAIN: Self = Self(Known::Certain);

    /// From a sum of positive terms, which loses no digits.
    pub(super) fn summed(value: f64) -> Self {
        if value == 0.0 { Self::IMPOSSIBLE } else { Self(Known::Relative(value.min(1.0))) }
    }

    /// From terms that cancel, which leaves an error of up to `CHANCE_ERROR`.
    pub(super) fn roughly(value: f64) -> Self {
        Self(Known::Absolute(value.clamp(0.0, 1.0)))
    }

    pub(super) fn from_log10(log10: f64) -> Self {
        // Chances that add up to 1 can miss it by their rounding.
        if log10 > -CHANCE_ERROR { Self::CERTAIN } else { Self(Known::Log10(log10)) }
    }

    /// The nearest float, which is 0 for a chance under about 10⁻³²³.
    pub fn to_f64(self) -> f64 {
        match self.0 {
            Known::Impossible => 0.0,
            Known::Certain => 1.0,
            Known::Relative(value) | Known::Absolute(value) => value,
            Known::Log10(log10) => 10f64.powf(log10),
        }
    }

    /// The logarithm to base 10, which keeps the size of a chance that no float can hold.
    ///
    /// A chance that prints as `under 10⁻¹²` is known no better than that, and nor is its logarithm.
    pub fn log10(self) -> f64 {
        match self.0 {
            Known::Log10(log10) => log10,
            _ => self.to_f64().log10(),
        }
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (value, log10) = (self.to_f64(), self.log10());
        match self.0 {
            Known::Impossible => write!(f, "0%"),
            Known::Certain => write!(f, "100%"),
            _ if value > 0.999_999 => write!(f, "over 99.9999%"),
            _ if value >= 1e-4 => write!(f, "≈ {:.4}%", 100.0 * value),
            Known::Absolute(_) if value < CHANCE_ERROR => write!(f, "under 10⁻¹²"),
            Known::Absolute(_) => {
                let digits = (value / CHANCE_ERROR).log10() as usize;
                write!(f, "≈ {}", scientific(value, digits.clamp(1, 4)))
            }
            _ if log10 > -1e7 => write!(f, "≈ {}", power_of_ten(log10)),
            // The logarithm's good digits are all spent on the exponent.
            _ => write!(f, "≈ 10^(-{})", scientific(-log10, 6)),
        }
    }
}

/// Ten to this power, to four digits.
fn power_of_ten(log10: f64) -> String {
    // The nudge takes what would round to 10.000 into the next decade.
    let exponent = (log10 - 0.999_95f64.log10()).floor();
    format!("{:.3} × 10{}", 10f64.powf(log10 - exponent), superscript(exponent))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chance_shows_only_what_is_known() {
        for (chance, text) in [
            (Chance::summed(0.0), "0%"),
            (Chance::summed(1.0 / 729.0), "≈ 0.1372%"),
            (Chance::summed(2.5e-40), "≈ 2.500 × 10⁻⁴⁰"),
            (Chance::summed(9.999_99e-7), "≈ 1.000 × 10⁻⁶"),
            (Chance::roughly(2.5e-40), "under 10⁻¹²"),
            (Chance::roughly(1.234e-10), "≈ 1.2 × 10⁻¹⁰"),
            (Chance::roughly(1.0), "over 99.9999%"),
            (Chance::from_log10(-1000.5), "≈ 3.162 × 10⁻¹⁰⁰¹"),
            (Chance::from_log10(-8.8e18), "≈ 10^(-8.80000 × 10¹⁸)"),
        ] {
            assert_eq!(chance.to_string(), text);
        }
    }
}
