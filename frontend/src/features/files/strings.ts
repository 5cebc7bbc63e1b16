import { strings } from "@/kit/strings";

export const t = strings({
  intro: {
    en: "What you have attached to your messages. Any chat can search them.",
    ur: "وہ فائلیں جو آپ نے پیغامات کے ساتھ بھیجی ہیں۔ ہر گفتگو میں ان سے تلاش ہو سکتی ہے۔",
  },
  none: {
    en: "No files yet. Drop a broker's file or a report into a chat.",
    ur: "ابھی کوئی فائل نہیں۔ بروکر کی فائل یا رپورٹ کسی گفتگو میں ڈالیں۔",
  },
  document: { en: "Document", ur: "دستاویز" },
  positions: { en: "Holdings", ur: "ہولڈنگز" },
  transactions: { en: "Transactions", ur: "لین دین" },
  unclear: { en: "Columns unclear", ur: "کالم واضح نہیں" },
  notice: { en: "KMI notice", ur: "KMI نوٹس" },
  pages: {
    en: (count: number) => (count === 1 ? "1 page" : `${count} pages`),
    ur: (count: number) => (count === 1 ? "1 صفحہ" : `${count} صفحات`),
  },
  delete: { en: (name: string) => `Delete ${name}`, ur: (name: string) => `${name} حذف کریں` },
  forGood: {
    en: "The file is deleted for good. Holdings read from it stay in your portfolio, and chats keep what they quoted.",
    ur: "فائل ہمیشہ کے لیے حذف ہو جائے گی۔ اس سے پڑھی گئی ہولڈنگز پورٹ فولیو میں اور اقتباسات گفتگو میں رہیں گے۔",
  },
  account: { en: "Account", ur: "اکاؤنٹ" },
  holding: { en: "Holding", ur: "ہولڈنگ" },
  name: { en: "Name", ur: "نام" },
  listing: { en: "Priced as", ur: "لسٹنگ" },
  noListing: { en: "No listing", ur: "لسٹنگ نہیں ملی" },
  cash: { en: "Cash", ur: "نقد" },
  symbol: { en: "Ticker", ur: "ٹکر" },
  isin: { en: "ISIN", ur: "ISIN" },
  quantity: { en: "Quantity", ur: "تعداد" },
  value: { en: "Value in the file", ur: "فائل میں مالیت" },
  unit_cost: { en: "Cost per share", ur: "فی شیئر لاگت" },
  saved: { en: "In your portfolio", ur: "آپ کے پورٹ فولیو میں" },
  notSaved: { en: "Not in your portfolio", ur: "آپ کے پورٹ فولیو میں نہیں" },
  correct: { en: "Correct", ur: "درست کریں" },
  smaller: {
    en: (count: number) => `And ${count} smaller holdings.`,
    ur: (count: number) => `اور ${count} چھوٹی ہولڈنگز۔`,
  },
  addsUp: {
    en: "The rows add up to the file's own total.",
    ur: "قطاروں کا مجموعہ فائل کے اپنے میزان کے برابر ہے۔",
  },
  leftOut: {
    en: (count: number) => `Rows left out (${count})`,
    ur: (count: number) => `چھوڑی گئی قطاریں (${count})`,
  },
  where: { en: "Where", ur: "جگہ" },
  row: { en: "Row", ur: "قطار" },
  reason: { en: "Reason", ur: "وجہ" },
  whichColumns: { en: "Which column is which?", ur: "کون سا کالم کیا ہے؟" },
  noColumn: { en: "None", ur: "کوئی نہیں" },
  readAgain: { en: "Read with these columns", ur: "ان کالموں سے پڑھیں" },
});
