import { strings } from "@/kit/strings";

export const t = strings({
  research: { en: "Research", ur: "تحقیق" },
  means: {
    en: "Plans, searches and calculates before it answers. It can take some minutes.",
    ur: "جواب سے پہلے منصوبہ، تلاش اور حساب۔ اس میں چند منٹ لگ سکتے ہیں۔",
  },
  given: { en: "Given", ur: "معلوم ہے" },
  look_up: { en: "To look up", ur: "تلاش کرنا ہے" },
  derive: { en: "To work out", ur: "حساب کرنا ہے" },
});
