import { strings } from "@/kit/strings";

export const t = strings({
  markdown: { en: "Export as Markdown", ur: "Markdown میں ایکسپورٹ کریں" },
  print: { en: "Print", ur: "پرنٹ کریں" },
  failed: { en: "The whole chat could not be loaded", ur: "پوری گفتگو لوڈ نہیں ہو سکی" },
  incomplete: { en: "This answer is not complete.", ur: "یہ جواب مکمل نہیں۔" },
});
