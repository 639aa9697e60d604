import type { Offer, View } from "../../api/protocol.ts";

/** What the open poll offers the pupil's crew. A crew that is knocked out has no offer. */
export function myOffer({ poll, me }: View): Offer | undefined {
  return poll?.offers.find(({ crew }) => crew === me?.crew);
}

export function isChoice({ routes, fightCanCome }: Offer): boolean {
  return routes.length > 1 || fightCanCome;
}

/** Whether the pupil has a vote still to cast. */
export function hasVote(view: View): boolean {
  const offer = myOffer(view);
  return offer !== undefined && isChoice(offer) && view.poll?.myRoute === undefined;
}
