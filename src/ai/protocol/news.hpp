#pragma once

#include <boost/describe/enum.hpp>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "quiz/question.hpp"

// What the AI reports while it works.
namespace qi::ai {

// Why a question needs the teacher's eye, gravest first.
BOOST_DEFINE_ENUM_CLASS(Doubt, repeated_choice, repeated_question, wrong_key, wrong_sum, no_quote,
                        unsure, gives_away, all_or_none, long_key, hard_to_read)

// A question that the teacher has yet to approve. It begins with the fields of quiz::Question, so
// its JSON can be confirmed as it is.
struct DraftQuestion {
  quiz::QuestionKind kind = quiz::QuestionKind::choice;
  std::string text;
  std::vector<std::string> choices;
  std::vector<std::string> correct;
  std::string explanation;
  std::optional<bool> ignore_accents;
  std::optional<std::string> tolerance;
  std::optional<quiz::Illustration> picture;
  std::optional<bool> match_case;
  std::optional<bool> keep_order;
  std::optional<quiz::Origin> origin;
  std::optional<std::vector<std::string>> prompts;
  std::optional<std::vector<quiz::PicturePoint>> places;
  std::optional<std::vector<std::string>> choice_pictures;
  std::optional<std::string> sound;
  std::optional<quiz::AlgebraForm> form;
  std::optional<std::string> unit;
  std::vector<Doubt> doubts;
  std::optional<std::vector<std::string>> suggested;  // What the checker would answer instead.
  std::optional<std::string> quote;                   // As it was found in the teacher's material.
};

// In fractions of the upright photo, from its top left.
struct Box {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;
};

// One kind of object in a photo, with its best score and everywhere that it was seen.
struct Item {
  std::string label;
  double score = 0;
  std::vector<Box> boxes;
};

BOOST_DEFINE_ENUM_CLASS(JobStep, loading, writing, checking, looking, painting, downloading)

// It counts questions, photos, painting steps or megabytes.
struct Headway {
  JobStep step = JobStep::loading;
  double done = 0;
  double total = 0;
  double seconds_left = 0;
};

struct ModelChosen {
  std::string name;
};

// Something to know about a job that has not failed.
struct Remark {
  Phrase message;
};

struct Painting {
  std::string png;
};

using News = std::variant<ModelChosen, Headway, DraftQuestion, Item, Painting, Remark>;
using Tell = std::function<void(News)>;

}  // namespace qi::ai
