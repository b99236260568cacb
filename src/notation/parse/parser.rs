//! Reads each line in the way that suits it: as a row of a table, by the text's template, or by
//! known words.

use super::{
    Break, Columns, Form, Item, Items, Role, Tokens,
    boards::board,
    lines::read_line,
    peg_names::{learn_names, name_pegs},
    prompt::Prompt,
    templates::{Line, Template, sample},
};
use crate::notation::{Flaw, Names};

/// What reading a line needs to know of the rest of the text.
#[derive(Default)]
pub struct Parser {
    pub names: Names,
    /// The names that the first lines give their pegs: `origen`, `左`.
    own_names: Vec<String>,
    /// The columns that the user gave, and those of the latest header.
    stated: Option<Columns>,
    pub header: Option<Columns>,
    prompt: Option<Prompt>,
    template: Option<Template>,
}

impl Parser {
    /// Learns the names of the pegs and the template from the first block of a text.
    pub fn new(block: &[u8], stated: Option<Columns>) -> Self {
        let (mut parser, mut texts) = (Self { stated, ..Self::default() }, sample(block));
        parser.prompt = Prompt::cut_from(&mut texts);
        parser.own_names =
            learn_names(texts.iter().map(|text| Line::new(parser.tokens(text))).collect());
        let lines = texts.iter().map(|text| (Line::new(parser.tokens(text)), parser.read(text)));
        (parser.template, parser.header) = (Template::learn(lines.collect()), None);
        if let (Some(columns), Some(template)) = (&parser.stated, &mut parser.template) {
            template.slots.state_order(columns.index(Role::From) > columns.index(Role::To));
        }
        parser
    }

    /// Whether nothing but their order says which of two pegs is the source.
    pub fn is_order_assumed(&self) -> bool {
        self.template.as_ref().is_some_and(|template| template.slots.is_order_assumed)
    }

    fn tokens<'t>(&mut self, text: &'t [u8]) -> Tokens<'t> {
        let tokens =
            name_pegs(&Tokens::of(text, &mut self.names), &self.own_names, &mut self.names);
        tokens.rewrite(|before, rest, _| board(before, rest))
    }

    pub fn read(&mut self, text: &[u8]) -> Items {
        let items = self.read_whole(text);
        let Some(prompt) = self.prompt.take_if(|prompt| prompt.line == text) else { return items };
        let rest = prompt.start.map(|start| self.read_whole(&text[start..]));
        self.prompt.insert(prompt).read(items, &rest.unwrap_or_default())
    }

    fn read_whole(&mut self, text: &[u8]) -> Items {
        let tokens = self.tokens(text);
        if let Some(columns) = Columns::from_header(&tokens.kinds) {
            self.header = Some(columns);
            return vec![(Item::Break(Break::Edge), 0)];
        }
        let columns = self.stated.as_ref().or(self.header.as_ref());
        if let Some(written) = columns.and_then(|columns| columns.read_line(&tokens.kinds)) {
            return vec![(Item::plain_move(written, Form::Tabled), text.len())];
        }
        if self.header.as_ref().is_some_and(|header| header.fits(&tokens.kinds)) {
            return vec![(Item::Doubt(Flaw::Values), 0)];
        }
        let items = read_line(&tokens, self.stated.as_ref());
        let ends_table = [Item::Fence, Item::Break(Break::Title), Item::Break(Break::Answer)];
        self.header.take_if(|_| items.iter().any(|(item, _)| ends_table.contains(item)));
        match &self.template {
            Some(template) => template.read(&Line::new(tokens), items),
            None => items,
        }
    }
}
