// What this browser knows of its learner's puzzles in one game, and which puzzle should come next.

import { fieldsIn, isText, isWhole, textsIn } from "../shapes.js";
import { recall, remember } from "../storage.js";

const LEVELS = 5;
/** Three clean answers lead up a level, and two misses lead down one. */
const RISE = 0.34;
const FALL = 0.5;

export function streakOf(game) {
  const count = recall(`streak ${game}`)?.count;
  return isWhole(count) ? count : 0;
}

/** Where only a streak is stored, its puzzles are solved, and every two count as a level. */
export const fromStreak = (count) => ({ skill: bounded(1 + count / 2), earlier: count });

/**
 * `skill` is the level and how far the learner is through it. `solved` lists puzzles, `missed`
 * has the day on which each was missed, and `last` has the latest puzzle of each level.
 * `earlier` counts the puzzles that were solved before any were listed.
 */
export function puzzlesOf(game) {
  const stored = recall(`puzzles ${game}`);
  const start = Number.isFinite(stored?.skill) ? stored : fromStreak(streakOf(game));
  const skill = bounded(start.skill);
  return {
    skill,
    level: Math.floor(skill),
    earlier: isWhole(start.earlier) ? start.earlier : 0,
    solved: textsIn(stored?.solved),
    missed: fieldsIn(stored?.missed, isText),
    last: fieldsIn(stored?.last, isText),
    time: isWhole(stored?.time) ? stored.time : 0,
  };
}

export const countSolved = ({ earlier, solved }) => earlier + solved.length;

const bounded = (skill) => Math.max(1, Math.min(skill, LEVELS + 0.99));

function change(game, edit) {
  const { level, ...known } = puzzlesOf(game);
  edit(known, level);
  remember(`puzzles ${game}`, known);
}

/** Today by the learner's own clock, as in 2026-12-30. */
const today = () => new Date().toLocaleDateString("sv");

/** The puzzles that were missed before today, the oldest first. */
export function dueOf(game) {
  const due = Object.entries(puzzlesOf(game).missed).filter(([, day]) => day < today());
  return due.sort(([, a], [, b]) => a.localeCompare(b)).map(([id]) => id);
}

/** The query with which `/<game>/practice` leads to the learner's next puzzle. */
export function nextQuery(game, current) {
  const { level, last } = puzzlesOf(game);
  const again = dueOf(game).find((id) => id !== current);
  const fields = { level, ...(last[level] && { after: last[level] }), ...(again && { again }) };
  return `?${new URLSearchParams(fields)}`;
}

/** Only a first try counts, and one more on each later day until the puzzle is no longer missed. */
export function noteTry(game, { id, level, isClean }) {
  const { missed, solved } = puzzlesOf(game);
  if (missed[id] ? missed[id] >= today() : solved.includes(id)) return;
  change(game, (known, own) => {
    // An easier puzzle that is solved, or a harder one that is not, says little about the learner.
    if (isClean ? level >= own : level <= own)
      known.skill = bounded(known.skill + (isClean ? RISE : -FALL));
    if (isClean) delete known.missed[id];
    else known.missed[id] = today();
    known.time = Date.now();
  });
  // All languages share the storage.
  const last = location.pathname.slice(document.documentElement.dataset.prefix.length);
  remember(`streak ${game}`, { count: isClean ? streakOf(game) + 1 : 0, last });
}

export function noteSolved(game, id) {
  change(game, (known) => {
    known.solved = [...new Set([...known.solved, id])];
  });
}

export function noteSeen(game, { id, level }) {
  change(game, (known) => {
    known.last[level] = id;
  });
}

/** A missed puzzle that is skipped waits for another day. */
export function postpone(game, id) {
  change(game, (known) => {
    if (Object.hasOwn(known.missed, id)) known.missed[id] = today();
  });
}

export function chooseLevel(game, level) {
  change(game, (known) => {
    known.skill = level + FALL;
  });
}
