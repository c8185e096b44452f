/** The quiz at one moment: what Undo goes back to, and what a save is measured against. */

import { dropSpareOptions } from "./quiz.js";

/**
 * @import { Question, Quiz, Round } from "./quiz.js"
 * @typedef {{question: Question, json: string}} Version A question between two of its edits.
 * @typedef {{title: string, description: string,
 *   rounds: {round: Round, title: string, versions: Version[]}[]}} Snapshot
 */

/** Snapshots share the questions that have not changed, so one of a long quiz is cheap. */
export class Snapshots {
  /** @type {WeakMap<object, Version>} */
  #versions = new WeakMap();

  /** @param {object} question */
  changed(question) {
    this.#versions.delete(question);
  }

  /** @param {Version} version */
  isCurrent(version) {
    return this.#versions.get(version.question) === version;
  }

  /**
   * @param {Quiz} quiz
   * @returns {Snapshot}
   */
  take({ title, description, rounds }) {
    /** @param {Round} round */
    const taken = (round) => ({
      round,
      title: round.title,
      versions: round.questions.map((question) => this.#version(question)),
    });
    return { title, description, rounds: rounds.map(taken) };
  }

  /**
   * Puts the rounds and questions back as they were, in the same objects.
   * @param {Snapshot} snapshot
   * @returns {Quiz}
   */
  restore({ title, description, rounds }) {
    for (const { round, title, versions } of rounds) {
      Object.assign(round, { title, questions: versions.map(({ question }) => question) });
      for (const { question, json } of versions.filter((each) => !this.isCurrent(each))) {
        for (const field of Object.keys(question)) delete question[field];
        this.changed(Object.assign(question, JSON.parse(json)));
      }
    }
    return { title, description, rounds: rounds.map(({ round }) => round) };
  }

  /** @param {Question} question */
  #version(question) {
    let version = this.#versions.get(question);
    if (!version) {
      version = { question, json: JSON.stringify(question) };
      this.#versions.set(question, version);
    }
    return version;
  }
}

/** @param {Snapshot} snapshot */
export const versionsOf = ({ rounds }) => rounds.flatMap(({ versions }) => versions);

/**
 * A snapshot as the API takes it: `[start, stop]` stands for questions that `stored` has too.
 * @param {Snapshot} snapshot
 * @param {Snapshot | null} stored
 */
export function changeTo({ title, description, rounds }, stored) {
  const positions = new Map((stored ? versionsOf(stored) : []).map((each, at) => [each, at]));
  /** @param {Version[]} versions */
  function listed(versions) {
    /** @type {(Question | number[])[]} */
    const items = [];
    for (const version of versions) {
      const [at, last] = [positions.get(version), items.at(-1)];
      if (at === undefined) items.push(dropSpareOptions(JSON.parse(version.json)));
      else if (Array.isArray(last) && last[1] === at) last[1]++;
      else items.push([at, at + 1]);
    }
    return items;
  }
  const changed = rounds.map(({ title, versions }) => ({ title, questions: listed(versions) }));
  return { title, description, rounds: changed };
}

/**
 * The question, and the field within it, that the API means by `rounds[0].questions[2].text`.
 * @param {Snapshot} snapshot
 * @param {string} path
 * @returns {{version: Version | undefined, field: string}}
 */
export function locate({ rounds }, path) {
  const [, round, at, field] = path.match(/^rounds\[(\d+)]\.questions\[(\d+)]\.?(.*)/) ?? [];
  return { version: rounds[Number(round)]?.versions[Number(at)], field };
}
