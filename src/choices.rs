//! Option values that are spelled the same as a flag, a field and a URL key.

use crate::Error;
use std::str::FromStr;

pub(crate) fn whole_number<T: FromStr>(option: &str, value: &str) -> Result<T, Error> {
    value.trim().parse().map_err(|_| Error::bad_option(option, value, "0, 1, 2, …"))
}

/// `1.5`, `.5` or `2e-1`, to 15 digits. The library's reading of floats would be 12 KB of the first view.
pub(crate) fn decimal(text: &str) -> Option<f64> {
    let (number, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    let (fraction, beyond) = fraction.split_at_checked(15).unwrap_or((fraction, ""));
    beyond.bytes().all(|byte| byte.is_ascii_digit()).then_some(())?;
    let digits: i64 = [whole, fraction].concat().parse().ok()?;
    let places = fraction.len() as i32 - i32::from(exponent.parse::<i8>().ok()?);
    let scale = 10f64.powi(places.abs());
    Some(if places > 0 { digits as f64 / scale } else { digits as f64 * scale })
}

/// Declares the values of one option, each with its public name.
macro_rules! choices {
    (
        $(#[$meta:meta])*
        pub enum $name:ident for $option:literal {
            $($(#[$variant_meta:meta])* $variant:ident = $text:literal,)+
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
        #[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
        pub enum $name {
            $(
                $(#[$variant_meta])*
                #[serde(rename = $text)]
                #[cfg_attr(feature = "cli", value(name = $text))]
                $variant,
            )+
        }

        impl $name {
            /// Every value, in the order of the docs.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// The public name.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $text,)+
                }
            }
        }

        impl std::str::FromStr for $name {
            type Err = crate::Error;

            #[inline(never)]
            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let named = |choice: &Self| choice.name().eq_ignore_ascii_case(text.trim());
                Self::ALL.iter().copied().find(named).ok_or_else(|| {
                    crate::Error::bad_option($option, text, &[$($text),+].join(", "))
                })
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
                out.write_str(self.name())
            }
        }
    };
}

/// Serialises a type as the text that it displays.
macro_rules! serialize_as_text {
    ($name:ty) => {
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }
    };
}
