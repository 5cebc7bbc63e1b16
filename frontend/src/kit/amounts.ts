// A value and its unit, exactly as finsense/evidence/formatting.py writes them in an answer.

// biome-ignore format: a table
const SIGNS: Record<string, string> = {
  USD: "$", EUR: "€", GBP: "£", JPY: "¥", PKR: "Rs ", INR: "₹", KRW: "₩", CNY: "CN¥", CAD: "C$",
  AUD: "A$", NZD: "NZ$", HKD: "HK$", SGD: "S$", TWD: "NT$", MXN: "MX$", BRL: "R$",
};
const NO_CENTS = new Set(["JPY", "KRW", "IDR", "VND", "CLP"]);
const SCALES = Object.entries({ tn: 1e12, bn: 1e9, m: 1e6 });

const isCurrency = (unit: string) => /^[A-Z]{3}$/.test(unit);

/** $1.23bn, Rs 1,234.50, 9.05%, 25 bp, 31.2x, 280.15 PKR/USD, 40 shares. */
export function formatted(value: number, unit: string): string {
  const text = unsigned(Math.abs(value), unit);
  return value < 0 && /[1-9]/.test(text) ? `-${text}` : text;
}

/** A change: +9.05%. */
export function signed(value: number, unit: string): string {
  const text = formatted(value, unit);
  return value > 0 && /[1-9]/.test(text) ? `+${text}` : text;
}

/** For an axis: no zeros at the end, and only a unit that is short. */
export function abbreviated(value: number, unit: string): string {
  const shown = unit === "%" || unit === "x" || unit in SIGNS ? unit : "";
  return formatted(value, shown).replace(/\.0+(?!\d)|(\.\d*[1-9])0+(?!\d)/, "$1");
}

function unsigned(size: number, unit: string): string {
  const [top = "", ...rest] = unit.split("/");
  const per = rest.join("/");
  if (isCurrency(top) && isCurrency(per)) {
    return `${digits(size, Math.max(2, places(size, 5)), 2)} ${unit}`;
  }
  if (isCurrency(top)) return money(size, top) + (per && `/${per}`);
  if (unit === "%" || unit === "pp") {
    const amount = digits(size, Math.min(4, Math.max(2, places(size, 2))), 2);
    return unit === "%" ? `${amount}%` : `${amount} pp`;
  }
  if (unit === "bp") return `${digits(size, 1)} bp`;
  if (unit === "x") return `${digits(size, size >= 10 ? 1 : 2, 1)}x`;
  return `${scaled(size) ?? digits(size, Math.max(2, places(size, 3)))} ${unit}`.trimEnd();
}

function money(size: number, currency: string): string {
  const most = size >= 1 ? 2 : Math.max(2, places(size, 4));
  const least = NO_CENTS.has(currency) && size >= 100 ? 0 : 2;
  return (SIGNS[currency] ?? `${currency} `) + (scaled(size) ?? digits(size, most, least));
}

function scaled(size: number): string | undefined {
  // 999,999,000 is 1.00bn, not 1,000.00m.
  const found = SCALES.find(([, scale]) => size >= Math.max(1e6, scale * 0.999995));
  return found && digits(size / found[1], 2, 2) + found[0];
}

/** How many decimals show that many significant digits. */
function places(size: number, significant: number): number {
  return size ? Math.min(12, significant - 1 - Math.floor(Math.log10(size))) : 0;
}

const formats = new Map<string, Intl.NumberFormat>();

function digits(size: number, most: number, least = 0): string {
  const key = `${least}-${most}`;
  const format =
    formats.get(key) ??
    new Intl.NumberFormat("en-US", { minimumFractionDigits: least, maximumFractionDigits: most });
  formats.set(key, format);
  // Given as decimal text, 1.005 rounds up as it does at school.
  return format.format(size.toPrecision(15) as `${number}`);
}
