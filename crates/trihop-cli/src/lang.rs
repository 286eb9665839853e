//! The language of explanations and reports.

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Lang {
    /// English
    En,
    /// Simplified Chinese
    Zh,
}

#[derive(clap::Args)]
pub struct LangOption {
    /// The language [default: that of the locale]
    #[arg(long)]
    lang: Option<Lang>,
}

impl LangOption {
    pub fn get(&self) -> Lang {
        let chinese = || sys_locale::get_locale().is_some_and(|locale| locale.starts_with("zh"));
        self.lang.unwrap_or_else(|| if chinese() { Lang::Zh } else { Lang::En })
    }
}

/// Formats the English or the Chinese text. Both stand at the one place that uses them.
macro_rules! say {
    ($lang:expr, $en:literal, $zh:literal) => {
        match $lang {
            $crate::lang::Lang::En => format!($en),
            $crate::lang::Lang::Zh => format!($zh),
        }
    };
}
pub(crate) use say;
