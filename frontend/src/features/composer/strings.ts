import { strings } from "@/kit/strings";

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
