import { strings } from "@/kit/strings";

export const t = strings({
  original: { en: "Download the original", ur: "اصل فائل ڈاؤن لوڈ کریں" },
  page: { en: "Page", ur: "صفحہ" },
  outOf: { en: (count: number) => `of ${count}`, ur: (count: number) => `از ${count}` },
  previous: { en: "Previous page", ur: "پچھلا صفحہ" },
  next: { en: "Next page", ur: "اگلا صفحہ" },
  blank: {
    en: "This page has no text. It is blank or scanned.",
    ur: "اس صفحے پر کوئی متن نہیں۔ یہ خالی ہے یا اسکین شدہ۔",
  },
});
