//! Declaring a type together with its stored form.

/// Declares a struct or an enum that is stored: as CBOR in a store, and as JSON in an export.
///
/// Each field and variant has a number, `#[n(3)]`, and is listed in the order of those numbers. A
/// number is never changed or used again, and neither is a name, which is the key in an export.
///
/// `with = "codec"` marks a value whose stored form differs from its type, such as a time. The
/// world's `codec` module lists them. `default` lets an export leave that field out.
macro_rules! stored {
    (
        $(#[$meta:meta])*
        pub struct $name:ident $(<$parameter:ident>)? {$(
            $(#[doc = $doc:literal])*
            #[n($number:literal) $(, with = $with:literal $(, $default:ident)?)?]
            $(#[$extra:meta])*
            pub $field:ident: $type:ty,
        )+}
    ) => {
        #[derive(minicbor::Encode, minicbor::Decode, serde::Serialize, serde::Deserialize)]
        #[serde(deny_unknown_fields)]
        $(#[$meta])*
        pub struct $name $(<$parameter>)? {$(
            $(#[doc = $doc])*
            #[n($number)]
            $(#[cbor(with = $with, has_nil)] #[serde(with = $with $(, $default)?)])?
            $(#[$extra])*
            pub $field: $type,
        )+}
    };
    (
        $(#[$meta:meta])*
        pub enum $name:ident {$(
            $(#[doc = $doc:literal])*
            #[n($number:literal)]
            $(#[$extra:meta])*
            $variant:ident $(($(#[with = $with:literal])? $type:ty))?,
        )+}
    ) => {
        #[derive(minicbor::Encode, minicbor::Decode, serde::Serialize, serde::Deserialize)]
        #[serde(deny_unknown_fields, rename_all = "snake_case")]
        $(#[$meta])*
        pub enum $name {$(
            $(#[doc = $doc])*
            #[n($number)]
            $(#[$extra])*
            $variant $((#[n(0)] $(#[cbor(with = $with)] #[serde(with = $with)])? $type))?,
        )+}
    };
}
pub(crate) use stored;
