#pragma once

#include <charconv>
#include <string>
#include <string_view>
#include <vector>

#include "app/site.hpp"
#include "formats/answer_sheet.hpp"
#include "formats/json.hpp"
#include "net/http.hpp"

namespace qi::app {

// The part of a call that can be kept, to be answered after slow work.
struct Later {
  Site& site;
  Teacher& teacher;
  net::Reply reply;
};

// One request to one of the teacher's routes. `parts` holds what the pattern's stars matched.
struct Call : Later {
  const net::Request& request;
  std::vector<std::string> parts;
};

struct Route {
  std::string_view method;
  std::string_view pattern;  // Below /api/v1. A star matches one segment.
  void (*handle)(const Call&);
  std::size_t largest_body = std::size_t{10} * 1024 * 1024;
  bool first_teacher_only = false;
};

inline Route for_first_teacher(Route route) {
  route.first_teacher_only = true;
  return route;
}

// The id in the address, or one that nothing has.
template <class Id>
Id id_in(const Call& call) {
  const std::string& text = call.parts.front();
  const char* end = std::to_address(text.end());
  int number = 0;
  return static_cast<Id>(std::from_chars(text.data(), end, number).ptr == end ? number : 0);
}

std::vector<Route> lesson_routes();
std::vector<Route> library_routes();
std::vector<Route> marking_routes();
std::vector<Route> transfer_routes();
std::vector<Route> practice_routes();
std::vector<Route> board_routes();
std::vector<Route> room_routes();
std::vector<Route> class_routes();
std::vector<Route> isle_routes();
std::vector<Route> phone_routes();
std::vector<Route> account_routes();
std::vector<Route> backup_routes();
std::vector<Route> background_routes();
std::vector<Route> ai_routes();
std::vector<Route> ai_script_routes();

// The multipart field "file".
Result<formats::Picture> uploaded_picture(const net::Request& request);

// Replaces the lesson's questions, and replies with them.
void set_questions(const Later& call, formats::LessonQuestions questions);

// The name is never a user's text.
net::Response as_download(net::Response response, std::string_view name);
net::Response csv_response(const net::Request& request, std::span<const formats::AnswerRow> rows);
net::Response not_first_teacher();
net::Response refused(const Refusal& refusal);

template <class Value>
net::Response json_response(const Value& value) {
  return {200, "application/json", formats::to_text(value)};
}

template <class Value>
net::Response response_of(const Result<Value>& result) {
  return result ? json_response(*result) : refused(result.error());
}

struct Nothing {};

// Replies, once a write is on disk, with what `make` then returns.
template <class Make>
store::Done reply_when_done(const Later& call, Make make) {
  return [reply = call.reply, make = std::move(make)](const Result<>& done) {
    reply(done ? json_response(make()) : refused(done.error()));
  };
}

inline store::Done reply_when_done(const Later& call) {
  return reply_when_done(call, [] { return Nothing{}; });
}

}  // namespace qi::app
