//! Values of the save as a person may have typed them.

use serde::{
    Deserialize, Deserializer,
    de::{DeserializeOwned, Error},
};
use serde_json::Value;

/// A value as it stands, and as it may have been meant: `"Dark"` as `"dark"`, `"true"` as `true`,
/// `7.0` as `7` or `"7"`.
pub fn spellings(value: &Value) -> impl Iterator<Item = Value> {
    let text = match value {
        Value::String(text) => Some(text.trim().to_lowercase()),
        Value::Number(number) => Some(number.to_string().trim_end_matches(".0").into()),
        _ => None,
    };
    let unquoted = text.as_ref().and_then(|text| serde_json::from_str(text).ok());
    [Some(value.clone()), unquoted, text.map(Value::String)].into_iter().flatten()
}

pub fn read_as<T: DeserializeOwned>(value: &Value) -> Option<T> {
    T::deserialize(value).ok().or_else(|| spellings(value).find_map(|it| T::deserialize(it).ok()))
}

/// For `#[serde(deserialize_with)]`.
pub fn as_meant<'de, D: Deserializer<'de>, T: DeserializeOwned>(input: D) -> Result<T, D::Error> {
    read_as(&Value::deserialize(input)?).ok_or_else(|| D::Error::custom("a value of another kind"))
}
