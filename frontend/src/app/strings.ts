import { strings } from "@/kit/strings";

export const t = strings({
  skip: { en: "Skip to the content", ur: "اصل مواد پر جائیں" },
  menu: { en: "Menu", ur: "مینو" },
  newChat: { en: "New chat", ur: "نئی گفتگو" },
  theme: { en: "Theme", ur: "تھیم" },
  system: { en: "Same as this device", ur: "ڈیوائس کے مطابق" },
  light: { en: "Light", ur: "روشن" },
  dark: { en: "Dark", ur: "گہرا" },
  otherLanguage: { en: "اردو", ur: "English" },
  reconnecting: {
    en: "Reconnecting. Nothing is lost.",
    ur: "دوبارہ رابطہ ہو رہا ہے۔ کچھ ضائع نہیں ہوگا۔",
  },
  notFound: { en: "Page not found", ur: "صفحہ نہیں ملا" },
  nothingHere: { en: "There is nothing at this address.", ur: "اس پتے پر کچھ نہیں ہے۔" },
});
