// Times by the demo's clock, which runs ahead once it has been skipped. All are in seconds.

const UNITS = { year: 31536000, month: 2592000, day: 86400, hour: 3600, minute: 60, second: 1 };
const STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};

let ahead = 0;
let locale; // the member's, in which Discord writes times

export const now = () => Date.now() / 1000 + ahead;

export function setClock(time, language) {
  locale = language;
  ahead = time - Date.now() / 1000;
}

function roughly(seconds) {
  const fits = ([, size]) => Math.abs(seconds) >= size * 0.99;
  const [unit, size] = Object.entries(UNITS).find(fits) ?? ["second", 1];
  return [Math.round(seconds / size), unit];
}

export function duration(seconds) {
  const [amount, unit] = roughly(seconds);
  return amount.toLocaleString("en", { style: "unit", unit, unitDisplay: "long" });
}

/** In one of Discord's styles, or as a message's `stamp`. */
export function written(at, style) {
  if (style === "R") return new Intl.RelativeTimeFormat(locale).format(...roughly(at - now()));
  const date = new Date(at * 1000);
  if (style !== "stamp") return date.toLocaleString(locale, STYLES[style]);
  const today = date.toDateString() === new Date(now() * 1000).toDateString();
  return date.toLocaleString(locale, today ? STYLES.t : { ...STYLES.d, ...STYLES.t });
}

export function writeTimes(within, selector = "time") {
  for (const time of within.querySelectorAll(selector)) {
    const words = written(Number(time.dataset.at), time.dataset.style);
    if (time.textContent !== words) time.textContent = words;
  }
}
