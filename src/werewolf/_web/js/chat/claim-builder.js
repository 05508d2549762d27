// The questions that make up a claim. The server's `forms` say what each role could have to tell.

import { artifactsOf } from "../core/decks.js";
import { h } from "../core/dom.js";
import { artifactName, ownWords, powersOf, roleKey, roleName, roleOf, verbName } from "../core/roles.js";
import { centerNumber, placeName, rules, t } from "../core/words.js";
import { dropdown } from "../widgets/fields.js";
import { picture, tokenPicture } from "../widgets/pictures.js";
import { speaker } from "./speakers.js";

/** @import { Child } from "../core/dom.js" */
/** @import { StandingClaim, Form, View } from "../core/view-types.js" */
/** @typedef {{targets: string[], saw: string[], met: string[] | null, does?: string | null}} Deed */
/** @typedef {{card: string, forms: Form[], form: Form | undefined, deed: Deed}} Told What is told of one step. */

const MOST_NIGHTS = 40;
export let role = "";
/** One for each step of the night or, where there are many nights, for each night. @type {Deed[]} */
let deeds = [];
/** @type {string | undefined} */
let artifact;

/** @param {View} view @param {StandingClaim} [claim] */
export function startFrom(view, claim) {
  role = claim?.role ?? "";
  artifact = claim?.artifact;
  deeds = [];
  if (!claim) return;
  const [targets, saw] = [[...claim.targets], [...claim.saw]];
  if (nightly()) deeds = targets.map((name) => ({ targets: [name], saw: saw.splice(0, 1), met: null }));
  else {
    steps(view, (forms) => {
      const does = forms.some((form) => form.does === claim.does) ? claim.does : null;
      const form = formOf(forms, targets[0], does) ?? formOf(forms);
      const met = forms.some(({ meets }) => meets) ? claim.met : null;
      return { targets: targets.splice(0, form?.count ?? 0), saw: saw.splice(0, form?.sees ?? 0), met, does };
    });
  }
}

/** Whether the role claimed has a night to tell of for each that has passed. */
function nightly() {
  return rules.manyNights && !roleOf(role)?.traits.includes("first-night");
}

/** @param {Form[]} forms @param {string} [position] @param {string | null} [does] */
function formOf(forms, position, does) {
  if (does || !position) return forms.find((form) => !form.count && (form.does ?? null) === (does ?? null));
  return forms.find(({ count, center }) => count && center === centerNumber(position) > 0);
}

/**
 * As far as they have been told. After a step come its form's `then`, or the steps of the role that was copied.
 * @param {View} view @param {(forms: Form[]) => Deed} [fresh] @returns {Told[]}
 */
function steps(view, fresh = () => ({ targets: [], saw: [], met: null })) {
  const told = [];
  for (let card = role, next = roleOf(role)?.forms; next?.length; ) {
    const powers = powersOf(card, view.settings.options);
    const forms = next.filter(
      ({ count, center }) =>
        !count || powers.some((each) => each.count === count && (each.among === "center") === center),
    );
    /** @type {Deed} */
    const deed = deeds[told.length] ?? fresh(forms);
    deeds[told.length] = deed;
    const form = formOf(forms, deed.targets[0], deed.does);
    told.push({ card, forms, form, deed });
    if (roleOf(card)?.side === "copied" && deed.saw[0] !== card) {
      card = deed.saw[0] ?? "";
      next = roleOf(card)?.forms;
    } else next = form?.count === deed.targets.length && !form.stops.includes(deed.saw[0] ?? "") ? form.then : [];
  }
  return told;
}

/** How many cards the step has shown so far. @param {Told} step */
function sights({ form, deed }) {
  return form ? Math.max(0, form.sees - form.count + deed.targets.length) : 0;
}

/** A card is told only with those before it, or it would be taken for theirs. So places with a card go first. @param {View} view */
export function built(view) {
  for (const deed of deeds.filter(({ saw }) => !saw[0] && saw[1])) {
    deed.targets.reverse();
    deed.saw = deed.saw.slice(1);
  }
  const saw = nightly()
    ? deeds.flatMap((deed) => deed.saw)
    : steps(view).flatMap((step) => Array.from({ length: sights(step) }, (_, at) => step.deed.saw[at] ?? ""));
  return {
    role,
    targets: deeds.flatMap((deed) => deed.targets),
    saw: saw.slice(0, [...saw, ""].indexOf("")),
    met: deeds.findLast((deed) => deed.met)?.met ?? null,
    does: deeds.find((deed) => deed.does)?.does ?? null,
    ...(artifact ? { artifact } : {}),
  };
}

/** @param {View} view */
export function questions(view) {
  const choose = (/** @type {string} */ card) => {
    role = card === role ? "" : card;
    deeds = [];
  };
  return [
    question(t(`claim-role-${view.game}`), cardChips(view, role, choose)),
    nightly() ? nights(view) : steps(view).map((step, index, all) => about(view, step, index, all[index - 1])),
    view.seats.some(({ name, artifact }) => artifact && name === speaker(view)) &&
      question(t("claim-your-artifact"), artifactChips(view)),
  ];
}

/** They look alike whichever one the player holds. @param {View} view */
function artifactChips({ deck, settings }) {
  return artifactsOf(deck)
    .filter((each) => !settings.left_out?.includes(each))
    .map((each) =>
      chip([h("span.token.plain", {}, tokenPicture(each)), artifactName(each)], each === artifact, () => {
        artifact = each === artifact ? undefined : each;
      }),
    );
}

/** @param {string} label @param {Child} chips */
function question(label, chips) {
  return h("fieldset.question", { key: label }, h("legend", {}, label), h("div.chips", {}, chips));
}

/** @param {Child} label @param {boolean} on @param {() => unknown} onclick */
function chip(label, on, onclick) {
  return h("button", { "aria-pressed": on, onclick }, label);
}

/** @param {View} view @param {string | undefined} chosen @param {(card: string) => unknown} choose */
function cardChips(view, chosen, choose) {
  return [...new Set(view.deck)].map((card) =>
    chip([h("span.token.plain", {}, picture(card)), roleName(card)], card === chosen, () => choose(card)),
  );
}

/** @param {View} view @param {boolean} yourself */
function players(view, yourself) {
  return view.seats.map((seat) => seat.name).filter((name) => yourself || name !== speaker(view));
}

/** The questions about one step. @param {View} view @param {Told} step @param {number} index @param {Told} [before] */
function about(view, step, index, before) {
  const { card, forms, deed } = step;
  /** @param {string[]} targets @param {string | null} [does] */
  const tell = (targets, does) => deeds.splice(index, deeds.length, { targets, saw: [], met: deed.met, does });
  /** @param {string} position */
  const aim = (position) => {
    const form = formOf(forms, position);
    const kept = deed.targets.filter((each) => each !== position && formOf(forms, each) === form);
    tell(deed.targets.includes(position) ? kept : [...kept, position].slice(-(form?.count ?? 1)));
  };
  const yourself = forms.some((form) => form.yourself);
  const choices = [
    ...[...players(view, yourself), ...view.center]
      .filter((position) => formOf(forms, position))
      .filter((position) => formOf(forms, position)?.repeats || !before?.deed.targets.includes(position))
      .map((position) => chip(placeName(position), deed.targets.includes(position), () => aim(position))),
    ...forms.flatMap(({ does }) =>
      does ? chip(verbName(does), deed.does === does, () => tell([], deed.does === does ? null : does)) : [],
    ),
  ];
  const seen = Array.from({ length: sights(step) }, (_, at) => {
    const see = (/** @type {string} */ shown) => {
      deed.saw[at] = shown;
      if (roleOf(card)?.side === "copied" || step.form?.stops.includes(shown)) deeds.length = index + 1;
    };
    const place = deed.targets[at];
    const label = place ? t("claim-saw", { place: placeName(place) }) : t("claim-woke");
    return question(label, cardChips(view, deed.saw[at], see));
  });
  const label = before?.card === card ? t("claim-then") : t("claim-targets", { role: roleName(card) });
  return [
    forms.some((form) => form.meets) && meeting(view, deed),
    choices.length > 0 && question(label, choices),
    seen,
  ];
}

/** @param {View} view @param {Deed} deed */
function meeting(view, deed) {
  const toggle = (/** @type {string} */ name) => {
    const met = deed.met?.includes(name) ? deed.met.filter((each) => each !== name) : [...(deed.met ?? []), name];
    deed.met = met.length ? met : null;
  };
  const nobody = () => {
    deed.met = deed.met?.length === 0 ? null : [];
  };
  return question(t("claim-met"), [
    players(view, false).map((name) => chip(name, Boolean(deed.met?.includes(name)), () => toggle(name))),
    chip(t("claim-met.nobody"), deed.met?.length === 0, nobody),
  ]);
}

/** A row for each night told so far, and an empty one for the next. @param {View} view */
function nights(view) {
  const forms = roleOf(role)?.forms ?? [];
  const [yourself, sees] = [forms.some((form) => form.yourself), forms.some((form) => form.sees)];
  const names = players(view, yourself).map((name) => /** @type {[string, string]} */ ([name, name]));
  const clear = rules.filler ?? "";
  const sought = forms[0]?.seeks;
  const answer = (/** @type {string} */ card) =>
    sought
      ? t(`claim-answer.${card === sought ? "found" : "not-found"}`, { card: roleName(sought) })
      : t(`claim-answer.${card}`);
  const did = ownWords(`claim-night-${roleKey(role)}`) ?? t("claim-night.any");
  return Array.from(
    { length: forms.length && Math.min(deeds.length + 1, view.round ?? 1, MOST_NIGHTS) },
    (_, index) => {
      const deed = deeds[index];
      const aim = (/** @type {string} */ name) =>
        name
          ? deeds.splice(index, 1, { targets: [name], saw: sees ? [clear] : [], met: null })
          : deeds.splice(index, 1);
      const answers = [clear, sought ?? "werewolf"].map((card) =>
        chip(answer(card), deed?.saw[0] === card, () => deed?.saw.splice(0, 1, card)),
      );
      const label = t("claim-night", { number: index + 1, deed: did });
      return [
        dropdown(label, deed?.targets[0] ?? "", [["", t("claim-unsaid")], ...names], aim),
        deed && sees && h("div.buttons", {}, answers),
      ];
    },
  );
}
