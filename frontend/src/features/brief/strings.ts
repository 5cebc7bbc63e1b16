import { strings } from "@/kit/strings";

export const t = strings({
  intro: {
    en: "Once a day, a new chat on what you hold and watch: moves, coming earnings, news, your market, forecasts that settled and Shariah verdicts that changed. For one now, send /brief in any chat.",
    ur: "دن میں ایک بار، آپ کی ہولڈنگز اور واچ لسٹ پر ایک نئی گفتگو: اتار چڑھاؤ، آنے والے نتائج، خبریں، آپ کی مارکیٹ، پیش گوئیوں کے نتیجے اور شرعی حیثیت میں تبدیلی۔ ابھی چاہیے تو کسی بھی گفتگو میں \u2066/brief\u2069 بھیجیں۔",
  },
  sending: { en: "Send me the brief", ur: "مجھے خلاصہ بھیجیں" },
  on: { en: "Every day", ur: "ہر روز" },
  off: { en: "Never", ur: "نہیں" },
  hour: { en: "At", ur: "وقت" },
  timeZone: { en: "Time zone", ur: "ٹائم زون" },
  savedOn: { en: "Saved. Your brief is on.", ur: "محفوظ ہو گیا۔ آپ کا خلاصہ آن ہے۔" },
  savedOff: { en: "Saved. Your brief is off.", ur: "محفوظ ہو گیا۔ آپ کا خلاصہ بند ہے۔" },
});
