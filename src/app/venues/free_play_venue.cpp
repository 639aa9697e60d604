#include "app/venues/free_play_venue.hpp"

#include <algorithm>

#include "app/common/secrets.hpp"
#include "app/venues/trial_book.hpp"
#include "store/store.hpp"

namespace qi::app {
namespace {

using isles::Isle;

formats::ErrandDone talks_of(School& school, formats::TeacherId teacher,
                             const std::string& language) {
  formats::ErrandDone done;
  for (const formats::Script& script : scripts_of(school, teacher, language)) {
    done.talks.push_back({script.id, isles::flood::read_dialogue(script.text).frames});
  }
  return done;
}

}  // namespace

// A game that was left unfinished, with nobody connected, closes nothing.
bool is_in_lesson(const School& school, const store::Harbour& harbour) {
  return std::ranges::any_of(school.rooms.in_memory(), [&](const std::shared_ptr<LiveRoom>& live) {
    const room::Room& room = live->stored().room;
    return live->stored().teacher == harbour.teacher && !room.setup.solo && live->sockets() > 0 &&
           room.status() != room::Status::ended &&
           (!harbour.class_id || room.setup.class_id == harbour.class_id);
  });
}

std::vector<formats::Script> scripts_of(School& school, formats::TeacherId teacher,
                                        const std::string& language) {
  const auto& built_in = school.content.flood.scripts;
  const std::map<std::string, std::string> own = school.store.harbours().scripts(teacher);
  std::vector<formats::Script> scripts;
  for (const auto& [id, text] : built_in.at(built_in.contains(language) ? language : "en")) {
    scripts.push_back({id, own.contains(id) ? own.at(id) : text, own.contains(id)});
  }
  return scripts;
}

FreePlayVenue::FreePlayVenue(School& school, store::Harbour harbour)
    : Venue(school.content.duel, school.loop, net::steady_now),
      school_(school),
      harbour_(std::move(harbour)) {}

void FreePlayVenue::refresh() {
  for (const IslanderPtr& islander : present()) {
    if (const Result<> allowed = check(*islander); !allowed) {
      islander->shut(allowed.error().cause);
      continue;
    }
    tell_ledger(*islander);
    islander->tell(formats::Admitted{islander->name, islander->look, harbour_.open});
  }
}

Result<> FreePlayVenue::check(const Islander& islander) {
  const std::optional<store::Harbour> stored = school_.store.harbours().with_key(harbour_.key);
  if (!stored) return refuse(Cause::not_found, "This link is not in use.");
  harbour_ = *stored;
  if (harbour_.open.empty()) return refuse(Cause::locked, "The isles are closed.");
  if (is_in_lesson(school_, harbour_)) return refuse(Cause::paused, "The class is in a lesson.");
  if (islander.pupil && !school_.teacher(harbour_.teacher).own.classes().find(*islander.pupil)) {
    return refuse(Cause::bad_code, "There is no such pupil.");
  }
  return {};
}

bool FreePlayVenue::is_open(Isle isle) const {
  return std::ranges::contains(harbour_.open, isle);
}

store::Player FreePlayVenue::player_of(const Islander& islander) const {
  return {harbour_.id, islander.key, islander.pupil};
}

void FreePlayVenue::tell_ledger(const Islander& islander) const {
  if (is_open(Isle::trials)) islander.tell(TrialBook(school_, player_of(islander)).ledger());
}

void FreePlayVenue::enter(const IslanderPtr& islander) {
  if (!admit(islander)) return;
  tell_ledger(*islander);
  islander->tell(formats::Admitted{islander->name, islander->look, harbour_.open});
  duels().attach(islander);
}

void FreePlayVenue::seek(const IslanderPtr& islander, const formats::Seek& seek) {
  using namespace isles::duel;
  if (!is_open(Isle::duel)) return;
  withdraw(islander);
  islander->calling = seek.calling;
  const int ticks = school_.content.duel.rules.seconds * isles::ticks_per_second;
  const Duels::Duellist own{islander, {{seek.calling, 0}}};
  const auto rival = std::ranges::find(present(), true, &Islander::seeking);
  if (seek.bot) {
    const auto calling = static_cast<Element>(Random(new_seed()).below(3));
    duels().start(own, {{}, {{calling, 0}, *seek.bot}}, ticks);
  } else if (rival == present().end()) {
    islander->seeking = true;
  } else {
    (*rival)->seeking = false;
    duels().start({*rival, {{(*rival)->calling, 0}}}, own, ticks);
  }
}

void FreePlayVenue::withdraw(const IslanderPtr& islander) {
  islander->seeking = false;
  duels().release(islander->key);
}

void FreePlayVenue::run(const IslanderPtr& islander, formats::Errand errand, Reply reply) {
  const auto* talk = std::get_if<formats::FetchTalk>(&errand);
  if (!is_open(talk != nullptr ? Isle::flood : Isle::trials)) {
    return reply(refuse(Cause::locked, "The isles are closed."));
  }
  if (talk != nullptr) return reply(talks_of(school_, harbour_.teacher, talk->language));
  const bool concerns_all = std::holds_alternative<formats::HandInRun>(errand);
  const auto then = [this, kept = shared_from_this(), islander, concerns_all,
                     reply = std::move(reply)](const Result<formats::ErrandDone>& done) {
    for (const IslanderPtr& each : present()) {
      if (done && (concerns_all || each == islander)) tell_ledger(*each);
    }
    reply(done);
  };
  TrialBook(school_, player_of(*islander)).run(std::move(errand), then);
}

}  // namespace qi::app
