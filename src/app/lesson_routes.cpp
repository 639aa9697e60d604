#include "app/route.hpp"
#include "core/text.hpp"
#include "formats/board_file.hpp"

namespace qi::app {
namespace {

store::Done reply_with_config(const Call& call) {
  return reply_when_done(call, [&lesson = call.site.lesson] { return lesson.config(); });
}

void get_questions(const Call& call) {
  call.reply(json_response(call.site.lesson.questions()));
}

void confirm_questions(const Call& call) {
  Result<formats::QuestionSet> set = formats::read_question_file(call.request.body);
  if (!set) return call.reply(refused(set.error()));
  if (set->title.empty() && call.request.query.contains("title")) {
    set->title = one_line(call.request.query.at("title"));
  }
  if (set->title.empty()) set->title = "Your questions";
  set_questions(call, {std::move(set->title), {}, std::move(set->questions)});
}

void list_sets(const Call& call) {
  formats::SetList list;
  for (const auto& [id, set] : call.site.content.sets) {
    list.sets.push_back(
        {id, set.title, set.ages, set.description, static_cast<int>(set.questions.size())});
  }
  call.reply(json_response(list));
}

void choose_set(const Call& call) {
  const auto chosen = formats::from_text<formats::ChosenSet>(call.request.body);
  if (!chosen) return call.reply(refused(chosen.error()));
  if (!call.site.content.sets.contains(chosen->id)) {
    return call.reply(net::failure(404, "There is no built-in set with that id."));
  }
  set_questions(call, built_in(call.site.content, chosen->id));
}

void get_config(const Call& call) {
  call.reply(json_response(call.site.lesson.config()));
}

void set_config(const Call& call) {
  call.site.lesson.change_config(call.request.body, reply_with_config(call));
}

void list_boards(const Call& call) {
  call.reply(json_response(call.site.lesson.boards()));
}

void confirm_board(const Call& call) {
  Result<board::Board> board = formats::read_board_file(call.request.body);
  if (!board) return call.reply(refused(board.error()));
  call.site.lesson.set_own_board(std::move(*board), reply_with_config(call));
}

}  // namespace

void set_questions(const Call& call, formats::LessonQuestions questions) {
  Lesson& lesson = call.site.lesson;
  lesson.set_questions(std::move(questions),
                       reply_when_done(call, [&lesson] { return lesson.questions(); }));
}

std::vector<Route> lesson_routes() {
  return {
      {"GET", "config/get-questions", get_questions},
      {"POST", "config/confirm-questions", confirm_questions},
      {"GET", "sets", list_sets},
      {"POST", "config/choose-set", choose_set},
      {"GET", "config/get-config", get_config},
      {"POST", "config/set-config", set_config},
      {"GET", "boards", list_boards},
      {"POST", "config/confirm-board", confirm_board},
  };
}

}  // namespace qi::app
