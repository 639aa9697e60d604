#pragma once

#include <boost/describe/enum.hpp>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "formats/pictures/picture.hpp"
#include "quiz/question.hpp"
#include "sets/reading/html.hpp"
#include "sets/reading/mapping.hpp"

namespace qi::sets {

BOOST_DEFINE_ENUM_CLASS(FileFormat, json, open_trivia, moodle_xml, qti, gift, aiken, workbook,
                        table, blackboard, anki, worksheet, word_list)

struct Finding {
  Phrase where;
  Phrase why;
};

// A place, with the start of the text that stands there.
Phrase with_opening(const Phrase& place, const std::string& text);

// A skipped question, kept with no key for the teacher to finish.
struct Unfinished {
  quiz::Question question;
  int finding = 0;  // Its place among the skipped.
  int before = 0;   // How many of the playable questions stand before it.
  bool lacks_only_key = false;
};

// What a file held. All that is not among the questions is skipped, and whatever a question lost
// on the way is among the changes.
struct Harvest {
  FileFormat format = FileFormat::json;
  std::string title;
  std::vector<std::string> tags;
  std::vector<quiz::Question> questions;
  std::vector<Finding> skipped;
  std::vector<Finding> changed;
  std::vector<TableReading> tables;
  formats::Pictures pictures;
  std::vector<Unfinished> unfinished;
  bool has_pairs = false;  // It can be asked the other way round, or with choices.

  void skip(Phrase where, Phrase why);
};

// The bytes of the picture that a file refers to, if it holds them.
using FindPicture = std::function<std::optional<std::string>(const std::string& source)>;

// One question while it is being read. The first fault found is the reason for skipping it.
class Candidate {
 public:
  explicit Candidate(Phrase where) : where_(std::move(where)) {}

  quiz::Question question;

  // `find` is kept for the pictures of its choices.
  void set_text(const Rich& text, const FindPicture& find = {});
  void set_explanation(const Rich& text);
  void add_choice(const Rich& text, bool right);
  // Where one is picked, only the `best` credit is right. Where several are, any credit is.
  void add_scored_choice(const Rich& text, double credit, double best);
  // For formats that keep the right answer apart from the wrong ones, which are added first.
  void mix_in_key(const std::string& text);
  // These make it a question to match, or to put in order. A pair with no prompt is a wrong choice.
  void add_pair(const Rich& prompt, const Rich& answer);
  void add_next_item(const Rich& item);
  // It makes a typed question one to listen to, if the sound will do.
  bool set_sound(std::string_view bytes);
  // An answer that a pupil types, with the share of the marks that it earns.
  void add_typed(std::string_view text, double credit = 1);
  // In Moodle's typed answers, a * stands for anything.
  void add_pattern(std::string_view text, double credit);
  void add_number(std::string_view text, double tolerance, double credit = 1);
  void add_range(double low, double high, double credit);
  // As people write one: "0.1", "± 0.1", or "5%" of the key.
  void set_tolerance(std::string_view text, std::string_view key);

  void reject(Phrase why);
  // A reason that comes before any found so far.
  void reject_first(Phrase why) { fault_ = std::move(why); }
  void reject_kind(std::string_view kind);
  void note(Phrase why);

  void add_to(Harvest& harvest) &&;

 private:
  struct Accepted {
    std::string text;
    double tolerance = 0;
    double credit = 0;
  };

  std::string words_of(const Rich& part);
  std::string picture_for(const Rich& choice);
  std::vector<quiz::Question> settle_slots();
  void settle_typed();
  void settle_choices();
  void leave_unfinished(Harvest& harvest);

  Phrase where_;
  std::optional<Phrase> fault_;
  bool is_other_kind_ = false;
  std::vector<Phrase> notes_;
  std::vector<Accepted> accepted_;
  formats::Pictures pictures_;
  FindPicture find_;
};

}  // namespace qi::sets
