/** Where a game stands: its pace, its phase and what it is waiting for. */
export function standingOf({ status, pace, phase, ...view }) {
  const waits = ["introduction", "sprint", "poll"].filter((name) => view[name]);
  return [status, pace, phase, ...waits, view.ballot?.prompt, view.quiz?.step, view.isle?.step]
    .filter(Boolean)
    .join(" ");
}

/** The move that a pupil has before them, if any. Fights are taken, so that games have them. */
export function nextMove(pupil, right = Math.random() < 0.7) {
  const { me, quiz, ballot, sprint, poll } = pupil.view;
  const [card] = me.chest?.cards ?? [];
  if (card)
    return { type: "play-card", chest: me.chest.opened, power: card.power, tile: card.spots[0] };
  if (sprint?.hand.length > 0) return pupil.cardMove(right);
  if (ballot?.crew === me.crew && ballot.myVote === undefined) {
    const option = Math.max(
      0,
      ballot.options.findIndex((each) => each.option.type === "fight"),
    );
    return { type: "vote", ballot: ballot.id, option };
  }
  if (poll && poll.myRoute === undefined) {
    return { type: "steer", poll: poll.id, route: 0, stance: "defend" };
  }
  if (!quiz?.entrants.some(({ crew }) => crew === me.crew)) return undefined;
  const slot = quiz.questions.findIndex(({ mine }) => !mine);
  const hasFloor = quiz.step === "buzzed" && quiz.buzzer.seat === me.seat;
  if (quiz.step === "open" && !pupil.view.led && pupil.messages[0].settings.quizMode === "buzz") {
    return { type: "buzz", quiz: quiz.id };
  }
  return slot >= 0 && (quiz.step === "open" || hasFloor)
    ? pupil.answerMove(right, slot)
    : undefined;
}

/** Takes a game one step on: by the pupil's move if there is one, or else by skipping the wait. */
export async function step(server, code, pupil, mayMove = true) {
  const move = mayMove && nextMove(pupil);
  if (!move || (await pupil.move(move)).type !== "ack") await server.post(`/rooms/${code}/skip`);
  // A reply waits for the disk, as updates do, and a pong comes behind those that have been sent.
  await server.get(`/rooms/${code}/console`);
  await pupil.ping();
}
