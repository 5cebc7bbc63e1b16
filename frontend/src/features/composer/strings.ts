import { strings, translator } from "@/kit/strings";

export const t = strings({
  message: { en: "Message", ur: "پیغام" },
  hint: {
    en: "Ask anything, / for commands, $ for tickers",
    ur: "کچھ بھی پوچھیں، کمانڈ کے لیے / لکھیں",
  },
  send: { en: "Send", ur: "بھیجیں" },
  stop: { en: "Stop", ur: "روکیں" },
  suggestions: { en: "Suggestions", ur: "تجاویز" },
  needsSetUp: { en: "Needs set-up", ur: "سیٹ اپ درکار" },
  explain: { en: "Explain", ur: "وضاحت" },
  off: { en: "Off", ur: "بند" },
  brief: { en: "Brief", ur: "مختصر" },
  detailed: { en: "Detailed", ur: "تفصیلی" },
  tooLong: {
    en: (most: string) => `The message is too long: the limit is ${most} characters.`,
    ur: (most: string) => `پیغام بہت لمبا ہے: حد ${most} حروف ہے۔`,
  },
  tooLarge: {
    en: "The message is too large to send. Shorten it.",
    ur: "پیغام بھیجنے کے لیے بہت بڑا ہے۔ اسے مختصر کریں۔",
  },
});

/** What a command does, by its name. */
export const summaryOf = translator({
  chart: "قیمت کا چارٹ، منافع اور خطرے کے ساتھ",
  compare: "منافع کا موازنہ",
  convert: "کرنسی کا تبادلہ",
  dividends: "ڈیویڈنڈ کی شرح اور حالیہ ادائیگیاں",
  earnings: "اگلے نتائج کی تاریخ اور توقعات",
  filings: "کمپنی کی SEC فائلنگز",
  fund: "فنڈ کی فیس، حصص اور شعبے",
  headlines: "کسی بھی موضوع پر خبریں",
  help: "کمانڈز کی فہرست",
  macro: "شرحِ سود، مہنگائی، روزگار اور نمو",
  market: "آپ کی مارکیٹ کا حال",
  news: "کسی شیئر کی تازہ خبریں",
  profile: "کاروبار اور مالیت کا موازنہ",
  quote: "تازہ قیمت",
  search: "ویب پر تلاش",
  sec: "SEC میں جمع کرائے گئے اعداد",
  series: "معاشی اعداد تلاش کریں",
  statements: "آمدنی، منافع، نقدی اور قرض",
  targets: "تجزیہ کاروں کے اہداف اور درجہ بندی",
});
