#include <utility>

#include "app/routes/common/shared.hpp"
#include "app/routes/teacher/routes.hpp"
#include "app/school/chores.hpp"
#include "app/school/roster.hpp"

// All that is kept about a class or a pupil. It is read a game at a time, as the client takes it.
namespace qi::app {
namespace {

using formats::AnswerRow;
using room::PupilId;

// An export no larger than this is whole before any of it is sent, so a fault can still be named.
constexpr std::size_t piece_bytes = std::size_t{256} * 1024;

struct IsleExport {
  PupilId pupil{};
  std::vector<std::string> finds;
  std::vector<store::BestRun> records;
  std::vector<isles::trials::Course> courses;
};

struct Export {
  std::string class_name;
  std::vector<formats::ClassPupil> pupils;
  std::vector<IsleExport> isles;
  std::vector<AnswerRow> answers;  // Last, so that they can be added as they are read.
};

struct Whose {
  room::ClassId class_id{};
  std::optional<store::Pupil> only;
};

Whose whose(const OwnClass& found) {
  return {found.id};
}

Whose whose(const OwnPupil& pupil) {
  return {pupil.class_id, pupil};
}

// How an export is written. `between` goes between the games that have any answers.
struct Wrapping {
  std::string head;
  std::function<std::string(const std::vector<AnswerRow>&)> write;
  std::string between;
  std::string tail;
};

class Exporter : public std::enable_shared_from_this<Exporter> {
 public:
  using Begin = std::function<void(const Result<std::shared_ptr<net::Feed>>&)>;

  Exporter(Teacher& teacher, Whose owner, Wrapping wrapping, Begin begin)
      : teacher_(teacher),
        owner_(std::move(owner)),
        wrapping_(std::move(wrapping)),
        begin_(std::move(begin)) {
    unbegun_->unsent = wrapping_.head;
  }

  void start() {
    using Codes = Result<std::vector<std::string>>;
    teacher_.own.read(
        [owner = owner_](store::Holdings& own) -> Codes {
          return owner.only ? games_of_pupil(own, *owner.only)
                            : games_of_class(own, owner.class_id);
        },
        [self = shared_from_this()](Codes codes) {
          if (!codes) return self->finish(pass_on(codes));
          for_each_game(self->teacher_, std::move(*codes),
                        std::bind_front(&Exporter::add_game, self),
                        std::bind_front(&Exporter::finish, self));
        });
  }

 private:
  void add_game(const std::string& code, const store::Done& next) {
    const auto write = [&tuning = teacher_.school.content.tuning, code, text_of = wrapping_.write,
                        only = owner_.only.transform([](const store::Pupil& it) { return it.id; })](
                           store::Holdings& own) {
      return own.game(code).transform([&](const store::StoredRoom& stored) {
        return text_of(answer_rows(own, stored, tuning, only));
      });
    };
    teacher_.own.read(write, [self = shared_from_this(), next](const Result<std::string>& text) {
      text ? self->send(*text, next) : next(pass_on(text));
    });
  }

  void send(const std::string& text, const store::Done& next) {
    const std::shared_ptr<net::Feed> feed = feed_.lock();
    if (!feed) return;
    if (!text.empty() && std::exchange(has_answers_, true)) feed->unsent += wrapping_.between;
    feed->unsent += text;
    if (feed->unsent.size() < piece_bytes) return next({});
    feed->on_sent = [next] { next({}); };
    flush(*feed);
  }

  // A damaged game fails the export, which must not seem whole when it is not.
  void finish(const Result<>& read) {
    const std::shared_ptr<net::Feed> feed = feed_.lock();
    if (!feed) return;
    if (!read && unbegun_) return begin_(pass_on(read));
    if (read) feed->unsent += wrapping_.tail;
    feed->is_broken = !read;
    feed->last.emplace();
    flush(*feed);
  }

  void flush(net::Feed& feed) {
    unbegun_ ? std::exchange(begin_, {})(std::exchange(unbegun_, nullptr)) : feed.wake();
  }

  Teacher& teacher_;
  Whose owner_;
  Wrapping wrapping_;
  Begin begin_;
  // Once the reply has begun the connection alone holds the feed, so the work ends if that closes.
  std::shared_ptr<net::Feed> unbegun_ = std::make_shared<net::Feed>();
  std::weak_ptr<net::Feed> feed_ = unbegun_;
  bool has_answers_ = false;
};

template <class Out>
using Download = Reply<WithHeader<InPieces<Out>>>;

template <class Out>
void send_export(Teacher& teacher, const Whose& owner, Wrapping wrapping, const std::string& name,
                 const Download<Out>& reply) {
  const auto begin = [name, reply](const Result<std::shared_ptr<net::Feed>>& feed) {
    reply(feed.transform([&](const auto& it) { return as_download(InPieces<Out>{it}, name); }));
  };
  std::make_shared<Exporter>(teacher, owner, std::move(wrapping), begin)->start();
}

IsleExport gather_isles(store::Harbours& kept, store::HarbourId harbour, PupilId pupil) {
  IsleExport own{pupil, kept.finds(pupil), kept.runs(harbour), {}};
  std::erase_if(own.records, [&](const store::BestRun& run) { return run.pupil != pupil; });
  for (const store::MadeCourse& made : kept.courses(harbour)) {
    if (made.maker.pupil == pupil) own.courses.push_back(made.course);
  }
  return own;
}

Wrapping json_wrapping(Teacher& teacher, const Whose& owner, const formats::ClassDetails& details) {
  Export all{details.name, details.pupils};
  std::erase_if(all.pupils,
                [&](const auto& pupil) { return owner.only && pupil.id != owner.only->id; });
  store::Harbours& kept = teacher.harbours();
  if (const std::optional<store::Harbour> harbour = kept.of(teacher.id, owner.class_id)) {
    for (const auto& pupil : all.pupils)
      all.isles.push_back(gather_isles(kept, harbour->id, pupil.id));
  }
  const std::string tail = "]}";
  std::string head = formats::to_text(all);
  head.resize(head.size() - tail.size());
  const auto items = [](const std::vector<AnswerRow>& rows) {
    const std::string list = formats::to_text(rows);
    return list.substr(1, list.size() - 2);
  };
  return {std::move(head), items, ",", tail};
}

template <class Owner>
void export_all(Teacher& teacher, const Owner& found, const Download<Export>& reply) {
  const auto then = [&teacher, owner = whose(found),
                     reply](const Result<formats::ClassDetails>& details) {
    if (!details) return reply(pass_on(details));
    send_export(teacher, owner, json_wrapping(teacher, owner, *details), "quizisles-export.json",
                reply);
  };
  class_details(teacher, whose(found).class_id, then, 0);
}

template <class Owner>
void export_answers(Teacher& teacher, const Owner& found, const Query<CsvQuery>& query,
                    const Download<File<media::csv>>& reply) {
  const bool semicolons = query.separator == ";";
  const auto lines = [=](const std::vector<AnswerRow>& rows) {
    return formats::csv_lines(rows, semicolons);
  };
  send_export(teacher, whose(found), {formats::write_csv({}, semicolons), lines}, answers_file_name,
              reply);
}

}  // namespace

std::vector<Route> export_routes() {
  return {
      route<export_all<OwnClass>>("GET /classes/{id}/export.json"),
      route<export_answers<OwnClass>>("GET /classes/{id}/answers.csv"),
      route<export_all<OwnPupil>>("GET /pupils/{id}/export.json"),
      route<export_answers<OwnPupil>>("GET /pupils/{id}/answers.csv"),
  };
}

}  // namespace qi::app
