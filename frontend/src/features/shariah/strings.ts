import { strings } from "@/kit/strings";

export const t = strings({
  title: { en: "Shariah screening", ur: "شرعی اسکریننگ" },
  symbol: { en: "Symbol", ur: "علامت" },
  name: { en: "Name", ur: "نام" },
  verdict: { en: "Verdict", ur: "نتیجہ" },
  standard: { en: "Standard", ur: "معیار" },
  accounts: { en: "Accounts to", ur: "حسابات کی تاریخ" },
  passed: { en: "Met", ur: "پورا" },
  failed: { en: "Not met", ur: "پورا نہیں" },
  untested: { en: "Not tested", ur: "جانچا نہیں گیا" },
  noFigure: { en: "No figure", ur: "اعداد دستیاب نہیں" },
  limit: { en: "Limit", ur: "حد" },
  exception: { en: "Exception in the notice", ur: "نوٹس میں استثنا" },
  others: { en: "Other standards disagree", ur: "دوسرے معیار مختلف ہیں" },
  alternatives: { en: "Compliant in the same sector", ur: "اسی شعبے میں شریعت کے مطابق" },
  secondary: {
    en: "This standard's limits are taken from secondary sources.",
    ur: "اس معیار کی حدود ثانوی ذرائع سے لی گئی ہیں۔",
  },
  showAll: { en: (n: number) => `Show all ${n}`, ur: (n: number) => `تمام ${n} دکھائیں` },
});

export const verdicts = strings({
  non_compliant: { en: "Not compliant", ur: "شریعت کے مطابق نہیں" },
  unknown: { en: "Unknown", ur: "نامعلوم" },
  compliant: { en: "Compliant", ur: "شریعت کے مطابق" },
});

export const bases = strings({
  notice: { en: "Official notice", ur: "سرکاری نوٹس" },
  statements: { en: "Calculated", ur: "حساب کردہ" },
  mandate: { en: "By its mandate", ur: "منشور کی بنیاد پر" },
  no_data: { en: "No statements", ur: "حسابات دستیاب نہیں" },
  not_screened: { en: "Not a share or fund", ur: "شیئر یا فنڈ نہیں" },
});

export const measures = strings({
  business: { en: "Line of business", ur: "کاروبار کی نوعیت" },
  debt: { en: "Debt", ur: "سودی قرض" },
  investments: { en: "Interest-bearing investments", ur: "سودی سرمایہ کاری" },
  receivables: { en: "Receivables and cash", ur: "واجب الوصول رقوم اور نقدی" },
  income: { en: "Impure income", ur: "غیر شرعی آمدنی" },
  illiquid_assets: { en: "Illiquid assets", ur: "غیر نقد اثاثے" },
  net_liquid_assets: { en: "Net liquid assets", ur: "خالص نقد اثاثے" },
});

export const wholes = strings({
  assets: { en: "of total assets", ur: "کل اثاثوں کا حصہ" },
  market_value: { en: "of market value", ur: "بازاری مالیت کا حصہ" },
  revenue: { en: "of revenue", ur: "آمدنی کا حصہ" },
  share: { en: "a share, against its price", ur: "فی شیئر، قیمت کے مقابل" },
});

export const grounds = strings({
  notice: { en: "as the notice finds", ur: "نوٹس کے مطابق" },
  label: { en: "judged only by an industry label", ur: "صرف صنعت کے نام کی بنیاد پر" },
  name: { en: "judged only by its name", ur: "صرف اس کے نام کی بنیاد پر" },
  nothing: { en: "not known", ur: "معلوم نہیں" },
});

/** Words in Urdu, where a reader could take a sign either way. */
export const bounds = strings({
  "<": { en: (limit: string) => `< ${limit}`, ur: (limit: string) => `${limit} سے کم` },
  "<=": { en: (limit: string) => `≤ ${limit}`, ur: (limit: string) => `زیادہ سے زیادہ ${limit}` },
  ">=": { en: (limit: string) => `≥ ${limit}`, ur: (limit: string) => `کم از کم ${limit}` },
});
