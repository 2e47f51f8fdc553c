use super::TokenKind::{Doc, Lifetime, Literal, Punct, Word};
use super::lexer::tokens;

#[test]
fn each_token_ends_where_rustc_ends_it() {
    let literals = r###"1_u8 0x1e 1. 1.5e-3f32 2E+7 'a' '\'' '"' 'é' b'\\' "a\"b"c r#"a"b"# br"\" cr"" c"a""###;
    for (kind, all) in [
        (Literal, literals),
        (Word, "r b br r#fn _ 変数"),
        (Lifetime, "'a 'static 'r#fn '_"),
        (Punct, "<<= ..= ... :: -> $ #"),
        (Doc, "/**a/*b*/c*/ /*!*/ ///a"),
    ] {
        let found = tokens(all).unwrap().into_iter().map(|it| (it.kind, &all[it.bytes()]));
        assert_eq!(Vec::from_iter(found), Vec::from_iter(all.split(' ').map(|it| (kind, it))));
    }
}

#[test]
fn tokens_that_touch_are_told_apart() {
    for (text, apart) in [
        ("1..2+1.max(0x1e-3)", "1 .. 2 + 1 . max ( 0x1e - 3 )"),
        ("&&&'a[a<<-b]", "&& & 'a [ a << - b ]"),
        ("a/**/b/***/c////d\n/e", "a b c / e"),
    ] {
        let found = tokens(text).unwrap().into_iter().map(|it| &text[it.bytes()]);
        assert_eq!(Vec::from_iter(found).join(" "), apart);
    }
}

#[test]
fn an_error_is_placed_at_the_token_at_fault() {
    for text in ["a (b", "a )", "( ]", "a \"b", "a r#\"b\"", "a /* /* */", "a \\", "a '\n'", "a 。"]
    {
        assert_eq!(tokens(text).unwrap_err().start, 2, "{text}");
    }
}
