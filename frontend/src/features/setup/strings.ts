import { strings } from "@/kit/strings";

export const t = strings({
  intro: {
    en: "A test makes one real request. For the model and for search, that costs a little.",
    ur: "ہر جانچ ایک اصل درخواست بھیجتی ہے؛ ماڈل اور سرچ کے لیے اس کی معمولی قیمت ہے۔",
  },
  missing: { en: "Not set up", ur: "سیٹ اپ نہیں" },
  untested: { en: "Set up, not tested", ur: "تیار، جانچ باقی" },
  testing: { en: "Testing", ur: "جانچ جاری" },
  working: { en: "Working", ur: "کام کر رہا ہے" },
  failing: { en: "Not working", ur: "کام نہیں کر رہا" },
  test: { en: "Test", ur: "جانچیں" },
});
