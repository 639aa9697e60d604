#include <algorithm>

#include "app/routes/teacher/routes.hpp"
#include "app/school/library.hpp"
#include "app/school/practice_links.hpp"
#include "sets/reading/scan.hpp"

namespace qi::app {
namespace {

std::vector<sets::SetSummary> built_in_sets(const Content& content, const sets::Texts& words) {
  std::vector<sets::SetSummary> found;
  for (const auto& [id, set] : content.sets) {
    const std::string text =
        words.empty() ? "" : sets::searchable(sets::set_of(set.title, set.questions));
    if (!std::ranges::all_of(words, [&](const std::string& word) { return text.contains(word); }))
      continue;
    found.push_back({.id = id,
                     .title = set.title,
                     .questions = static_cast<int>(set.questions.size()),
                     .ages = set.ages,
                     .description = set.description});
  }
  return found;
}

void list_sets(const Call& call) {
  const sets::Texts words =
      sets::pieces_of(sets::searchable(call.request.parameter("search")), " ");
  store::Library& library = call.teacher.own.library();
  sets::SetList list = library.list(words);
  list.sets.append_range(built_in_sets(call.school.content, words));
  for (sets::SetSummary& set : list.sets)
    set.has_practice = library.practice_key(set.id).has_value();
  call.reply(json_response(list));
}

void get_set(const Call& call) {
  const std::string& id = call.parts.front();
  call.reply(response_of(find_set(call.teacher, id).transform([&](sets::Set set) {
    return sets::details_of(id, call.teacher.own.library().owns(id), std::move(set));
  })));
}

Result<sets::Set> new_set(Teacher& teacher, const sets::NewSet& wanted) {
  std::vector<sets::Set> parts;
  for (const std::string& id : wanted.from.value_or(sets::Texts{})) {
    Result<sets::Set> part = find_set(teacher, id);
    if (!part) return part;
    parts.push_back(std::move(*part));
  }
  parts.push_back(sets::set_of("", wanted.questions.value_or(std::vector<quiz::Question>{})));
  parts.back().tags = wanted.tags.value_or(sets::Texts{});
  return sets::merged(wanted.title, parts);
}

void add_set(const Call& call) {
  Result<sets::Set> set =
      formats::from_text<sets::NewSet>(call.request.body).and_then([&](const sets::NewSet& wanted) {
        return new_set(call.teacher, wanted);
      });
  if (!set) return call.reply(refused(set.error()));
  call.teacher.own.library().add(
      std::move(*set),
      [reply = call.reply](const Result<sets::SetDetails>& added) { reply(response_of(added)); });
}

void edit_set(const Call& call) {
  auto edits = formats::from_text<sets::SetEdits>(call.request.body);
  if (!edits) return call.reply(refused(edits.error()));
  call.teacher.own.library().edit(
      call.parts.front(), std::move(*edits), [call = Later(call)](Result<sets::SetDetails> saved) {
        if (!saved) return call.reply(refused(saved.error()));
        follow_library(call.teacher,
                       reply_when_done(call, [details = std::move(*saved)] { return details; }));
      });
}

store::Done then_follow(const Call& call) {
  return [&teacher = call.teacher, done = reply_when_done(call)](const Result<>& saved) {
    end_barred_practice(teacher.school);
    saved ? follow_library(teacher, done) : done(saved);
  };
}

template <void (*handle)(const Call&)>
void if_own(const Call& call) {
  if (call.teacher.own.library().owns(call.parts.front())) return handle(call);
  call.reply(net::failure(404, say("There is no such set in the library.")));
}

void delete_set(const Call& call) {
  store::Library& library = call.teacher.own.library();
  const std::string& id = call.parts.front();
  if (const auto found = library.find(id); !found) return call.reply(refused(found.error()));
  library.set_deleted(id, true, then_follow(call));
}

void restore_set(const Call& call) {
  call.teacher.own.library().set_deleted(call.parts.front(), false, then_follow(call));
}

void erase_set(const Call& call) {
  call.teacher.own.library().erase_deleted(call.parts.front(), reply_when_done(call));
}

template <bool shared>
void share_set(const Call& call) {
  call.teacher.own.library().set_shared(call.parts.front(), shared, then_follow(call));
}

void choose_set(const Call& call) {
  auto questions = formats::from_text<sets::ChosenSet>(call.request.body)
                       .and_then([&](const sets::ChosenSet& chosen) {
                         return questions_of(call.teacher, chosen.id);
                       });
  if (!questions) return call.reply(refused(questions.error()));
  set_questions(call, std::move(*questions));
}

void add_picture(const Call& call) {
  const auto rewrite = [bytes = call.request.body] {
    formats::Pictures pictures;
    return formats::keep_picture(bytes, pictures).transform([&](const auto&) { return pictures; });
  };
  call.school.loop.offload(rewrite, [call = Later(call)](Result<formats::Pictures> pictures) {
    if (!pictures) {
      const auto& [cause, why] = pictures.error();
      return call.reply(refused({cause, say("That picture will not do: {}.", why)}));
    }
    const quiz::Illustration picture{pictures->begin()->first};
    call.teacher.own.library().keep(std::move(*pictures),
                                    reply_when_done(call, [picture] { return picture; }));
  });
}

}  // namespace

std::vector<Route> library_routes() {
  return {
      {"GET", "sets", list_sets},
      {"POST", "sets", add_set, net::largest_upload},
      {"GET", "sets/*", get_set},
      {"DELETE", "sets/*", if_own<delete_set>},
      {"POST", "sets/*/edits", edit_set},
      {"POST", "sets/*/restore", if_own<restore_set>},
      {"DELETE", "deleted-sets/*", if_own<erase_set>},
      {"POST", "sets/*/shared", if_own<share_set<true>>},
      {"DELETE", "sets/*/shared", if_own<share_set<false>>},
      {"POST", "config/choose-set", choose_set},
      {"POST", "pictures", add_picture},
  };
}

}  // namespace qi::app
