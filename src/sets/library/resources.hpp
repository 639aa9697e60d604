#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "formats/api/resources.hpp"
#include "sets/library/set.hpp"
#include "sets/reading/harvest.hpp"

// The JSON bodies of the library's routes. web/src/api/protocol.ts is generated from these types.
namespace qi::sets {

// A teacher's own set has a number for its id, and a built-in one a name.
struct SetSummary {
  std::string id;
  std::string title;
  std::vector<std::string> tags;
  int questions = 0;   // Those that can be played.
  int unfinished = 0;  // Those that cannot, yet.
  bool own = false;
  bool has_practice = false;
  std::string ages;
  std::string description;
  std::optional<std::string> shared_by;  // Its owner's name, which may be empty, if it is shared.
};
struct SetList {
  std::vector<SetSummary> sets;
  std::vector<SetSummary> deleted;
};
struct ChosenSet {
  std::string id;
};

// It gets the questions of the sets in `from`, and then its own.
struct NewSet {
  std::string title;
  std::optional<std::vector<std::string>> tags;
  std::optional<std::vector<std::string>> from;
  std::optional<std::vector<quiz::Question>> questions;
};

struct EntryFault {
  std::string id;
  Phrase message;
};
struct SetDetails {
  std::string id;
  bool own = false;
  Set set;
  std::vector<EntryFault> faults;
};

SetDetails details_of(std::string id, bool own, Set set);
SetSummary summary_of(const SetDetails& details);

struct ImportPreview {
  FileFormat format = FileFormat::json;
  std::string title;
  std::vector<std::string> tags;
  std::vector<quiz::Question> questions;
  std::vector<Finding> skipped;
  std::vector<Finding> changed;
  std::vector<TableReading> tables;
  std::vector<Unfinished> unfinished;
  bool has_pairs = false;
};

struct SpellingList {
  std::vector<std::string> words;  // Each may have a colon and a sentence that uses it.
  std::string language;
  std::string text;  // That of every question.
};
constexpr std::size_t most_spelling_words = 100;

struct PracticeGame {
  formats::RoomSummary room;
  std::string name;
  room::Tally first;
};
struct PracticeDetails {
  std::optional<std::string> link;
  std::optional<std::string>
      suspended_by;  // A live game with its questions. Another teacher's is "".
  formats::Reach reach = formats::Reach::no_devices;
  std::vector<PracticeGame> games;
};

// What a pupil who opens the link is told.
struct PracticeOffer {
  std::string title;
  int minutes = 0;
  bool suspended = false;
};
struct PracticeRoom {
  std::string code;
};

}  // namespace qi::sets
