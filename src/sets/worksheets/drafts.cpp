#include <algorithm>

#include "sets/reading/limits.hpp"
#include "sets/worksheets/draft.hpp"
#include "sets/worksheets/matching.hpp"
#include "sets/worksheets/vocabulary.hpp"

namespace qi::sets {
namespace {

using Chunk = std::span<const Piece>;

// "Name: ______", a line to write on, or "Points: 2".
bool is_furniture(const Piece& piece) {
  const LettersView text = piece.line.text;
  if (!piece.is(Role::text) || text.empty()) return false;
  const std::optional<Opening> word = opening_of(text);
  if (!word) return text.size() > 2 && is_blank(text);
  const LettersView rest = text.substr(word->size);
  const std::size_t next = rest.find_first_not_of(U' ');
  if (word->word == Word::option) return word_in(text).has_value();
  return word->word == Word::about && next != LettersView::npos && !text.ends_with(U'?') &&
         rest != U"." && LettersView(U":：_.…").contains(rest[next]);
}

bool ends_sentence(LettersView text) {
  return !text.empty() && LettersView(U".!?:;,。؟").contains(text.back());
}

bool is_bold(const Piece& piece) {
  return !piece.line.marks.empty() &&
         (piece.line.marks.front() & piece.line.marks.back() & mark::bold) != 0;
}

bool starts_small(const Piece& piece) {
  return !piece.line.text.empty() && is_small(piece.line.text[0]);
}

// Where each question begins. One with no number is found from its choices or its key.
class Starts {
 public:
  explicit Starts(const Pieces& pieces) : pieces_(pieces), starts_(pieces.size()) {
    for (std::size_t at = 0; at < pieces.size(); ++at) {
      if (!pieces[at].is(Role::text)) follow(at);
    }
    const auto is_number = [](const Piece& each) { return each.is(Role::number); };
    const auto end = std::ranges::count_if(pieces, is_number) < 2
                         ? pieces.end()
                         : std::ranges::find_if(pieces, is_number);
    find_bare_questions(end - pieces.begin());
  }

  [[nodiscard]] bool operator[](std::size_t at) const { return starts_[at]; }

  [[nodiscard]] std::size_t end_of(std::size_t start) const {
    std::size_t end = start + 1;
    while (end < pieces_.size() && !starts_[end] && !pieces_[end].is(Role::heading) &&
           !pieces_[end].is(Role::key_list))
      ++end;
    return end;
  }

 private:
  void follow(std::size_t at) {
    const Piece& piece = pieces_[at];
    const auto between = Chunk(pieces_).subspan(text_from_, at - text_from_);
    const auto is_asking = [](const Piece& each) { return asks(each.line.text); };
    bool is_new = false;
    if (piece.is(Role::choice)) {
      const bool goes_on =
          last_ == Role::choice && piece.label.place != first_place_ && piece.label.place >= 0 &&
          std::ranges::none_of(between, [](const Piece& each) { return leads_on(each.line.text); });
      is_new = last_ != Role::number && !goes_on && (!between.empty() || last_ != Role::choice);
      if (!goes_on) first_place_ = piece.label.place;
    } else if (piece.is(Role::key)) {
      is_new =
          last_ != Role::number && !between.empty() &&
          (last_ == Role::key || last_ == Role::heading || std::ranges::any_of(between, is_asking));
    }
    if (piece.is(Role::number)) starts_[at] = true;
    const std::size_t start = is_new ? stem_before(at) : text_from_;
    if (is_new) starts_[start] = true;
    if (is_new || last_ == Role::number) owned_.emplace_back(start, at);
    last_ = piece.matching ? Role::why : piece.label.role;
    text_from_ = at + 1;
  }

  [[nodiscard]] std::size_t stem_before(std::size_t end) const {
    const std::size_t limit = std::max(text_from_, end - std::min(end, longest_stem));
    if (limit == end) return end;
    std::size_t asking = end;
    const auto opens = [](const Line& line) {
      return asks(line.text) || (line.is_heading && leads_on(line.text));
    };
    while (asking > limit && !opens(pieces_[asking - 1].line)) --asking;
    std::size_t start = asking > limit ? asking - 1 : end - 1;
    while (start > limit && pieces_[start].line.text.empty()) --start;
    while (start > limit && !pieces_[start].line.after_gap && !pieces_[start].line.is_heading) {
      const Piece& above = pieces_[start - 1];
      const bool may_be_title =
          last_ == Role::heading || (is_bold(above) && !is_bold(pieces_[start]));
      const bool is_title = may_be_title && !ends_sentence(above.line.text) &&
                            !starts_small(pieces_[start]) && above.line.images.empty();
      if (is_title || asks(above.line.text) || (last_ == Role::why && asking > limit)) break;
      --start;
    }
    return start;
  }

  // A few lines between gaps, of which one after the first is marked.
  [[nodiscard]] bool heads_marked_block(std::size_t first) const {
    if (first > 0 && !pieces_[first].line.after_gap) return false;
    if (first > 0 && starts_[first - 1]) return false;
    std::size_t end = first + 1;
    bool is_marked = false;
    for (; end < pieces_.size() && end - first < 10 && !pieces_[end].line.after_gap; ++end) {
      const Line& line = pieces_[end].line;
      if (!pieces_[end].is(Role::text) || asks(line.text)) return false;
      is_marked = is_marked || has_key_sign(line.text) ||
                  (!line.marks.empty() && std::ranges::min(line.marks) != 0);
    }
    return is_marked && end - first > 2 && end - first < 10;
  }

  [[nodiscard]] bool is_second_line(std::size_t at) const {
    if (at == 0 || pieces_[at].line.after_gap || !starts_small(pieces_[at])) return false;
    const Piece& above = pieces_[at - 1];
    return above.is(Role::text) && above.line.after_gap && is_broken_off(above.line.text);
  }

  // Before a numbered list, an instruction may ask too, but it has no choices under it.
  void find_bare_questions(std::size_t end) {
    std::vector<bool> is_owned(pieces_.size());
    for (const auto& [from, to] : owned_) {
      for (std::size_t at = from; at < to; ++at) is_owned[at] = true;
    }
    for (std::size_t at = 0; at < end; ++at) {
      if (!pieces_[at].is(Role::text) || is_owned[at] || (end < pieces_.size() && at + 4 > end))
        continue;
      const LettersView text = pieces_[at].line.text;
      if (asks(text) || (owned_.empty() && text.contains(U"? ")) || heads_marked_block(at))
        starts_[is_second_line(at) ? at - 1 : at] = true;
    }
  }

  const Pieces& pieces_;
  std::vector<bool> starts_;
  std::vector<std::pair<std::size_t, std::size_t>> owned_;  // The stems, as ranges of pieces.
  Role last_ = Role::heading;
  std::size_t text_from_ = 0;
  int first_place_ = 0;
};

Line body_of(const Piece& piece) {
  Line body = piece.line.part(piece.label.size);
  body.images = piece.line.images;
  body.after_gap = piece.line.after_gap;
  return body;
}

std::string key_in(const Piece& piece) {
  const LettersView whole = piece.line.text;
  Letters key = body_of(piece).text;
  const bool is_bracketed = piece.label.size > 0 && (whole[0] == U'(' || whole[0] == U'[');
  if (is_bracketed && (key.ends_with(U')') || key.ends_with(U']'))) key.pop_back();
  return is_blank(key) ? "" : utf8_of(key);
}

// One question's pieces, from its start to the next.
class Reader {
 public:
  Reader(Draft& draft, std::vector<Line>& stray) : draft_(draft), stray_(stray) {}

  void read(Chunk chunk) {
    const auto is_choice = [](const Piece& piece) { return piece.is(Role::choice); };
    auto choices_left = std::ranges::count_if(chunk, is_choice);
    for (const Piece& piece : chunk) {
      if (piece.matching) {
        draft_.stem = {piece.line};
        draft_.choices = piece.matching->choices;
        draft_.matching = piece.matching;
        last_ = Role::heading;
      } else if (piece.is(Role::choice) && !draft_.matching) {
        --choices_left;
        draft_.choices.push_back({piece.line.part(0, piece.label.size), body_of(piece),
                                  utf8_of(piece.label.name), piece.label.is_ticked});
        last_ = Role::choice;
      } else if (piece.is(Role::key) && draft_.keys.empty()) {
        add_key(piece);
      } else if (piece.is(Role::key) || piece.is(Role::why)) {
        add_why(piece);
      } else {
        add_text(piece, choices_left > 0);
      }
    }
  }

 private:
  void add_key(const Piece& piece) {
    if (const std::string key = key_in(piece); !key.empty()) draft_.keys.push_back(key);
    draft_.has_key_line = true;
    last_ = piece.body().empty() || !draft_.keys.empty() ? Role::key : Role::heading;
  }

  void add_why(const Piece& piece) {
    // A second "Answer:" could disagree with the first. A longer one works it out.
    if (piece.is(Role::key) && !piece.body().empty() && piece.body().size() < 4) {
      draft_.keys.push_back(key_in(piece));
    } else if (!piece.body().empty()) {
      draft_.explanation.push_back(body_of(piece).utf8());
    }
    last_ = Role::why;
  }

  void add_text(const Piece& piece, bool among_choices) {
    const Line& line = piece.line;
    const bool is_close = !line.after_gap && !line.text.empty();
    if (last_ == Role::number) {
      draft_.stem.push_back(body_of(piece));
    } else if (last_ == Role::choice && (among_choices || draft_.choices.back().body.text.empty() ||
                                         (is_close && starts_small(piece)))) {
      Line& body = draft_.choices.back().body;
      body.add(body.text.empty() ? U"" : starts_small(piece) ? U" " : U"\n");
      body.add(line);
    } else if (last_ == Role::key && draft_.keys.empty() && is_close) {
      draft_.keys.push_back(line.utf8());
    } else if (!line.text.empty() &&
               (last_ == Role::why ? is_close || draft_.explanation.empty()
                                   : last_ == Role::key && is_close && line.text.ends_with(U'.'))) {
      draft_.explanation.push_back(line.utf8());
    } else {
      stray_.push_back(line);
      last_ = Role::heading;
    }
  }

  Draft& draft_;
  std::vector<Line>& stray_;
  Role last_ = Role::number;
};

// "Answer 2:" in a list of its own is read as "2." is under a heading.
void number_the_keys(Pieces& pieces) {
  int asked = -1;
  bool is_answered = false;
  for (Piece& piece : pieces) {
    if (piece.is(Role::number)) asked = piece.label.place;
    if (piece.is(Role::key) && piece.label.place >= 0 && asked >= 0 &&
        (piece.label.place != asked || is_answered)) {
      piece.label.role = Role::number;
      piece.label.shape = U"key";
      is_answered = true;
    } else if (piece.is(Role::number)) {
      is_answered = false;
    }
  }
}

// "Question 1 (easy)" above "Question: …" is one question.
void join_double_labels(Pieces& pieces) {
  const auto is_worded = [](const Piece& each) {
    return each.is(Role::number) && each.label.shape == U"q";
  };
  Pieces kept;
  for (Piece& piece : pieces) {
    if (is_worded(piece) && piece.label.place < 0 && !kept.empty() && is_worded(kept.back())) {
      const LettersView rest = kept.back().body();
      if (rest.empty() || (rest.starts_with(U'(') && rest.ends_with(U')'))) {
        piece.label.place = kept.back().label.place;
        kept.pop_back();
      }
    }
    kept.push_back(std::move(piece));
  }
  pieces = std::move(kept);
}

}  // namespace

Drafts drafts_in(Pieces pieces) {
  std::erase_if(pieces, is_furniture);
  join_double_labels(pieces);
  number_the_keys(pieces);
  const Starts starts(pieces);
  Drafts drafts;
  if (!pieces.empty() && !starts[0] && !ends_sentence(pieces[0].line.text))
    drafts.title = pieces[0].line.utf8();
  bool under_keys = false;
  bool is_judged = false;
  std::size_t seen = 0;
  for (std::size_t at = 0; at < pieces.size();) {
    const Piece& first = pieces[at];
    if (!starts[at]) {
      under_keys = first.is(Role::key_list) ? !drafts.questions.empty() : under_keys;
      if (under_keys && first.is(Role::text)) drafts.unnumbered_keys.push_back(first.line.utf8());
      drafts.stray.push_back(pieces[at++].line);
      continue;
    }
    const std::size_t end = starts.end_of(at);
    Draft draft{first.is(Role::number) ? first.label.place : -1, first.is(Role::number)};
    draft.after_heading = pieces[at - std::min<std::size_t>(at, 1)].is(Role::heading);
    if (seen < drafts.stray.size()) draft.images_above = drafts.stray.back().images;
    if (draft.number == 1 || draft.after_heading ||
        (seen < drafts.stray.size() && drafts.stray.back().after_gap))
      is_judged = false;
    for (; seen < drafts.stray.size(); ++seen)
      is_judged = is_judged || offers_true_or_false(drafts.stray[seen].text);
    draft.is_judged = is_judged;
    draft.under_keys = under_keys || first.label.shape == U"key";
    draft.lines = end - at;
    Reader(draft, drafts.stray).read(Chunk(pieces).subspan(at, end - at));
    drafts.questions.push_back(std::move(draft));
    keep_within(drafts.questions.size(), 2 * most_items, say("questions"));
    at = end;
  }
  return drafts;
}

}  // namespace qi::sets
