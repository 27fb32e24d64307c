/** Draws what a widget computes. `drillpad/checks/views.py` defines the shapes. */

interface Bars {
  type: "bars";
  title: string;
  rows: {
    label: string;
    text?: string;
    note?: string;
    parts: { label: string; value: number; text?: string }[];
  }[];
}

interface Curve {
  type: "curve";
  title: string;
  x_label: string;
  y_label: string;
  lines: { label: string; points: [number, number][] }[];
  marks?: { label: string; x: number; y: number }[];
}

export type View = Bars | Curve | { type: "text"; text: string };

function BarsView({ view }: { view: Bars }) {
  const values = view.rows.flatMap((row) => row.parts.map((part) => part.value));
  const largest = values.reduce((most, value) => Math.max(most, value), Number.MIN_VALUE);
  return (
    <figure class="bars">
      <figcaption class="caption">{view.title}</figcaption>
      <ol>
        {view.rows.map((row, rank) => (
          <li key={rank}>
            <p>
              <strong>{row.label}</strong> <span class="note">{row.note}</span>{" "}
              <span class="reading">{row.text}</span>
            </p>
            {row.parts.map((part, at) => (
              <div class="bar" key={at}>
                <span>{part.label}</span>
                <span class="track">
                  <span style={{ width: `${(100 * part.value) / largest}%` }} />
                </span>
                <span class="note">{part.text}</span>
              </div>
            ))}
          </li>
        ))}
      </ol>
    </figure>
  );
}

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [360, 250, 44, 345, 12, 208];
const DASHES = ["", "6 4", "2 4"];
const LABEL_WIDTH = 30;
const MOST_LABELS = 10;

/** Round ticks that cover the values and zero, and where a value falls between two pixels. */
function axis(values: number[], from: number, to: number) {
  const [least, most] = [Math.min(0, ...values), Math.max(0, ...values)];
  const rough = (most - least || 1) / 5;
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * ([1, 2, 5].find((multiple) => multiple * unit >= rough) ?? 10);
  const first = Math.floor(least / step);
  const count = Math.max(1, Math.ceil(most / step - 1e-9) - first);
  return {
    ticks: Array.from({ length: count + 1 }, (_, at) =>
      Number(((first + at) * step).toPrecision(6)),
    ),
    place: (value: number) => from + ((value / step - first) / count) * (to - from),
  };
}

function CurveView({ view }: { view: Curve }) {
  const marks = view.marks ?? [];
  const points = [...view.lines.flatMap((line) => line.points), ...marks.map(({ x, y }) => [x, y])];
  const across = axis(
    points.map(([x = 0]) => x),
    LEFT,
    RIGHT,
  );
  const up = axis(
    points.map(([, y = 0]) => y),
    BOTTOM,
    TOP,
  );
  const dots = marks.map(({ label, x, y }) => ({ label, x: across.place(x), y: up.place(y) }));
  // From right to left, each label steps down until it clears the one before.
  const labels: (typeof dots)[number][] = [];
  const drops: number[] = [];
  for (const dot of dots.slice(0, MOST_LABELS).sort((one, other) => other.x - one.x)) {
    const crowded = (labels.at(-1)?.x ?? Infinity) - dot.x < LABEL_WIDTH;
    drops.push(Math.max(dot.y + 18, crowded ? (drops.at(-1) ?? 0) + 13 : 0));
    labels.push(dot);
  }
  const summary = marks.map(({ label, x, y }) => `${label}: ${x.toFixed(2)}, ${y.toFixed(2)}`);
  return (
    <figure class="curve">
      <figcaption class="caption">{view.title}</figcaption>
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={[view.title, ...summary].join("; ")}
      >
        {up.ticks.map((tick) => (
          <g key={tick} transform={`translate(0 ${up.place(tick)})`}>
            <line x1={LEFT} x2={RIGHT} />
            <text x={LEFT - 6} dy="4" text-anchor="end">
              {tick}
            </text>
          </g>
        ))}
        {across.ticks.map((tick) => (
          <text key={tick} x={across.place(tick)} y={BOTTOM + 16} text-anchor="middle">
            {tick}
          </text>
        ))}
        <text x={(LEFT + RIGHT) / 2} y={HEIGHT - 6} text-anchor="middle">
          {view.x_label}
        </text>
        <text transform={`translate(11 ${(TOP + BOTTOM) / 2}) rotate(-90)`} text-anchor="middle">
          {view.y_label}
        </text>
        {view.lines.map((line, at) => (
          <polyline
            key={at}
            stroke-dasharray={DASHES[at % DASHES.length]}
            points={line.points.map(([x, y]) => `${across.place(x)},${up.place(y)}`).join(" ")}
          />
        ))}
        {dots.map(({ x, y }, at) => (
          <circle key={at} cx={x} cy={y} r="3.5" />
        ))}
        {labels.map(({ label, x, y }, at) => (
          <g key={at}>
            <line class="leader" x1={x} y1={y} x2={x} y2={(drops[at] ?? 0) - 4} />
            <text
              class="label"
              x={x + 3}
              y={drops[at]}
              text-anchor={x > RIGHT - LABEL_WIDTH ? "end" : "start"}
            >
              {label}
            </text>
          </g>
        ))}
      </svg>
      <p class="row aside">
        {view.lines.map((line, at) => (
          <span key={at}>
            <svg class="key" viewBox="0 0 24 8" aria-hidden="true">
              <polyline points="0,4 24,4" stroke-dasharray={DASHES[at % DASHES.length]} />
            </svg>{" "}
            {line.label}
          </span>
        ))}
      </p>
    </figure>
  );
}

export function ViewOf({ view }: { view: View }) {
  if (view.type === "bars") return <BarsView view={view} />;
  if (view.type === "curve") return <CurveView view={view} />;
  return <p class="remark">{view.text}</p>;
}
