// A second working of every drill. It shares nothing with the generators: it reads a question's
// English as a pupil would, and measures its drawing.

const near = (a, b) => Math.abs(a - b) <= 1e-9 * Math.max(1, Math.abs(a));
const upTo = (count) => Array.from({ length: count }, (_, at) => at + 1);
const total = (numbers) => numbers.reduce((sum, each) => sum + each, 0);
const divisors = (number) => upTo(number).filter((each) => number % each === 0);
const coprime = (a, b) => divisors(a).every((each) => each === 1 || b % each !== 0);

/** Maths as it is shown, in TeX or not. */
export function worth(maths, letters = {}) {
  const code = maths
    .replace(
      /\\\(|\\\)|\\text\{ cm\}(\^2)?|\s?(cm²|[ckm]?m|k?g|m?L|min|[hs])$|[£°]|\\?%|,(?=\d{3})/g,
      "",
    )
    .replace(/^(\d+) (\d+\/\d+)$/, "$1+$2")
    .replace(/(\d+)\\dfrac\{(\d+)\}\{(\d+)\}/g, "($1+$2/$3)")
    .replace(/\\dfrac\{(.+?)\}\{(.+?)\}/g, "(($1)/($2))")
    .replace(/\\sqrt\[3\]\{(\d+)\}/g, "($1^(1/3))")
    .replace(/(?:\\sqrt\{|√)(\d+)\}?/g, "($1^0.5)")
    .replace(/\\times|×/g, "*")
    .replace(/\\div|÷|:/g, "/")
    .replace(/\\square|□/g, "x")
    .replace(/\\pi/g, `(${Math.PI})`)
    .replace(/[−{}²³]/g, (sign) => ({ "−": "-", "{": "(", "}": ")", "²": "^2", "³": "^3" })[sign])
    .replace(/[nxy]/g, (letter) => `(${letters[letter]})`)
    .replace(/([\d)])(?=\()/g, "$1*")
    .replace(/(^|\()-\(/g, "$1-1*(")
    .replaceAll("^", "**");
  return new Function(`return ${code}`)();
}

const is = (value) => (answer) => near(value, worth(answer));
const digitsIn = (text) => text.match(/\d+/g).map(Number);
const numbersIn = (list) =>
  list.split(", ").map((each) => (/\d/.test(each) ? worth(each) : undefined));
const isLowest = (answer) => coprime(...digitsIn(answer));
const points = [2.5, -1.25, 7].map((x) => ({ x, y: x * x + 0.3, n: x }));
const equals = (asked) => (answer) =>
  points.every((at) => near(worth(asked, at), worth(answer, at)));

function solves(equation) {
  const sides = equation.replace(/\\\(|\\\)/g, "").split("=");
  return (answer) => {
    const [left, right] = sides.map((side) => worth(side, { x: worth(answer) }));
    return near(left, right);
  };
}

/** Its terms have one ratio, or one first or second difference. */
function continues(list) {
  return (answer) => {
    const terms = numbersIn(list).map((each) => each ?? worth(answer));
    const steps = (row, step = (a, b) => b - a) =>
      row.slice(1).map((each, at) => step(row[at], each));
    const even = (row) => row.every((each) => each === row[0]);
    return even(steps(steps(terms))) || even(steps(terms, (a, b) => b / a));
  };
}

function rounded(number, to) {
  const value = worth(number);
  if (to.includes("significant")) return Number((value * (1 + 1e-12)).toPrecision(2));
  const [count = 1] = to.match(/\d+/) ?? [];
  const unit = to.includes("decimal") ? 10 ** -count : Number(count);
  return Math.round(value / unit + 1e-9) * unit;
}

function average(name, list) {
  const data = numbersIn(list).sort((a, b) => a - b);
  const middle = (data.length - 1) / 2;
  return {
    mean: total(data) / data.length,
    median: (data[Math.floor(middle)] + data[Math.ceil(middle)]) / 2,
    mode: data.find((each, at) => each === data[at + 1]),
    range: data.at(-1) - data[0],
  }[name];
}

const sizes = {
  mm: 1,
  cm: 10,
  m: 1e3,
  km: 1e6,
  g: 1,
  kg: 1e3,
  mL: 1,
  L: 1e3,
  s: 1,
  min: 60,
  h: 3600,
};
const signOf = (word) => (/^(up|Increase)$/.test(word) ? 1 : -1);

const read = [
  [/^What is the missing number\? (.*=.*)$/, solves],
  [/^What is the missing number\? (.*)$/, continues],
  [/^Find .* if (.*)\.$/, solves],
  [/^What is (.*) when \\\(x = (.*)\\\)\?$/, (asked, x) => is(worth(asked, { x }))],
  [
    /^What is the (\d) worth in (.*)\?$/,
    (digit, number) =>
      is(
        worth(
          number
            .replace(/\d/g, (each) => (each === digit ? each : 0))
            .replaceAll(",", "")
            .replace(/^0+(?=\d)/, ""),
        ),
      ),
  ],
  [
    /^What is the highest common factor of (\d+) and (\d+)/,
    (a, b) => is(divisors(+a).findLast((each) => b % each === 0)),
  ],
  [
    /^What is the lowest common multiple of (\d+) and (\d+)/,
    (a, b) => is(a * upTo(+b).find((each) => (a * each) % b === 0)),
  ],
  [/^What is the (\w+) of these numbers\? (.*)$/, (name, list) => is(average(name, list))],
  [
    /^What is the nth term of this sequence\? (.*), …$/,
    (list) => (answer) =>
      numbersIn(list).every((term, at) => term === worth(answer, { n: at + 1 })),
  ],
  [/^What is double (\d+)\?$/, (number) => is(2 * number)],
  [/^What is half of (\d+)\?$/, (number) => is(number / 2)],
  [/^What is (\d+)% of (.*)\?$/, (percent, whole) => is((percent * worth(whole)) / 100)],
  [/^What is (.*) of (.*)\?$/, (share, whole) => is(worth(share) * worth(whole))],
  [
    /^What is (.*)\?$/,
    (asked) => (answer) => {
      if (!answer.includes(" r ")) return is(worth(asked))(answer);
      const [[shared, by], [each, left]] = [asked, answer].map(digitsIn);
      return each === Math.floor(shared / by) && left === shared % by;
    },
  ],
  [/^What percentage of (.*) is (.*)\?$/, (whole, part) => is((100 * worth(part)) / worth(whole))],
  [
    /^(Increase|Decrease) (.*) by (\d+)%/,
    (way, whole, by) => is(worth(whole) * (1 + (signOf(way) * by) / 100)),
  ],
  [
    /^A number goes (\w+) by (\d+)% and becomes (\d+)/,
    (way, by, after) => is(after / (1 + (signOf(way) * by) / 100)),
  ],
  [/^(.*) of a number is (\d+)/, (share, part) => is(part / worth(share))],
  [/^Round (\S+) (to .*)\.$/, (number, to) => is(rounded(number, to))],
  [/is a prime number/, () => (answer) => divisors(+answer).length === 2],
  [/is a multiple of (\d+)/, (number) => (answer) => answer % number === 0],
  [/is a factor of (\d+)/, (number) => (answer) => number % answer === 0],
  [
    /^Write (?:the ratio )?(\S+) (?:as a fraction )?in its simplest form/,
    (given) => (answer) =>
      is(worth(given) / (given.includes("%") ? 100 : 1))(answer) && isLowest(answer),
  ],
  [/^Write (\S+) as a percentage/, (given) => is(100 * worth(given))],
  [/^Write (\S+) as /, (given) => is(worth(given) / (given.includes("%") ? 100 : 1))],
  [
    /^Convert (\S+)\s(\w+) to (\w+)\.$/,
    (amount, from, to) => is((worth(amount) * sizes[from]) / sizes[to]),
  ],
  [
    /^Share (\d+) in the ratio (\d+):(\d+)\. What is the (\w+)/,
    (whole, a, b, which) =>
      is((whole * Math[which === "larger" ? "max" : "min"](a, b)) / (+a + +b)),
  ],
  [/£(\S+)\. .*£(\S+)\. How much are they together/, (a, b) => is(+a + +b)],
  [/£(\S+)\. You pay with £(\d+)/, (cost, paid) => is(paid - cost)],
  [/£(\S+)\. How much do (\d+)/, (cost, count) => is(cost * count)],
  [/^(?:Simplify|Expand and simplify|Expand|Factorise) (.*?)(?: fully)?\.$/, equals],
];

function marksIn(svg, pattern) {
  return [...svg.matchAll(pattern)].map((found) => found.slice(1).map(Number));
}
const labelsIn = (svg) => [...svg.matchAll(/>([^<]+)<\/text>/g)].map(([, text]) => text);
const linesIn = (svg, width) =>
  marksIn(
    svg,
    new RegExp(`d="M(\\S+),(\\S+) L(\\S+),([^" ]+)" stroke="[^"]+" stroke-width="${width}"`, "g"),
  );
const turnOf = (x, y) => (Math.atan2(y, x) / (2 * Math.PI) + 1) % 1;

function timeOn(svg) {
  const [hour, minute] = [8, 3.5].map(
    (width) => linesIn(svg, width).map(([, , x, y]) => turnOf(-y, x))[0],
  );
  const time = Math.round(hour * 720) % 720;
  if (time % 60 !== Math.round(minute * 60) % 60) throw new Error("The hands disagree.");
  return time;
}

function isTime(time) {
  return (answer) => {
    const [hour, minute] = digitsIn(answer);
    return ((hour % 12) * 60 + minute) % 720 === time % 720;
  };
}

/** The yellow sector's, or else a right angle's. */
function angleIn(svg) {
  const [sector] = marksIn(
    svg,
    /M(\S+),(\S+) L(\S+),(\S+) A\S+ 0 \d 0 (\S+),(\S+) Z" fill="#ffd03b"/g,
  );
  if (!sector) return 90;
  const [x, y, fromX, fromY, toX, toY] = sector;
  return Math.round(360 * ((turnOf(toX - x, y - toY) - turnOf(fromX - x, y - fromY) + 1) % 1));
}

function cornersIn(svg) {
  return svg
    .match(/points="(.*?)"/)[1]
    .split(" ")
    .map((corner) => corner.split(",").map(Number));
}

const sidesOf = (corners) => corners.map((from, at) => [from, corners[(at + 1) % corners.length]]);
const lengthOf = ([[x, y], [toX, toY]]) => Math.hypot(toX - x, toY - y);

/** In centimetres, by the first length that is written or by its squares. */
function measuredSides(svg) {
  const drawn = cornersIn(svg);
  const labels = labelsIn(svg);
  const known = Math.max(
    0,
    labels.findIndex((label) => label !== "?"),
  );
  const columns = linesIn(svg, 1.5).filter(([x, , toX]) => x === toX).length + 1;
  const scale =
    (labels.length > 0 ? worth(labels[known]) : columns) / lengthOf(sidesOf(drawn)[known]);
  return sidesOf(drawn.map((corner) => corner.map((each) => Math.round(each * scale))));
}

function radiusIn(svg) {
  return worth(labelsIn(svg)[0]) / (linesIn(svg, 2)[0][0] < 0 ? 2 : 1);
}

const measured = [
  [/^What time is it/, (svg) => isTime(timeOn(svg))],
  [/^What time will it be in (\d+)/, (svg, wait) => isTime(timeOn(svg) + Number(wait))],
  [
    /^What fraction is (not )?shaded/,
    (svg, not) => {
      const [shaded, blank] = ['fill="#38c6e8"', 'fill="#fff"'].map(
        (fill) => svg.split(fill).length - 1,
      );
      return is((not ? blank : shaded) / (shaded + blank));
    },
  ],
  [
    /arrow point to/,
    (svg) => {
      const [first, last] = labelsIn(svg).map((label) => worth(label));
      const ticks = linesIn(svg, 3).slice(1);
      const place = ticks.findIndex(([x]) => x === linesIn(svg, 6)[0][0]);
      return is(first + ((last - first) * place) / (ticks.length - 1));
    },
  ],
  [/area of this circle/, (svg) => is(Math.PI * radiusIn(svg) ** 2)],
  [/circumference/, (svg) => is(2 * Math.PI * radiusIn(svg))],
  [
    /area of this shape/,
    (svg) =>
      is(Math.abs(total(measuredSides(svg).map(([[x, y], [toX, toY]]) => x * toY - y * toX))) / 2),
  ],
  [/perimeter of this shape/, (svg) => is(total(measuredSides(svg).map(lengthOf)))],
  [/^How long is the side/, (svg) => is(lengthOf(measuredSides(svg)[labelsIn(svg).indexOf("?")]))],
  [
    /describes the angle/,
    (svg) => (answer) => {
      const angle = angleIn(svg);
      return {
        Acute: angle < 90,
        Right: angle === 90,
        Obtuse: angle > 90 && angle < 180,
        Reflex: angle > 180,
      }[answer];
    },
  ],
  [/polygon add up to/, (svg) => is(cornersIn(svg).length * angleIn(svg))],
  [/angle with the question mark/, (svg) => is(angleIn(svg))],
];

/** A test of whether an answer to this question is right. */
export function judgeOf(text, svg) {
  for (const [pattern, judge] of measured) {
    const found = text.match(pattern);
    if (found) return judge(svg, ...found.slice(1));
  }
  for (const [pattern, judge] of read) {
    const found = text.match(pattern);
    if (found) return judge(...found.slice(1));
  }
  throw new Error(`Nothing can read "${text}".`);
}

/** The sums in a worked answer that do not hold. */
export function falseSteps(explanation) {
  const [typeset, plain] = [/\\\((.*?)\\\)/g, /[A-Za-z’]+|[,.:](?= |$)|→/];
  const chains = [
    ...[...explanation.matchAll(typeset)].map(([, tex]) => tex),
    ...explanation
      .replace(/1\s\w+ = \d+\s\w+/, "")
      .replace(typeset, ".")
      .split(plain),
  ];
  return chains.filter((chain) => {
    // Of an equation that is being solved, only the sums on its right can be checked alone.
    const sides = chain.split("=").filter((side) => !/[xyn]|r\b|r\^/.test(side));
    const value = (side) => worth(side) / (side.includes("%") ? 100 : 1);
    return sides.length > 1 && !sides.every((side) => near(value(sides[0]), value(side)));
  });
}
