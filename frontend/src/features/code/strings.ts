import { strings } from "@/kit/strings";

export const t = strings({
  code: { en: "The code", ur: "کوڈ" },
  show: { en: "Show the code", ur: "کوڈ دکھائیں" },
  read: { en: "It read", ur: "استعمال شدہ ڈیٹا" },
  printed: { en: "It printed (not verified)", ur: "پرنٹ شدہ متن (غیر مصدقہ)" },
});
