#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "ai/models/phrasebook.hpp"
#include "core/refusal.hpp"
#include "formats/pictures/picture.hpp"
#include "quiz/tuning.hpp"

// What ships in content/ai: the prompts, and every number that someone would tune.
namespace qi::ai {

struct WritingTuning {
  double temperature = 0;
  double least_odds = 0;  // Of a word that may be picked, against the likeliest.
  int reply_tokens = 0;
  int tries_per_question = 0;
  int spare_tries = 0;
  int cut_replies = 0;  // This many in a row end the job.
  int turns = 0;        // Then the conversation starts afresh, so that it fits the model.
  int recalled_topics = 0;
  int passage_characters = 0;
  double planning_temperature = 0;
  int shortest_list = 0;  // Of pairs, in one reply.
  int longest_list = 0;
  int glossary_lines = 0;  // In one reply.
  int reversed_every = 0;  // One question in this many has clues for its choices.
  int reversed_from_age = 0;
  int barren_lists = 0;    // After this many with nothing new, a subject has run dry.
  int mended_choices = 0;  // A question with more that are also right is dropped.
  Texts languages;         // The tags of those that are known by name.
};

struct CheckingTuning {
  // Shares of the checker's belief in a choice.
  double settled = 0;        // In each of two orders, and no more are tried.
  double sure = 0;           // A key with less is `unsure`.
  double also_right = 0;     // In "yes", for a choice that is meant to be wrong.
  double recalled = 0;       // In a word, given only its clue. With less it is `unsure`.
  double rival = 0;          // In another word, which is then no wrong choice.
  double same_question = 0;  // Shares of two questions' words.
  double same_with_key = 0;
  double long_key = 0;  // Times the longest wrong choice.
  int long_key_characters = 0;
  double years_too_hard = 0;
  std::vector<std::string> english_words;  // The reading age is a measure of English alone.
  std::vector<std::string> articles;
  std::vector<std::string> sum_words;  // All that may surround a sum that is the whole question.
};

struct Size {
  int width = 0;
  int height = 0;
};

struct Brush {
  int steps = 0;
  double guidance = 0;
};

struct PaintingTuning {
  Size board;
  Size quiz;
  Brush distilled;  // LCM with guidance built in.
  Brush few_step;   // LCM without.
  Brush ordinary;
  int tries = 0;  // While the safety checker objects.
};

// Guesses, for the estimate until a job has shown its own pace.
struct Seconds {
  double loading = 0;
  double question = 0;
  double check = 0;
  double photo = 0;
  double step = 0;
  double megabyte = 0;
};

// A GGUF file's own chat template is in a language that Ollama cannot read. `marker` is a token
// that tells which of ours to use.
struct ChatFormat {
  std::string marker;
  std::string layout;
};

struct Tuning {
  WritingTuning writing;
  CheckingTuning checking;
  PaintingTuning painting;
  double yolo_score = 0;
  double yolo_overlap = 0;
  double detr_score = 0;
  std::vector<std::string> people;  // Labels that are never offered.
  Seconds seconds;
  std::vector<ChatFormat> chat_formats;
};

struct Scene {
  std::vector<std::string> subjects;
  std::string scene;
};

struct Style {
  int up_to_age = 0;
  std::string style;
};

struct Scenery {
  std::vector<Scene> scenes;
  std::vector<Style> styles;
};

using Blanks = std::map<std::string, std::string>;

// A text with each {blank} filled. What is put in is never read for blanks itself.
std::string filled(std::string text, const Blanks& blanks);

struct Content {
  Tuning tuning;
  quiz::Tuning quiz;
  Scenery scenery;
  std::map<std::string, std::string> prompts;  // By the name of the file, without its ending.
  std::vector<Phrasebook> phrasebooks;         // English is first.
  std::map<std::string, std::vector<GrammarTable>> grammar;  // By the language's tag.

  // That of the language which a text seems to be in, or else English.
  [[nodiscard]] const Phrasebook& phrasebook_for(std::string_view text) const;

  [[nodiscard]] std::string prompt(const std::string& name, const Blanks& blanks = {}) const;

  // What to tell the painter.
  [[nodiscard]] std::string picture(const std::string& subject, int age,
                                    formats::Place place) const;
};

Result<Content> load_content(const std::filesystem::path& folder);

}  // namespace qi::ai
