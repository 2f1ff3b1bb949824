//! The operators on values, from those on references.

use std::iter::{Product, Sum};
use std::ops::{
    Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Rem, RemAssign, Sub, SubAssign,
};

#[cfg(feature = "big")]
use crate::BigElement;
use crate::{Element, Matrix, Polynomial};

macro_rules! by_value {
    (<$f:lifetime> $Type:ty: $($Operator:ident $method:ident $Assign:ident $assign:ident),+) => {$(
        by_value!(@one <$f> $Type, $Type, $Type, $Operator $method);
        by_value!(@one <$f> $Type, $Type, &$Type, $Operator $method);
        by_value!(@one <$f> $Type, &$Type, $Type, $Operator $method);
        by_value!(@assign <$f> $Type, $Type, $method $Assign $assign);
        by_value!(@assign <$f> $Type, &$Type, $method $Assign $assign);
    )+
        impl<$f> Neg for $Type {
            type Output = Self;

            #[inline]
            fn neg(self) -> Self {
                -&self
            }
        }
        by_value!(@fold <$f> $Type, Sum sum add);
        by_value!(@fold <$f> $Type, Product product mul);
    };
    (@one <$f:lifetime> $Type:ty, $Left:ty, $Right:ty, $Operator:ident $method:ident) => {
        impl<$f> $Operator<$Right> for $Left {
            type Output = $Type;

            #[inline]
            #[track_caller]
            fn $method(self, other: $Right) -> $Type {
                <&$Type as $Operator<&$Type>>::$method(&self, &other)
            }
        }
    };
    (@assign <$f:lifetime> $Type:ty, $Right:ty, $method:ident $Assign:ident $assign:ident) => {
        impl<$f> $Assign<$Right> for $Type {
            #[inline]
            #[track_caller]
            fn $assign(&mut self, other: $Right) {
                *self = (&*self).$method(other);
            }
        }
    };
    (@fold <$f:lifetime> $Type:ty, $Fold:ident $fold:ident $method:ident) => {
        /// Panics if there is no item, since only an item knows its field.
        impl<$f> $Fold for $Type {
            fn $fold<I: Iterator<Item = Self>>(items: I) -> Self {
                items.reduce(Self::$method).expect("nothing to fold, and so no field")
            }
        }

        /// Panics if there is no item, since only an item knows its field.
        impl<'a, $f> $Fold<&'a Self> for $Type {
            fn $fold<I: Iterator<Item = &'a Self>>(items: I) -> Self {
                items.cloned().$fold()
            }
        }
    };
}

by_value!(<'f> Element<'f>: Add add AddAssign add_assign, Sub sub SubAssign sub_assign,
    Mul mul MulAssign mul_assign, Div div DivAssign div_assign);
#[cfg(feature = "big")]
by_value!(<'f> BigElement<'f>: Add add AddAssign add_assign, Sub sub SubAssign sub_assign,
    Mul mul MulAssign mul_assign, Div div DivAssign div_assign);
by_value!(<'f> Polynomial: Add add AddAssign add_assign, Sub sub SubAssign sub_assign,
    Mul mul MulAssign mul_assign, Div div DivAssign div_assign, Rem rem RemAssign rem_assign);
by_value!(<'f> Matrix: Add add AddAssign add_assign, Sub sub SubAssign sub_assign,
    Mul mul MulAssign mul_assign);

macro_rules! scaled_by_value {
    ($($Type:ty),+) => {$(
        impl Mul<Element<'_>> for $Type {
            type Output = Self;

            #[track_caller]
            fn mul(self, factor: Element<'_>) -> Self {
                &self * factor
            }
        }
    )+};
}
scaled_by_value!(Polynomial, Matrix);
