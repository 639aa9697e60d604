#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string_view>

#include "sets/documents/document.hpp"
#include "sets/import/import.hpp"
#include "sets/reading/archive.hpp"
#include "sets/reading/harvest.hpp"
#include "sets/reading/xml.hpp"
#include "sets/tables/table.hpp"

// One reader for each format that is not a plain table. Text is UTF-8.
namespace qi::sets {

using Chosen = std::span<const TableChoice>;

// Any text that is not JSON or XML.
void read_plain(std::string_view text, Chosen chosen, Harvest& harvest);
// The lines and tables of a Word file or a PDF.
void read_document(Document document, Chosen chosen, const FindPicture& find, Harvest& harvest);

// Makes a spelling set, if the lines are single words.
bool read_word_list(const Document& document, Harvest& harvest);

bool is_list_of_pairs(const Harvest& harvest);
void ask_pairs(Asking asking, Harvest& harvest);

void read_gift(std::string_view text, Harvest& harvest);
void read_aiken(std::string_view text, Harvest& harvest);

// Notes in plain text, under headers such as "#separator:tab".
bool is_anki(std::string_view text);
void read_anki(std::string_view text, std::span<const TableChoice> chosen, Harvest& harvest);

// Rows that begin with a code such as "MC", and in which a verdict follows each choice.
bool is_blackboard(const Table& table);
void read_blackboard(const Table& table, Harvest& harvest);

// Quiz Isles' own, Open Trivia DB's, or any with options and answers.
void read_json(const nlohmann::json& file, Harvest& harvest);

void read_moodle_question(const Element& question, Harvest& harvest);
// Moodle's cloze, and its texts with words to pick or drag. Each gap is a question.
void read_moodle_gaps(const Element& question, const Rich& text, Candidate begun, Harvest& harvest);
// Its pictures with names to drag onto them.
void read_moodle_labels(const Element& question, Rich text, Candidate& candidate);
void read_qti_item(const Element& item, const std::string& file, const FindPicture& find,
                   Harvest& harvest);
void read_qti_package(Archive& archive, Harvest& harvest);

bool is_qti2(std::string_view xml);
void read_qti2(std::string_view xml, const std::string& file, const FindPicture& find,
               Harvest& harvest);

}  // namespace qi::sets
