import { type ScaleLinear, scaleLinear } from "d3-scale";
import {
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  useCallback,
  useState,
} from "react";
import { abbreviated } from "../amounts";
import "./charts.css";

type Scale = ScaleLinear<number, number>;

export interface Area {
  left: number;
  right: number;
  top: number;
  bottom: number;
  /** The vertical scale of a unit. */
  y: (unit: string) => Scale;
}

interface Props {
  label: string;
  /** One axis or two, each with the values that it must hold. */
  axes: { unit: string; values: number[] }[];
  /** The crosshair: which of `count` places is picked, and how that reads aloud. */
  cursor: {
    count: number;
    at: number | undefined;
    text: string;
    nearest: (x: number, area: Area) => number;
    move: (to: number | undefined) => void;
  };
  children: (area: Area) => ReactNode;
}

const TICKS = 5;
const CHARACTER_WIDTH = 6.6;
const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  PageDown: -20,
  PageUp: 20,
  Home: -Infinity,
  End: Infinity,
};

export const colour = (index: number) => `var(--series-${index % 6})`;

/** The axes, grid and crosshair handling that every chart shares. It fills its parent's width. */
export function Plot({ label, axes, cursor, children }: Props) {
  const [width, setWidth] = useState(0);
  const measure = useCallback((box: HTMLDivElement) => {
    const observer = new ResizeObserver(([seen]) => setWidth(seen?.contentRect.width ?? 0));
    observer.observe(box);
    return () => observer.disconnect();
  }, []);

  const height = width < 480 ? 190 : 230;
  const [top, bottom] = [10, height - 26];
  const drawn = axes.map(({ unit, values }) => {
    const scale = scaleLinear(domainOf(values), [bottom, top]).nice(TICKS);
    const ticks = scale
      .ticks(TICKS)
      .map((at) => ({ y: scale(at), at, text: abbreviated(at, unit) }));
    const room = 10 + CHARACTER_WIDTH * Math.max(...ticks.map(({ text }) => text.length));
    return { unit, scale, ticks, room };
  });
  const [left, right] = [drawn[0]?.room ?? 0, width - (drawn[1]?.room ?? 6)];
  const y = (unit: string) => drawn.find((axis) => axis.unit === unit)?.scale ?? scaleLinear();
  const area = { left, right, top, bottom, y };

  const last = cursor.count - 1;
  const moveTo = (place: number) => cursor.move(Math.max(0, Math.min(last, place)));
  const point = ({ clientX, currentTarget }: PointerEvent) =>
    moveTo(cursor.nearest(clientX - currentTarget.getBoundingClientRect().left, area));

  function step(event: KeyboardEvent) {
    const by = STEPS[event.key];
    if (!by) return;
    event.preventDefault();
    moveTo((cursor.at ?? last) + by);
  }

  return (
    <div
      ref={measure}
      className="plot"
      dir="ltr"
      role="slider"
      tabIndex={0}
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={last}
      aria-valuenow={cursor.at ?? last}
      aria-valuetext={cursor.text}
      onKeyDown={step}
      onPointerDown={point}
      onPointerMove={point}
      onPointerLeave={({ pointerType }) => pointerType === "mouse" && cursor.move(undefined)}
      onBlur={() => cursor.move(undefined)}
    >
      {width > 0 && (
        <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
          {drawn.map(({ unit, ticks }, side) =>
            ticks.map((tick) => (
              <g key={`${unit} ${tick.at}`} transform={`translate(0 ${tick.y})`}>
                {!side && <line className={tick.at ? "grid" : "zero"} x1={left} x2={right} />}
                <text
                  x={side ? right + 8 : left - 8}
                  dy="0.32em"
                  textAnchor={side ? "start" : "end"}
                >
                  {tick.text}
                </text>
              </g>
            )),
          )}
          {children(area)}
        </svg>
      )}
    </div>
  );
}

function domainOf(values: number[]): [number, number] {
  if (!values.length) return [0, 1];
  const low = values.reduce((a, b) => Math.min(a, b));
  const high = values.reduce((a, b) => Math.max(a, b));
  const margin = low === high ? Math.abs(low) / 10 || 1 : 0;
  return [low - margin, high + margin];
}
