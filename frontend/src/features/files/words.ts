import { strings } from "@/kit/strings";

/** The strings that the first screen needs. The rest are in strings.ts. */
export const words = strings({
  title: { en: "Files", ur: "فائلیں" },
  attach: { en: "Attach a file", ur: "فائل منسلک کریں" },
  attached: { en: "Attached files", ur: "منسلک فائلیں" },
  remove: { en: (name: string) => `Remove ${name}`, ur: (name: string) => `${name} ہٹائیں` },
  dropHere: {
    en: "Drop a broker's file or a report",
    ur: "بروکر کی فائل یا رپورٹ یہاں چھوڑیں",
  },
  waiting: { en: "Uploading", ur: "اپ لوڈ ہو رہی ہے" },
  reading: { en: "Reading", ur: "پڑھی جا رہی ہے" },
  tooMany: {
    en: (most: number) => `A message takes up to ${most} files.`,
    ur: (most: number) => `ایک پیغام کے ساتھ زیادہ سے زیادہ ${most} فائلیں جا سکتی ہیں۔`,
  },
  notSent: {
    en: "The upload failed. Check your connection, and attach the file again.",
    ur: "اپ لوڈ نہیں ہو سکا۔ اپنا کنکشن دیکھیں اور فائل دوبارہ منسلک کریں۔",
  },
});
